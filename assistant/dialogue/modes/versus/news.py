"""Puts the facts of Versus into lines."""

from assistant.dialogue.lines import Line, line
from assistant.game.challenges import Challenge
from assistant.game.scoring import Advance
from assistant.game.versus.state import Game, RoundEnded, Tied, TokensDown, Won


def round_opening(number: int, challenge: Challenge, *, named: bool) -> Line:
    if challenge is Challenge.NONE and not named:
        return line("versus.round", cue="ready", round=number)
    return line(f"challenge.{challenge}", cue="ready", round=number)


def standing(game: Game) -> Line:
    if game.winner:
        return line("versus.final_standing", name=game.winner, places=_places(game))
    if not game.host_keeps_score:
        return line("versus.no_standing")
    if not any(game.positions.values()):
        return line("versus.all_at_start")
    return line("versus.standing", places=_places(game), spaces=game.spaces)


def reasons(advance: Advance) -> Line:
    ways = [line(f"why.{way}", name=drawing) for way, drawing in advance.ways]
    return line("why.moved" if ways else "why.stayed", name=advance.player, count=len(ways), ways=ways)


def lines_for(fact: object, game: Game) -> list[Line]:
    match fact:
        case TokensDown():
            return [line("tokens.down")]
        case RoundEnded(advances):
            ending = [] if game.winner else [line("versus.wipe")]
            return [*(_move(advance, advances, game) for advance in advances), *ending]
        case Tied(players, again):
            return [line("tiebreak.again" if again else "tiebreak.begins", cue="ready", names=players)]
        case Won(player):
            return [line("versus.won", cue="win", name=player)]
    raise NotImplementedError(fact)


def _move(advance: Advance, advances: tuple[Advance, ...], game: Game) -> Line:
    others = [other for other in advances if other is not advance]
    leads = all(advance.end > space for name, space in game.positions.items() if name != advance.player)
    led = all(advance.start > other.start for other in others)
    if advance.end == advance.start:
        key = "stays" if advance.end else "stays_at_start"
    elif advance.end == game.spaces:
        key = "finishes"
    else:
        key = "takes_lead" if leads and not led else "moves"
    return line(f"move.{key}", name=advance.player, count=advance.end - advance.start, space=advance.end)


def _places(game: Game) -> list[Line]:
    ranked = sorted(game.positions.items(), key=lambda place: -place[1])
    return [line("versus.place", name=name, space=space) for name, space in ranked]
