"""A round of Versus from the outside: opening it, what the host waits for, and the news at its end."""

from collections.abc import Sequence

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.versus import challenges, drawing, tokens
from assistant.dialogue.narration import story
from assistant.dialogue.narration.story_lines import moves_told
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import boards, clues, dealer, verdicts
from assistant.dialogue.shared.own_words import as_shown
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Slots, Talk
from assistant.game.boards import Deal
from assistant.game.outcome import Phase, Refusal
from assistant.game.scoring import Advance
from assistant.game.versus.state import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Game,
    Round,
    RoundEnded,
    Tied,
    TokensDown,
    WarmedUp,
    WarmUp,
    Won,
)


def check_players(players: Sequence[str]) -> Refusal | None:
    if len(players) < MIN_PLAYERS:
        other = "practice" if len(players) == 1 else "coop"
        return Refusal("too_few", {"fewest": MIN_PLAYERS, "count": len(players), "offer": other})
    return Refusal("too_many", {"most": MAX_PLAYERS}) if len(players) > MAX_PLAYERS else None


def welcome(talk: Talk) -> Talk:
    talk = talk.say(f"{talk.mode.name}.welcome", names=talk.players, spaces=talk.game.spaces)
    talk = talk if talk.options.route is Route.PHONE or talk.last_table else talk.say_once("versus.stains")
    return talk if any(map(talk.has_said, ("setup.read_back", "versus.colours"))) else say_colours(talk, None)


def say_colours(talk: Talk, request: Request | None) -> Talk:
    seats = [line("setup.seat", name=name, colour=colour) for name, colour in talk.colours.items()]
    return talk.say("versus.colours", seats=seats)


def table_keeps_score(talk: Talk) -> bool:
    return not talk.game.host_keeps_score


def in_first_round(talk: Talk) -> bool:
    now: Round = talk.game.round
    return now.warm_up or (now.number == 1 and now.phase is Phase.READY and not now.tiebreak)


def practice_round(talk: Talk, request: Request) -> Talk:
    return talk.play(WarmUp(request.on), line("versus.practice_round" if request.on else "versus.for_real"))


def never_played(talk: Talk, request: Request) -> Talk:
    return practice_round(talk, request.meaning("practice_round", switch="on")).prompting_again()


def practice_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"switch": "off" if talk.game.round.warm_up else "on"}]


def settle(talk: Talk) -> Talk:
    # The last player who was still drawing has left.
    if talk.phase is Phase.DRAWING and not drawing.still_drawing(talk):
        talk = drawing.time_up(talk, "timer.ended")
    talk = story.stakes(boards.settle(talk))
    if talk.phase is not Phase.READY:
        return talk
    talk = clues.deal(challenges.open_round(talk), lambda name: clues.deck_words(talk, [name]))
    now: Round = talk.game.round
    with_cards = all(talk.options.route_for(name) is Route.CARDS for name in now.players)
    if now.tiebreak and not now.clues and (talk.accessible or not with_cards):
        talk, word = clues.fresh_word(talk, clues.deck_words(talk, now.players))
        for name in now.players:
            talk = talk.play(Deal(name, word))
    return talk


def awaited(talk: Talk) -> Sequence[str]:
    match talk.phase:
        case Phase.READY:
            return [name for name in (dealer.awaited(talk) or clues.code_owed_by(talk),) if name]
        case Phase.DRAWING:
            return drawing.still_drawing(talk)
        case Phase.TOKENS:
            return list(dict.fromkeys(name for name, _ in tokens.missing(talk)))
    return list(talk.game.owed)


def prompt(talk: Talk) -> Line:
    now: Round = talk.game.round
    match talk.phase:
        case Phase.READY if now.tiebreak:
            word = next(iter(now.clues.values()), None)
            if not word:
                return line("tiebreak.card", names=now.players)
            return line("tiebreak.word", word=as_shown(talk, word))
        case Phase.READY:
            return _ready_prompt(talk)
        case Phase.DRAWING if drawing.someone_finished(talk):
            return line("tiebreak.who", names=drawing.still_drawing(talk))
        case Phase.DRAWING:
            return line("tiebreak.racing" if now.tiebreak else "versus.drawing", quiet=True)
        case Phase.TOKENS:
            return tokens.prompt(talk)
        case Phase.OVER:
            return line("game.over")
    return boards.prompt(talk)


def _ready_prompt(talk: Talk) -> Line:
    if name := clues.code_owed_by(talk):
        return line("deal.show_code", name=name)
    how = "free" if drawing.starts_unannounced(talk) else "versus"
    holders, colour = clues.card_holders(talk), talk.options.clue_colour
    if len(holders) == len(talk.game.secret_clues):
        return line(f"{how}.take_cards", colour=colour)
    return line(f"{how}.some_take_cards", names=holders, colour=colour) if holders else line(f"{how}.ready")


def standing(talk: Talk) -> Line:
    game: Game = talk.game
    ranked = sorted(game.positions.items(), key=lambda place: -place[1])
    places = [line("versus.place", name=name, space=space) for name, space in ranked]
    if game.winner:
        return line("versus.final_standing", name=game.winner, places=places)
    if not game.host_keeps_score:
        return line("versus.no_standing")
    if not any(game.positions.values()):
        return line("versus.all_at_start")
    return line("versus.standing", places=places, spaces=game.spaces)


def why(talk: Talk, request: Request) -> Talk:
    asked = request.slots.get("player")
    if not (advances := [each for each in talk.game.last_advances if asked in (None, each.player)]):
        raise Refused("no_moves_yet")
    return talk.tell(*map(_reasons, advances))


def why_this_guess(talk: Talk, request: Request) -> Talk:
    return why(talk, request) if "player" in request.slots else verdicts.why_guess(talk, request)


def announce(talk: Talk, fact: object) -> Talk:
    game: Game = talk.game
    match fact:
        case TokensDown():
            # The last token has just been acknowledged, unless it came from a phone.
            return talk.say("tokens.down") if talk.connections.phones or not talk.voice.this_turn else talk
        case RoundEnded(advances):
            talk = story.headline(talk.tell(*moves_told(advances, game.spaces, talk.accessible)))
            on_phones = talk.connections.seated >= set(game.players)
            talk = talk if game.winner or on_phones else talk.say_once("versus.wipe")
            return talk.noting(round_words=0)
        case WarmedUp(advances):
            return talk.tell(*map(_reasons, advances)).say("versus.practice_over")
        case Tied(players, again):
            key = "tiebreak.again" if again else "tiebreak.begins"
            return talk.say(key, cue="ready", names=players).noting(round_words=0)
        case Won(player):
            return story.ending(talk.say("versus.won", cue="win", name=player))
    raise NotImplementedError(fact)


def _reasons(advance: Advance) -> Line:
    ways = [line(f"why.{way}", name=drawing) for way, drawing in advance.ways]
    return line("why.moved" if ways else "why.stayed", name=advance.player, count=len(ways), ways=ways)
