"""From the timer's start to the verdict on a word, and the table's right to overrule that verdict."""

from dataclasses import replace

from assistant.decks import accepted_phrases, matches
from assistant.dialogue.events import Request, Source
from assistant.dialogue.lines import line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT, Dealing
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.timer import Run, Timer
from assistant.dialogue.topics import live
from assistant.game.classic.state import CallTime, Game, GotIt, Miss, SomeoneGotIt, Stage, StartWord
from assistant.game.outcome import NOT_NOW, Phase, Refusal
from intents.heard import Heard, Verdict
from intents.library import Sentences
from intents.understanding import understand
from intents.words import plain_words

# Silence after "Time's up!" before the turn passes. With the box's cards the table has a question to answer;
# with a dealt word it need only cover a guess that is still being made out.
LAST_CALL_SECONDS, DEALT_LAST_CALL_SECONDS = 7, 3
# Anything else could be a shout, as "keep going!" and "one more time!" are, and needs the wake word.
HEARD_OVER_SHOUTING = frozenset({
    "guess", "team_got_it", "nobody_got_it", "done", "pause_timer", "restart_timer", "time_left",
    "rule_question", "whose_word", "my_clue", "undo", "stop", "wake", "yes", "no",
})  # fmt: skip
LONGEST_GUESS_CHARACTERS = 60
_IN_PLAY = (Stage.DRAWING, Stage.LAST_CALL, Stage.CLAIMING)


