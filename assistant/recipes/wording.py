"""A recipe's steps as sentences. The place comes first, so that the marker is there when the shape is named."""

from collections.abc import Sequence

from assistant.recipes.language import CORNERED, STRANDS, Recipe, Step, Target, Way
from assistant.recipes.naming import NUMBERS, reference, shape_phrase

_FITS = {
    "as-wide": "just as wide",
    "as-tall": "just as tall",
    "wider": "sticking out a bit at both sides",
    "narrower": "not quite as wide",
    "filling": "nearly filling it",
}
_GAPS = {"gap": "with a small gap", "far": "with a big gap"}
_SIDEWAYS = {"left": "to the left", "right": "to the right", "out": "outwards", "in": "inwards"}
_CROSSINGS = {"grid": "{} across and {} down", "crisscross": "{} slanting one way and {} the other"}


def spoken_steps(recipe: Recipe) -> tuple[str, ...]:
    return tuple(_sentence(step, recipe.steps[:index]) for index, step in enumerate(recipe.steps))


def _sentence(step: Step, earlier: Sequence[Step]) -> str:
    if step.relation == "join":
        text = _joining(step, earlier)
    else:
        place, details = _place(step, earlier)
        details = [*details, _FITS.get(step.fit, "")]
        text = ", ".join(filter(None, [place, f"draw {shape_phrase(step)}", *details]))
    return f"{text[0].upper()}{text[1:]}."


def _place(step: Step, earlier: Sequence[Step]) -> tuple[str, list[str]]:
    """What is said before the shape, and after it."""
    spot = step.spot
    if step.relation == "board":
        spacing = _GAPS.get(step.spacing, "touching") if step.count > 1 else ""
        place = f"near the {_spot_name(spot)}" if spot != Way() else "in the middle"
        return place, [_arrangement(step), spacing]
    target = step.targets[0]
    name = reference(target, earlier)
    match step.relation:
        case "in":
            if spot.side == "both":
                level = f", near the {spot.vertical}" if spot.vertical else ""
                return f"inside {name}{level}", [_arrangement(step), "on the left and again on the right"]
            if spot != Way():
                return f"inside {name}, near the {_spot_name(spot)}", [_arrangement(step)]
            centred = step.count == 1 and not step.fit
            return f"in the middle of {name}" if centred else f"inside {name}", [_arrangement(step)]
        case "on" | "under" | "beside":
            return _next_to(step, name)
        case "over":
            return f"right over {_part(target, earlier)}", []
        case "around":
            part = f"around the {_spot_name(spot)} of" if spot != Way() else "all around"
            return f"{part} {name}", [_GAPS.get(step.spacing, "sticking out")]
        case "enclosing":
            return f"around {name}", ["with plenty of room" if step.spacing == "far" else "a little bigger"]
        case "from":
            going = "fanning out" if step.count > 1 else "going" if step.shape in STRANDS else "sticking out"
            return f"from {_part(target, earlier)}", [f"{going} {_heading_name(step.heading)}"]
        case "tip":
            return f"on the far end of {name}", []
        case "spokes":
            return f"from the middle of {name}", ["out to its edge, all the way round"]
        case _:
            number = NUMBERS[step.count]
            near = f", near the {_spot_name(spot)}" if spot != Way() else ""
            crossing = _CROSSINGS.get(step.facing, "").format(number, number)
            return f"inside {name}{near}", [crossing or "from edge to edge"]


def _next_to(step: Step, name: str) -> tuple[str, list[str]]:
    gap, spot = _GAPS.get(step.spacing, ""), step.spot
    near = "right at" if step.spacing == "flush" else "near"
    if step.relation == "beside":
        side = "each" if spot.side == "both" else f"the {spot.side}"
        place = f"{'out to' if gap else 'touching'} {side} side of {name}"
        end = f", {near} the {spot.vertical}" if spot.vertical else ""
        return place + end, ["one above the other" if step.count > 1 else "", gap]
    touching, apart = ("on top of", "above") if step.relation == "on" else ("touching the bottom of", "below")
    end = f", {near} {'each' if spot.side == 'both' else f'the {spot.side}'} side" if spot.side else ""
    row = (
        ""
        if step.count == 1
        else "close together"
        if spot.side or step.spacing == "touching"
        else "spread out"
    )
    return f"{apart if gap else touching} {name}{end}", [row, gap]


def _arrangement(step: Step) -> str:
    if step.count == 1:
        return ""
    if step.arrangement == "stacked":
        return "one above the other"
    if step.arrangement == "scattered":
        return "spread all over"
    if step.arrangement == "rows":
        return "in rows of three" if step.count % 3 == 0 else "in rows of two"
    return "side by side" if step.count == 2 else "in a row"


def _joining(step: Step, earlier: Sequence[Step]) -> str:
    start, end = (_part(target, earlier, one_side=True) for target in step.targets)
    if step.targets[0].index == step.targets[1].index and not step.targets[0].which:
        end = f"its {_spot_name(step.targets[1].spot, one_side=True)}"
    again = ". Do the same on the right" if step.is_several else ""
    return f"join {start} to {end} with {shape_phrase(step)}{again}"


def _part(target: Target, earlier: Sequence[Step], one_side: bool = False) -> str:
    """A spot on a shape: "the top left corner of the square"."""
    name, spot, shape = reference(target, earlier), target.spot, earlier[target.index].shape
    if spot == Way():
        return f"the middle of {name}"
    if shape in STRANDS:
        kind = "end" if shape == "line" or spot.side else ""
    elif spot.vertical and spot.side:
        kind = "corner" if shape in CORNERED else ""
    else:
        kind = "side" if spot.side else ""
    if spot.side == "both" and not one_side:
        return " ".join(filter(None, ["each", spot.vertical, kind or "corner", "of", name]))
    return " ".join(filter(None, ["the", _spot_name(spot, one_side), kind, "of", name]))


def _spot_name(spot: Way, one_side: bool = False) -> str:
    side = spot.side if spot.side != "both" else "left" if one_side else "left and right"
    return f"{spot.vertical} {side}".strip() or "middle"


def _heading_name(heading: Way) -> str:
    return " and ".join(filter(None, [heading.vertical, _SIDEWAYS.get(heading.side)]))
