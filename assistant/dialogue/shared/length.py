"""How long a game is, and where its movers stand, for the modes with a track."""

from collections.abc import Mapping
from typing import Any

from assistant.dialogue.events import Request
from assistant.dialogue.refusal import whole_number
from assistant.dialogue.rows import each
from assistant.dialogue.state.preferences import SPACES_RANGE
from assistant.dialogue.talk import Talk
from assistant.game import classic, versus
from assistant.game.classic.track import standard_track

# A short game of either kind takes about a quarter of an hour.
LENGTHS = {
    "versus": {"short": 8, "normal": 18, "long": 26},
    "classic": {"short": 18, "normal": 40, "long": 60},
}
# A game that is shortened late still lasts a round or two.
LEAST_TO_GO = 3
CHOICES = each("length", *LENGTHS["versus"])


def lengths_for(mode: str | None) -> Mapping[str, int]:
    return LENGTHS["classic" if mode == "classic" else "versus"]


def to_keep(talk: Talk) -> dict[str, Any]:
    """Returns this game's length as a draft's extras. Short and long carry over to the other track."""
    game, kept = talk.game, dict[str, Any]()
    for name in ("short", "long"):
        spaces, finish = LENGTHS["versus"][name], LENGTHS["classic"][name]
        if isinstance(game, classic.Game) and game.finish == finish:
            kept["spaces"] = spaces
        if (
            isinstance(game, versus.Game)
            and game.spaces == spaces
            and "own_track" not in talk.first_draft.extras
        ):
            kept["track"] = standard_track(finish)
    if isinstance(game, classic.Game):
        kept["track"] = game.track
    if isinstance(game, versus.Game):
        kept["spaces"] = game.spaces
    return kept


def asked_length(request: Request, mode: str | None, leader_on: int = 0) -> int:
    """Returns the number of spaces that a request asks for, by number or by name."""
    asked, named = request.slots["length"], lengths_for(mode)
    if asked in named:
        return max(named[asked], leader_on + LEAST_TO_GO)
    return whole_number(asked, *SPACES_RANGE, of="spaces")


def asked_space(request: Request, now_on: int, finish: int) -> int:
    """Returns the space that a request would put a mover on."""
    if "space" in request.slots:
        return whole_number(request.slots["space"], 0, finish, of="space")
    count = whole_number(request.slots.get("count", "1"), 1, SPACES_RANGE[1], of="spaces")
    return min(max(now_on + (-count if request.slots["direction"] == "back" else count), 0), finish)
