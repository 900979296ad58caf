"""The host as clue giver: it reads a recipe out a step at a time."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.scanning import ScanningMode
from assistant.dialogue.table import Reply
from assistant.game.boards import StopDrawing
from assistant.game.coop import Game, GoToStep
from assistant.game.outcome import NOT_NOW, Phase
from assistant.recipes import recipes, spoken_steps


class Dictation(ScanningMode[Game]):
    @property
    def _steps(self) -> tuple[str, ...]:
        recipe = recipes().get(self.game.clue or "")
        return spoken_steps(recipe) if recipe else ()

    @property
    def _dictating(self) -> bool:
        return self.game.host_gives and self.phase is Phase.DRAWING

    def on_done(self, request: Request) -> Reply:
        return self.play(StopDrawing(), line("timer.ended", cue="buzzer"))

    def on_next_step(self, request: Request) -> Reply:
        step = self.game.step + 1
        return self.play(GoToStep(step)) if step < len(self._steps) else self.on_done(request)

    def on_previous_step(self, request: Request) -> Reply:
        return self._go_back_to(max(self.game.step - 1, 0))

    def on_first_step(self, request: Request) -> Reply:
        return self._go_back_to(0, line("coop.start_over"))

    def _go_back_to(self, step: int, said: Line | None = None) -> Reply:
        if not self._dictating:
            return NOT_NOW
        self.table.last_prompt = None
        return self.play(GoToStep(step), said)
