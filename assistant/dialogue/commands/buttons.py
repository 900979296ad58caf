"""The commands that fit now, as buttons. They follow from the mode's table and the table of intents."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from assistant.dialogue.commands.intent_table import INTENTS, Phone
from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.lines import wordings
from assistant.dialogue.shared import dealer
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.dialogue.views.view import Action
from assistant.game.boards import Board
from assistant.game.outcome import Phase

# A phone may type these, but they would only crowd its menu.
SELDOM_ON_A_PHONE = ("choose_route", "list_words", "who_is_left", "time_left", "second_guess")


def may_use(seat: str | None, intent: str, slots: Slots) -> bool:
    """Whether this phone, or with None the table, may ever give this command."""
    phone = INTENTS[intent].phone
    if seat is None or phone is Phone.ANYONE:
        return True
    return phone is Phone.OWN and slots.get("by", slots.get("player", seat)) == seat


def has_the_right(talk: Talk, seat: str, intent: str, slots: Slots) -> bool:
    """Whether this phone may give it now. No phone can take a round or an ending away from the others."""
    if intent == "undo":
        own = [each.request for each in talk.history.exchanges if each.seat == seat]
        return talk.phase is Phase.TOKENS and bool(own and own[-1] and "on" in own[-1].slots)
    if intent == "correct_verdict":
        # The host judges a clue that it dealt, and only the table can overrule it.
        own_word = talk.options.route_for(seat) is Route.CARDS and slots.get("player") == seat
        return own_word and talk.phase is Phase.READY
    return True


def actions(talk: Talk, seat: str | None) -> list[Action]:
    """The buttons of one phone or, with None, of the table."""
    found: dict[str, Action] = {}
    interrupted = False
    for row in talk.live_rows:
        for action in _buttons_of(row, talk, seat):
            if action.group or row.interrupts or not interrupted:
                found.setdefault(action.label, action)
            interrupted = interrupted or row.interrupts
    return [action for action in found.values() if not _too_soon(talk, action.intent)]


def awaited_actions(talk: Talk) -> list[Action]:
    return [action for action in actions(talk, None) if not action.group and not action.asks]


def _buttons_of(row: Row, talk: Talk, seat: str | None) -> list[Action]:
    offered = [action_for(row.intent, slots) for slots in _offers(row, talk, seat)]
    offered = [replace(action, group="") for action in offered] if row.awaited else offered
    if seat is None:
        return [_unless_on_a_phone(talk, action) for action in offered]
    if row.intent in SELDOM_ON_A_PHONE or (row.intent == "play_again" and seat in talk.marks.done):
        return []
    if row.intent == "pause_timer" and seat not in talk.mode.drawers(talk):
        # Someone who is only watching needs the room for the drawing.
        offered = [replace(action, group=action_for("add_time", {}).group) for action in offered]
    return [
        action
        for action in offered
        if may_use(seat, row.intent, action.slots) and has_the_right(talk, seat, row.intent, action.slots)
    ]


def _offers(row: Row, talk: Talk, seat: str | None) -> Iterable[Slots]:
    """A row's own, or for two rows that every mode shares, what follows a round or a game."""
    if row.intent == "choose_mode" and talk.phase is Phase.OVER:
        return [{"mode": key.partition(".")[2]} for key in wordings() if key.startswith("mode_line.")]
    if row.intent == "correct_verdict" and talk.phase in (Phase.READY, Phase.OVER):
        gallery: Sequence[Board] = getattr(talk.game, "gallery", ())
        return [{"player": each.by} for each in gallery if each.round == gallery[-1].round]
    return row.offers(talk, seat)


def _too_soon(talk: Talk, intent: str) -> bool:
    """Whether a button would only be refused. Said aloud, these are answered with what is missing."""
    if intent == "got_it":
        return not dealer.on_screen(talk)
    return intent == "start_timer" and talk.phase is Phase.READY and dealer.awaited(talk) is not None


def _unless_on_a_phone(talk: Talk, action: Action) -> Action:
    """Moves a bet that is being made on a phone out of what the table waits for, and into its menu."""
    if action.intent != "place_token" or action.slots["by"] not in talk.connections.phones:
        return action
    return replace(action_for("move_token", action.slots), intent=action.intent)
