"""The story of Co-Op and of Practice, in which nobody at the table is against anybody else."""

from collections.abc import Iterator
from itertools import takewhile

from assistant.game import coop, practice
from assistant.game.boards import Result
from assistant.story import guesses
from assistant.story.remark import Award, Remark, award, best_at, last_run, one_each, remark

# Cards down at one time, from which drawing level is a comeback.
COMEBACK = 2


def coop_remark(game: coop.Game) -> Remark | None:
    """Returns a remark about the card just turned."""
    cards = game.cards
    if not cards:
        return None
    leads = [2 * sum(cards[:count]) - count for count in range(1, len(cards) + 1)]
    behind = -min(takewhile(lambda lead: lead < 0, reversed(leads[:-1])), default=0)
    if leads[-1] == 0 and behind >= COMEBACK:
        return remark("coop_level", count=behind)
    if (run := last_run(cards, True)) in guesses.STREAKS:
        return remark("coop_streak", count=run)
    if last_run(cards, False) == guesses.DROUGHT:
        return remark("coop_slump")
    return None


def coop_reaction(game: coop.Game) -> Remark | None:
    """Returns the AI's reaction to the last board, unless the last card was lost without one."""
    if not game.gallery or (last := game.gallery[-1]).round != len(game.cards):
        return None
    found = guesses.reaction(game.gallery, last.by, last.round) if len(game.drawers) == 1 else None
    # Runs are the table's, and not one drawer's.
    return found if found and found.kind not in ("streak", "streak_over", "at_last") else None


def coop_awards(game: coop.Game) -> tuple[Award, ...]:
    earned = [
        *guesses.drawing_honours(game.players, game.gallery),
        *_explainers(game),
        *guesses.drawing_mentions(game.players, game.gallery),
    ]
    return one_each(game.players, earned)


def _explainers(game: coop.Game) -> Iterator[Award]:
    # Only a pair who give their own clues have a round with one board.
    rounds = [board.round for board in game.gallery]
    alone = [board for board in game.gallery if rounds.count(board.round) == 1 and board.result is Result.GOT]
    if len(game.players) == coop.PAIR and not game.host_gives:
        explained = {name: sum(board.by != name for board in alone) for name in game.players}
        for name in best_at(explained, at_least=1):
            yield award("explainer", name, count=explained[name])


def practice_remark(game: practice.Game) -> Remark | None:
    """Returns a remark about the word just ended."""
    results = [board.result for board in game.gallery]
    if (run := last_run(results, Result.GOT)) in guesses.STREAKS:
        return remark("practice_streak", count=run)
    if run == 1 and last_run(results[:-1], Result.MISSED) >= guesses.DROUGHT:
        return remark("at_last", name=game.player)
    return None


def practice_awards(game: practice.Game) -> tuple[Award, ...]:
    players = [game.player]
    runs = [each for each in guesses.drawing_honours(players, game.gallery) if each.kind == "on_a_roll"]
    return one_each(players, [*runs, *guesses.drawing_mentions(players, game.gallery)])
