"""The dialogue's front door: `Host.handle` takes one event and returns what to say and do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.dialogue import events
from assistant.dialogue.commands import Commands
from assistant.dialogue.draft import Draft
from assistant.dialogue.effects import Do, Effect, Save
from assistant.dialogue.lines import Line, line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.setup import Setup
from assistant.dialogue.preferences import Route
from assistant.dialogue.table import Table
from assistant.dialogue.timer import Run
from assistant.dialogue.topics import live, with_answers
from assistant.game.outcome import Phase
from intents.expectation import Expectation
from intents.library import Sentences
from vision.results import Want

# Long enough to think; short enough that a stray "yes" a minute later destroys nothing.
QUESTION_SECONDS = 20
# A table that has gone this long without answering is reminded, once.
REMINDER_SECONDS = 60
PATIENT_PHASES = (Phase.READY, Phase.DRAWING, Phase.OVER)


class Host:
    def __init__(self, table: Table, sentences: Sentences, draft: Draft) -> None:
        self.table = table
        self.draft = draft
        self.mode: Mode[Any] = Setup(table, draft, MODES)
        self._sentences = sentences
        self._commands = Commands(self.mode, sentences, draft)
        self._lost: set[str] = set()
        self._holding_timer: set[str] = set()
        self._idle_seconds = 0.0
        self._resuming = False

    def begin(self, saved: Match[Any] | None = None) -> list[Effect]:
        """Greet the table. A saved game is offered first."""
        game = MODES[saved.opening.mode](self.table, saved) if saved and saved.last_step() else None
        if game and game.phase is not Phase.OVER:
            offer = line("game.offer_resume", mode=line(f"mode_name.{game.name}"), names=game.players)
            self.table.ask(offer, self._ask_to_resume, patient=True)
        elif not self.draft.complete:
            self.table.say("setup.hello")
        return self._settle()

    def resume(self, match: Match[Any]) -> list[Effect]:
        self._enter(match)
        self.table.question = None
        self.table.say(
            "game.resumed", title=self.mode.view().title.rstrip("!"), standing=self.mode.standing()
        )
        by_phone = Route.PHONE in map(self.mode.options.route_for, self.mode.seats)
        if by_phone and not self.table.open_to_phones:
            self.table.ask(line("phones.check"), lambda: self.table.do(Do.OPEN_TO_PHONES), for_table=True)
        return self._settle()

    def handle(self, event: events.Event) -> list[Effect]:
        table, mode = self.table, self.mode
        match event:
            case events.Said() | events.Typed():
                self._idle_seconds = 0
                self._commands.take(event, self.expectation(), self.prompt())
            case events.BoardShown():
                self._commands.carry_out(lambda: mode.board_shown(event), event.seat)
            case events.Elapsed(seconds):
                self._pass_time(seconds)
            case events.LineEnded(line_id):
                table.unfinished_lines.discard(line_id)
                mode.clock.line_ended(line_id)
                mode.dealer.line_ended(event)
            case events.Glimpse() if self.watching() is Want.GLIMPSES:
                mode.glimpsed(event)
            case events.Aim():
                mode.aim(event)
            case events.CodeShown():
                mode.code_shown(event)
            case events.ClueSeen(seat, clue):
                mode.dealer.seen_on_phone(seat, clue)
            case events.HolderFound():
                table.learning_holder, table.has_holder = False, True
                table.say("holder.found", cue="scan")
            case events.DeviceChanged(device, fault):
                self._device_changed(device, fault)
            case events.Slept() if mode.clock.timer and not mode.clock.stopped:
                table.say("device.slept", cue="refused")
                mode.clock.hold(Run.PAUSED)
            case events.PhoneChanged():
                self._phone_changed(event)
            case events.PhonesOpened(address):
                table.open_to_phones = True
                table.say("phones.open", address=address)
            case events.Resumed(match):
                self._resuming = False
                if match:
                    return self.resume(match)
            case events.Notice(key, values):
                table.tell(Line(key, values))
        return self._settle()

    def prompt(self) -> Line:
        if self.table.question:
            return self.table.question.line
        if self.table.learning_holder:
            return line("holder.put_board")
        if (timer := self.mode.clock.timer) and timer.stopped:
            return line(f"timer.{timer.run.value}", seconds=timer.whole_seconds_left)
        return self.mode.dealer.prompt() or self.mode.prompt()

    def expectation(self) -> Expectation:
        expected = self._topics_expected()
        return replace(expected, intents=live(expected.topics), topics=with_answers(expected.topics))

    def _topics_expected(self) -> Expectation:
        expected = self.mode.expectation()
        topics = set(expected.topics)
        if self.mode.clock.stopped:
            topics.add("start")
        if self.table.learning_holder:
            topics.add("camera")
        if self.table.question:
            # A one-word answer to the host's own question needs no wake word, and is no list of names.
            return replace(
                expected, topics=frozenset(topics - {"names"} | {"yes_no", "confirm"}), crowded=False
            )
        return replace(expected, topics=frozenset(topics))

    def watching(self) -> Want:
        return Want.HOLDER if self.table.learning_holder else self.mode.watching()

    def _ask_to_resume(self) -> None:
        self._resuming = True
        self.table.do(Do.RESUME)

    def _enter(self, match: Match[Any]) -> None:
        match.on_entry = lambda entry: self.table.do(Save(entry))
        self._switch_to(MODES[match.opening.mode](self.table, match))

    def _switch_to(self, mode: Mode[Any]) -> None:
        self.mode, self.table.last_prompt = mode, None
        self.table.whispers.clear()
        self._commands = Commands(mode, self._sentences, self.draft)

    def _change_game(self) -> None:
        if draft := self._commands.next_draft:
            self._switch_to(Setup(self.table, draft, MODES))
        if isinstance(self.mode, Setup) and (opening := self.mode.opening()):
            self.table.do(Save(opening))
            self._enter(Match(MODES[opening.mode].rules, opening))
            self.mode.welcome()

    def _settle(self) -> list[Effect]:
        if self._commands.leaving or self._resuming:
            return self.table.take_effects()
        self._change_game()
        table, mode = self.table, self.mode
        mode.settle()
        mode.clock.fit(mode.seconds_running())
        mode.dealer.hold(mode.secrets(), dealing=mode.stage is Phase.READY)
        prompt = self.prompt()
        if prompt != table.last_prompt:
            table.last_prompt, self._idle_seconds = prompt, 0
            if not prompt.quiet:
                table.tell(prompt)
        if not table.question:
            mode.dealer.show_when_warned()
        return table.take_effects()

    def _pass_time(self, seconds: float) -> None:
        table, mode = self.table, self.mode
        if ran := mode.clock.run(seconds, accessible=mode.accessible):
            mode.time_passed(ran[0].seconds_used, ran[1].seconds_used)
            if ran[1].seconds_left == 0:
                mode.clock.timer = table.question = None
                mode.time_up()
        if table.speaking:
            return
        mode.waited(seconds)
        before, self._idle_seconds = self._idle_seconds, self._idle_seconds + seconds
        if table.question and not table.question.patient and self._idle_seconds > QUESTION_SECONDS:
            table.question = None
        elif before < REMINDER_SECONDS <= self._idle_seconds and mode.stage not in PATIENT_PHASES:
            table.tell(self.prompt(), aside=True)

    def _device_changed(self, device: str, fault: str | None) -> None:
        table, clock = self.table, self.mode.clock
        if fault is None:
            table.devices.add(device)
            if device in self._lost:
                self._lost.remove(device)
                table.say("device.back", device=device)
                self._holding_timer.discard(device)
                if not self._holding_timer:
                    clock.release()
                if device in ("speaker", "voice"):
                    table.last_prompt = None
        elif device not in self._lost:
            self._lost.add(device)
            table.devices.discard(device)
            table.learning_holder = table.learning_holder and device != "camera"
            table.say(f"device.{device}_lost", cue="refused", fault=fault)
            if not clock.stopped:
                self._holding_timer.clear()
            self._holding_timer.add(device)
            clock.hold(Run.HELD)

    def _phone_changed(self, phone: events.PhoneChanged) -> None:
        table = self.table
        change: Callable[[str], None] = table.phones.add if phone.connected else table.phones.discard
        change(phone.seat)
        table.seated.add(phone.seat)
        # Said aloud, so that a seat can't be taken in secret.
        if phone.new:
            table.say("phones.joined", name=phone.seat)
