"""What the host will say next, to be rendered ahead. `step` changes nothing, so it is simply tried."""

from assistant.dialogue import events
from assistant.dialogue.commands.buttons import awaited_actions
from assistant.dialogue.effects import Say
from assistant.dialogue.step import step
from assistant.dialogue.talk import Talk
from intents.heard import Command, Heard, Verdict

# Beside those that the host is waiting for.
EVERYDAY_COMMANDS = (Command("undo"), Command("score"))


def opening_line(talk: Talk, event: events.Event) -> list[str]:
    """Returns the first line that the room would hear after this event, if any."""
    said = (effect for effect in step(talk, event)[1] if isinstance(effect, Say))
    return [each.spoken for each in said if each.spoken and not each.private][:1]


def likely_lines(talk: Talk) -> list[str]:
    commands = [Command(action.intent, action.slots) for action in awaited_actions(talk)]
    likely: list[events.Event] = [
        events.Said(Heard(Verdict.ACCEPT, (command,))) for command in (*commands, *EVERYDAY_COMMANDS)
    ]
    if talk.timer:
        likely.insert(0, events.Elapsed(talk.timer.seconds_left))
    return [text for event in likely for text in opening_line(talk, event)]
