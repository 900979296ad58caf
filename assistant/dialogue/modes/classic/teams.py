"""Classic's teams and house rules."""

import re
from collections.abc import Collection, Mapping, Sequence

from assistant.decks import Category, Strictness
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, text
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.rows import each
from assistant.dialogue.shared.team_setup import categories_after
from assistant.dialogue.shared.team_setup import line_up as line_up
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Preferences
from assistant.dialogue.state.roster import as_name, check_names
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic
from assistant.game.classic.state import (
    FEWEST_TEAMS,
    MOST_TEAMS,
    Agree,
    Game,
    GoFirst,
    JoinTeam,
    LeaveTeam,
    SetPicturist,
    Team,
)
from assistant.game.outcome import Refusal
from intents.expectation import Choice
from intents.text.names import nearest_name

Teams = Mapping[str, Sequence[str]]
HOUSE_RULES = ("track", "strictness", "own_die", "own_board", "left_out")
STRICTNESSES = each("strictness", *Strictness)


def teams_of(draft: Draft) -> dict[str, tuple[str, ...]]:
    """The teams: the draft's own, or else one half of the table against the other."""
    half = (len(draft.players) + 1) // 2
    halves = {
        text("team_name.1"): draft.players[:half],
        text("team_name.2"): draft.players[half:],
    }
    return dict(draft.teams) or halves


def check_players(players: Sequence[str]) -> Refusal | None:
    too_few = Refusal("too_few", {"fewest": FEWEST_TEAMS, "count": len(players), "offer": "practice"})
    return too_few if len(players) < FEWEST_TEAMS else None


def check_teams(teams: Teams) -> Refusal | None:
    if not FEWEST_TEAMS <= len(teams) <= MOST_TEAMS:
        return Refusal("team_count", {"count": len(teams)})
    if empty := [name for name, players in teams.items() if not players]:
        return Refusal("empty_team", {"team": empty[0]})
    return check_names(list(teams)) or check_names([name for players in teams.values() for name in players])


def setup_from(draft: Draft, preferences: Preferences) -> classic.Setup:
    teams = tuple(Team(name, players) for name, players in teams_of(draft).items())
    return classic.Setup(teams, **{key: draft.extras[key] for key in HOUSE_RULES if key in draft.extras})


def rematch(game: Game) -> Draft:
    teams = {standing.name: standing.team.players for standing in game.standings}
    return Draft(teams=teams, extras={key: getattr(game, key) for key in HOUSE_RULES})


def ways_to_say_teams(names: Collection[str]) -> tuple[Choice, ...]:
    """ "The Owls" and "Team Owls" also answer to "Owls"."""
    title = re.compile(rf"(?i)^({text('classic.team_titles')}) (?=\w\w)")
    ways = ((spoken, name) for name in names for spoken in (name, title.sub("", name)))
    return tuple(Choice(*way) for way in dict.fromkeys(ways))


def must_be_on(talk: Talk, request: Request, team: str) -> None:
    """Refuses a phone of another team. The shared one is as good as the table."""
    if (own := talk.game.team_of(request.seat)) and own.name != team:
        raise Refused("not_your_team")


def set_strictness(talk: Talk, request: Request) -> Talk:
    level = Strictness(request.slots["strictness"])
    return talk.play(Agree(strictness=level), line(f"strictness.{level}"))


def allow_category(talk: Talk, request: Request) -> Talk:
    left_out, said = categories_after(talk.game.left_out, request)
    return talk.play(Agree(left_out=left_out), said)


def category_switches(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"category": each, "switch": "on" if each in talk.game.left_out else "off"} for each in Category]


def set_own(talk: Talk, request: Request) -> Talk:
    move = Agree(own_die=request.on) if request.intent == "set_die" else Agree(own_board=request.on)
    return talk.play(move, line(f"classic.{request.intent.removeprefix('set_')}_{request.slots['switch']}"))


def go_first(talk: Talk, request: Request) -> Talk:
    sides = (each.name for each in talk.game.standings if request.player in each.team.players)
    if not (team := request.slots.get("team") or next(sides, None)):
        raise Refused("not_now")
    return talk.play(GoFirst(team), line("classic.first", team=team))


def set_picturist(talk: Talk, request: Request) -> Talk:
    return talk.play(SetPicturist(request.slots["player"]), line("game.okay"))


def join(talk: Talk, request: Request) -> Talk:
    if not (listed := [standing for standing in talk.game.standings if standing.team.members]):
        return talk.say("classic.no_roll_call")
    if "name" not in request.slots:
        return talk.ask_for("name", line("setup.new_name"), request)
    smaller = min(listed, key=lambda standing: len(standing.team.players))
    name, team = as_name(request.slots["name"]), request.slots.get("team", smaller.name)
    if team in talk.game.without_roll_call:
        return talk.say("classic.no_roll_call")
    if known := nearest_name(name, [Choice(player, player) for player in talk.players], within=0):
        name = known[0]
    else:
        refuse(check_names([*talk.seats, name]))
    if request.by_ear:
        return talk.ask(line("classic.check_join", name=name, team=team), request)
    return talk.play(JoinTeam(name, team), line("classic.joins", name=name, team=team))


def leave(talk: Talk, request: Request) -> Talk:
    name = request.slots["player"]
    return talk.play(LeaveTeam(name), line("classic.leaves", name=name))


def each_team(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"team": standing.name} for standing in talk.game.standings]


def other_picturists(talk: Talk, seat: str | None) -> list[Slots]:
    drawing = [standing.picturist for standing in talk.game.standings]
    return [{"player": name} for name in talk.players if name not in drawing]
