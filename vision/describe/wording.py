"""A drawing's parts as one short phrase: what stands out, and how it sits on the board."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from vision.describe.finding import SIDE_PX, Drawing
from vision.describe.marks import Mark
from vision.describe.relations import Group, arrangement, is_within, joins, marks_relation, relation, sides_of
from vision.describe.shapes import IRREGULAR, ROUND, Shape

# A listener can hold about this much. The rest is "other details".
MOST_GROUPS = 3
MOST_WORDS = 26
NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight")


def in_words(drawing: Drawing) -> str:
    if not drawing.board_box:
        return "nothing on the board"
    return f"{_contents(drawing)}; {_placing(drawing.board_box)}"


def _contents(drawing: Drawing) -> str:
    shapes = drawing.shapes
    outer = [shape for shape in shapes if not any(other.holds(shape) for other in shapes)]
    marks = list(drawing.marks)
    if not outer:
        return listed(_mark_phrases(marks)) or "a speck"
    if _length(marks) > 2.5 * _ink(outer) and outer[0].extent.max() < 0.2 * SIDE_PX:
        among = _counted(len(outer), f"small {_plain_noun(outer)}")
        return f"{listed(_mark_phrases(marks, 1))}, with {among} among them"
    groups = _grouped(outer)
    main = groups[0]
    if main[0].kind == IRREGULAR or len(groups) > MOST_GROUPS:
        # In a busy drawing the smallest spaces are mostly where lines happen to cross.
        groups = [group for group in groups if group is main or _ink(group[:1]) > 0.14 * _ink(main[:1])]
    groups = [main, *_merged(groups[1:], main)]
    # Each phrase goes with the length of ink that it tells of, so that the least are dropped first.
    phrases: list[tuple[float, str]] = []
    for group in groups[:MOST_GROUPS]:
        text = _named(group, main[0], alone=len(outer) == len(group))
        if group is not main:
            text = f"with {text} {relation(group, main)}"
        inner = [shape for shape in shapes if any(holder.holds(shape) for holder in group)]
        within = [mark for mark in marks if is_within(mark, group)]
        marks = [mark for mark in marks if mark not in within]
        insides = _insides(group, inner, within, brief=group is not main)
        phrases.append((np.inf if group is main else _ink(group), text + insides))
    if main[0].kind == IRREGULAR and len(main) == 1 and (parts := main[0].narrow_parts()):
        phrases.insert(1, (_ink(main), f"with {_counted(len(parts), 'narrow part')} {sides_of(parts, main)}"))
    joining = [mark for mark in marks if joins(mark, outer)]
    if joining:
        single = len(joining) == 1 and joining[0].kind != "lines"
        phrases.append((_length(joining), f"joined by {'a line' if single else 'lines'}"))
    marks = [mark for mark in marks if mark not in joining]
    if marks:
        phrases.append(
            (_length(marks), f"with {listed(_mark_phrases(marks, 1))} {marks_relation(marks, main, outer)}")
        )
    is_cut_short = len(groups) > MOST_GROUPS
    while len(phrases) > 1 and sum(len(text.split()) for _, text in phrases) > MOST_WORDS:
        phrases.remove(min(phrases))
        is_cut_short = True
    told = [text for _, text in phrases]
    for place in range(1, len(told)):
        if any("with " in text for text in told[:place]) and told[place].startswith("with "):
            is_last = place == len(told) - 1 and not is_cut_short
            told[place] = "and " * is_last + told[place].removeprefix("with ")
    return ", ".join(told + ["and other details"] * is_cut_short)


def _ink(group: Group) -> float:
    return sum(len(shape.outline) for shape in group)


def _length(marks: Sequence[Mark]) -> float:
    return sum(len(mark.points) for mark in marks)


def _grouped(shapes: Sequence[Shape]) -> list[Group]:
    """Shapes of one kind and much the same size go together. The biggest comes first."""
    groups: list[Group] = []
    for shape in shapes:
        alike = (
            group for group in groups if group[0].kind == shape.kind and group[0].area < 2.6 * shape.area
        )
        if group := next(alike, None):
            group.append(shape)
        else:
            groups.append([shape])
    return groups


def _merged(groups: Sequence[Group], main: Group) -> list[Group]:
    """Unlike shapes of a like size in the same place are told together, as "two small shapes on top"."""
    merged: list[Group] = []
    for group in groups:
        place = relation(group, main)
        alike = (
            other for other in merged if other[0].area < 4 * group[0].area and relation(other, main) == place
        )
        if other := next(alike, None):
            other += group
        else:
            merged.append(list(group))
    return merged


def _counted(count: int, noun: str) -> str:
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return f"{NUMBERS[count] if count < len(NUMBERS) else 'many'} {noun}s"


def _noun(shape: Shape) -> str:
    width, height = shape.extent
    build = "tall " if height > 1.45 * width else "wide " if width > 1.45 * height else ""
    _, sides, degrees = cv2.minAreaRect(shape.outline)
    if max(sides) > 2.2 * min(sides) and 25 < degrees % 90 < 65:
        build = "long slanting "
    if shape.kind in (*ROUND, IRREGULAR) and shape.solidity > 0.8 and shape.is_bumpy:
        return f"{build}bumpy {shape.kind}"
    if shape.kind != IRREGULAR:
        return build * (shape.kind in ("oval", "rectangle")) + shape.kind
    corners = cv2.approxPolyDP(shape.outline, 0.04 * shape.extent.max(), True)
    fine = cv2.approxPolyDP(shape.outline, 0.014 * shape.extent.max() + 0.7, True)
    if len(fine) <= len(corners) + 1 and shape.area > 400:
        return f"{build}angular shape"
    return f"{build}{'rounded' if shape.solidity > 0.9 else _silhouette(shape)} shape"


def _silhouette(shape: Shape) -> str:
    """Returns a word for an outline that is no plain shape, from how its breadth changes along it."""
    points = cv2.findNonZero(shape.filled).reshape(-1, 2).astype(np.float32)
    middle, axes = cv2.PCACompute(points, np.empty(0))
    if cv2.pointPolygonTest(shape.outline, middle[0].tolist(), False) < 0:
        return "bent"
    # Most drawings stand upright, so only a long one is measured along its own axis.
    along, across = ((points - middle) @ axes.T).T
    axis = axes[0] * np.sign(axes[0, 1] or 1) if along.std() > 1.4 * across.std() else np.array([0, 1])
    breadths, _ = np.histogram(points @ axis, 9)
    first, last = breadths[:4], breadths[5:]
    if breadths[3:6].min() < 0.6 * min(first.max(), last.max()):
        return "narrow-waisted"
    if max(first.sum(), last.sum()) < 1.6 * min(first.sum(), last.sum()):
        return "uneven"
    if axis[1] < 0.6:
        return "tapering"
    return "top-heavy" if first.sum() > last.sum() else "bottom-heavy"


def _plain_noun(group: Group) -> str:
    return IRREGULAR if len(by_kind(group)) > 1 else group[0].kind


def _named(group: Group, main: Shape, alone: bool) -> str:
    nouns = {_noun(shape) for shape in group}
    noun = nouns.pop() if len(nouns) == 1 else _plain_noun(group)
    if not alone and group[0].area < main.area / 4:
        noun = f"small {_plain_noun(group)}"
    elif group[0] is not main and group[0].kind == main.kind:
        noun = f"smaller {noun}"
    return _counted(len(group), noun) + (arrangement(group) if group[0] is main else "")


def _insides(group: Group, inner: Group, marks: list[Mark], brief: bool) -> str:
    phrases = [_counted(len(alike), _plain_noun(alike)) for alike in by_kind(inner)]
    if brief and len(phrases) + bool(marks) > 1:
        return ""
    most = 1 if brief else 2
    if len(phrases) > most:
        phrases = [_counted(len(inner), "smaller shape")]
    phrases += _mark_phrases(marks, 1 if phrases or brief else 2)
    return f" with {listed(phrases)} inside" if phrases else ""


def by_kind(shapes: Group) -> list[Group]:
    kinds = dict.fromkeys(shape.kind for shape in shapes)
    return [[shape for shape in shapes if shape.kind == kind] for kind in kinds]


def _mark_phrases(marks: Sequence[Mark], most_kinds: int = 3) -> list[str]:
    lines = [mark for mark in marks if mark.kind != "dot"]
    nouns = Counter(_line_noun(mark) for mark in lines)
    if len(nouns) > most_kinds:
        nouns = Counter(f"{mark.kind} line" for mark in lines)
    if any(mark.kind == "lines" for mark in lines):
        phrases = ["open lines that branch or cross" if most_kinds > 2 else "several lines"]
    elif len(nouns) > most_kinds:
        phrases = [_counted(len(lines), "line")]
    else:
        phrases = [_counted(count, noun) for noun, count in nouns.items()]
    # Among many lines, a dot or two is only a slip of the pen.
    dots = len(marks) - len(lines) if len(marks) > 1.4 * len(lines) else 0
    return phrases + [_counted(dots, "dot")] * (dots > 0)


def _line_noun(mark: Mark) -> str:
    if mark.kind != "straight":
        return mark.kind if mark.kind in ("spiral", "zigzag") else f"{mark.kind} line"
    width, height = np.ptp(mark.points, axis=0)
    return (
        f"{'horizontal' if height < 0.3 * width else 'vertical' if width < 0.3 * height else 'slanting'} line"
    )


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _placing(box: Sequence[float]) -> str:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    area = width * height
    if area > 0.6:
        return "fills the board"
    if area > 0.33:
        return "fills half the board"
    x, y = (left + right) / 2, (top + bottom) / 2
    row = "top" if y < 0.36 else "bottom" if y > 0.64 else ""
    column = "left" if x < 0.36 else "right" if x > 0.64 else ""
    place = f"at the {f'{row} {column}'.strip()}" if row or column else "in the middle"
    if max(width, height) > 0.55 and max(width, height) > 2.2 * min(width, height):
        return f"{'wide and flat' if width > height else 'tall and narrow'}, {place}"
    return f"{'fills a quarter of the board' if area > 0.15 else 'small' if area > 0.02 else 'tiny'}, {place}"
