"""Where a step's shapes go. Every range here is the slack in a spoken word. The board is 1 by 1, y up."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

import numpy as np

from assistant.coop.recipes.figures import (
    SLANT_DEGREES,
    Figure,
    angle_from_up,
    curve_between,
    make,
    slope,
    vector,
)
from assistant.coop.recipes.language import STRANDS, TOUCHING, Recipe, Step
from assistant.coop.recipes.outlines import STEP, Path, bounds, edged, inside, pieces, turned
from assistant.coop.recipes.placing import NEAR, Placing, chord, chosen, region_of
from assistant.coop.recipes.touching import next_to

TRIES_AT_CLEAR_SPACE = 4
FAN_DEGREES = (45, 75)
# The length of one wave, bump or spike, and its height as a share of that.
PITCH = (0.075, 0.125)
DEPTH = (0.3, 0.45)


def lay_out(recipe: Recipe, chance: Random) -> list[Path]:
    drawn: list[list[Figure]] = []
    ink: list[Path] = []
    for step in recipe.steps:
        for _ in range(TRIES_AT_CLEAR_SPACE if step.relation == "in" else 1):
            placed = _placed(step, drawn, chance.random())
            if not _collides([figure for figure, _ in placed], step, recipe, drawn):
                break
        drawn.append([figure for figure, _ in placed])
        ink += [path for figure, target in placed for path in _inked(figure, step, target, chance)]
    return ink


def _placed(step: Step, drawn: list[list[Figure]], seed: float) -> list[tuple[Figure, Figure]]:
    """Returns each figure with its target. All get the same choices, as from one person."""
    board = Figure([np.array([[0.0, 0.0], [1.0, 1.0]])])
    return [
        (figure, target)
        for target in (chosen(step.targets[0], drawn) if step.targets else [board])
        for mirror in ((-1, 1) if step.spot.side == "both" else (1,))
        for figure in _PLACERS[step.relation](Placing(step, target, mirror, Random(seed), drawn))
    ]


def _collides(figures: list[Figure], step: Step, recipe: Recipe, drawn: list[list[Figure]]) -> bool:
    """Whether the figures cover what is already inside the same shape, which people avoid."""
    neighbours = [
        figure
        for other, earlier in zip(recipe.steps, drawn, strict=False)
        if other.relation == step.relation == "in" and other.targets[0].index == step.targets[0].index
        for figure in earlier
    ]
    return any(
        (np.abs(one.centre - other.centre) < (one.extent + other.extent) / 2 + STEP).all()
        for one in figures
        for other in neighbours
    )


def _inked(figure: Figure, step: Step, target: Figure, chance: Random) -> list[Path]:
    paths = figure.paths
    if step.edge not in ("", "rounded"):
        pitch = min(chance.uniform(*PITCH), figure.extent.max() / 2.2) * (1.4 if step.edge == "wavy" else 1)
        paths = [part for path in paths for part in edged(path, step.edge, pitch, chance.uniform(*DEPTH))]
    sticks_out = step.relation in (*TOUCHING, "around") or (step.relation == "from" and figure.closed)
    if sticks_out and target.closed:
        # Nobody draws the part that would be behind the shape that is already there.
        paths = [part for path in paths for part in pieces(path, ~inside(path, target.points[::3]))]
    return paths


def _on_board(go: Placing) -> Iterator[Figure]:
    figures, axis = go.copies(), int(go.step.arrangement == "stacked")
    pitch = np.eye(2)[axis] * (figures[0].extent[axis] + go.gap())
    room = np.maximum(0.9 - figures[0].extent - pitch * (len(figures) - 1), 0) / 2
    centre = 0.5 + room * (go.spot * go.chance.uniform(*NEAR) + (go.off_centre(), go.off_centre()))
    for place, figure in enumerate(figures):
        yield figure.moved(centre + pitch * (place - (len(figures) - 1) / 2))


def _within(go: Placing) -> Iterator[Figure]:
    figures, region, step = go.copies(), region_of(go.target), go.step
    across = {"stacked": 1, "rows": 3 if step.count % 3 == 0 else 2}.get(step.arrangement, step.count)
    if step.arrangement == "scattered":
        yield from _scattered(figures, region, go)
        return
    cells = np.array([across, -(-step.count // across)])
    crowding = (figures[0].extent * cells / (go.target.extent * (0.9 if step.count == 1 else 0.72))).max()
    figures = [figure.scaled(1 / max(1, crowding)) for figure in figures]
    # A triangle's middle is not its box's.
    centre = go.target.centre if step.fit else (go.target.centre + region.mean(axis=0)) / 2
    pitch = np.zeros(2)
    for axis in (1, 0):
        start, end = (point[axis] for point in chord(region, centre, np.eye(2)[axis]))
        size = figures[0].extent[axis]
        spread = (end - start) / (cells[axis] + 0.4) * go.chance.uniform(0.8, 1.05)
        pitch[axis] = size * 1.4 + 0.02 if go.spot[axis] else max(spread, size * 1.1)
        room = max(0, (end - start) * 0.93 - size - pitch[axis] * (cells[axis] - 1)) / 2
        near = go.chance.uniform(*NEAR) * (1 if size > 0.2 * (end - start) else 0.75)
        middle = (start + end) / 2 if go.spot[axis] or cells[axis] > 1 or axis == 0 else centre[axis]
        centre[axis] = middle + room * (go.spot[axis] * near + go.off_centre())
    for place, figure in enumerate(figures):
        yield figure.moved(centre + pitch * (np.array([place % across, place // across]) - (cells - 1) / 2))


def _scattered(figures: list[Figure], region: Path, go: Placing) -> Iterator[Figure]:
    low, high = bounds([region])
    spots = low + np.array([[go.chance.random(), go.chance.random()] for _ in range(80)]) * (high - low)
    spots = np.vstack([spots[inside(spots, region)], go.target.centre])
    clearance = 1.6 * np.linalg.norm(spots[:, None] - region, axis=2).min(axis=1)
    for figure in figures:
        spot = spots[clearance.argmax()]
        clearance = np.minimum(clearance, np.hypot(*(spots - spot).T))
        yield figure.moved(spot)


def _over(go: Placing) -> Iterator[Figure]:
    for figure in go.copies():
        yield figure.moved(go.target.at(go.spot) + figure.extent * go.off_centre() / 2)


def _enclosing(go: Placing) -> Iterator[Figure]:
    margin = go.chance.uniform(*((0.2, 0.32) if go.step.spacing == "far" else (0.08, 0.14)))
    figure = make(replace(go.step, size="big"), None, go.chance)
    extent = go.target.extent + margin
    if go.step.shape in ("circle", "square"):
        extent[:] = extent.max()
    yield figure.scaled(extent / figure.extent).moved(go.target.centre + margin * go.off_centre())


def _sticking_out(figure: Figure, start: Path, direction: Path, go: Placing) -> Figure:
    """Returns the figure, which faces up, with its foot at `start`."""
    direction = direction / np.hypot(*direction)
    length = figure.extent[1]
    if go.step.shape in STRANDS:
        length = figure.extent.max()
        figure = Figure([curve_between(start, start + direction * length, go.step, go.mirror, go.chance)])
    else:
        # A closed shape starts a little inside, so that it joins on and doesn't balance on a point.
        length *= 0.9 if figure.closed and go.target.closed and not go.step.spacing else 1
        middle = start + direction * (length - figure.extent[1] / 2)
        figure = figure.turned(angle_from_up(direction)).moved(middle)
    return replace(figure, tip=(start + direction * length, direction))


def _away(go: Placing) -> list[Figure]:
    facing = {"out": "up", "in": "down"}.get(go.step.facing, go.step.facing)
    return go.copies("upright" if go.step.shape == "line" else facing)


def _directions(go: Placing) -> Iterator[Path]:
    """Yields directions evenly all the way round, or round one side."""
    count = go.step.count
    if go.spot.any():
        angles = angle_from_up(go.spot) + np.linspace(-1, 1, count) * np.radians(go.chance.uniform(50, 75))
    else:
        angles = (np.arange(count) + go.off_centre() * 3) * 2 * np.pi / count
    for angle in angles:
        yield turned(np.array([0.0, 1.0]), angle + go.off_centre() * 3 / count)


def _around(go: Placing) -> Iterator[Figure]:
    region, gap = region_of(go.target), go.gap()
    for direction, figure in zip(_directions(go), _away(go), strict=True):
        edge = chord(region, go.target.centre, direction * go.target.extent / go.target.extent.max())[1]
        yield _sticking_out(figure, edge + direction * gap, direction, go)


def _from(go: Placing) -> Iterator[Figure]:
    slant = np.radians(go.chance.uniform(*SLANT_DEGREES))
    heading = vector(go.step.heading, go.mirror) * (np.cos(slant), np.sin(slant))
    fan = np.radians(go.chance.uniform(*FAN_DEGREES)) * (1 + 0.25 * (go.step.count - 3)) * (go.step.count > 1)
    for angle, figure in zip(np.linspace(-fan, fan, go.step.count) / 2, _away(go), strict=True):
        yield _sticking_out(figure, go.target.at(go.spot), turned(heading, angle + go.off_centre()), go)


def _on_tip(go: Placing) -> Iterator[Figure]:
    if go.target.tip is None:
        raise ValueError("only a shape drawn 'from' or 'around' another has a far end")
    yield _sticking_out(_away(go)[0], *go.target.tip, go)


def _joining(go: Placing) -> Iterator[Figure]:
    other = go.step.targets[1]
    end = chosen(other, go.drawn)[0].at(vector(other.spot, go.mirror))
    yield Figure([curve_between(go.target.at(go.spot), end, go.step, go.mirror, go.chance)])


def _across(go: Placing) -> Iterator[Figure]:
    region, step = region_of(go.target), go.step
    for facing in {"grid": ("level", "upright"), "crisscross": ("rising", "falling")}.get(
        step.facing, [step.facing]
    ):
        direction = slope(facing, go.chance)
        normal = turned(direction, np.pi / 2)
        depths = (region - go.target.centre) @ normal
        shares = (np.arange(step.count) + 1) / (step.count + 1)
        if end := np.sign(np.round(go.spot @ normal, 3)):
            shares = 0.5 + end * (0.5 - shares * go.chance.uniform(0.36, 0.6))
        for share in shares:
            depth = depths.min() + np.ptp(depths) * (share + go.off_centre() / (step.count + 1))
            start, stop = chord(region, go.target.centre + normal * depth, direction)
            yield Figure([curve_between(start, stop, step, go.mirror, go.chance)])


def _spokes(go: Placing) -> Iterator[Figure]:
    region, centre = region_of(go.target), go.target.centre
    for direction in _directions(go):
        yield Figure([curve_between(centre, chord(region, centre, direction)[1], go.step, 1, go.chance)])


_PLACERS: dict[str, Callable[[Placing], Iterator[Figure]]] = {
    **dict.fromkeys(TOUCHING, next_to),
    "board": _on_board,
    "in": _within,
    "over": _over,
    "enclosing": _enclosing,
    "around": _around,
    "from": _from,
    "tip": _on_tip,
    "join": _joining,
    "across": _across,
    "spokes": _spokes,
}
