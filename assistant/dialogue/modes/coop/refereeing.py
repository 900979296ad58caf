"""A player as clue giver: the host calls give-aways, reads instructions back, and gives hints."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.coop.dictation import Dictation
from assistant.dialogue.table import Reply, Table
from assistant.game.coop import Game
from assistant.game.outcome import Refusal
from assistant.referee import Call, gives_away
from intents.heard import Heard
from models.sketch.vocabulary import synonyms


class Refereeing(Dictation):
    def __init__(self, table: Table, match: Match[Game]) -> None:
        super().__init__(table, match)
        # None where it gave something away, since that is never repeated.
        self._last_instruction: str | None = ""
        self._hints_given = 0

    def overheard(self, heard: Heard) -> bool:
        if not self.expectation().transcribe:
            return False
        clue_words = [self.game.clue, *synonyms(self.game.clue)] if self.game.clue else []
        fair = gives_away(heard.text, heard.word_scores, clue_words) is Call.FAIR
        self._last_instruction = (heard.text or self._last_instruction) if fair else None
        # The same words whatever was said: "that was the clue!" would tell the drawer what it is.
        if not fair and self.table.preferences.referee and not self.table.speaking:
            self.table.tell(line("coop.warning", cue="whistle"), aside=True)
        return True

    def on_set_referee(self, request: Request) -> Reply:
        self.table.prefer(referee=request.slots["switch"] == "on")
        self.table.say(f"coop.referee_{request.slots['switch']}")
        return None

    def on_read_back(self, request: Request) -> Reply:
        if not self._last_instruction:
            return Refusal("nothing_heard" if self._last_instruction == "" else "not_repeating")
        self.table.say("coop.read_back", instruction=self._last_instruction)
        return None

    def on_hint(self, request: Request) -> Reply:
        giver, steps = self.game.giver, self._steps
        if not giver or not steps or request.seat not in (None, giver):
            return Refusal("no_hint")
        number = self._hints_given % len(steps)
        if refusal := self.dealer.whisper(giver, f"Hint {number + 1} of {len(steps)}. {steps[number]}"):
            return refusal
        self._hints_given += 1
        if giver in self.table.phones:
            self.table.say("coop.hint_sent", name=giver)
        return None
