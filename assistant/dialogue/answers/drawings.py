"""Look-ups of who drew what, and what the AI made of it."""

from collections import Counter
from collections.abc import Sequence

from assistant.dialogue.answers.record import Drawing, judged, round_asked, rounds_finished
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration.story_lines import states
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic, coop
from assistant.game.boards import Result
from models.sketch.vocabulary import spoken

# More than this is too long to listen to, so a list keeps its latest.
MOST_LISTED = 12


def drawing(talk: Talk, asked: Slots) -> list[Line]:
    found = _latest(talk, asked)
    told = [
        _account(talk, each, dated=not at or each.round != found[at - 1].round)
        for at, each in enumerate(found)
    ]
    return told + _still_secret(talk, asked)


def confidence(talk: Talk, asked: Slots) -> list[Line]:
    found = [each for each in _latest(talk, asked) if each.guesses]
    if not found:
        raise Refused("no_guess_yet")
    return [
        line(
            "answer.confidence",
            round=each.round,
            name=each.by,
            percent=min(round(100 * each.guesses[0].confidence), 99),
            word=each.guesses[0].word,
            others=[spoken(guess.word) for guess in each.guesses[1:3]],
        )
        for each in (found if {"player", "round"} & {*asked} else found[-1:])
    ]


def all_drawings(talk: Talk, asked: Slots) -> list[Line]:
    return _listed("all", matching(talk, asked))


def drawings_got(talk: Talk, asked: Slots) -> list[Line]:
    return _listed("got", [each for each in matching(talk, asked) if each.result is Result.GOT])


def drawings_missed(talk: Talk, asked: Slots) -> list[Line]:
    return _listed("missed", [each for each in matching(talk, asked) if each.result is Result.MISSED])


def host_score(talk: Talk, asked: Slots) -> list[Line]:
    results = Counter(each.result for each in matching(talk, asked))
    got, missed = results[Result.GOT], results[Result.MISSED]
    key = "answer.tables_score" if isinstance(talk.game, classic.Game) else "answer.host_score"
    said = line(key, got=got, missed=missed, seen=got + missed)
    if number := round_asked(talk, asked):
        said = line("repair.in_round", round=number, said=said)
    return artists(talk, asked) if "player" in asked else [said]


def round_scores(talk: Talk, asked: Slots) -> list[Line]:
    counted = [each for each in matching(talk, {}) if each.result is not Result.VOID]
    seen = Counter(each.round for each in counted)
    if max(seen.values(), default=0) <= 1:
        return host_score(talk, {})
    got = Counter(each.round for each in counted if each.result is Result.GOT)
    return [line("answer.round_score", round=number, got=got[number], seen=seen[number]) for number in seen]


def artists(talk: Talk, asked: Slots) -> list[Line]:
    counted = [each for each in matching(talk, {}) if each.result is not Result.VOID]
    named = [asked[slot] for slot in ("player", "other") if slot in asked]
    seen = Counter(name for each in counted for name in each.by)
    got = Counter(name for each in counted for name in each.by if _got_for(talk, each, name))
    ranked = sorted(named or seen, key=lambda name: -got[name] / max(seen[name], 1))
    tallies = [line("answer.tally_of", name=name, got=got[name], seen=seen[name]) for name in ranked]
    return (
        [line("answer.artists" if ranked[1:] else "answer.artist", tallies=tallies)]
        if ranked
        else _listed("got", [])
    )


def best_drawing(talk: Talk, asked: Slots) -> list[Line]:
    return _surest(talk, asked, Result.GOT)


def worst_guess(talk: Talk, asked: Slots) -> list[Line]:
    return _surest(talk, asked, Result.MISSED)


def _surest(talk: Talk, asked: Slots, result: Result) -> list[Line]:
    found = [each for each in matching(talk, asked) if each.result is result and each.guesses]
    if not found:
        return [
            line("answer.people_guess" if isinstance(talk.game, classic.Game) else f"answer.none_{result}")
        ]
    surest = max(found, key=lambda each: each.guesses[0].confidence)
    return [line(f"answer.surest_{result}"), _account(talk, surest)]


