"""What training sees: the examples and public text, each said at some moment of a game."""

import json
import re
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

from intents.classifier.mentions import PAUSE, STAND_INS, ways_to_read, with_pauses
from intents.classifier.senses import AFTER_THE_MOMENT, LIST_SLOTS, NO_ROLE, TALK, Sense, Shape, parse_sense
from intents.english.phrases import SOME_PLAYER, SOME_TEAM
from intents.expectation import QUESTION, Choice, Expectation
from intents.text.words import Phrase, plain_words
from training.classifier import clinc, roughening
from training.classifier.moments import ANSWERS, fitting_intents, odds_of
from training.classifier.roughening import COMMA, Tagged
from training.classifier.sampler import Sample, Sampler
from training.classifier.templates import Example, Examples, Utterance, examples_digest

# The share of the samples from each source, while all are equally hard.
REQUESTS, PAIRS, AMID_ASIDES, TRANSCRIPTS, CLINC_REQUESTS = 0.52, 0.02, 0.04, 0.02, 0.01
REMARKS, REAL_TALK, QUOTED, DENIED, GARBLE, CLINC_OTHERS = 0.23, 0.18, 0.012, 0.02, 0.03, 0.02
# A sense with few examples is drawn nearly as if it had this many.
LEAST_WEIGHT = 40.0
# People also ask for what doesn't fit the moment, and talk on while a question is open.
OUT_OF_PLACE, AMID_A_QUESTION, ANSWERING = 0.12, 0.07, 0.25
# The last of the real talk is left for fitting the decision.
HELD_OUT_TURNS = 5000
DRAWS_TO_SURVEY = 150
# A word of the examples is an ordinary one from this many uses on, and so no misheard name.
ORDINARY_USES = 3
TABLE = Expectation(players=(Choice(SOME_PLAYER, SOME_PLAYER),), teams=(Choice(SOME_TEAM, SOME_TEAM),))
# With a question mark, these ask the other players and not the host.
ORDERS = frozenset({"start_timer", "pause_timer", "resume_timer", "done"})
# With "don't" before them, these ask for nothing. "Don't talk so fast" does.
DENIED_INTENTS = ORDERS | {
    "restart_timer",
    "add_time",
    "remove_time",
    "place_token",
    "undo",
    "skip",
    "quit",
    "new_game",
}
DENIABLE = re.compile(
    r"(start|stop|pause|resume|restart|reset|add|take|put|place|undo|skip|quit|cancel|end) "
)
YES_OR_NO = frozenset({"yes", "no"})
# A remark with one of these may take back the request beside it.
RETRACTING = re.compile(r"n't|\b(no|not|never|wait|yet|stop|yes|yeah)\b")


