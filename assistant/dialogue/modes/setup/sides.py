"""Splitting the table into Classic's two teams."""

from collections.abc import Collection

from assistant.decks import Strictness
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.modes.classic.teams import Teams, check_teams, teams_of
from assistant.dialogue.modes.setup.asking import drafting, with_extras
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.state.roster import as_name
from assistant.dialogue.talk import Slots, Talk
from intents.english.names import split_names
from intents.expectation import Choice
from intents.text.names import nearest_name, sound_alike


def in_classic(talk: Talk) -> bool:
    return bool(talk.game.mode == "classic")


def shuffle(talk: Talk, request: Request) -> Talk:
    teams = teams_of(talk.game).values()
    return _cross(*talk.by_chance(lambda chance: {chance.choice(players) for players in teams}))


def swap(talk: Talk, request: Request) -> Talk:
    return _cross(talk, set(request.slots.values()))


def split(talk: Talk, request: Request) -> Talk:
    choices = [Choice(name, name) for name in talk.players]
    found = [nearest_name(name, choices) for name in split_names(request.slots["names"])]
    if not all(found):
        raise Refused("names_unclear")
    return _first_team_is(talk, {name[0] for name in found if name})


def name_team(talk: Talk, request: Request) -> Talk:
    old, name = teams_of(talk.game), as_name(request.slots["name"])
    other = next(team for team, players in old.items() if request.slots["player"] not in players)
    if sound_alike(name, other) or name.casefold() == other.casefold():
        raise Refused("teams_alike", names=(name, other))
    return _with_teams(talk, {team if team == other else name: players for team, players in old.items()})


def set_strictness(talk: Talk, request: Request) -> Talk:
    level = Strictness(request.slots["strictness"])
    return with_extras(talk, line(f"strictness.{level}"), strictness=level).prompting_again()


def each_captain(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": players[0]} for players in teams_of(talk.game).values()]


def _cross(talk: Talk, crossing: set[str]) -> Talk:
    return _first_team_is(talk, set(next(iter(teams_of(talk.game).values()))) ^ crossing)


def _first_team_is(talk: Talk, first: Collection[str]) -> Talk:
    sides = zip(teams_of(talk.game), (True, False), strict=True)
    teams = {
        team: tuple(name for name in talk.players if (name in first) == is_first) for team, is_first in sides
    }
    return _with_teams(talk, teams)


def _with_teams(talk: Talk, teams: Teams) -> Talk:
    refuse(check_teams(teams))
    return drafting(talk, teams=teams)