def _got_for(talk: Talk, each: Drawing, name: str) -> bool:
    """Whether this player's drawing was guessed. In an All Play only one of the two is."""
    team = talk.game.team_of(name) if each.guessed_by_team else None
    return team.name == each.guessed_by_team if team else each.result is Result.GOT


def matching(talk: Talk, asked: Slots) -> list[Drawing]:
    """Returns the drawings of the round, the players and the word that are named, or refuses."""
    number, found = round_asked(talk, asked), judged(talk)
    names = {asked[slot] for slot in ("player", "other") if slot in asked}
    if isinstance(talk.game, classic.Game) and (team := talk.game.standing(asked.get("team", ""))):
        names = set(team.team.players)
    if not found and "word" not in asked:
        raise Refused("nothing_judged")
    if word := asked.get("word"):
        # "Did Ben draw the cat?" is best answered with who did.
        same = {word.casefold(), (talk.vocabulary.known(word) or word).casefold()}
        found = [
            each for each in found if same & {(each.clue or "").casefold(), (each.guess or "").casefold()}
        ]
        if not found:
            raise Refused("not_drawn", word=word)
        return found
    found = [each for each in found if number in (None, each.round) and (not names or names & {*each.by})]
    if not found:
        raise Refused("still_secret" if (number or 0) > rounds_finished(talk) else "no_such_drawing")
    return found


def _latest(talk: Talk, asked: Slots) -> list[Drawing]:
    found = matching(talk, asked)
    return found[-3:] if "word" in asked else [each for each in found if each.round == found[-1].round]


def _still_secret(talk: Talk, asked: Slots) -> list[Line]:
    """Whether the question may be about a clue that is still secret.

    With no round named, "what was Ben's word?" may be about the one that he holds now.
    """
    holders = talk.game.owed if hasattr(talk.game, "owed") else ()
    begun = talk.mode.drawers(talk) and asked.get("player") in holders
    return [line("answer.this_one_is_secret")] if begun and not {"round", "word"} & {*asked} else []


def _account(talk: Talk, each: Drawing, *, dated: bool = True) -> Line:
    in_classic = isinstance(talk.game, classic.Game)
    key = ("answer.sketched" if in_classic else "answer.drew") + ("" if each.clue else "_untold")
    drew = line(key, round=each.round, name=each.by, clue=each.clue)
    if in_classic:
        outcome = line(
            "answer.team_got" if each.guessed_by_team else "answer.nobody_got", team=each.guessed_by_team
        )
    elif each.result is Result.VOID:
        outcome = line("answer.void")
    elif each.result is Result.GOT:
        outcome = line(
            "answer.got" if each.guess in (each.clue, None) else "answer.counted", guess=each.guess
        )
    else:
        outcome = line("answer.missed" if each.guess else "answer.no_idea", guess=each.guess)
    givers = (
        game.giver
        for game in reversed(states(talk.match))
        if isinstance(game, coop.Game) and game.round == each.round and game.boards
    )
    if giver := next(givers, None):
        drew = line("answer.with_giver", drew=drew, name=giver)
    said = line("answer.account", drew=drew, outcome=outcome)
    return line("repair.in_round", round=each.round, said=said) if dated and not in_classic else said


def _listed(kind: str, found: Sequence[Drawing]) -> list[Line]:
    if not found:
        return [line(f"answer.none_{kind}")]
    items = [
        line(
            "answer.item" if each.clue else "answer.item_untold",
            name=each.by,
            clue=spoken(each.clue or ""),
            round=each.round,
        )
        for each in found[-MOST_LISTED:]
    ]
    return [
        line(f"answer.list_{kind}", items=items),
        *[line("answer.only_latest", count=len(found))] * (len(found) > MOST_LISTED),
    ]


LOOK_UPS = (
    drawing, confidence, all_drawings, drawings_got, drawings_missed, host_score, round_scores,
    artists, best_drawing, worst_guess,
)  # fmt: skip
