"""What holds for every row of every table, in states that seeded random play reaches."""

from collections import deque
from functools import cache
from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.commands.buttons import actions
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.effects import Caption, Do, Say, Sound
from assistant.dialogue.modes import setup
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.narration.prompting import watching
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.step import step
from assistant.game.outcome import Phase
from intents.heard import Command, Heard, Verdict
from intents.templates.library import Sentences
from tests.assistant.dialogue.tabletop import Tabletop, sighting
from vision.results import Want

NAMES = ("Ana", "Ben", "Cy", "Dee")
STARTS = [("versus", 3), ("free", 4), ("coop", 1), ("coop", 2), ("practice", 1), ("classic", 4), (None, 0)]
SLOTS = {
    "player": "Ana", "other": "Ben", "on": "Ben", "token": "plus", "name": "Eve", "names": "Ana, Eve and Flo",
    "others": "Ben", "word": "cat", "letters": "E V E", "switch": "on", "seconds": "20", "count": "2",
    "direction": "forward", "space": "1", "length": "short", "nth": "1", "mode": "coop", "team": "Owls",
    "pips": "3", "square": "action", "category": "action", "strictness": "near", "route": "screen",
    "clue_colour": "blue", "colour": "pink", "challenge": "no_peeking", "rate": "more", "volume": "less",
    "detail": "more", "stretch": "more", "giver": "host", "turn": "sideways", "verdict": "no",
}  # fmt: skip


def command(intent):
    """With every slot that any of its sentences has."""
    blocks = [block.text for block in Sentences.builtin().blocks if block.text.intent == intent]
    written = " ".join(template for block in blocks for template in block.templates)
    written = written.replace("<target>", "{on}").replace("<plus_or_minus>", "{token}")
    written = written.replace("<a_team>", "{team}").replace("<spaces>", "{count}")
    slots = {
        slot: value for slot, value in SLOTS.items() if f"{{{slot}}}" in written or f":{slot}}}" in written
    }
    return Command(
        intent, {"word": "cat"} if intent == "guess" else {**dict(blocks[0].slots if blocks else {}), **slots}
    )


def pressed(intent, slots):
    return events.Said(Heard(Verdict.ACCEPT, (Command(intent, slots),)), events.Source.PAGE)


def after(talk, event):
    """With every line spoken to its end."""
    pending, effects = deque([event]), []
    while pending:
        talk, made = step(talk, pending.popleft())
        effects += made
        pending += [events.LineEnded(effect.line_id) for effect in made if isinstance(effect, Say)]
    return talk, effects


def onwards(talk, chance):
    """What a table that only follows the host's lead might do next."""
    awaited = [
        action for action in actions(talk, None) if not action.group and action.intent != "pause_timer"
    ]
    if (
        watching(talk) in (Want.BOARD, Want.HELD_BOARD)
        and talk.phase is not Phase.VERDICT
        and chance.random() < 0.7
    ):
        return events.BoardShown(sighting(chance.choice(["cat", "house"])))
    if not awaited or chance.random() < 0.1:
        return events.Elapsed(70)
    action = chance.choice(awaited)
    return pressed(
        action.intent, {**action.slots, **({action.asks: SLOTS[action.asks]} if action.asks else {})}
    )


def progress(talk):
    return talk.mode.name, talk.mode.view(talk).round, len(getattr(talk.game, "gallery", ()))


@cache
def states(mode, count):
    """One for each kind of moment."""
    found = {}
    for seed, route in enumerate((Route.CARDS, Route.SCREEN)):
        chance = Random(seed)
        talk = Tabletop(mode, NAMES[:count], seed=seed, spaces=2, route=route, accessible=bool(seed)).talk
        for _ in range(70):
            found.setdefault((talk.mode.name, talk.phase, talk.voice.prompt.key.split("_")[0]), talk)
            if mode is None and talk.phase is not Phase.SETUP:
                break
            talk = after(talk, onwards(talk, chance))[0]
    return list(found.values())


def test_every_intent_has_a_row_and_a_label_and_every_row_an_intent():
    assert {row.intent for mode in (setup.MODE, *MODES.values()) for row in mode.table} == set(INTENTS)
    assert all(action_for(intent, command(intent).slots).label for intent in INTENTS)


@pytest.mark.parametrize(("mode", "count"), STARTS)
def test_every_intent_is_answered_in_every_stage_and_undo_restores_what_it_changed(mode, count):
    for talk in states(mode, count):
        for intent in INTENTS.keys() - {"stop"}:
            changed, effects = after(talk, pressed(intent, command(intent).slots))
            answers = [each for each in effects if each != Do.HUSH and not isinstance(each, Caption | Sound)]
            assert answers or changed.dealing != talk.dealing, (talk.phase, intent)
            if (
                intent != "undo"
                and changed.mode is talk.mode
                and changed.history.exchanges[len(talk.history.exchanges) :]
            ):
                undone = after(changed, pressed("undo", {}))[0]
                # A word that the room has been told is never played again.
                if undone.has_said("classic.word_is_out"):
                    continue
                restored = (undone.game, undone.options, undone.preferences, undone.marks)
                assert restored == (talk.game, talk.options, talk.preferences, talk.marks), (
                    talk.phase,
                    intent,
                )


@pytest.mark.parametrize(("mode", "count"), STARTS)
def test_no_state_is_a_dead_end(mode, count):
    chance = Random(f"{mode}{count}")
    for start in states(mode, count):
        intent = chance.choice(sorted({row.intent for row in start.live_rows} - {"quit", "resume_game"}))
        talk = after(start, pressed(intent, command(intent).slots))[0]
        # A mode's own rules see to it that rounds add up to a game.
        began = progress(talk)
        for _ in range(150):
            if talk.phase is Phase.OVER or progress(talk) != began:
                break
            talk = after(talk, onwards(talk, chance))[0]
        else:
            pytest.fail(f"stuck at {talk.voice.prompt} after {intent} in {start.phase}")


def test_a_step_leaves_the_talk_that_it_was_given_as_it_was():
    talk, event = Tabletop(challenges=True, route=Route.SCREEN).talk, pressed("new_clue", {"player": "Ana"})
    before = repr(talk)
    assert step(talk, event) == step(talk, event)
    assert repr(talk) == before
