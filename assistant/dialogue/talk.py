"""The whole state of a conversation, the verbs that give the next one, and the mode that it is played in.

Nothing here changes in place. A mode is a table from phase and intent to a plain function, which only makes
its move and acknowledges it. After every event the mode may `settle`, and its `prompt` is said if that has
changed, so a resumed game, an undo and two moves in a breath need no code.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from assistant.dialogue.effects import Effect, Remember, Say
from assistant.dialogue.events import BoardShown, Glimpse, Request, Said
from assistant.dialogue.lines import Line, fill, line, template_for, wordings
from assistant.dialogue.refusal import Refused
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.match import Match, Played, Rules
from assistant.dialogue.state.parts import (
    Connections,
    Dealing,
    History,
    Marks,
    Notes,
    Question,
    Secret,
    Voice,
    Waiting,
)
from assistant.dialogue.state.preferences import Memory, Options, Preferences
from assistant.dialogue.state.roster import with_colours
from assistant.dialogue.state.timer import Timer
from assistant.dialogue.views.view import PublicView
from assistant.game import versus
from assistant.game.outcome import Phase, Refusal
from intents.expectation import Expectation
from models.sketch.vocabulary import Vocabulary
from vision.results import Want

Slots = Mapping[str, str]
Drawn = TypeVar("Drawn")
# The cues that are only for show, and go with the music.
STINGS = ("drumroll", "lead", "comeback", "match_point", "upset", "fanfare")


@dataclass(frozen=True)
class Talk:
    mode: Mode
    match: Match[Any]
    preferences: Preferences
    memory: Memory
    # The state of the generator behind rolls, deals and challenges.
    chance: tuple[Any, ...]
    # What the command line asked for.
    first_draft: Draft = Draft()
    # The mode and players of the game before, if there was one.
    last_table: Draft | None = None
    vocabulary: Vocabulary = Vocabulary()
    connections: Connections = Connections()
    voice: Voice = Voice()
    waiting: Waiting = Waiting()
    question: Question | None = None
    timer: Timer | None = None
    dealing: Dealing = Dealing()
    marks: Marks = Marks()
    notes: Notes = Notes()
    history: History = History()
    # The game that is to take this one's place when the event has been handled.
    next_draft: Draft | None = None
    # The effects of the event in hand.
    outbox: tuple[Effect, ...] = ()

    # Where things stand

    @property
    def game(self) -> Any:
        return self.match.game

    @property
    def options(self) -> Options:
        return self.match.options

    @property
    def phase(self) -> Phase:
        return Phase(self.game.phase)

    @property
    def round_number(self) -> int:
        return int(self.game.round.number if isinstance(self.game, versus.Game) else self.game.round)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.game.players)

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.players, *self.mode.spare_seats)))

    @property
    def colours(self) -> dict[str, str]:
        return with_colours(self.players, self.options.colours)

    @property
    def accessible(self) -> bool:
        preferences = self.preferences
        return preferences.accessible or not set(preferences.accessible_players).isdisjoint(self.players)

    @property
    def speaking(self) -> bool:
        return bool(self.voice.unfinished)

    @cached_property
    def secrets(self) -> Mapping[str, Secret]:
        return self.mode.secrets(self)

    @cached_property
    def live_rows(self) -> tuple[Row, ...]:
        phase = self.phase
        return tuple(row for row in self.mode.table if phase in row.phases and row.when(self))

    def has(self, device: str) -> bool:
        return device in self.connections.devices

    def has_said(self, key: str) -> bool:
        return key in self.voice.used

    # Changing a part

    def but(self, **changes: Any) -> Talk:
        return replace(self, **changes)

    def noting(self, **changes: Any) -> Talk:
        return self.but(notes=replace(self.notes, **changes))

    def marking(self, **changes: Any) -> Talk:
        return self.but(marks=replace(self.marks, **changes))

    def connecting(self, **changes: Any) -> Talk:
        return self.but(connections=replace(self.connections, **changes))

    def prefer(self, **changes: Any) -> Talk:
        preferences = replace(self.preferences, **changes)
        return self.but(preferences=preferences).do(Remember(preferences))

    def memorise(self, **changes: Any) -> Talk:
        memory = replace(self.memory, **changes)
        return self.but(memory=memory).do(Remember(memory))

    def by_chance(self, draw: Callable[[Random], Drawn]) -> tuple[Talk, Drawn]:
        chance = Random(0)
        chance.setstate(self.chance)
        drawn = draw(chance)
        return self.but(chance=chance.getstate()), drawn

    # Moving

    def play(self, move: object, said: Line | None = None) -> Talk:
        """Make a move, acknowledge it with `said`, and announce what it brought about."""
        outcome = self.match.enter(Played(move))
        if isinstance(outcome, Refusal):
            raise Refused(outcome.reason, **outcome.details)
        talk = self.but(match=outcome.game).noting(showing=None)
        talk = talk.tell(said) if said else talk
        for fact in outcome.facts:
            talk = self.mode.announce(talk, fact)
        return talk

    def choose(self, said: Line | None = None, **changes: Any) -> Talk:
        return self.play(replace(self.options, **changes), said)

    def back_to(self, moves: int) -> Talk:
        return self.but(match=self.match.back_to(moves))

    # Speaking

    def do(self, effect: Effect) -> Talk:
        return self.but(outbox=(*self.outbox, effect))

    def say(self, key: str, /, *, cue: str | None = None, **values: object) -> Talk:
        return self.tell(line(key, cue=cue, quiet=False, **values))

    def say_once(self, key: str, /, **values: object) -> Talk:
        return self if self.has_said(key) else self.tell(Line(key, values))

    def tell(self, *lines: Line, aside: bool = False) -> Talk:
        """Says the lines to the room. An aside, such as the time left, is not what "repeat" repeats."""
        talk = self
        for said in lines:
            voice, used = talk.voice, talk.voice.used.get(said.key, {})
            template = talk._template(said)
            if wordings()[said.key].again:
                talk = talk.marking(cards_called_for=talk.round_number)
            text, notes = fill(template, said.values), talk.notes
            talk = talk.noting(said=notes.said | {text}, round_words=notes.round_words + len(text.split()))
            voice = replace(
                voice, used={**voice.used, said.key: {**used, template: used.get(template, 0) + 1}}
            )
            if text and not aside:
                voice = replace(voice, this_turn=(*voice.this_turn, text))
            if (word := said.values.get("word")) and not aside:
                voice, talk = replace(voice, last_word=str(word)), talk.noting(last_clue_for=None)
            plain_sound = said.cue in STINGS and (self.accessible or not self.preferences.music)
            talk = talk.but(voice=voice).utter(text, None if plain_sound else said.cue)
        return talk

    def _template(self, said: Line) -> str:
        # Told twice to take a card, people would take two.
        if (again := wordings()[said.key].again) and self.marks.cards_called_for == self.round_number:
            return again
        # Wordings have a generator of their own, so that asking for help doesn't change the next roll.
        used, seed = self.voice.used.get(said.key, {}), self.chance[1][1] + self.voice.line_id
        return template_for(
            said.key,
            self.preferences.detail,
            used,
            seed,
            lambda each: fill(each, said.values) in self.notes.said,
        )

    def utter(self, text: str, cue: str | None = None, *, private: bool = False) -> Talk:
        line_id = self.voice.line_id + 1
        voice = replace(self.voice, line_id=line_id, unfinished=self.voice.unfinished | {line_id})
        return self.but(voice=voice).do(Say(line_id, text, self.pronounced(text), cue, private))

    def pronounced(self, text: str) -> str:
        sounds = self.preferences.pronunciations
        names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({names})(?!\w)", lambda name: sounds[name[0]], text) if sounds else text

    def prompting_again(self) -> Talk:
        return self.having_prompted(None)

    def having_prompted(self, prompt: Line | None) -> Talk:
        return self.but(voice=replace(self.voice, prompt=prompt))

    def ask(self, asked: Line, yes: Request, no: Request | None = None, **how: Any) -> Talk:
        """Opens a yes-or-no question.

        A yes carries `yes` out as confirmed, so a handler may ask about its own request.
        """
        answers = (replace(yes, confirmed=True),), (replace(no, confirmed=True),) if no else ()
        return self.but(question=Question(asked, *answers, **how))

    def ask_for(self, slot: str, asked: Line, request: Request) -> Talk:
        return self.but(question=Question(asked, (request,), missing=slot))


def unchanged(talk: Talk, *_: object) -> Talk:
    return talk


@dataclass(frozen=True)
class Row:
    """The first row that is live for an intent answers it."""

    intent: str
    phases: Collection[Phase]
    act: Callable[[Talk, Request], Talk]
    # The slots of each of its buttons, for one seat or for the table.
    offers: Callable[[Talk, str | None], Iterable[Slots]] = lambda talk, seat: ()
    when: Callable[[Talk], object] = lambda talk: True
    # The short answers that it brings to life.
    topic: str | None = None
    # Why it is refused while it isn't live, where the phase alone wouldn't explain that.
    otherwise: str | None = None
    # It answers the host's open question, so it needs no wake word, whatever the intent's usual rule.
    answers: bool = False
    # The same, and its buttons are what the host is waiting for, whatever their usual group.
    awaited: bool = False
    # While it has buttons, those that later rows wait for are left out.
    interrupts: bool = False
    # It destroys something, so this line asks first, unless the wake word came with it.
    check: str | None = None
    # Which requests are checked, where not all are.
    check_if: Callable[[Talk, Request], bool] = lambda talk, request: True
    # It ends the game, so the line is asked of typed and pressed commands too.
    ends_game: bool = False


@dataclass(frozen=True)
class Mode:
    name: str
    rules: Rules
    table: tuple[Row, ...]
    # What the host is waiting for. It must hold no secret.
    prompt: Callable[[Talk], Line]
    standing: Callable[[Talk], Line]
    # The mode's part of the public view.
    view: Callable[[Talk], PublicView]

    # Beginning
    setup_from: Callable[[Draft, Preferences], Any] = lambda draft, preferences: draft
    check_players: Callable[[Sequence[str]], Refusal | None] = lambda players: None
    # What a rematch keeps beyond the players and options.
    rematch: Callable[[Any], Draft] = lambda game: Draft()
    welcome: Callable[[Talk], Talk] = unchanged
    spare_seats: tuple[str, ...] = ()

    # Where things stand
    # What "where are we?" adds to the standing.
    details: Callable[[Talk], Sequence[Line]] = lambda talk: ()
    awaited: Callable[[Talk], Sequence[str]] = lambda talk: ()
    secrets: Callable[[Talk], Mapping[str, Secret]] = lambda talk: {}
    # Players are drawing, which in Free Play needs no start.
    drawing_now: Callable[[Talk], bool] = lambda talk: talk.phase is Phase.DRAWING
    may_hand_in: Callable[[Talk, str], bool] = lambda talk, seat: False
    # Who has a sheet, from the start of a drawing to its verdict, and which of them have stopped drawing.
    drawers: Callable[[Talk], Sequence[str]] = lambda talk: ()
    finished: Callable[[Talk], Collection[str]] = lambda talk: ()
    # A player is describing a secret, so whatever they say may hold it.
    describing: Callable[[Talk], bool] = lambda talk: False
    # The phases in which people shout or dictate.
    crowded: Collection[Phase] = ()
    listening: Callable[[Talk, Expectation], Expectation] = lambda talk, expected: expected
    watching: Callable[[Talk], Want] = lambda talk: Want.NOTHING

    # The timer. Its length is for the drawing that is next or under way, and None for no timer.
    seconds_allowed: Callable[[Talk], float | None] = lambda talk: None
    seconds_preference: str = "draw_seconds"
    time_passed: Callable[[Talk, float, float], Talk] = unchanged
    time_up: Callable[[Talk], Talk] = unchanged
    # Seconds have passed while the host was silent, with or without a timer.
    waited: Callable[[Talk, float], Talk] = unchanged

    # Makes the moves that need nobody, such as dealing. It must be harmless to call again.
    settle: Callable[[Talk], Talk] = unchanged
    announce: Callable[[Talk, Any], Talk] = unchanged
    # A secret that went one way must never go another, so a change of route first takes it back.
    take_back_secrets: Callable[[Talk, Sequence[str]], Talk] = unchanged
    board_shown: Callable[[Talk, BoardShown], Talk] | None = None
    glimpsed: Callable[[Talk, Glimpse], Talk] = unchanged
    # Words that are no command. None where the mode has no use for them.
    overheard: Callable[[Talk, Said], Talk | None] = lambda talk, said: None
