"""What shared outputs see of Classic."""

from itertools import takewhile

from assistant.dialogue.lines import text
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.drawings import gallery_view
from assistant.dialogue.views.view import PublicView, Roll, Side, Square, Turn
from assistant.game.classic import state
from assistant.game.classic.state import Game, Standing, TurnState

# No square has the first two colours. A mover's outline keeps the others in sight on their own.
TEAM_COLOURS = ("teal", "pink", "yellow", "purple")


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    known = game.has_word or game.turn_state is TurnState.OVER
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
            _side(game, each, colour) for each, colour in zip(game.standings, TEAM_COLOURS, strict=False)
        ),
        track=() if game.own_board else tuple(_square(game, index) for index in range(len(game.track))),
        turn=_turn(talk),
        gallery=gallery_view(talk),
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
        role=text("page.picturist", name=each.picturist) if drawing else ", ".join(each.team.members),
        awaited=each is game.turn and not game.winner,
        members=each.team.members,
        picturist=each.picturist if drawing else "",
    )


def _square(game: Game, index: int) -> Square:
    square = next((each.square for each in game.standings if each.position == index), game.track[index])
    kind = "all_play" if square.all_play else "" if square.category else "wild"
    kind = {0: "start", game.finish: "finish"}.get(index, kind)
    category = game.category_on(square)
    return Square(category.colour, kind, category.label) if category else Square(kind=kind)


def _turn(talk: Talk) -> Turn:
    game: Game = talk.game
    if not game.has_word:
        return Turn(game.turn.name, rolls=_rolls(talk))
    category = game.word.category if game.word else game.category
    label = category.label if category else text("classic.any_category") if game.category else ""
    colour = game.category.colour if game.category else ""
    return Turn(game.turn.name, label, colour, game.all_play, game.for_the_game, _rolls(talk))


def _rolls(talk: Talk) -> tuple[Roll, ...]:
    """Each team's last roll since the timer last ran."""
    since = takewhile(
        lambda past: not isinstance(past.played.move, state.StartWord), reversed(talk.match.past)
    )
    pips: dict[str, int] = {}
    for past in since:
        if isinstance(move := past.played.move, state.Roll):
            pips.setdefault(past.game.turn.name, move.pips)
    return tuple(Roll(*roll) for roll in reversed(pips.items()))