class Guessing(Dealing):
    def __init__(self, table: Table, match: Match[Game]) -> None:
        super().__init__(table, match)
        self._last_call_seconds = 0.0
        self._timer_when_stopped: Timer | None = None
        self._source = Source.VOICE

    @property
    def answers(self) -> tuple[str, ...]:
        word, stage = self.game.word, self.game.stage
        listening = stage is Stage.DRAWING or (stage is Stage.LAST_CALL and not self.table.question)
        if word is None or not listening:
            return ()
        return accepted_phrases(word.word, self.game.strictness, word.category)

    def seconds_allowed(self) -> float | None:
        players = [name for standing in self.game.sketching for name in standing.team.players]
        return self.stretched(self.table.preferences.classic_seconds, players)

    def admits(self, heard: Heard, source: Source) -> bool:
        self._source = source
        intents = {command.intent for command in heard.commands}
        # "Did you say...?" would give the word away.
        if heard.verdict is Verdict.ASK and "guess" in intents:
            return False
        shouting = self.phase is Phase.DRAWING and not self.clock.stopped
        if source is not Source.VOICE or heard.woken or not shouting:
            return True
        return intents <= HEARD_OVER_SHOUTING

    def overheard(self, heard: Heard) -> bool:
        """A short typed line that is no command at any time is a guess, from someone who can't shout it."""
        if self._source is not Source.KEYBOARD or not self.answers or len(heard.text.split()) > 3:
            return False
        other_times = replace(self.expectation(), intents=live(frozenset(self.TOPICS[Phase.READY])))
        if not plain_words(heard.text) or understand(heard.text, other_times, Sentences.builtin()).commands:
            return False
        return self.on_guess(Request("guess", {"word": heard.text})) is None

    def time_up(self) -> None:
        self._last_call_seconds = 0
        self.play(CallTime(), line("classic.time_up", cue="buzzer"))

    def waited(self, seconds: float) -> None:
        if self.game.stage is Stage.LAST_CALL and not self.table.question:
            self._last_call_seconds += seconds
            if self._last_call_seconds >= (DEALT_LAST_CALL_SECONDS if self.game.word else LAST_CALL_SECONDS):
                self.play(Miss())

    def on_start_timer(self, request: Request) -> Reply:
        if self.game.stage is Stage.LAST_CALL:
            return self.play(Miss())
        if self.passing_phone:
            return Refusal("no_clue_yet", {"name": self.picturists[0]})
        return self.start_drawing(StartWord())

    def on_done(self, request: Request) -> Reply:
        self._last_call_seconds = 0
        return self.play(CallTime(), line("timer.ended", cue="buzzer"))

    def on_guess(self, request: Request) -> Reply:
        game, guess = self.game, request.slots["word"]
        word, team = game.word, game.team_of(request.seat)
        if game.stage not in (Stage.DRAWING, Stage.LAST_CALL):
            # The second of two people who shouted it together.
            return None if request.source is Source.VOICE else NOT_NOW
        if request.seat in (SHARED_SEAT, *self.picturists) or (team and team not in game.sketching):
            return Refusal("not_a_guesser")
        if word is None or not matches(guess, word.word, game.strictness, word.category):
            key = "classic.wrong_guess" if word else "classic.relayed_guess"
            self.table.tell(line(key, guess=guess[:LONGEST_GUESS_CHARACTERS].strip(" .!?")), aside=True)
            return None
        move = GotIt(team.name) if team else SomeoneGotIt()
        if game.stage is Stage.DRAWING:
            return self._stop_timer(move)
        self.table.ask(line("classic.on_the_buzzer"), lambda: self.play(move), lambda: self.play(Miss()))
        return None

    def on_team_got_it(self, request: Request) -> Reply:
        standing = self.game.standing(request.slots.get("team", "")) or self.game.team_of(
            request.slots.get("player", request.seat)
        )
        if standing and (refusal := self.check_seat(request, standing.name)):
            return refusal
        if self.game.stage in _IN_PLAY:
            return self._stop_timer(GotIt(standing.name) if standing else SomeoneGotIt())
        return self._claim_late(standing.name, request) if standing else NOT_NOW

    def on_yes(self, request: Request) -> Reply:
        return self.on_team_got_it(request) if self.game.stage is Stage.LAST_CALL else NOT_NOW

    def on_no(self, request: Request) -> Reply:
        return self.on_nobody_got_it(request) if self.phase is Phase.VERDICT else NOT_NOW

    def on_nobody_got_it(self, request: Request) -> Reply:
        stage = self.game.stage
        if stage is Stage.CLAIMING:
            return self.on_overrule(request)
        if stage not in _IN_PLAY:
            if not self._last_verdict_was_right():
                return Refusal("nothing_counted")
            self.table.ask(
                line("classic.check_take_back"), lambda: self._change_verdict(Miss()), for_table=True
            )
            return None
        if refusal := self.check_seat(request, self.game.turn.name):
            return refusal
        # One guesser's despair is not the team's.
        if (
            stage is Stage.DRAWING
            and request.source is Source.VOICE
            and not request.woken
            and self.clock.timer
        ):
            self.table.ask(line("classic.check_give_up"), lambda: self.play(Miss()))
            return None
        return self.play(Miss())

    def on_overrule(self, request: Request) -> Reply:
        """Play goes on from where it was stopped or, if the word has been said, again with a new one."""
        verdict = self._last_verdict()
        if verdict is None or not self._last_verdict_was_right():
            return Refusal("nothing_counted")
        if refusal := self.check_seat(request, self.match.past[verdict].game.turn.name):
            return refusal
        announced = self.game.stage is not Stage.CLAIMING
        self.match.rewind_to(verdict)
        # Going back is itself a step, which "undo" can reverse.
        self.match.step_is_open = False
        if self.game.stage is Stage.LAST_CALL:
            return self.play(Miss(), line("classic.overruled"))
        if self.game.word and announced:
            self.spoilt_words.add(self.game.word.word)
            self.match.rewind_to(self._last_index(StartWord) or 0)
            self.table.say("classic.overruled_replay")
            return None
        self.table.say("classic.overruled")
        self.clock.restore(self._timer_when_stopped)
        self.clock.hold(Run.PAUSED)
        return self.clock.on_resume_timer(request) if self.clock.timer else None

    def _stop_timer(self, move: GotIt | SomeoneGotIt) -> Reply:
        self._timer_when_stopped = self.clock.timer or self._timer_when_stopped
        return self.play(move)

    def _claim_late(self, team: str, request: Request) -> Reply:
        verdict = self._last_verdict()
        if verdict is None:
            return Refusal("start_timer_first")
        then = self.match.past[verdict].game
        winners = [
            move.team for moment in self.match.past[verdict:] if isinstance(move := moment.played.move, GotIt)
        ]
        if self._last_verdict_was_right() and team == (winners[0] if winners else then.turn.name):
            # People say it over each other, and after the host has heard the word for itself.
            return None if request.source is Source.VOICE else Refusal("already_counted")
        if team not in [standing.name for standing in then.sketching]:
            return Refusal("start_timer_first")
        asked = line("classic.check_late", team=team)
        self.table.ask(asked, lambda: self._change_verdict(GotIt(team)), for_table=True)
        return None

    def _change_verdict(self, move: GotIt | Miss) -> Reply:
        if (verdict := self._last_verdict()) is None:
            return NOT_NOW
        self.match.rewind_to(verdict)
        return self.play(move)

    def _last_verdict(self) -> int | None:
        """Where in the past the last word was decided, unless the next one is under way."""
        past, started = self.match.past, self._last_index(StartWord)
        later = () if started is None else range(started, len(past))
        return next(
            (at for at in later if isinstance(past[at].played.move, GotIt | SomeoneGotIt | Miss)), None
        )

    def _last_verdict_was_right(self) -> bool:
        verdict = self._last_verdict()
        return verdict is not None and not isinstance(self.match.past[verdict].played.move, Miss)

    def _last_index(self, kind: type) -> int | None:
        past = self.match.past
        return next((at for at in reversed(range(len(past))) if isinstance(past[at].played.move, kind)), None)
