"""Random play in every mode, amid joins, leaves, renames, corrections, undo and restarts."""

from dataclasses import replace
from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.state.preferences import Route
from assistant.game.boards import Judge, Result
from assistant.game.classic.state import GotIt, Miss
from assistant.game.renaming import Rename
from assistant.storage.journal_format import replay
from tests.assistant.dialogue.tabletop import Tabletop, journal_of

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "प्रिया")
STARTS = [
    ("versus", 3),
    ("versus", 4),
    ("free", 3),
    ("coop", 2),
    ("coop", 3),
    ("practice", 1),
    ("classic", 4),
]
SEEDS, TURNS = range(3), 160


def moves(match):
    return [moment.played.move for moment in match.record]


def lasting(match):
    return [moment.played.move for moment in match.record if moment.played.lasts]


def play_on(table, chance):
    offered = [action for action in table.view.actions if not action.group and not action.asks]
    offered = [action for action in offered if action.intent not in ("play_again", "pause_timer", "skip")]
    if table.talk.question:
        table.command("no")
    elif table.view.phase == "over":
        table.command("undo")
    elif table.view.phase == "drawing" and chance.random() < 0.3:
        table.handle(events.Elapsed(70))
    elif offered and table.view.phase != "scanning":
        table.press(chance.choice(offered))
    else:
        table.show(chance.choice(["cat", "house"]))


def come_or_go(table, chance):
    name = chance.choice(NAMES)
    if name in table.talk.players:
        table.command("leave", player=name)
    else:
        table.command("join", name=name)
    if table.talk.question:
        table.command(chance.choice(["yes", "no"]))


def choose(table, chance):
    player = chance.choice(table.talk.players)
    table.command("set_easy", player=player, switch=chance.choice(["on", "off"]))
    if table.talk.question:
        table.command("no")


def move_by_hand(table, chance):
    player, direction = chance.choice(table.talk.players), chance.choice(["forward", "back"])
    table.command("move_player", player=player, direction=direction, count="1")


def rename(table, chance):
    before, old = table.talk, chance.choice(table.talk.players)
    new = chance.choice([name for name in NAMES if name != old])
    said = table.command("rename", player=old, name=new)
    after = table.talk
    if after.match is before.match:
        assert said and (new in before.players or before.phase == "over")
        return
    assert after.players == tuple(new if name == old else name for name in before.players)
    assert len(after.match.names) == len(before.match.names)
    assert after.options.easy_for([new]) == before.options.easy_for([old])
    assert list(after.colours.values()) == list(before.colours.values())
    told = [moment for moment in after.match.past if not isinstance(moment.played.move, Rename)]
    assert repr(old) not in repr((after.game, after.options, told[::7], after.marks, after.dealing))


def undo(table, chance):
    """A move by hand and its undoing leave no trace, and a further undo takes back only the last moves."""
    before = table.talk.match
    move_by_hand(table, chance)
    if table.talk.match is not before:
        table.command("undo")
        assert (table.game, table.talk.options) == (before.game, before.options)
    table.command("undo")


def correct(table, chance):
    if table.talk.mode.name == "classic":
        return correct_a_word(table, chance)
    before = table.talk.match
    judged = [
        (index, moment.game.boards[move.player])
        for index, moment in enumerate(before.past)
        if isinstance(move := moment.played.move, Judge) and not getattr(moment.game.round, "tiebreak", False)
    ]
    if not judged:
        return None
    board = chance.choice(judged)[1]
    index = max(index for index, other in judged if (other.by, other.round) == (board.by, board.round))
    wanted = Result.MISSED if before.past[index].played.move.result is Result.GOT else Result.GOT
    verdict = "yes" if wanted is Result.GOT else "no"
    said = table.command("correct_verdict", player=board.by, verdict=verdict, round=str(board.round))
    if table.talk.match is before:
        assert "Change it anyway?" in said or "a later move depends on it" in said
        if not table.talk.question or chance.random() < 0.5:
            return table.command("no") if table.talk.question else None
        table.command("yes")
    else:
        # Only what the host did by itself, for a round that is no longer played, may go unasked.
        steps = [
            [each.played for each in match.record if each.played.opens_step]
            for match in (before, table.talk.match)
        ]
        kept = [played for played in steps[1] if played is not table.talk.match.record[index].played]
        assert kept == [played for played in steps[0] if played is not before.record[index].played]
    after = table.talk.match
    assert moves(after)[:index] == moves(before)[:index]
    assert replace(moves(after)[index], clue=None) == replace(moves(before)[index], result=wanted, clue=None)
    if after.game.phase != "over":
        assert (after.game.players, after.options) == (before.game.players, before.options)
    return None


def correct_a_word(table, chance):
    before = table.talk.match
    verdict = before.last_index(GotIt | Miss)
    was_got = verdict is not None and isinstance(moves(before)[verdict], GotIt)
    said = table.command("correct_verdict", verdict="no" if was_got else "yes")
    assert said
    if table.view.phase != "over":
        assert lasting(table.talk.match) == lasting(before)


def restart(table, chance):
    table.handle(events.Resumed(replay(journal_of(table)).match))


@pytest.mark.parametrize(("mode", "count"), STARTS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_journal_replays_to_the_live_game_and_a_change_does_only_what_was_asked(mode, count, seed):
    chance = Random(f"{mode}{count}{seed}")
    route = Route.SCREEN if seed % 3 == 2 else Route.CARDS
    table = Tabletop(mode, NAMES[:count], seed=seed, spaces=5, challenges=True, route=route)
    for _ in range(TURNS):
        if chance.random() < 0.8 or table.talk.question:
            play_on(table, chance)
            continue
        chance.choice([come_or_go, choose, move_by_hand, rename, undo, correct, correct, restart])(
            table, chance
        )
        found, live = replay(journal_of(table)), table.talk.match
        assert found.damaged_line is None
        assert (found.match.game, found.match.options) == (live.game, live.options)
        assert (found.match.record, found.match.past) == (live.record, live.past)
    assert len(table.saved) > TURNS / 4
