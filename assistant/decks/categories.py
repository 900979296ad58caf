"""Classic's six categories, their colours, and the names that people give them."""

import re
import unicodedata
from enum import StrEnum


class Category(StrEnum):
    OBJECT = "object"
    PERSON = "person"
    ACTION = "action"
    DIFFICULT = "difficult"
    POP_CULTURE = "pop_culture"
    CATCH_ALL = "catch_all"

    @property
    def colour(self) -> str:
        return _COLOUR_AND_LABEL[self][0]

    @property
    def label(self) -> str:
        return _COLOUR_AND_LABEL[self][1]


_COLOUR_AND_LABEL = {
    Category.OBJECT: ("yellow", "Object"),
    Category.PERSON: ("blue", "Person, Place or Animal"),
    Category.ACTION: ("orange", "Action"),
    Category.DIFFICULT: ("green", "Difficult"),
    Category.POP_CULTURE: ("red", "Pop Culture"),
    Category.CATCH_ALL: ("purple", "Catch-All"),
}

_OTHER_NAMES = {
    Category.OBJECT: "o, thing, item, noun",
    Category.PERSON: "p, ppa, people, place, animal, person place animal, people places animals",
    Category.ACTION: "a, verb, activity, activities",
    Category.DIFFICULT: "d, hard, tricky",
    Category.POP_CULTURE: "pc, pop, film, movie, tv, television, famous people, celebrity, celebrities",
    Category.CATCH_ALL: "c, ca, any, anything, misc, miscellaneous, other, random, all play",
}


def _key(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    return "".join(word.removesuffix("s") for word in words if word not in ("or", "and"))


_BY_NAME = {
    _key(name): category
    for category in Category
    for name in (category.value, category.colour, category.label, *_OTHER_NAMES[category].split(","))
}


def category_named(name: str) -> Category | None:
    """Takes a category's name or colour in any case, singular or plural, or both: "Objects (yellow)"."""
    if whole := _BY_NAME.get(_key(name)):
        return whole
    parts = {_BY_NAME.get(_key(part)) for part in re.split(r"[()/:,&-]", name) if part.strip()}
    return parts.pop() if len(parts) == 1 else None
