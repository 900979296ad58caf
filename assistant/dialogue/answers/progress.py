"""Look-ups of where a game stands: who is where, and how much of it has gone and is to go."""

from collections.abc import Mapping
from itertools import groupby
from math import ceil

from assistant.dialogue.answers.record import (
    MOST_ROUNDS_TOLD,
    round_asked,
    rounds_finished,
    scored,
)
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration.story_lines import states
from assistant.dialogue.shared import team_setup
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic, coop, practice, versus
from assistant.game.outcome import Phase
from assistant.game.scoring import Way

# A word of Classic moves one team by one roll or not at all, so a few say little.
LEAST_WORDS_FOR_A_PACE = 4


def ranking(talk: Talk, asked: Slots) -> list[Line]:
    if not (positions := _positions(talk)):
        return [talk.mode.standing(talk)]
    number = round_asked(talk, asked)
    if earlier := number and number < rounds_finished(talk):
        positions = _positions_after(talk, number or 0) or positions
    if not any(positions.values()):
        return [line("versus.all_at_start")]
    winner = None if earlier else talk.game.winner
    ranked = sorted(positions, key=lambda name: (-positions[name], name != winner))
    top, told = positions[ranked[0]], [line("answer.after_round", round=number)] * bool(earlier)
    for (space, _), level in groupby(ranked, lambda name: (positions[name], name == winner)):
        names = list(level)
        place = ranked.index(names[0]) + 1
        key = "answer.place_behind" if space < top else "answer.place"
        last = place > 2 and names[-1] == ranked[-1]
        named = line("answer.last" if last else f"place_name.{place}")
        told.append(line(key, place=named, names=names, space=space, gap=top - space))
    return told


def leaders(talk: Talk, asked: Slots) -> list[Line]:
    told = []
    for number in range(1, rounds_finished(talk) + 1) if _positions(talk) else ():
        positions = _positions_after(talk, number)
        if top := max(positions.values(), default=0):
            told.append((number, [name for name in positions if positions[name] == top]))
    changes = [next(run) for _, run in groupby(told, lambda each: each[1])][-MOST_ROUNDS_TOLD:]
    lines = [line("answer.took_the_lead", round=number, names=names) for number, names in changes]
    return [*lines, line("answer.lead_unchanged")] if lines else ranking(talk, {})


def to_go(talk: Talk, asked: Slots) -> list[Line]:
    game = talk.game
    if talk.phase is Phase.OVER:
        return [line("answer.over"), talk.mode.standing(talk)]
    if isinstance(game, coop.Game | practice.Game):
        left = game.rounds - rounds_finished(talk)
        return [
            *_cards_needed(game, left),
            line("answer.rounds_left", left=left, rounds=game.rounds),
            *_minutes(talk, left),
        ]
    if isinstance(game, versus.Game) and game.round.tiebreak:
        return [line("answer.racing", names=game.round.players)]
    finish = game.finish if isinstance(game, classic.Game) else game.spaces
    if not (positions := _positions(talk)):
        return [line("answer.finish", finish=finish), talk.mode.standing(talk)]
    if game.last_round:
        return [line("answer.last_round", round=game.last_round), *ranking(talk, {})]
    if not any(positions.values()):
        return [line("answer.finish", finish=finish), line("versus.all_at_start")]
    names = (
        [asked["player"]]
        if asked.get("player") in positions
        else sorted(positions, key=lambda name: -positions[name])
    )
    needs = [line("answer.needs", name=name, count=finish - positions[name]) for name in names]
    told = [line("answer.finish", finish=finish), line("answer.still_needed", needs=needs)]
    if isinstance(game, versus.Game):
        told.append(line("answer.most_a_round", count=len(Way)))
    return told + pace(talk)


def pace(talk: Talk) -> list[Line]:
    """Returns how much longer a race should take, once there is enough of it to go by."""
    game, finished, top = talk.game, rounds_finished(talk), max(_positions(talk).values(), default=0)
    in_classic = isinstance(game, classic.Game)
    if not top or game.winner or game.last_round or finished < (LEAST_WORDS_FOR_A_PACE if in_classic else 1):
        return []
    left = max(ceil(((game.finish if in_classic else game.spaces) - top) * finished / top), 1)
    return [line("answer.at_this_pace", left=left), *_minutes(talk, left)]


def time_played(talk: Talk, asked: Slots) -> list[Line]:
    seconds = talk.notes.seconds_played
    time = (
        line("answer.minutes", count=round(seconds / 60)) if seconds >= 60 else line("answer.under_a_minute")
    )
    key = "answer.played" if talk.notes.resumed_after is None else "answer.played_since_resuming"
    rounds = "answer.rounds_in_all" if talk.phase is Phase.OVER else "answer.rounds_so_far"
    return [line(key, time=time), line(rounds, count=rounds_finished(talk), round=talk.round_number)]


def line_up(talk: Talk, asked: Slots) -> list[Line]:
    game, mode = talk.game, line(f"mode_name.{talk.mode.name}")
    if isinstance(game, classic.Game):
        return [line("answer.teams", teams=team_setup.line_up(talk.mode.rematch(game).teams))]
    told = [line("answer.line_up", mode=mode, count=len(talk.players), names=talk.players)]
    out = (
        [name for name in game.players if name not in game.round.players]
        if isinstance(game, versus.Game)
        else []
    )
    return told + [line("answer.not_in_this_round", names=out)] * bool(out)


def _positions(talk: Talk) -> Mapping[str, int]:
    """Returns the space of each player or team, where there is a track and the host keeps it."""
    game = talk.game
    if isinstance(game, classic.Game) and not game.own_board:
        return {each.name: each.position for each in game.standings}
    return game.positions if isinstance(game, versus.Game) and game.host_keeps_score else {}


def _positions_after(talk: Talk, number: int) -> Mapping[str, int]:
    if isinstance(talk.game, versus.Game):
        return next((each.after for each in reversed(scored(talk)) if each.number <= number), {})
    then = next((game for game in states(talk.match) if game.round > number and game.has_word), talk.game)
    return {each.name: each.position for each in then.standings}


def _cards_needed(game: coop.Game | practice.Game, left: int) -> list[Line]:
    if isinstance(game, practice.Game):
        return []
    needed = game.cards_to_win - game.face_up
    key = "safe" if needed <= 0 else "gone" if needed > left else "needed"
    return [line(f"answer.cards_{key}", total=game.cards_to_win, up=game.face_up, needed=needed)]


def _minutes(talk: Talk, rounds_left: int) -> list[Line]:
    timed = rounds_finished(talk) - (talk.notes.resumed_after or 0)
    minutes = round(rounds_left * talk.notes.seconds_played / timed / 60) if timed > 0 else 0
    return [line("answer.minutes_left", count=minutes)] * bool(minutes)


LOOK_UPS = (ranking, leaders, to_go, time_played, line_up)
