"""The lines that tell where a game of Classic stands. None holds the word."""

from assistant.decks import Category
from assistant.dialogue.lines import Line, line, plain
from assistant.game.classic.state import Game, Standing
from assistant.game.classic.track import Square


def category_label(category: Category | None) -> str:
    return category.label if category else plain(line("classic.any_category"))


def square_name(square: Square) -> Line:
    colour = square.category.colour if square.category else "Wild"
    return line("classic.all_play_square" if square.all_play else "classic.square", colour=colour)


def category(game: Game) -> Line:
    """A table's own word may not be of its square's category, and the guessers are told the truth."""
    square = game.turn.square.category
    if square is None:
        return line("classic.wild_square")
    if game.word and game.word.category is not square:
        own = game.word.category
        return line("classic.other_category", category=own.label) if own else line("classic.no_category")
    return line("classic.category", colour=square.colour, category=square.label)


def turn(game: Game) -> Line:
    key = "final" if game.for_the_game else "all_play" if game.all_play else "turn"
    names = [standing.picturist for standing in game.sketching]
    return line(f"classic.{key}", cue="ready", team=game.turn.name, names=names, category=category(game))


def standing(game: Game) -> Line:
    first, second = sorted(game.standings, key=lambda each: -each.position)
    key = "classic.standing_on_own_board" if game.own_board else "classic.standing"
    return line(key, first=_place(game, first), second=_place(game, second), finish=game.finish)


def _place(game: Game, each: Standing) -> Line:
    if each.position in (0, game.finish):
        return line("classic.at_finish" if each.position else "classic.at_start", team=each.name)
    where = square_name(each.square) if game.own_board else each.position
    return line("classic.on_square", team=each.name, where=where)
