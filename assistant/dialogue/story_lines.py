"""Puts a story's remarks and awards into lines."""

from collections.abc import Mapping
from typing import Any

from assistant.dialogue import view
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.match import Match
from assistant.recipes.naming import NUMBERS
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


def awards_view(match: Match[Any]) -> tuple[view.Award, ...]:
    return tuple(map(award_shown, ending.awards(states(match), moves(match))))


def finale(match: Match[Any]) -> list[Line]:
    """What follows the news of who won."""
    given = [line("story.award", **vars(award)) for award in awards_view(match)]
    opening = [line("story.awards", cue="drumroll")] if len(given) > 1 else []
    return [*map(told, ending.recap(states(match), moves(match))), *opening, *given]


def award_shown(award: Award) -> view.Award:
    why = Line(f"award.{award.kind}", _values(award.kind, award.details))
    return view.Award(plain(line(f"award_title.{award.kind}")), award.name, plain(why))


def _values(kind: str, details: Mapping[str, object]) -> dict[str, object]:
    values = dict(details)
    if isinstance(count := details.get("count"), int):
        values["many"] = many = NUMBERS[count] if count < len(NUMBERS) else str(count)
        values["times"] = {1: "once", 2: "twice"}.get(count, f"{many} times")
    if "mode" in details:
        values["mode"] = line(f"mode_name.{details['mode']}")
    if kind in _BARE_WORDS:
        values["word"] = spoken(str(details["word"]))
    return values