class Dataset:
    def __init__(self, examples: Examples, seed: int) -> None:
        self._examples, self._chance, self._fitting = examples, Random(seed), fitting_intents()
        self.shapes: dict[Sense, set[Shape]] = defaultdict(set)
        self.digest, self._uses = examples_digest(), Counter[str]()
        # Words that stand under several senses belong to the one that has all of their commands.
        self._shared: dict[tuple[str, Phrase], Sense] = {}
        # The intents that these words are sure to mean, wherever they are live.
        self._reserved: dict[Phrase, set[str]] = defaultdict(set)
        for line in examples.lines:
            for part in filter(None, (line, line.then)):
                self._survey(part)
        self.senses = sorted(self.shapes)
        self._index = {sense: index for index, sense in enumerate(self.senses)}
        slots = {slot for shapes in self.shapes.values() for shape in shapes for slot, _ in shape}
        self.roles = [NO_ROLE, *sorted(slots)]
        self.words = sorted(word for word, uses in self._uses.items() if uses >= ORDINARY_USES)

    def sampler(self, text_folder: Path, transcripts: list[tuple[str, str]]) -> Sampler:
        """`text_folder` holds the training halves of the public text. A transcript is a sense and a text."""
        rows = list(map(json.loads, (text_folder / "clinc-train.jsonl").read_text("utf-8").splitlines()))
        talk = (text_folder / "table-talk-train.txt").read_text("utf-8").splitlines()[:-HELD_OUT_TURNS]
        remarks = [line for line in self._examples.lines if line.sense == TALK]
        requests = [line for line in self._examples.lines if line.sense != TALK]
        sampler, weights = Sampler(self._chance), self._weights(requests)
        singles = self._chance.choices(requests, weights, k=len(requests))
        singles = [line for line in singles if not line.then]
        sampler.add(REQUESTS, [partial(self._request, line) for line in requests], weights)
        sampler.add(PAIRS, [partial(self._pair, singles)])
        sampler.add(AMID_ASIDES, [partial(self._amid_an_aside, singles, remarks)])
        sampler.add(
            TRANSCRIPTS, [partial(self._untagged, text, [parse_sense(one)]) for one, text in transcripts]
        )
        sampler.add(REMARKS, [partial(self._remark, line) for line in remarks], self._weights(remarks))
        sampler.add(REAL_TALK, [partial(self._real_talk, text) for text in talk], mostly_easy=True)
        sampler.add(QUOTED, [partial(self._quoted, singles)])
        orders = [line for line in requests if line.listed and line.sense[0].intent in DENIED_INTENTS]
        sampler.add(DENIED, [partial(self._denied, order) for order in orders])
        sampler.add(GARBLE, [partial(self._garbled, talk)], mostly_easy=True)
        for share, asking in ((CLINC_REQUESTS, True), (CLINC_OTHERS, False)):
            chosen = [row for row in rows if (row["label"] in clinc.COMMANDS) == asking]
            sampler.add(share, [partial(self._from_clinc, row) for row in chosen], mostly_easy=not asking)
        return sampler

    def _survey(self, line: Example) -> None:
        """Notes a line's slots and words."""
        words = set[str]()
        for _ in range(min(DRAWS_TO_SURVEY, self._examples.variety(line.template) ** 2)):
            said = self._examples.draw(line, self._chance)
            self.shapes[said.sense].add(tuple(sorted(said.open_slots.items())))
            words.update(plain_words("".join(text if role == NO_ROLE else " " for text, role in said.pieces)))
            for option in said.sense:
                if len(said.sense) > 1:
                    self._shared[option.intent, plain_words(said.text)] = said.sense
                if line.listed or option.intent in YES_OR_NO:
                    self._reserved[plain_words(said.text)].add(option.intent)
        self._uses.update([*words] * (ORDINARY_USES if line.listed else 1))

    def _weights(self, lines: list[Example]) -> list[float]:
        """A template counts for more than one whole utterance, and a rare sense for more than its lines."""
        weights = [
            1.5 if line.listed else (1 + max(self._examples.choices_in(line.template) - 4, 0)) ** 0.6
            for line in lines
        ]
        weights = [weight * (3 if line.then else 1) for line, weight in zip(lines, weights, strict=True)]
        totals = defaultdict[Sense, float](float)
        for line, weight in zip(lines, weights, strict=True):
            totals[line.sense] += weight
        return [
            weight * max(LEAST_WEIGHT / totals[line.sense], 1) ** 0.6
            for line, weight in zip(lines, weights, strict=True)
        ]

    # Each of these makes one sample

    def _request(self, line: Example) -> Sample:
        sense, words = self._drawn(line)
        if not line.then:
            return self._sample([sense], words)
        other, more = self._drawn(line.then)
        return self._sample([sense, other], words, more)

    def _pair(self, requests: list[Example]) -> Sample:
        (sense, words), (other, more) = (self._drawn(self._chance.choice(requests)) for _ in range(2))
        first, second = ({option.intent for option in each} for each in (sense, other))
        # An answer can only come first, and like requests in one breath are one request.
        if first & second or second & {*ANSWERS, "reveal_clue"} or len(words + more) > 28:
            return self._sample([sense], words)
        joiner = roughening.phrase("joining", self._examples, self._chance)
        return self._sample([sense, other], [*words, COMMA], joiner + more)

    def _amid_an_aside(self, requests: list[Example], remarks: list[Example]) -> Sample:
        sense, words = self._drawn(self._chance.choice(requests))
        aside = self._examples.draw(self._chance.choice(remarks), self._chance).text
        if len(words) < 4 or len(aside.split()) > 10 or RETRACTING.search(aside):
            return self._sample([sense], words)
        more = self._tagged([(aside, NO_ROLE)])
        first, second = (more, words) if self._chance.random() < 0.6 else (words, more)
        return self._sample([sense], [*first, COMMA, *second])

    def _remark(self, line: Example) -> Sample:
        return self._sample([TALK], self._drawn(line)[1], written_for=line.moment)

    def _real_talk(self, text: str) -> Sample:
        """Its names often become players. So may any word, since Whisper writes names anywhere."""
        chance, words = self._chance, text.split()
        if len(words) > 3 and chance.random() < 0.15:
            words[chance.randrange(len(words))] = SOME_PLAYER + chance.choice(("", "", ",", "'s"))
            return self._untagged(" ".join(words), [TALK], written_for="tokens")
        if chance.random() < 0.5:
            text = re.sub(r"(?<=[a-z,] )[A-Z][a-z]+", SOME_PLAYER, text, count=2)
        return self._untagged(text, [TALK])

    def _quoted(self, requests: list[Example]) -> Sample:
        """A command's words, reported or about something else, are talk."""
        text = self._examples.draw(self._chance.choice(requests), self._chance).text.removesuffix("?")
        before, after = (self._examples.draw_rule(rule, self._chance) for rule in ("quoting", "elsewhere"))
        quoted = self._chance.choice((f"{before} {text}", f"{text} {after}"))
        return self._untagged(quoted, [TALK] * (len(text.split()) <= 7))

    def _denied(self, order: Example) -> Sample:
        """An order that is forbidden or put off is no order."""
        text = self._examples.draw(order, self._chance).text
        denied = f"{self._examples.draw_rule('denying', self._chance)} {text}"
        return self._untagged(denied, [TALK] * bool(DENIABLE.match(text)))

    def _garbled(self, talk: list[str]) -> Sample:
        """Far-off talk is transcribed as scraps of sentences and names, which mean nothing."""
        chance, words = self._chance, list[str]()
        while len(words) < 3 or (len(words) < 7 and chance.random() < 0.4):
            source = [SOME_PLAYER] if chance.random() < 0.1 else chance.choice(talk).split()
            start = chance.randrange(len(source) or 1)
            words += source[start : start + chance.randint(1, 2)]
        return self._untagged(" ".join(words), [TALK])

    def _from_clinc(self, row: dict[str, str]) -> Sample:
        senses = []
        for name in clinc.senses_of(row["label"], row["text"]):
            intent = name.removesuffix("*")
            senses += [sense for sense in self.senses if sense[0].intent == intent and name != intent]
            senses += [parse_sense(name)] if name == intent else []
        if len(senses) == 1:
            senses = [self._shared.get((senses[0][0].intent, plain_words(row["text"])), senses[0])]
        return self._untagged(row["text"], senses)

    def _untagged(self, text: str, senses: list[Sense], written_for: str | None = None) -> Sample:
        """From a text whose words' roles are not known."""
        sample = self._sample(senses, self._tagged([(text, NO_ROLE)]), written_for=written_for)
        return Sample(sample.words, sample.senses, None)

    # Their parts

    def _drawn(self, line: Example) -> tuple[Sense, list[Tagged]]:
        said: Utterance = self._examples.draw(line, self._chance)
        shared = None if said.open_slots else self._shared.get((said.sense[0].intent, plain_words(said.text)))
        pieces = said.pieces
        # Names are often said again when the table already knows them.
        if self._chance.random() < 0.3:
            pieces = [
                (SOME_PLAYER if role in LIST_SLOTS and text.istitle() else text, role)
                for text, role in pieces
            ]
        return shared or said.sense, self._tagged(pieces)

    def _tagged(self, pieces: list[tuple[str, str]]) -> list[Tagged]:
        text = "".join(piece for piece, _ in pieces)
        role_at = [role for piece, role in pieces for _ in piece] + [NO_ROLE]
        # With all of its words counted ordinary, none is taken for a name by its sound.
        tokens = next(ways_to_read(text, TABLE, frozenset(plain_words(text)) - {*STAND_INS.values()}))
        tagged = list[Tagged]()
        for token, word in zip(tokens, with_pauses(text, tokens), strict=True):
            tagged += [(token.plain, role_at[token.start]), *[COMMA] * word.endswith(PAUSE)]
        return tagged

    def _sample(
        self,
        senses: list[Sense],
        words: list[Tagged],
        second: list[Tagged] | None = None,
        written_for: str | None = None,
    ) -> Sample:
        chance, examples, second = self._chance, self._examples, second or []
        # Transcripts often lack the question mark, and now and then have a stray one.
        question = ("?", NO_ROLE) in (second or words)[-1:]
        asked = chance.random() < (0.7 if question else 0.02)
        # People type without commas, and many of the examples have none.
        kept = 0.9 if chance.random() < 0.75 else 0
        words, second = ([word for word in part if word[0] != "?"] for part in (words, second))
        if not words or not senses:
            return Sample([], [], None)
        plain = tuple(word for word, _ in words if word != PAUSE)
        moment = self._moment(senses[0], plain, written_for, question and asked)
        opening = roughening.opening(examples, chance) + list(roughening.roughened(words, self.words, chance))
        opening, second, ending = (
            [word for word in part if word != COMMA or chance.random() < kept]
            for part in (opening, second, roughening.ending(examples, chance))
        )
        said = [(word, NO_ROLE) for word in moment] + opening
        second_at = len(said) if second else None
        said += [*second, *ending, *[("?", NO_ROLE)] * asked]
        known = [self._index[sense] for sense in senses if sense in self._index and moment]
        return Sample([word for word, _ in said], known, [role for _, role in said], second_at)

    def _moment(self, sense: Sense, words: Phrase, written_for: str | None, question: bool) -> Phrase:
        """The words that name a moment at which this might be said. None where talk would be a command."""
        chance, intents, names = self._chance, {option.intent for option in sense}, list(self._fitting)
        if sense != TALK and chance.random() > OUT_OF_PLACE:
            names = [name for name in names if intents & self._fitting[name]] or names
        (name,) = chance.choices(names, [odds_of(name, sense[0].intent) for name in names])
        name = written_for if written_for in names and chance.random() < 0.7 else name
        asking = chance.random() < (ANSWERING if intents & ANSWERS else AMID_A_QUESTION)
        if sense == TALK:
            meant = self._reserved.get(words, set())
            # Real people's short answers are to each other, but would be just the same to the host.
            if len(words) <= 4 and not written_for:
                meant = meant | (self._reserved.get(words[:1], set()) & YES_OR_NO)
            if (meant - ORDERS if question else meant) & (
                self._fitting[name] | (ANSWERS if asking else set())
            ):
                return ()
        return (name, *[QUESTION] * asking, AFTER_THE_MOMENT)
