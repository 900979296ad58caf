"""Where a step's shapes go. Every range here is the slack in a spoken word. The board is 1 by 1, y up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np

from assistant.recipes.figures import (
    SLANT_DEGREES,
    Figure,
    angle_from_up,
    curve_between,
    make,
    slope,
    vector,
)
from assistant.recipes.language import STRANDS, TOUCHING, Recipe, Step, Target, Way
from assistant.recipes.outlines import STEP, Path, bounds, edged, inside, pieces, resampled, turned

GAPS = {"gap": (0.025, 0.06), "far": (0.13, 0.24)}
# How far from the middle towards an edge "near" that edge is.
NEAR = (0.6, 0.92)
# How far off "the middle" may be, as a share of the room there is.
OFF_CENTRE = 0.1
TRIES_AT_CLEAR_SPACE = 4
FAN_DEGREES = (45, 75)
# The length of one wave, bump or spike, and its height as a share of that.
PITCH = (0.075, 0.125)
DEPTH = (0.3, 0.45)


@dataclass(frozen=True)
class Placing:
    """One go at a step: for one target, and one side of it."""

    step: Step
    target: Figure
    mirror: int
    chance: Random
    drawn: list[list[Figure]]

    @property
    def spot(self) -> Path:
        return vector(self.step.spot, self.mirror)

    def copies(self, facing: str | None = None) -> list[Figure]:
        """People keep the shapes of one step much alike."""
        figure = make(self.step, self.target, self.chance, facing)
        figure = figure.scaled(np.array([self.mirror if self.step.facing in ("out", "in") else 1, 1]))
        vary = 0.08 if self.step.count > 1 else 0
        return [figure.scaled(1 + self.chance.uniform(-vary, vary)) for _ in range(self.step.count)]

    def off_centre(self) -> float:
        return self.chance.uniform(-OFF_CENTRE, OFF_CENTRE)

    def gap(self) -> float:
        return self.chance.uniform(*GAPS.get(self.step.spacing, (0, 0)))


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
    """Each figure with its target. Both sides and every target get the same choices, as from one person."""
    board = Figure([np.array([[0.0, 0.0], [1.0, 1.0]])])
    return [
        (figure, target)
        for target in (_chosen(step.targets[0], drawn) if step.targets else [board])
        for mirror in ((-1, 1) if step.spot.side == "both" else (1,))
        for figure in _PLACERS[step.relation](Placing(step, target, mirror, Random(seed), drawn))
    ]


def _collides(figures: list[Figure], step: Step, recipe: Recipe, drawn: list[list[Figure]]) -> bool:
    """People try not to draw over what they have already put inside the same shape."""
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


def _chosen(target: Target, drawn: list[list[Figure]]) -> list[Figure]:
    figures = drawn[target.index]
    if target.which == "each" or len(figures) == 1:
        return figures
    if target.which:
        way = vector(Way(target.which) if target.which in ("top", "bottom") else Way("", target.which), 1)
        return [max(figures, key=lambda figure: float(figure.centre @ way))]
    return [Figure([path for figure in figures for path in figure.paths])]


def _region(figure: Figure) -> Path:
    """What counts as inside: for an open shape, or several, all that a band around it would hold."""
    if figure.closed:
        return figure.points[::2]
    hull = cv2.convexHull(figure.points.astype(np.float32))[:, 0].astype(float)
    return resampled(np.vstack([hull, hull[:1]]), 2 * STEP)


def _chord(region: Path, through: Path, direction: Path) -> tuple[Path, Path]:
    line = through + np.linspace(-1, 1, 260)[:, None] * direction * np.ptp(region, axis=0).sum()
    within = line[inside(line, region)]
    return (within[0], within[-1]) if len(within) > 1 else (through, through + direction * STEP)


def _on_board(go: Placing) -> Iterator[Figure]:
    figures, axis = go.copies(), int(go.step.arrangement == "stacked")
    pitch = np.eye(2)[axis] * (figures[0].extent[axis] + go.gap())
    room = np.maximum(0.9 - figures[0].extent - pitch * (len(figures) - 1), 0) / 2
    centre = 0.5 + room * (go.spot * go.chance.uniform(*NEAR) + (go.off_centre(), go.off_centre()))
    for place, figure in enumerate(figures):
        yield figure.moved(centre + pitch * (place - (len(figures) - 1) / 2))


def _within(go: Placing) -> Iterator[Figure]:
    figures, region, step = go.copies(), _region(go.target), go.step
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
        start, end = (point[axis] for point in _chord(region, centre, np.eye(2)[axis]))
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


def _next_to(go: Placing) -> Iterator[Figure]:
    """Worked out as if the side in question were the top."""
    step = go.step
    outward = np.array({"on": (0, 1), "under": (0, -1)}.get(step.relation, (go.spot[0], 0)), dtype=float)
    angle = angle_from_up(outward)
    target, end = go.target.turned(-angle), round(turned(go.spot, -angle)[0])
    sticks_out_sideways = step.shape == "line" and step.relation == "beside" and not step.facing
    figures = [figure.turned(-angle) for figure in go.copies("level" if sticks_out_sideways else None)]
    width, gap = target.extent[0], go.gap()
    if step.count > 1 and width > STEP:
        figures = [
            figure.scaled(min(1, width / step.count / (figure.extent[0] + 1e-9))) for figure in figures
        ]
    own = figures[0].extent[0]
    room = max(width - own, 0) / 2
    reach = 1 if step.spacing == "flush" else go.chance.uniform(*NEAR) * _squareness(target)
    offsets = np.arange(step.count) - (step.count - 1) / 2
    if end or step.spacing == "touching" or step.count == 1:
        offsets *= own if own > 0.03 else go.chance.uniform(0.04, 0.07)
        offsets += end * max(room * reach - offsets[-1], 0) + (0 if end else room * go.off_centre())
    else:
        offsets *= max(room * reach / offsets[-1], own)
    for offset, figure in zip(offsets, figures, strict=True):
        figure = figure.moved(np.array([target.centre[0] + offset, 0]))
        drop = target.points[:, 1].max() - figure.points[:, 1].min() if gap else _resting(figure, target)
        yield figure.moved(np.array([0, drop + gap])).turned(angle)


def _squareness(figure: Figure) -> float:
    """Things stand nearer the middle of a side that falls away."""
    points = figure.points
    top = points[points[:, 1] > points[:, 1].max() - 0.1 * figure.extent[1] - STEP]
    return 1.0 if np.ptp(top[:, 0]) > 0.8 * figure.extent[0] else 0.85


def _resting(figure: Figure, target: Figure) -> float:
    """How far up the figure must go to rest on the target, with both feet down if it has two."""
    own, ground = figure.points, target.points
    apart = np.abs(own[:, :1] - ground[:, 0])
    lifts = np.where(apart <= max(STEP, apart.min()), ground[:, 1] - own[:, 1:], -np.inf).max(axis=1)
    base = np.flatnonzero(own[:, 1] < own[:, 1].min() + STEP)
    feet = base[[own[base, 0].argmin(), own[base, 0].argmax()]]
    if np.ptp(own[feet, 0]) > 0.55 * figure.extent[0] and np.isfinite(lifts[feet]).all():
        return float(max(lifts[feet].min(), lifts.max() - 0.5 * figure.extent[1]))
    return float(lifts.max())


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
    """The figure, which faces up, with its foot at `start`."""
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
    """Evenly all the way round, or round one side."""
    count = go.step.count
    if go.spot.any():
        angles = angle_from_up(go.spot) + np.linspace(-1, 1, count) * np.radians(go.chance.uniform(50, 75))
    else:
        angles = (np.arange(count) + go.off_centre() * 3) * 2 * np.pi / count
    for angle in angles:
        yield turned(np.array([0.0, 1.0]), angle + go.off_centre() * 3 / count)


def _around(go: Placing) -> Iterator[Figure]:
    region, gap = _region(go.target), go.gap()
    for direction, figure in zip(_directions(go), _away(go), strict=True):
        edge = _chord(region, go.target.centre, direction * go.target.extent / go.target.extent.max())[1]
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
    end = _chosen(other, go.drawn)[0].at(vector(other.spot, go.mirror))
    yield Figure([curve_between(go.target.at(go.spot), end, go.step, go.mirror, go.chance)])


def _across(go: Placing) -> Iterator[Figure]:
    region, step = _region(go.target), go.step
    for facing in {"grid": ("level", "upright"), "crisscross": ("rising", "falling")}.get(
        step.facing, [step.facing]
    ):
        direction = slope(facing, go.chance)
        normal = turned(direction, np.pi / 2)
        depths = (region - go.target.centre) @ normal
        shares = (np.arange(step.count) + 1) / (step.count + 1)
        if end := np.sign(round(go.spot @ normal, 3)):
            shares = 0.5 + end * (0.5 - shares * go.chance.uniform(0.36, 0.6))
        for share in shares:
            depth = depths.min() + np.ptp(depths) * (share + go.off_centre() / (step.count + 1))
            start, stop = _chord(region, go.target.centre + normal * depth, direction)
            yield Figure([curve_between(start, stop, step, go.mirror, go.chance)])


def _spokes(go: Placing) -> Iterator[Figure]:
    region, centre = _region(go.target), go.target.centre
    for direction in _directions(go):
        yield Figure([curve_between(centre, _chord(region, centre, direction)[1], go.step, 1, go.chance)])


_PLACERS: dict[str, Callable[[Placing], Iterator[Figure]]] = {
    **dict.fromkeys(TOUCHING, _next_to),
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
