"""Classic's set-up: who is on which team, how close a guess must be, and whose die it is."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from assistant.decks import Strictness
from assistant.dialogue.draft import YES_NO, Draft, SetupQuestion
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.preferences import Route
from assistant.dialogue.roster import as_name, check_names
from assistant.dialogue.table import Table
from assistant.dialogue.view import Action
from assistant.game.classic.rules import TEAMS
from assistant.game.outcome import Refusal
from intents.expectation import Choice
from intents.names import nearest_name, sound_alike, split_names

TEAM_NAMES = ("Owls", "Foxes")
Teams = Mapping[str, Sequence[str]]


def teams_of(draft: Draft) -> dict[str, tuple[str, ...]]:
    """The draft's own, or else one half of the table against the other."""
    if draft.teams:
        return dict(draft.teams)
    half = (len(draft.players) + 1) // TEAMS
    return dict(zip(TEAM_NAMES, (draft.players[:half], draft.players[half:]), strict=True))


def check_teams(teams: Teams) -> Refusal | None:
    if len(teams) != TEAMS:
        return Refusal("two_teams", {"count": len(teams)})
    if empty := [name for name, players in teams.items() if not players]:
        return Refusal("empty_team", {"team": empty[0]})
    return check_names(list(teams)) or check_names([name for players in teams.values() for name in players])


def ways_to_say_teams(names: Collection[str]) -> tuple[Choice, ...]:
    """ "The Owls" and "Team Owls" also answer to "Owls"."""
    ways = (
        (spoken, name) for name in names for spoken in (name, re.sub(r"(?i)^(the|team) (?=\w\w)", "", name))
    )
    return tuple(Choice(*way) for way in dict.fromkeys(ways))


def line_up(teams: Teams) -> Line:
    first, second = (line("classic.team", team=name, names=tuple(players)) for name, players in teams.items())
    return line("classic.line_up", first=first, second=second)


def strictness_actions(group: str = "") -> list[Action]:
    return [
        Action(plain(line(f"strictness_name.{level}")), "set_strictness", {"strictness": level}, group)
        for level in Strictness
    ]


class WhichTeams(SetupQuestion):
    name = "teams"
    topics = ("yes_no", "teams")

    def prompt(self, draft: Draft) -> Line:
        teams = teams_of(draft)
        first, second = (players[0] for players in teams.values())
        return line("classic.ask_teams", teams=line_up(teams), first=first, second=second)

    def actions(self, draft: Draft) -> Collection[Action]:
        return [
            YES_NO[0],
            Action("Shuffle", "shuffle_teams", key="n"),
            *(Action(f"Move {name}", "swap_players", {"player": name}, "Players") for name in draft.players),
            *(
                Action(f"Rename {team}", "name_team", {"player": players[0]}, "Players", asks="name")
                for team, players in teams_of(draft).items()
            ),
        ]

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        teams, slots = teams_of(draft), request.slots
        match request.intent:
            case "yes":
                return draft.with_answer(self.name)
            case "no":
                table.say("classic.how_to_split")
                return draft
            case "shuffle_teams":
                first = set(next(iter(teams.values())))
                crossing = {table.chance.choice(players) for players in teams.values()}
                return _split(draft, first ^ crossing)
            case "swap_players":
                crossing = {slots["player"], slots.get("other", slots["player"])}
                return _split(draft, set(next(iter(teams.values()))) ^ crossing)
            case "split_teams":
                choices = [Choice(name, name) for name in draft.players]
                found = [nearest_name(name, choices) for name in split_names(slots["names"])]
                return (
                    _split(draft, {name[0] for name in found if name})
                    if all(found)
                    else Refusal("names_unclear")
                )
            case "name_team":
                return _rename(draft, slots["player"], as_name(slots["name"]))
        return None


def _split(draft: Draft, first: Collection[str]) -> Draft | Refusal:
    teams = {
        team: tuple(name for name in draft.players if (name in first) == is_first)
        for team, is_first in zip(teams_of(draft), (True, False), strict=True)
    }
    return check_teams(teams) or replace(draft, teams=teams)


def _rename(draft: Draft, player: str, name: str) -> Draft | Refusal:
    old = teams_of(draft)
    other = next(team for team, players in old.items() if player not in players)
    if sound_alike(name, other) or name.casefold() == other.casefold():
        return Refusal("teams_alike", {"names": (name, other)})
    teams = {team if team == other else name: players for team, players in old.items()}
    return check_teams(teams) or replace(draft, teams=teams)


class HowStrict(SetupQuestion):
    name = "strictness"
    topics = ("strictness",)

    def is_open(self, draft: Draft, table: Table) -> bool:
        return self.name not in draft.extras

    def prompt(self, draft: Draft) -> Line:
        return line("classic.ask_strictness")

    def actions(self, draft: Draft) -> Collection[Action]:
        return strictness_actions()

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | None:
        if request.intent != "set_strictness":
            return None
        level = Strictness(request.slots["strictness"])
        table.say(f"strictness.{level}")
        return replace(draft, extras={**draft.extras, self.name: level})


class OwnDie(SetupQuestion):
    name = "own_die"
    topics = ("yes_no",)

    def is_open(self, draft: Draft, table: Table) -> bool:
        return self.name not in draft.extras and draft.options.route is Route.CARDS

    def prompt(self, draft: Draft) -> Line:
        return line("classic.ask_die" if "track" in draft.extras else "classic.ask_die_and_board")

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | None:
        if request.intent not in ("yes", "no"):
            return None
        own = request.intent == "yes"
        extras = {**draft.extras, self.name: own, "own_board": own and "track" not in draft.extras}
        return replace(draft, extras=extras)
