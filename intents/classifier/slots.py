"""Filling a sense's open slots. Each comes from what it is: a known name, a number, or words in that role."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from math import prod
from typing import NamedTuple

from intents.classifier.mentions import Token
from intents.classifier.senses import LIST_SLOTS, NAME_SLOTS, NO_ROLE, Kind, Shape
from intents.english.commands import names_one_player_twice
from intents.english.names import looks_like_a_name, split_names
from intents.english.numbers import quantities
from intents.english.phrases import DETERMINERS
from models.encoder.model import Floats

# Less likely than this, a word is not in a slot of free text.
IN_TEXT_SLOT = 0.4
# A number is seldom said in passing, so a sense that has a slot for one is at least this likely to want it.
LEAST_FOR_A_NUMBER = 0.6
# A command that could be about the player who was named, and is about nobody, is asked about.
NAME_LEFT_OUT = 0.7


class Filled(NamedTuple):
    # In the order spoken.
    slots: dict[str, str]
    sureness: float


class Filling(NamedTuple):
    value: str
    # The first token of it.
    place: int
    chance: float


def fill(
    shapes: Sequence[Shape], text: str, tokens: list[Token], roles: list[str], chances: Floats
) -> Filled | None:
    """The likeliest values for the slots of one of the shapes. None if each shape lacks one."""
    kinds = {slot: kind for shape in shapes for slot, kind in shape}
    own = chances[:, [roles.index(role) for role in (*kinds, NO_ROLE)]]
    # The sense is given, so the roles of other senses are out of the question.
    own = own / own.sum(axis=1, keepdims=True)
    candidates = {
        slot: list(_candidates(slot, kind, text, tokens, own[:, column].tolist()))
        for column, (slot, kind) in enumerate(kinds.items())
    }
    naming = [slot for slot, kind in kinds.items() if kind is Kind.PLAYER]
    best: Filled | None = None
    for shape in shapes:
        slots = [slot for slot, _ in shape]
        left_out = [found for slot, found in candidates.items() if slot not in slots]
        absent = prod(1 - max((one.chance for one in found), default=0) for found in left_out)
        if Kind.PLAYER not in dict(shape).values() and any(candidates[slot] for slot in naming):
            absent *= NAME_LEFT_OUT
        for fillings in product(*(candidates[slot] for slot in slots)):
            sureness = (absent * prod(filling.chance for filling in fillings)) ** 0.5
            if len({filling.place for filling in fillings}) < len(slots) or (
                best and sureness <= best.sureness
            ):
                continue
            spoken = sorted(zip(slots, fillings, strict=True), key=lambda pair: pair[1].place)
            values = {slot: filling.value for slot, filling in spoken}
            best = best if names_one_player_twice(values) else Filled(values, sureness)
    return best


def _candidates(
    slot: str, kind: Kind, text: str, tokens: list[Token], chances: list[float]
) -> Iterator[Filling]:
    if kind in (Kind.PLAYER, Kind.TEAM):
        yield from (Filling(one.value, at, chances[at]) for at, one in enumerate(tokens) if one.kind is kind)
    elif kind is Kind.TEXT:
        yield from _texts(slot, text, tokens, chances)
    else:
        for found in quantities(tuple(token.plain for token in tokens)):
            number = found.seconds if kind is Kind.SECONDS else found.number
            if found.stated or slot == "count":
                chance = max(chances[found.start : found.end]) if found.stated else 0.9
                # "One" is as often "this one".
                least = LEAST_FOR_A_NUMBER * (found.seconds != 1)
                chance = least + (1 - least) * chance
                yield Filling(str(round(number)), found.start, chance)


def _texts(slot: str, text: str, tokens: list[Token], chances: list[float]) -> Iterator[Filling]:
    def belongs(at: int) -> bool:
        token = tokens[at]
        if slot in NAME_SLOTS and not looks_like_a_name(text[token.start : token.end], opening=at == 0):
            return False
        return chances[at] >= IN_TEXT_SLOT and token.start < token.end

    runs = []
    for inside, places in groupby(range(len(tokens)), belongs):
        run = list(places)
        if slot == "word" and len(run) > 1 and tokens[run[0]].plain in DETERMINERS:
            run = run[1:]
        if inside:
            said = text[tokens[run[0]].start : tokens[run[-1]].end]
            runs.append(Filling(said, run[0], sum(chances[at] for at in run) / len(run)))
    if slot in LIST_SLOTS and runs:
        names = split_names(" & ".join(run.value for run in runs))
        yield Filling(", ".join(names), runs[0].place, sum(run.chance for run in runs) / len(runs))
    else:
        yield from runs
