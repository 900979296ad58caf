"""Who is playing, and in which colour."""

from collections.abc import Collection, Sequence

from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, text
from assistant.dialogue.modes.setup.asking import asked, asking, drafting
from assistant.dialogue.refusal import Refused, refuse, whole_number
from assistant.dialogue.state.draft import Settled
from assistant.dialogue.state.roster import COLOURS, as_name, check_names
from assistant.dialogue.talk import Talk
from assistant.game.classic.state import FEWEST_TEAMS, MOST_TEAMS
from intents.english.names import spelt_name, split_names

# Past this, it is a sentence that was overheard, not a name.
MAX_NAME_WORDS = 3
# A crowd with more people than there are colours plays Classic, with no roll call.
LARGEST_CROWD, SMALLEST_TEAM = 200, 4


def seat(talk: Talk, names: Sequence[str]) -> Talk:
    if any(len(name.split()) > MAX_NAME_WORDS for name in names):
        raise Refused("names_unclear")
    if {name.lower() for name in names} & set(text("setup.not_names").split("|")):
        raise Refused("name_is_me")
    refuse(check_names(names))
    settled = talk.game.settled - {Settled.NAMES, Settled.ALIKE, Settled.TEAMS}
    talk = drafting(talk, Settled.SAME_PLAYERS, players=tuple(names), teams={}, settled=settled)
    # Until the game is chosen, the names are not read back.
    return (
        talk.say("setup.so_far", names=names) if names and asked(talk) == "mode" else talk.prompting_again()
    )


def by_count(talk: Talk, count: int) -> Talk:
    return seat(talk, [colour.title() for colour in COLOURS[:count]])


def call_by_colour(talk: Talk, names: Collection[str]) -> Talk:
    return seat(
        talk, [colour.title() or name if name in names else name for name, colour in talk.colours.items()]
    )


def only_colours(talk: Talk) -> bool:
    """Whether the host is reading back colours, which names can replace with nothing lost."""
    return asking("read_back")(talk) and all(name.lower() in COLOURS for name in talk.players)


def name_players(talk: Talk, request: Request) -> Talk:
    return seat(talk, [as_name(name) for name in split_names(request.slots["names"])])


def count_players(talk: Talk, request: Request) -> Talk:
    count = whole_number(request.slots["count"], 1, LARGEST_CROWD, of="players")
    if count <= len(COLOURS):
        return by_count(talk, count)
    teams = min(max(count // SMALLEST_TEAM, FEWEST_TEAMS), MOST_TEAMS)
    return carry_out(talk, request.meaning("set_teams", count=str(teams)))


def use_colours(talk: Talk, request: Request) -> Talk:
    if not talk.players:
        raise Refused("how_many")
    return call_by_colour(talk, talk.players)


def join(talk: Talk, request: Request) -> Talk:
    if "name" not in request.slots:
        return talk.ask_for("name", line("setup.new_name"), request)
    table = talk.last_table if talk.last_table and asked(talk) == "same_players" else talk
    return seat(talk, [*table.players, as_name(request.slots["name"])])


def leave(talk: Talk, request: Request) -> Talk:
    return seat(talk, [name for name in talk.players if name != request.slots["player"]])


def rename(talk: Talk, request: Request) -> Talk:
    slots = request.slots
    if not (name := as_name(slots["name"]) if "name" in slots else spelt_name(slots["letters"])):
        raise Refused("names_unclear")
    return seat(talk, [name if old == slots["player"] else old for old in talk.players])


def choose_colour(talk: Talk, request: Request) -> Talk:
    player, colour = request.slots["player"], request.slots["colour"].strip().lower()
    if colour not in COLOURS:
        raise Refused("no_such_colour", colours=COLOURS)
    swapped = {name: talk.colours[player] if old == colour else old for name, old in talk.colours.items()}
    return talk.choose(line("game.okay"), colours={**swapped, player: colour}).prompting_again()
