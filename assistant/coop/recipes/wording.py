"""A recipe's steps as sentences. The place comes first, so the marker is there when the shape is named."""

from collections.abc import Sequence

from assistant.coop.recipes.language import CORNERED, STRANDS, Recipe, Step, Target, Way
from assistant.coop.recipes.naming import reference, shape_phrase

_FITS = {
    "as-wide": "just as wide",
    "as-tall": "just as tall",
    "wider": "a bit wider",
    "narrower": "a bit narrower",
    "filling": "nearly filling it",
}
_GAPS = {"gap": "with a small gap", "far": "with a big gap"}
_SIDEWAYS = {"left": "to the left", "right": "to the right", "out": "outwards", "in": "inwards"}


def spoken_steps(recipe: Recipe) -> tuple[str, ...]:
    return tuple(_sentence(step, recipe.steps[:index]) for index, step in enumerate(recipe.steps))


def _sentence(step: Step, earlier: Sequence[Step]) -> str:
    if step.relation == "join":
        text = _joining(step, earlier)
    else:
        place, details = _place(step, earlier)
        fit = _FITS.get(step.fit, "")
        if (
            step.fit in ("wider", "narrower", "as-wide", "as-tall")
            and earlier[step.targets[0].index].is_several
        ):
            fit += "" if step.targets[0].which else f" {'as' if 'as' in step.fit else 'than'} all of them"
        text = ", ".join(filter(None, [place, f"draw {shape_phrase(step)}", fit, *details]))
    return f"{text[0].upper()}{text[1:]}."


def _place(step: Step, earlier: Sequence[Step]) -> tuple[str, list[str]]:
    """Returns what is said before the shape, and after it."""
    spot = step.spot
    near = f", near the {_spot_name(spot)}" if spot != Way() else ""
    if step.relation == "board":
        spacing = _GAPS.get(step.spacing, "touching") if step.count > 1 else ""
        return f"{near.removeprefix(', ') or 'in the middle'} of the board", [_arrangement(step), spacing]
    target = step.targets[0]
    name = reference(target, earlier)
    inside = "inside it" if len(earlier) == 1 and not earlier[0].is_several else f"inside {name}"
    match step.relation:
        case "in":
            if spot.side == "both":
                level = f", near the {spot.vertical}" if spot.vertical else ""
                return inside + level, [_arrangement(step), "on the left and again on the right"]
            if near or step.fit or step.arrangement in ("scattered", "rows"):
                return inside + near, [_arrangement(step)]
            way = "in" if step.count == 1 else "down" if step.arrangement else "across"
            return f"{way} the middle of {name}", [_arrangement(step)]
        case "on" | "under" | "beside":
            return _next_to(step, name)
        case "over":
            return f"right over {_part(target, earlier)}", []
        case "around":
            part = f"around the {_spot_name(spot)} of" if near else "all around"
            pointing = "" if step.facing == "in" else "pointing outwards"
            return f"{part} {name}", [pointing, "not quite touching it" if step.spacing else "touching it"]
        case "enclosing":
            return f"around {name}", ["with plenty of room" if step.spacing == "far" else "a little bigger"]
        case "from":
            return f"from {_part(target, earlier)}", [_going(step)]
        case "tip":
            return f"on the far end of {name}", []
        case "spokes":
            return f"from the middle of {name}", ["out to its edge, all the way round"]
        case _:
            if earlier[target.index].is_several and not target.which:
                return f"over {name}{near}", ["from the first to the last"]
            return inside + near, ["from edge to edge"]


def _next_to(step: Step, name: str) -> tuple[str, list[str]]:
    gap, spot = _GAPS.get(step.spacing, ""), step.spot
    near = "at the very" if step.spacing == "flush" else "near the"
    if step.relation == "beside":
        side = "each" if spot.side == "both" else f"the {spot.side}"
        place = f"{'out to' if gap else 'stuck to'} {side} side of {name}"
        end = f", {near} {spot.vertical}" if spot.vertical else ""
        return place + end, ["one above the other" if step.count > 1 else "", gap]
    touching, apart = ("on top of", "above") if step.relation == "on" else ("hanging under", "below")
    end = f", {near} {spot.side}" if spot.side else ""
    if spot.side == "both":
        end = ", right at each end" if step.spacing == "flush" else ", near each side"
    row = "close together" if spot.side or step.spacing == "touching" else "spread out"
    return f"{apart if gap else touching} {name}{end}", [row if step.count > 1 else "", gap]


def _going(step: Step) -> str:
    way = " and ".join(filter(None, [step.heading.vertical, _SIDEWAYS.get(step.heading.side)]))
    if step.count > 1:
        return f"spreading {way}" if "wards" in way else f"spreading out as they go {way}"
    return f"{'going' if step.shape in STRANDS or step.facing == 'in' else 'pointing'} {way}"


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
    first, second = step.targets
    start, end = (_part(target, earlier, one_side=True) for target in step.targets)
    if first.index == second.index and not first.which:
        end = f"its {_spot_name(second.spot, one_side=True)}"
    elif first.index == second.index and first.spot == second.spot and not earlier[first.index].count > 2:
        part = "middles" if first.spot == Way() else f"{_spot_name(first.spot)}s"
        return f"join the {part} of {reference(Target(first.index), earlier)} with {shape_phrase(step)}"
    again = ". Do the same on the right" if step.is_several else ""
    return f"join {start} to {end} with {shape_phrase(step)}{again}"


def _part(target: Target, earlier: Sequence[Step], one_side: bool = False) -> str:
    """Names a spot on a shape: "the top left corner of the square"."""
    name, spot, shape = reference(target, earlier), target.spot, earlier[target.index].shape
    if spot == Way():
        return f"the middle of {name}"
    if shape in STRANDS:
        kind = "end" if shape == "line" or spot.side else ""
    elif spot.vertical and spot.side:
        kind = "corner" if shape in CORNERED else "end" if shape in ("U", "V", "X") else ""
    else:
        kind = "side" if spot.side else ""
    if spot.side != "both" or one_side:
        words = ["the", _spot_name(spot, one_side), kind]
    elif kind:
        words = ["each", spot.vertical, kind]
    else:
        words = [f"the {spot.vertical} left and {spot.vertical} right"]
    return " ".join(filter(None, [*words, "of", name]))


def _spot_name(spot: Way, one_side: bool = False) -> str:
    side = spot.side if spot.side != "both" else "left" if one_side else "left and right"
    return f"{spot.vertical} {side}".strip() or "middle"
