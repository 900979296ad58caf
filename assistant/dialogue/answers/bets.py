"""Look-ups of the rounds of Versus: who bet on whom, who moved and why, and the challenges."""

from collections import Counter
from collections.abc import Sequence

from assistant.dialogue.answers import drawings
from assistant.dialogue.answers.record import MOST_ROUNDS_TOLD, round_asked, scored
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration.story_lines import states
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic, versus
from assistant.game.challenges import SPECIAL
from assistant.game.classic.state import Roll, TurnState
from assistant.game.scoring import Advance, PlaceToken, Token, Way
from assistant.story.versus import Scored


def bets(talk: Talk, asked: Slots) -> list[Line]:
    _must_have_tokens(talk)
    number, name = round_asked(talk, asked), asked.get("player")
    if "word" in asked:
        found = drawings.matching(talk, asked)[-1]
        number, name = found.round, found.by[0]
    tokens: Sequence[PlaceToken] = talk.game.round.tokens
    if tokens and number in (None, talk.round_number):
        number = talk.round_number
    else:
        number, tokens = (past := _round(talk, number)).number, past.tokens
    if not tokens:
        raise Refused("no_tokens")
    placers = dict.fromkeys(token.by for token in tokens if name in (None, token.by))
    told = [
        line("answer.placed", name=by, spots=[_spot(each) for each in tokens if each.by == by])
        for by in placers
    ]
    if name:
        on = [line("answer.token_of", name=each.by, token=each.token) for each in tokens if each.on == name]
        told.append(line("answer.drew_bets" if on else "answer.drew_no_bets", name=name, tokens=on))
        earned = (each for past in scored(talk) if past.number == number for each in past.advances)
        told += [_reasons(each) for each in earned if each.player == name]
    return _in_round(number, told)


def bet_history(talk: Talk, asked: Slots) -> list[Line]:
    _scored_tokens(talk)
    if not (name := asked.get("player")):
        return most_doubted(talk, asked)
    told = []
    for past in scored(talk)[-MOST_ROUNDS_TOLD:]:
        if spots := [_spot(each) for each in past.tokens if each.by == name]:
            told += _in_round(past.number, [line("answer.placed", name=name, spots=spots)])
    return told + most_doubted(talk, asked) * ("other" not in asked or not told)


def points_from(talk: Talk, asked: Slots) -> list[Line]:
    _scored_tokens(talk)
    advances = (each for past in scored(talk) for each in past.advances)
    won = Counter((each.player, way) for each in advances for way, _ in each.ways)
    told = []
    for name in [asked["player"]] if "player" in asked else talk.players:
        parts = [line(f"points_from.{way}", count=won[name, way]) for way in Way if won[name, way]]
        told.append(line("answer.points_from" if parts else "answer.no_points", name=name, parts=parts))
    return told


def moves(talk: Talk, asked: Slots) -> list[Line]:
    if isinstance(talk.game, classic.Game):
        return _roll(talk, asked)
    if not isinstance(talk.game, versus.Game):
        return drawings.drawing(talk, asked)
    past = _round(talk, round_asked(talk, asked))
    if not past.advances:
        return [line("versus.no_standing")]
    advances = [each for each in past.advances if asked.get("player") in (None, each.player)]
    if not advances:
        return [line("answer.did_not_play", name=asked["player"], round=past.number)]
    return _in_round(
        past.number, [_reasons(each) for each in sorted(advances, key=lambda each: -len(each.ways))]
    )


def biggest_move(talk: Talk, asked: Slots) -> list[Line]:
    if not isinstance(talk.game, versus.Game):
        return moves(talk, asked)
    made = [
        (len(each.ways), past.number, each.player)
        for past in scored(talk)
        for each in past.advances
        if each.ways and asked.get("player") in (None, each.player)
    ]
    if not made:
        raise Refused("no_moves_yet")
    most = max(made)[0]
    best = [line("answer.by_in", name=name, round=number) for count, number, name in made if count == most]
    return [line("answer.biggest_move", count=most, best=best[-3:])]


