"""A drawing in neutral words, which never name what it is of."""

from typing import Any

from numpy.typing import NDArray

from vision.describe.colours import main_colours
from vision.describe.finding import find_parts
from vision.describe.onlooker import glance
from vision.describe.wording import in_words, listed
from vision.results import Recognition


def describe(ink: NDArray[Any]) -> str:
    """Describes its geometry. `ink` is the whole board, upright, and non-zero where there is ink."""
    return in_words(find_parts(ink))


def describe_recognition(recognition: Recognition) -> str:
    """Describes its geometry and colours and, with SigLIP, its parts and how clear it is."""
    assert recognition.subject and recognition.outputs
    subject, remarks = recognition.subject, []
    if recognition.outputs.embedding is not None:
        seen = glance(recognition.outputs, [guess.word for guess in recognition.guesses[:1]])
        remarks += [f"it seems to have {listed(seen.parts)}"] * bool(seen.parts) + [seen.clarity]
    colours = listed(main_colours(subject.picture, subject.mask)) if subject.fill or subject.colour else ""
    if subject.fill:
        remarks.append(f"coloured in, mostly {colours}" if colours else "partly filled in")
    elif colours:
        remarks.append(f"drawn in {colours}")
    told = describe(subject.lines)
    contents, *manner = (told.replace(", partly filled in", "") if subject.fill else told).split("; ")
    return "; ".join([contents, *remarks, *manner])
