"""How long each command and page action holds the game's thread, in usual games and in ten-fold ones.

python -m benchmarks.actions [--mode NAME…] [--usual] [--processor-time]

Each game is played to its end by its buttons. At the last moment of each phase, every command that fits is
then spoken, typed and pressed, with a phone on each seat. The records are timed over 500 saved games.
"""

import argparse
import io
import tempfile
import time
from collections import Counter
from contextlib import closing, redirect_stderr, redirect_stdout
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from assistant.app.live import Keyed
from assistant.app.warm_up import warm_up, warm_up_mode
from assistant.cli.seeing import has_siglip
from assistant.dialogue.commands.buttons import actions, awaited_actions
from assistant.dialogue.events import Elapsed, Said, Source
from assistant.dialogue.narration.forecast import likely_lines
from assistant.dialogue.state.match import Opening, Played
from assistant.dialogue.state.preferences import Options, Route
from assistant.game.classic.track import standard_track
from assistant.game.outcome import Phase
from assistant.storage.history import past_games
from assistant.storage.journal import Journal
from assistant.web import reports
from benchmarks.endurance.typed_games import board_in
from fixtures.party import Party
from fixtures.played import played, setup_for
from fixtures.sentences import made_up
from intents.classifier.model import open_classifier
from intents.expectation import Live
from intents.heard import Command, Heard, Verdict
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from intents.understanding import understand
from models.sketch.vocabulary import general_words

LIMIT_SECONDS = 0.05
NAMES = ("Ana", "Ben", "Cy", "Dee", "Omar", "Priya", "Tom", "Grace")
# By mode: the players and the spaces of a usual game, and of a large one where its length can be chosen.
SIZES = {
    "versus": ((4, 18), (8, 90)),
    "classic": ((4, 40), (8, 400)),
    "coop": ((2, 0),),
    "practice": ((1, 0),),
}
ONWARD = {"start_timer", "place_token", "yes", "no", "team_got_it", "choose_category", "done"}
FREE_TEXT = ("so who do you reckon is ahead of us", "are we allowed to draw arrows", "and then some " * 140)
# A command that fits every phase is tried in this many, the last of the game first.
MOST_TRIES = 2
SAVED_GAMES, MAX_STEPS = 500, 8000


class TimedParty(Party):
    def __init__(self, *arguments, clock, **options):
        self._clock, self.longest = clock, 0.0
        super().__init__(*arguments, has_siglip=has_siglip(), **options)

    def settle(self):
        self.turn()
        while self.loop._worker.submit(bool).result() or not self._inbox.empty():
            self.turn()

    def turn(self):
        began, line = self._clock(), self.talk.voice.line_id
        super().turn()
        # What the loop also does when it has a microphone and a speaker.
        self.host.expectation()
        if line != self.talk.voice.line_id:
            likely_lines(self.talk)
        self.longest = max(self.longest, self._clock() - began)


def last_moments(party, board):
    """Plays the game out, and returns how it stood when it last came to each phase."""
    chance, moments = Random(1), {}
    shown = party.scans.shown(party.scans.scan(board), party.talk, Source.KEYBOARD)
    for _ in range(MAX_STEPS):
        talk = moments[party.talk.phase] = party.talk
        if talk.phase is Phase.OVER:
            return moments
        awaited = awaited_actions(talk.connecting(phones=frozenset()))
        if onward := [each for each in awaited if each.intent in ONWARD]:
            action = chance.choice(onward)
            event = Said(Heard(Verdict.ACCEPT, (Command(action.intent, action.slots),)), Source.PAGE)
        elif talk.phase is Phase.SCANNING:
            event = shown
        else:
            event = Elapsed(4)
        party.loop.handle(event)
        party.seconds += 10
        for ended in party.loop._sound.lines_ended():
            party.loop.handle(ended)
    raise SystemExit(f"The game is stuck in {party.talk.phase}.")


