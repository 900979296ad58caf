"""What shared outputs see of Classic."""

from assistant.dialogue.lines import text
from assistant.dialogue.talk import Talk
from assistant.dialogue.view import Card, PublicView, Side, Square
from assistant.game.classic.state import Game, Stage, Standing

# No square has these colours, so a mover shows on all of them.
TEAM_COLOURS = ("teal", "pink")


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    known = game.has_word or game.stage is Stage.OVER
    return PublicView(
        mode=talk.mode.name,
        phase=game.phase,
        round=game.round,
        title=text(
            "page.team_wins" if game.winner else "page.word_for", team=game.turn.name, round=game.round
        ),
        scores={each.name: each.position for each in game.standings},
        winner=game.winner,
        sides=tuple(
            _side(game, each, colour) for each, colour in zip(game.standings, TEAM_COLOURS, strict=True)
        ),
        track=() if game.own_board else tuple(_square(game, index) for index in range(len(game.track))),
        notice=_notice(game) if game.has_word else None,
        extras={
            "turn": game.turn.name,
            "picturist": game.turn.picturist,
            "category": game.category.value if game.category and known else None,
            "all_play": game.all_play and known,
        },
    )


def _side(game: Game, each: Standing, colour: str) -> Side:
    drawing = game.has_word and each in game.sketching
    return Side(
        each.name,
        colour,
        None if game.own_board else each.position,
        role=text("page.picturist", name=each.picturist) if drawing else ", ".join(each.team.players),
        awaited=each is game.turn and not game.winner,
        members=each.team.players,
        picturist=each.picturist if drawing else "",
    )


def _square(game: Game, index: int) -> Square:
    square = next((each.square for each in game.standings if each.position == index), game.track[index])
    kind = "all_play" if square.all_play else "" if square.category else "wild"
    kind = {0: "start", game.finish: "finish"}.get(index, kind)
    return (
        Square(square.category.colour, kind, square.category.label) if square.category else Square(kind=kind)
    )


def _notice(game: Game) -> Card:
    category, square, wild = (
        game.word.category if game.word else game.category,
        game.turn.square,
        text("kind_name.wild"),
    )
    heading = category.label if category else text("classic.any_category") if game.category else wild
    kind = (
        text("page.for_the_game")
        if game.for_the_game
        else text("kind_name.all_play")
        if game.all_play
        else ""
    )
    colour = square.category.colour.title() if square.category else wild
    return Card(heading, (", ".join(filter(None, (colour, kind))),))
