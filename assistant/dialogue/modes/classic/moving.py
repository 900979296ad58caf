"""Between words: the die and the squares."""

from assistant.decks import Category
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.modes.classic import dealing
from assistant.dialogue.modes.classic.guessing import for_picturist, own_turn
from assistant.dialogue.modes.classic.teams import must_be_on
from assistant.dialogue.refusal import Refused, whole_number
from assistant.dialogue.shared import dealer, length
from assistant.dialogue.talk import Slots, Talk
from assistant.game.classic.state import (
    DIE_FACES,
    ChooseCategory,
    Game,
    Land,
    PlaceTeam,
    Roll,
    SetFinish,
    TurnState,
)
from assistant.game.classic.track import Square


def asking_for_pips(talk: Talk) -> bool:
    game: Game = talk.game
    return game.turn_state is TurnState.OPENING or (
        game.turn_state is TurnState.ROLLING and not game.own_board
    )


def asking_for_square(talk: Talk) -> bool:
    return talk.game.turn_state in (TurnState.ROLLING, TurnState.LANDING) and not asking_for_pips(talk)


def picking(talk: Talk) -> bool:
    return talk.game.turn_state is TurnState.READY and talk.game.category is None


def may_repick(talk: Talk) -> bool:
    game: Game = talk.game
    return game.wild and (
        game.turn_state is TurnState.READY or (game.turn_state is TurnState.DRAWING and not game.category)
    )


def just_moved(talk: Talk) -> bool:
    """Whether a bare colour corrects the square. On a Wild square it is a category."""
    game: Game = talk.game
    return (game.turn_state is TurnState.ROLLING or game.rolled_from is not None) and not may_repick(talk)


def roll(talk: Talk) -> Talk:
    talk, pips = talk.by_chance(lambda chance: chance.randint(1, DIE_FACES))
    return talk.play(Roll(pips))


def roll_die(talk: Talk, request: Request) -> Talk:
    if not talk.game.roll_is_due:
        raise Refused("no_roll_due")
    _must_be_moving(talk, request)
    return roll(talk)


def rolled(talk: Talk, request: Request) -> Talk:
    _must_be_moving(talk, request)
    talk = talk.play(Roll(whole_number(request.slots["pips"], 1, DIE_FACES, of="pips")))
    return talk if talk.game.own_die else talk.say_once("classic.own_die_hint")


def landed(talk: Talk, request: Request) -> Talk:
    _must_be_moving(talk, request)
    game: Game = talk.game
    kind, category = (
        request.slots.get("kind"),
        Category(request.slots["square"]) if "square" in request.slots else None,
    )
    if kind == "all_play" and not category:
        if game.turn_state is not TurnState.READY:
            raise Refused("which_colour")
        category = game.turn.square.category
    square = Square(category, all_play=kind == "all_play")
    talk = talk.play(Land(square if category or kind != "finish" else None, finish=kind == "finish"))
    if talk.game.turn == game.turn and game.turn_state is TurnState.READY:
        return talk.say("game.okay")
    return talk if game.own_board else talk.say_once("classic.own_board_hint")


def choose_category(talk: Talk, request: Request) -> Talk:
    _must_be_moving(talk, request)
    dealing.must_be_drawing(talk, request)
    category = Category(request.slots["category"])
    chosen = talk.play(ChooseCategory(category))
    # A second choice is of a word that was last seen a while ago, so it is shown again.
    talk = chosen if talk.game.word else dealer.known_already(chosen, talk)
    own_word = talk.game.word and talk.game.word.category is not category
    return talk.say("classic.chosen_own_word" if own_word else "classic.chosen", category=category.label)


def move_team(talk: Talk, request: Request) -> Talk:
    game: Game = talk.game
    if not (team := game.standing(request.slots.get("team", "")) or game.team_of(request.player)):
        raise Refused("not_playing", name=request.player)
    space = length.asked_space(request, team.position, game.finish)
    return talk.play(PlaceTeam(team.name, space), line("classic.shifted", team=team.name, space=space))


def set_length(talk: Talk, request: Request) -> Talk:
    finish = length.asked_length(request, talk.mode.name, max(each.position for each in talk.game.standings))
    return talk.play(SetFinish(finish), line("adjusted.length", spaces=finish))


def categories(talk: Talk, seat: str | None) -> list[Slots]:
    allowed = [each for each in Category if each not in talk.game.left_out]
    return [{"category": category} for category in allowed if for_picturist(talk, seat)]


def pips(talk: Talk, seat: str | None) -> list[Slots]:
    open_to_change = (talk.game.roll_is_due or talk.game.rolled_from is not None) and own_turn(talk, seat)
    return [{"pips": str(face)} for face in range(1, DIE_FACES + 1) if open_to_change]


def squares(talk: Talk, seat: str | None) -> list[Slots]:
    if talk.game.turn_state is TurnState.OPENING or not own_turn(talk, seat):
        return []
    coloured = [
        {"square": str(category), **kind} for kind in ({}, {"kind": "all_play"}) for category in Category
    ]
    return [*coloured, {"kind": "wild"}, {"kind": "finish"}]


def _must_be_moving(talk: Talk, request: Request) -> None:
    moving = talk.game.turn.name
    if request.slots.get("team", moving) != moving:
        raise Refused("not_their_roll", team=moving)
    must_be_on(talk, request, moving)
