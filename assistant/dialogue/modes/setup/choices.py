"""What a yes, a no or a shrug means at each question of set-up, and the choice of game."""

from collections.abc import Callable

from assistant.dialogue.effects import Do
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.setup import names
from assistant.dialogue.modes.setup.asking import asked, drafting, with_extras, wrong_number
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import adjustments, length
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.state.roster import alike_pair
from assistant.dialogue.talk import Slots, Talk
from assistant.game.classic.track import standard_track
from assistant.game.coop import PAIR
from assistant.game.versus.state import MAX_PLAYERS

USUAL_PLAYERS = {"practice": 1, "coop": 2, "classic": 4}


def _same_players(talk: Talk, yes: bool) -> Talk:
    if not (yes and talk.last_table):
        return drafting(talk, Settled.SAME_PLAYERS)
    return drafting(talk, Settled.SAME_PLAYERS, Settled.NAMES, Settled.ALIKE, players=talk.last_table.players)


def _host_chooses(talk: Talk, yes: bool) -> Talk:
    return (
        drafting(talk, guided=True, said=line("setup.guided"))
        if yes
        else talk.say("setup.rules").prompting_again()
    )


def _by_colours(talk: Talk, yes: bool) -> Talk:
    return names.by_count(talk.say("setup.by_colours"), USUAL_PLAYERS.get(talk.game.mode, 3))


def _names_right(talk: Talk, yes: bool) -> Talk:
    return drafting(talk, Settled.NAMES) if yes else names.seat(talk.say("setup.names_again"), ())


def _colours_instead(talk: Talk, yes: bool) -> Talk:
    if not yes:
        return drafting(talk, Settled.ALIKE)
    return drafting(names.call_by_colour(talk, alike_pair(talk.players) or ()), Settled.NAMES)


def _other_game(talk: Talk, yes: bool) -> Talk:
    refusal = wrong_number(talk.game)
    if offer := refusal and refusal.details.get("offer"):
        return drafting(talk, mode=offer) if yes else names.seat(talk, ())
    return names.seat(talk, ()) if yes else drafting(talk, mode=None)


def _teams_right(talk: Talk, yes: bool) -> Talk:
    return drafting(talk, Settled.TEAMS) if yes else talk.say("classic.how_to_split")


def _challenges(talk: Talk, yes: bool) -> Talk:
    return drafting(talk.choose(challenges=yes), Settled.CHALLENGES)


def _have_cards(talk: Talk, yes: bool) -> Talk:
    if not yes and talk.connections.phones.issuperset(talk.players):
        return drafting(talk.choose(route=Route.PHONE), Settled.CARDS)
    talk = talk.choose(route=Route.CARDS) if yes else talk.choose(line("setup.no_cards"), route=Route.SCREEN)
    talk = drafting(talk, Settled.CARDS)
    if yes or not talk.accessible:
        return talk
    named = [name for name in talk.players if name in talk.preferences.accessible_players]
    whose = {"player": named[0]} if len(named) == 1 else {}
    offer = line(
        "setup.phones_instead", whose=line("route.of_one", name=named[0]) if whose else line("setup.them")
    )
    return talk.ask(offer, Request("choose_route", {"route": Route.PHONE, **whose}), for_table=True)


def _own_die(talk: Talk, yes: bool) -> Talk:
    return with_extras(talk, own_die=yes, own_board=yes and "own_track" not in talk.game.extras)


# For each question: what its answer does, and the answer that "you choose" or "I don't know" stands for.
ANSWERS: dict[str | None, tuple[Callable[[Talk, bool], Talk], bool]] = {
    "same_players": (_same_players, True),
    "mode": (_host_chooses, True),
    "names": (_by_colours, True),
    "read_back": (_names_right, True),
    "alike": (_colours_instead, True),
    "number": (_other_game, True),
    "teams": (_teams_right, True),
    "challenges": (_challenges, False),
    "cards": (_have_cards, False),
    "own_die": (_own_die, False),
}


def answer(talk: Talk, request: Request) -> Talk:
    if asked(talk) not in ANSWERS:
        raise Refused("no_question")
    act, usual = ANSWERS[asked(talk)]
    return act(talk, usual if request.intent == "you_choose" else request.intent == "yes")


def takes_yes_or_no(talk: Talk) -> bool:
    return asked(talk) not in ("names", None)


def yes_or_no(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (asked(talk) != "mode" and not seat)


def settle(talk: Talk) -> Talk:
    """Chooses the game that suits the number of players, if the table has left it to the host."""
    draft: Draft = talk.game
    if draft.mode or not draft.guided or asked(talk) in ("same_players", "names", "read_back"):
        return talk
    count = len(draft.players)
    mode = (
        "practice"
        if count < PAIR
        else "coop"
        if count == PAIR
        else "versus"
        if count <= MAX_PLAYERS
        else "classic"
    )
    return drafting(talk, mode=mode)


def game_for_a_number(talk: Talk, request: Request) -> Talk:
    """Takes "there are two of us", said before any game is named, for leaving the choice to the host."""
    return names.count_players(drafting(talk, guided=True), request)


def resume_game(talk: Talk, request: Request) -> Talk:
    return talk.do(Do.RESUME)


def never_played(talk: Talk, request: Request) -> Talk:
    talk = with_extras(talk, line("setup.new_here"), practice_round=True)
    return drafting(talk, guided=True).prompting_again()


def set_accessible(talk: Talk, request: Request) -> Talk:
    return adjustments.set_accessible(talk, request).prompting_again()


def practice_round(talk: Talk, request: Request) -> Talk:
    return with_extras(talk, line("game.okay"), practice_round=request.on).prompting_again()


def choose_mode(talk: Talk, request: Request) -> Talk:
    mode = request.slots["mode"]
    return drafting(
        talk, mode=mode, said=line("setup.mode_chosen", mode=line(f"mode_name.{mode}"))
    ).prompting_again()


def pick_nth(talk: Talk, request: Request) -> Talk:
    modes, nth = list(MODES), request.slots["nth"]
    chosen = dict(zip(map(str, range(1, len(modes) + 1)), modes, strict=True)).get(nth, modes[-1])
    return choose_mode(talk, request.meaning("choose_mode", mode=chosen))


def set_giver(talk: Talk, request: Request) -> Talk:
    host_gives = request.slots["giver"] == "host"
    said = line("coop.host_gives" if host_gives else "coop.players_give")
    return drafting(with_extras(talk, said, host_gives=host_gives), mode="coop")


def set_length(talk: Talk, request: Request) -> Talk:
    """Sets the length of both tracks, since the game may not have been chosen yet."""
    if talk.game.mode in ("coop", "practice"):
        raise Refused("not_this_game", mode=line(f"mode_name.{talk.game.mode}"))
    spaces, finish = (length.asked_length(request, mode) for mode in ("versus", "classic"))
    said = line("adjusted.length", spaces=finish if talk.game.mode == "classic" else spaces)
    return with_extras(talk, said, spaces=spaces, track=standard_track(finish)).prompting_again()
