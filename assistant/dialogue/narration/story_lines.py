"""Puts a story's remarks and awards into lines."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.coop.recipes.naming import NUMBERS
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.state.match import Match
from assistant.dialogue.views import view
from assistant.game.scoring import Advance
from assistant.story import ending
from assistant.story.remark import Award, Remark
from models.sketch.vocabulary import spoken

_STINGS = {
    "drumroll": ("stakes_all_against", "stakes_finish", "stakes_tiebreak"),
    "upset": ("upset",),
    "lead": ("lead", "lead_again", "overtakes", "team_lead"),
    "comeback": ("comeback", "team_comeback", "coop_level"),
    "match_point": ("match_point", "match_point_shared", "match_point_open", "team_in_reach"),
}
_CUES = {kind: cue for cue, kinds in _STINGS.items() for kind in kinds}
# These lines name a drawing with no article, so they take the word as people say it.
_BARE_WORDS = ("recap_blunder", "recap_best", "masterpiece")


def states(match: Match[Any]) -> list[Any]:
    return [*(moment.game for moment in match.past), match.game]


def moves(match: Match[Any]) -> list[object]:
    return [moment.played.move for moment in match.past]


def told(remark: Remark) -> Line:
    return Line(f"story.{remark.kind}", _values(remark.kind, remark.details), _CUES.get(remark.kind))


def moves_told(advances: Sequence[Advance], finish: int, everyone: bool) -> list[Line]:
    """Returns the lines that tell who moved.

    The biggest move gets a verb. Those who stay are named only for a table that can't see the track.
    """
    moved = sorted((each for each in advances if each.end > each.start), key=lambda each: -each.end)
    if not moved:
        return [line("move.nobody")] * bool(advances)
    stars = [each for each in moved if each.end == finish] or [max(moved, key=lambda each: len(each.ways))]
    star, count = stars[0], stars[0].end - stars[0].start
    key = f"by_{count}" if star.end < finish else "finish_together" if stars[1:] else "finishes"
    first = Line(f"move.{key}", {"name": [each.player for each in stars], "space": star.end, "count": count})
    places = [line("move.to", name=each.player, space=each.end) for each in moved if each not in stars]
    places += [line("move.stays", name=each.player) for each in advances if everyone and each not in moved]
    return [first, line("move.others", places=", ".join(map(plain, places)))] if places else [first]


def awards_view(match: Match[Any]) -> tuple[view.Award, ...]:
    return tuple(map(award_shown, ending.awards(states(match), moves(match))))


def finale(match: Match[Any]) -> list[Line]:
    """What follows the news of who won."""
    given = [line("story.award", **vars(award)) for award in awards_view(match)]
    opening = [line("story.awards", cue="fanfare")] if len(given) > 1 else []
    return [*map(told, ending.recap(states(match), moves(match))), *opening, *given]


def award_shown(award: Award) -> view.Award:
    why = Line(f"award.{award.kind}", _values(award.kind, award.details))
    return view.Award(plain(line(f"award_title.{award.kind}")), award.name, plain(why))


def _values(kind: str, details: Mapping[str, object]) -> dict[str, object]:
    values = dict(details)
    if isinstance(count := details.get("count"), int):
        values["many"] = many = NUMBERS[count] if count < len(NUMBERS) else str(count)
        values["times"] = {1: "once", 2: "twice"}.get(count, f"{many} times")
    if "guess" in details:
        values["thing"] = spoken(str(details["guess"]))
    if "mode" in details:
        values["mode"] = line(f"mode_name.{details['mode']}")
    if kind in _BARE_WORDS:
        values["word"] = spoken(str(details["word"]))
    return values