def everything_to_do(party, board, is_due):
    """Yields each thing that can be done now, by name, as the report that the loop would get."""
    expected, sentences, seat = party.host.expectation(), Sentences.builtin(), party.talk.seats[0]
    for live in (live for live in expected.intents if is_due(live.intent)):
        grammar = grammar_for(
            sentences, replace(expected, intents=(Live(live.intent),), words=("cat",)), True
        )
        if text := next(made_up(grammar), None):
            yield f"typed {live.intent}", Keyed(text)
            yield f"spoken {live.intent}", understand(text, expected, sentences)
    for page in (None, seat):
        for action in {each.intent: each for each in actions(party.talk, page)}.values():
            slots = {**action.slots, **({action.asks: "Rowan"} if action.asks else {})}
            if is_due(name := f"pressed {action.intent}"):
                yield name, reports.Pressed(page, action.intent, slots)
    for text in filter(is_due, FREE_TEXT):
        yield f"typed {text[:30]!r}", Keyed(text)
        yield f"sent {text[:30]!r}", reports.TextSent(seat, text)
    yield "typed /show", Keyed(f"/show {board}")
    yield "sent a photograph", reports.PhotoSent(seat, board.read_bytes())
    yield "sent 1,000 words", reports.WordsSent("\n".join(general_words()[:1000]).encode(), "words.txt")
    yield "a phone came back", reports.SeatConnected(seat, first=False)


def timings(party, board):
    tries = Counter()

    def is_due(name):
        tries[name] += 1
        return tries[name] <= MOST_TRIES

    for phase, talk in reversed(last_moments(party, board).items()):
        party.host.talk = talk
        party.settle()
        for name, report in [*everything_to_do(party, board, is_due)]:
            party.host.talk, party.longest = talk, 0.0
            party.report(report)
            yield party.longest, f"{phase}: {name}"
        party.host.talk = talk
        party.settle()
        party.longest = 0.0
        if seat := next(filter(party.pad, talk.seats), None):
            party.hand_in(seat, "house")
            yield party.longest, f"{phase}: handed in a pad"


def measure(mode, count, spaces, clock):
    players = NAMES[:count]
    teams = {"Owls": players[::2], "Foxes": players[1::2]} if mode == "classic" else None
    extras = {"spaces": spaces, "track": standard_track(spaces), "own_track": True} if spaces else None
    with (
        tempfile.TemporaryDirectory() as name,
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),
    ):
        options = {"clock": clock, "teams": teams, "extras": extras, "route": Route.CARDS}
        with closing(TimedParty(Path(name), mode, players, **options)) as party:
            # As a live game does behind its start.
            open_classifier()
            warm_up(party.home)
            warm_up_mode(mode)
            party.scans.scanner.warm_up()
            found = sorted(timings(party, board_in(Path(name))), reverse=True)
            moves = len(party.talk.match.past)
    slow = [(seconds, what) for seconds, what in found if seconds > LIMIT_SECONDS]
    median = np.median([seconds for seconds, _ in found])
    print(
        f"{mode}, {count} players, {moves} moves: {len(found)} actions, median {median * 1000:.0f} ms, "
        f"longest {found[0][0] * 1000:.0f} ms, {len(slow)} over {LIMIT_SECONDS * 1000:.0f} ms",
        flush=True,
    )
    for seconds, what in slow:
        print(f"  {seconds * 1000:4.0f} ms  {what}", flush=True)


def measure_records(clock):
    with tempfile.TemporaryDirectory() as name:
        games, journal = Path(name, "games"), Journal(Path(name))
        for mode in SIZES:
            for entry in Opening(mode, setup_for(mode), Options()), *map(Played, played(mode, seed=1)[1]):
                journal.add(entry)
        journal.close()
        kinds = [path.read_bytes() for path in sorted(games.glob("*.jsonl"))]
        for number in range(SAVED_GAMES):
            (games / f"game-{number + 1:04}.jsonl").write_bytes(kinds[number % len(kinds)])
        for what in ("indexing them, which is done once, behind the game", "reading them"):
            began, found = clock(), past_games(Path(name))
            print(f"the records of {len(found)} games, {what}: {(clock() - began) * 1000:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", nargs="*", choices=SIZES, default=SIZES)
    parser.add_argument("--usual", action="store_true", help="leave out the large games")
    parser.add_argument("--processor-time", action="store_true", help="for a machine that is busy")
    options = parser.parse_args()
    clock = time.thread_time if options.processor_time else time.perf_counter
    for mode in options.mode:
        for count, spaces in SIZES[mode][: 1 if options.usual else 2]:
            measure(mode, count, spaces, clock)
    measure_records(clock)


if __name__ == "__main__":
    main()
