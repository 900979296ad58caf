"""Classic's choices before a game: how many teams, what they are called, and which categories they play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.decks import Category
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, text
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.rows import each
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.roster import alike_pair, as_name, check_names
from assistant.dialogue.talk import Row, Talk
from assistant.game.classic.state import FEWEST_TEAMS, MOST_TEAMS
from assistant.game.outcome import Phase
from intents.english.names import split_names

_WHO_PLAYS = frozenset({Settled.SAME_PLAYERS, Settled.NAMES, Settled.ALIKE, Settled.TEAMS})


def line_up(teams: Mapping[str, Sequence[str]]) -> str:
    named = {team: players for team, players in teams.items() if tuple(players) != (team,)}
    if not named:
        return text("classic.names", names=list(teams))
    sides = (text("classic.team", team=team, names=named[team]) if team in named else team for team in teams)
    return text("classic.against").join(sides)


def categories_after(left_out: Sequence[Category], request: Request) -> tuple[tuple[Category, ...], Line]:
    """Returns the categories that are left out once the request is met, and its acknowledgement."""
    category = Category(request.slots["category"])
    after = tuple(one for one in Category if (not request.on if one is category else one in left_out))
    if len(after) == len(Category):
        raise Refused("last_category")
    return after, line(f"classic.category_{request.slots['switch']}", category=category.label)


def _team_names(request: Request) -> list[str]:
    names = [as_name(name) for name in split_names(request.slots.get("names", ""))]
    count = len(names) or int(request.slots["count"])
    if not FEWEST_TEAMS <= count <= MOST_TEAMS:
        raise Refused("team_count", count=count)
    refuse(check_names(names))
    if pair := alike_pair(names):
        raise Refused("teams_alike", names=pair)
    return names or [text(f"team_name.{number + 1}") for number in range(count)]


def _set_teams(talk: Talk, request: Request) -> Talk:
    """Shares out the players who have been named. With too few for that, there is no roll call."""
    if not (request.slots.get("names") or request.slots.get("count", "").isdecimal()):
        return talk.say("classic.name_teams")
    draft: Draft = talk.game
    names, known = _team_names(request), tuple(name for name in draft.players if name not in draft.teams)
    known = known if len(known) >= len(names) else ()
    teams = {team: known[place :: len(names)] or (team,) for place, team in enumerate(names)}
    if request.by_ear and "names" in request.slots:
        return talk.ask(line("classic.check_teams", teams=line_up(teams)), request)
    players, settled = known or tuple(names), draft.settled | _WHO_PLAYS
    draft = replace(draft, mode="classic", players=players, teams=teams, settled=settled)
    said = "classic.teams_are" if talk.game.mode == "classic" else "classic.for_a_crowd"
    return talk.play(draft, line(said, teams=line_up(teams))).prompting_again()


def _allow_category(talk: Talk, request: Request) -> Talk:
    draft: Draft = talk.game
    left_out, said = categories_after(draft.extras.get("left_out", ()), request)
    return talk.play(replace(draft, extras={**draft.extras, "left_out": left_out}), said).prompting_again()


def _in_classic(talk: Talk) -> bool:
    return bool(talk.game.mode == "classic")


ROWS = (
    Row("set_teams", (Phase.SETUP,), _set_teams, each("count", 2, 3, 4), _in_classic, answers=True),
    Row("set_teams", (Phase.SETUP,), _set_teams, answers=True),
    Row("allow_category", (Phase.SETUP,), _allow_category),
)
