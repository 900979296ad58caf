"""The commands that fit now, as buttons. They follow from the mode's table and the table of intents."""

from dataclasses import replace

from assistant.dialogue.commands.intent_table import INTENTS, Phone
from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.shared import dealer
from assistant.dialogue.talk import Slots, Talk
from assistant.dialogue.views.view import Action
from assistant.game.outcome import Phase


def may_use(seat: str | None, intent: str, slots: Slots) -> bool:
    phone = INTENTS[intent].phone
    if seat is None or phone is Phone.ANYONE:
        return True
    return phone is Phone.OWN and slots.get("by", slots.get("player", seat)) == seat


def actions(talk: Talk, seat: str | None) -> list[Action]:
    found: dict[str, Action] = {}
    interrupted = False
    for row in talk.live_rows:
        offered = [action_for(row.intent, slots) for slots in row.offers(talk, seat)]
        offered = [replace(action, group="") for action in offered] if row.awaited else offered
        offered = offered if seat else [_unless_on_a_phone(talk, action) for action in offered]
        for action in (each for each in offered if may_use(seat, each.intent, each.slots)):
            if action.group or row.interrupts or not interrupted:
                found.setdefault(action.label, action)
            interrupted = interrupted or row.interrupts
    return [action for action in found.values() if not _too_soon(talk, action.intent)]


def _too_soon(talk: Talk, intent: str) -> bool:
    """Said aloud, these are answered with what is missing. A button would only ever be refused."""
    if intent == "got_it":
        return not dealer.on_screen(talk)
    return intent == "start_timer" and talk.phase is Phase.READY and dealer.awaited(talk) is not None


def _unless_on_a_phone(talk: Talk, action: Action) -> Action:
    """The table isn't asked for a bet that is being made on a phone, but its menu can still make it."""
    if action.intent != "place_token" or action.slots["by"] not in talk.connections.phones:
        return action
    return replace(action_for("move_token", action.slots), intent=action.intent)


def awaited_actions(talk: Talk) -> list[Action]:
    return [action for action in actions(talk, None) if not action.group and not action.asks]
