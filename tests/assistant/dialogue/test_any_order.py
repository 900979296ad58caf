"""Players speak out of turn all the time. Whatever happens, the host answers, and its journal replays."""

import re
from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.lines import wordings
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from intents.expectation import DEFAULT_WAKE_WORD
from intents.heard import Command, Heard, Verdict
from intents.templates.library import Sentences
from tests.assistant.dialogue.tabletop import Tabletop, journal_of, sighting
from vision.results import Hint, Remark

NAMES = ("Ana", "Ben", "Cy", "Dee")
STARTS = [("versus", 3), ("versus", 4), ("free", 3), ("coop", 1), ("coop", 2), ("coop", 3), ("practice", 1)]
STARTS += [("classic", 4), (None, 0)]
TYPED = {
    "names": "Ana, Ben, Cy and Dee",
    "name": "Eve {name}",
    "word": "cat",
    "seconds": "20",
    "colour": "pink",
}


def anything(chance, table, stale):
    seat = chance.choice([None, None, None, *table.view.seats])
    offered = (table.seat(seat) if seat else table.view).actions
    stale += [action for action in offered if action not in stale and action.intent != "quit"]
    scanned = sighting(chance.choice(["cat", "house"]), chance.random())
    roll = chance.random()
    if roll < 0.7:
        wanted = [action for action in offered if not action.group]
        action = chance.choice(wanted if wanted and roll < 0.4 else stale)
        slots = {**action.slots, **({action.asks: TYPED.get(action.asks, "3")} if action.asks else {})}
        verdict = Verdict.ASK if chance.random() < 0.05 else Verdict.ACCEPT
        source = events.Source.PAGE if seat else chance.choice([events.Source.PAGE, events.Source.VOICE])
        return events.Said(Heard(verdict, (Command(action.intent, slots),), action.label), source, seat)
    return chance.choice(
        [
            *[events.BoardShown(scanned, remarks=(chance.choice(list(Remark)),), seat=seat)] * 5,
            events.BoardShown(problem=chance.choice([Hint.BLANK, Hint.GLARE, Hint.TOO_DARK, Hint.NO_BOARD])),
            events.Glimpse(scanned),
            events.Elapsed(chance.choice([1, 25, 70])),
            events.Aim(0.5, chance.choice(list(Hint))),
            events.HolderFound(),
            events.DeviceChanged(
                chance.choice(["camera", "headphones"]), chance.choice([None, None, "Gone."])
            ),
            events.Said(Heard(Verdict.IGNORE, text="mumble", woken=True)),
        ]
    )


@pytest.mark.parametrize(("mode", "count"), STARTS)
@pytest.mark.parametrize("seed", range(3))
def test_any_events_in_any_order_leave_a_game_that_replays(mode, count, seed):
    chance, stale = Random(f"{mode}{count}{seed}"), []
    route = [Route.CARDS, Route.SCREEN, Route.CARDS][seed % 3]
    table = Tabletop(
        mode, NAMES[:count], seed=seed, spaces=3, challenges=True, route=route, accessible=seed % 3 == 2
    )
    for _ in range(250):
        table.handle(anything(chance, table, stale))
        assert table.view.prompt
    assert not re.search(DEFAULT_WAKE_WORD, " ".join(table.room), re.IGNORECASE)
    if table.view.phase == "setup":
        return
    replayed = replay(journal_of(table))
    assert replayed.damaged_line is None
    assert (replayed.match.game, replayed.match.options) == (table.game, table.talk.options)


@pytest.mark.parametrize(("mode", "count"), STARTS)
@pytest.mark.parametrize(
    "text", ["score", "repeat", "undo", "help", "how do we play", "where are we", "who's left"]
)
def test_the_everyday_questions_get_an_answer_in_every_mode(mode, count, text):
    assert Tabletop(mode, NAMES[:count]).speak(text)


def test_every_intent_with_sentences_is_in_the_table():
    assert {block.text.intent for block in Sentences.builtin().blocks} <= set(INTENTS)


def test_no_line_holds_the_wake_word():
    assert DEFAULT_WAKE_WORD.lower() not in str(dict(wordings())).lower()