def bettors(talk: Talk, asked: Slots) -> list[Line]:
    placed = Counter(token.by for token in _scored_tokens(talk))
    advances = (each for past in scored(talk) for each in past.advances)
    right = Counter(each.player for each in advances for way, _ in each.ways if way in (Way.PLUS, Way.MINUS))
    names = (
        [asked["player"]]
        if "player" in asked
        else sorted(placed, key=lambda name: -right[name] / placed[name])
    )
    tallies = [line("answer.tally_of", name=name, got=right[name], seen=placed[name]) for name in names]
    return [line("answer.bettors", tallies=tallies)]


def most_doubted(talk: Talk, asked: Slots) -> list[Line]:
    on = Counter((token.on, token.token) for token in _scored_tokens(talk))
    names = (
        [asked["player"]]
        if "player" in asked
        else sorted(talk.players, key=lambda name: -on[name, Token.MINUS])
    )
    return [
        line("answer.tokens_had", name=name, minus=on[name, Token.MINUS], plus=on[name, Token.PLUS])
        for name in names
    ]


def past_challenge(talk: Talk, asked: Slots) -> list[Line]:
    if not isinstance(talk.game, versus.Game):
        return [line("answer.no_challenges")]
    number = round_asked(talk, asked)
    had = {game.round.number: game.round.challenge for game in states(talk.match) if not game.round.tiebreak}
    told = [
        line("answer.challenge_in", challenge=line(f"challenge_name.{challenge}"), round=each)
        for each, challenge in had.items()
        if challenge in SPECIAL and number in (None, each)
    ]
    if told:
        return [line("answer.challenges", challenges=told)]
    return [line("answer.plain_round", round=number) if number else line("answer.no_challenges")]


def _must_have_tokens(talk: Talk) -> None:
    if not isinstance(talk.game, versus.Game):
        raise Refused("no_tokens_here")


def _scored_tokens(talk: Talk) -> list[PlaceToken]:
    _must_have_tokens(talk)
    if not (tokens := [token for past in scored(talk) for token in past.tokens]):
        raise Refused("no_round_scored")
    return tokens


def _round(talk: Talk, number: int | None) -> Scored:
    """Returns a finished round. Between rounds, "this round" is the one that has just ended."""
    if not (rounds := scored(talk)):
        raise Refused("no_round_scored")
    if number is None or number > rounds[-1].number:
        return rounds[-1]
    if not (found := [each for each in rounds if each.number == number]):
        raise Refused("no_such_drawing")
    return found[0]


def _in_round(number: int, told: list[Line]) -> list[Line]:
    return [line("repair.in_round", round=number, said=told[0]), *told[1:]]


def _spot(token: PlaceToken) -> Line:
    return line("tokens.spot", token=token.token, on=token.on)


def _reasons(advance: Advance) -> Line:
    ways = [line(f"why.{way}", name=drawing) for way, drawing in advance.ways]
    key = "answer.moved" if ways else "why.stayed"
    return line(key, name=advance.player, count=len(ways), space=advance.end, ways=ways)


def _roll(talk: Talk, asked: Slots) -> list[Line]:
    own = talk.game.team_of(asked.get("player"))
    team, number = own.name if own else asked.get("team"), round_asked(talk, asked)
    rolls = [
        line("answer.rolled", team=moment.game.turn.name, pips=move.pips, round=moment.game.round - 1)
        for moment in talk.match.past
        if isinstance(move := moment.played.move, Roll)
        and moment.game.turn_state is not TurnState.OPENING
        and team in (None, moment.game.turn.name)
        and (number in (None, moment.game.round - 1) or not asked["round"].isdecimal())
    ]
    return rolls[-1:] or [line("answer.no_roll")]


LOOK_UPS = (bets, bet_history, points_from, moves, biggest_move, bettors, most_doubted, past_challenge)
