from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.commands.buttons import awaited_actions
from assistant.dialogue.narration.forecast import likely_lines, opening_line
from assistant.dialogue.state.preferences import Route
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop
from tests.assistant.dialogue.test_private_clues import SECRETS


def said(intent, slots):
    return events.Said(Heard(Verdict.ACCEPT, (Command(intent, slots),)))


@pytest.mark.parametrize("mode", ["versus", "coop", "classic"])
def test_the_reply_to_any_awaited_command_is_foreseen_word_for_word(mode):
    table, chance, foreseen = Tabletop(mode, (*PLAYERS, "Dee")), Random(1), 0
    for _ in range(60):
        if table.talk.phase == "scanning":
            table.show()
        if actions := awaited_actions(table.talk):
            action, likely, before = chance.choice(actions), likely_lines(table.talk), len(table.room)
            table.handle(said(action.intent, action.slots))
            assert set(table.room[before:][:1]) <= set(likely)
            foreseen += len(table.room) > before
    assert foreseen > 20


def test_the_call_at_the_end_of_the_timer_is_foreseen_first():
    table = Tabletop()
    table.type("start timer")
    table.wait(25)
    likely = likely_lines(table.talk)
    assert table.wait(5).startswith(likely[0])


def test_a_private_clue_is_never_rendered_ahead():
    table = Tabletop(player_routes={"Ana": Route.HEADPHONES}, devices=("headphones",), words=SECRETS)
    clue, asking = table.game.round.clues["Ana"], said("my_clue", {})
    lines = [*likely_lines(table.talk), *opening_line(table.talk, asking)]
    table.headphones.clear()
    table.handle(asking)
    assert clue in table.headphones[0]
    assert clue not in " ".join(lines)
