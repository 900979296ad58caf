"""The commands that fit now, as buttons. They follow from the mode's table and the table of intents."""

from dataclasses import replace

from assistant.dialogue.intent_table import INTENTS, Phone
from assistant.dialogue.labels import action_for
from assistant.dialogue.mode import Slots
from assistant.dialogue.talk import Talk
from assistant.dialogue.view import Action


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
        for action in (each for each in offered if may_use(seat, each.intent, each.slots)):
            if action.group or row.interrupts or not interrupted:
                found.setdefault(action.label, action)
            interrupted = interrupted or row.interrupts
    return list(found.values())


def awaited_actions(talk: Talk) -> list[Action]:
    return [action for action in actions(talk, None) if not action.group and not action.asks]
