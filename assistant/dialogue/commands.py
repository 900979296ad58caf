"""Turns what was heard, typed or pressed into a call on the right handler, a question or a refusal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.adjustments import Adjustments
from assistant.dialogue.draft import Draft
from assistant.dialogue.effects import Caption, Do, Sound
from assistant.dialogue.enquiries import Enquiries
from assistant.dialogue.events import Request, Said, Source, Typed
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.setup import Setup
from assistant.dialogue.table import Reply
from assistant.dialogue.topics import BY_TOPIC, live, with_answers
from assistant.dialogue.undo import Undo
from assistant.dialogue.view import Action
from assistant.game.outcome import NOT_NOW, Phase, Refusal
from intents.expectation import Expectation
from intents.heard import Heard, Verdict
from intents.library import Sentences
from intents.understanding import understand

TRIES_BEFORE_CHOICES = 2
# Their sentences are bare names and words, which mean something only as an answer.
ANSWER_TOPICS = {"names", "pick", "mode", "route", "clue_colour", "read_back"}
# A phone speaks for its own player, and these are the whole table's to decide.
TABLE_ONLY = {
    "move_player", "declare_winner", "declare_tie", "join", "join_code", "whose_board", "scan_again",
    "new_game", "choose_mode", "quit",
}  # fmt: skip
# These name another player without acting for them.
ABOUT_OTHERS = {"why", "describe", "pick", "read_back"}
Handler = Callable[[Request], Reply]


class Commands:
    def __init__(self, mode: Mode[Any], sentences: Sentences, first_draft: Draft) -> None:
        self.next_draft: Draft | None = None
        self.leaving = False
        self._mode = mode
        self._table = mode.table
        self._sentences = sentences
        self._first_draft = first_draft
        self._undo = Undo(mode)
        self._prompt = line("game.okay")
        self._failed_tries = 0

    def take(self, event: Said | Typed, expected: Expectation, prompt: Line) -> None:
        self._prompt = prompt
        heard = event.heard if isinstance(event, Said) else understand(event.text, expected, self._sentences)
        if not self._mode.admits(heard, event.source):
            return
        requests = [
            Request(
                command.intent, command.slots, event.source, event.seat, heard.woken, heard.text, index > 0
            )
            for index, command in enumerate(heard.commands)
        ]
        if heard.verdict is Verdict.ACCEPT:
            self._acknowledge(heard, event)
            self._obey(requests)
        elif heard.verdict is Verdict.ASK:
            self._check(heard, requests)
        elif isinstance(event, Typed) and not self._mode.overheard(heard):
            self._explain_typed(event, expected)
        elif isinstance(event, Said) and heard.woken:
            self._missed()
        elif isinstance(event, Said) and heard.text:
            self._mode.overheard(heard)

    def carry_out(self, act: Callable[[], Reply], seat: str | None) -> bool:
        refusal = self._undo.step(act, seat)
        if refusal:
            self._table.tell(Line(f"refused.{refusal.reason}", refusal.details, cue="refused"))
            if refusal.reason in ("not_now", "verdict_first", "no_clue_yet"):
                self._remind()
        return refusal is None

    def _acknowledge(self, heard: Heard, event: Said | Typed) -> None:
        self._failed_tries = 0
        # A tap on one phone must not cut off what everybody is listening to.
        if event.seat is None or heard.commands[0].intent == "stop":
            self._table.do(Do.HUSH)
        if event.source is Source.VOICE:
            self._table.do(Sound("wake" if heard.commands[0].intent == "wake" else "heard"))
        if heard.text and event.seat is None:
            self._table.do(Caption(heard.text))

    def _obey(self, requests: Sequence[Request]) -> None:
        for request in requests:
            if not self.carry_out(lambda: self._dispatch(request), request.seat):  # noqa: B023
                return

    def _dispatch(self, request: Request) -> Reply:
        table, intent = self._table, request.intent
        acts_for = {request.slots.get("by"), None if intent in ABOUT_OTHERS else request.slots.get("player")}
        if request.seat and (intent in TABLE_ONLY or acts_for - {None, request.seat}):
            return Refusal("not_your_move")
        question = table.question
        if question and intent in ("yes", "no"):
            if request.seat and question.for_table:
                return Refusal("not_your_move")
            table.question = None
            answer = question.on_yes if intent == "yes" else question.on_no
            if answer:
                return answer()
            table.say("game.okay")
            return None
        if (
            question
            and not question.patient
            and intent not in ("repeat", "help", "wake")
            and not request.seat
        ):
            table.question = None
        if intent == "start_timer" and self._mode.clock.timer:
            intent = "resume_timer"
        handler = self._handler(intent)
        if isinstance(self._mode, Setup) and handler is None:
            return self._mode.answer(request)
        return handler(request) if handler else NOT_NOW

    def _handler(self, intent: str) -> Handler | None:
        mode = self._mode
        owners = mode, mode.clock, self, Enquiries(mode, self._prompt), Adjustments(mode)
        return next(filter(None, (getattr(owner, f"on_{intent}", None) for owner in owners)), None)

    def _explain_typed(self, typed: Typed, expected: Expectation) -> None:
        """A typed line is never table talk, so it gets an answer even when it is no command now."""
        topics = frozenset(BY_TOPIC) - ANSWER_TOPICS
        anywhere = replace(expected, intents=live(topics), topics=with_answers(topics))
        intents = [command.intent for command in understand(typed.text, anywhere, self._sentences).commands]
        if not intents:
            self._table.say("missed.typed", cue="refused")
            self._remind()
        elif intents[0].endswith("_timer") and (self._mode.clock.timer or intents[0] != "start_timer"):
            self._obey([Request(intents[0], source=typed.source, seat=typed.seat)])
        else:
            self.carry_out(lambda: NOT_NOW, typed.seat)

    def _remind(self) -> None:
        self._table.last_prompt = None
        if self._prompt.quiet:
            self._table.tell(self._prompt)

    def _check(self, heard: Heard, requests: Sequence[Request]) -> None:
        # "Did you say no?" has no good answer, so a doubtful yes or no is simply asked for again.
        if self._table.question or requests[0].intent in ("yes", "no"):
            self._table.say("missed.yes_or_no")
            return
        confirmed = [replace(request, woken=True) for request in requests]
        words = self._mode.without_secrets(heard)
        self._table.ask(line("missed.did_you_say", words=words), lambda: self._obey(confirmed), self._missed)

    def _missed(self) -> None:
        self._failed_tries += 1
        choices = [action for action in self._mode.actions(None) if not action.group and not action.asks]
        if self._failed_tries >= TRIES_BEFORE_CHOICES and choices and choices[0].intent != "yes":
            self._table.say("missed.choices")
            self._offer(iter(choices))
        else:
            self._table.say("missed.again")

    def _offer(self, choices: Iterator[Action]) -> None:
        if (choice := next(choices, None)) is None:
            self._failed_tries = 0
            self._table.say("missed.no_more_choices")
            return
        request = Request(choice.intent, choice.slots, Source.PAGE)
        asked = line("missed.choice", label=choice.label)
        self._table.ask(asked, lambda: self._obey([request]), lambda: self._offer(choices))

    def _confirmed(self, request: Request, asked: Line, act: Callable[[], None]) -> None:
        if request.woken:
            act()
        else:
            self._table.ask(asked, act, for_table=True)

    def on_wake(self, request: Request) -> None:
        if request.source is not Source.VOICE:
            self._table.say("game.listening")

    def on_stop(self, request: Request) -> None:
        """Every command silences the host; this one asks for nothing more."""

    def on_undo(self, request: Request) -> Reply:
        return self._undo.take_back(request.seat)

    def on_quit(self, request: Request) -> None:
        def leave() -> None:
            self.leaving = True
            self._table.say(
                "game.goodbye" if self._mode.phase in (Phase.SETUP, Phase.OVER) else "game.goodbye_saved"
            )
            self._table.do(Do.QUIT)

        self._confirmed(request, line("game.check_quit"), leave)

    def on_new_game(self, request: Request) -> None:
        def start_afresh() -> None:
            self.next_draft = self._rematch() if self._first_draft.complete else self._reopened(None)

        self._confirmed(request, line("game.check_new"), start_afresh)

    def on_play_again(self, request: Request) -> Reply:
        if self._mode.phase is not Phase.OVER:
            return NOT_NOW
        self.next_draft = self._rematch()
        return None

    def on_choose_mode(self, request: Request) -> None:
        def switch() -> None:
            self.next_draft = self._reopened(request.slots["mode"])

        asked = line("game.check_switch", mode=line(f"mode_name.{request.slots['mode']}"))
        self._confirmed(
            replace(request, woken=request.woken or self._mode.phase is Phase.OVER), asked, switch
        )

    def _rematch(self) -> Draft:
        """If too few are left for this game, set-up offers another."""
        draft = self._mode.draft_for_rematch()
        return self._reopened(draft.mode) if self._mode.check_players(draft.players) else draft

    def _reopened(self, mode: str | None) -> Draft:
        """The same players, read back so that they can be changed, and every question asked again."""
        draft = self._mode.draft_for_rematch()
        options = replace(draft.options, words=draft.options.words if mode == draft.mode else {})
        return Draft(mode, draft.players, options=options, extras=self._first_draft.extras)
