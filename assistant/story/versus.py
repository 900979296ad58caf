"""The story of Versus and Free Play: the bets, the race, and the end.

A round has room for little. It gets the stakes of one board, one reaction from the AI, and one headline.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from assistant.game.boards import Board, Result
from assistant.game.scoring import Advance, PlaceToken, Token, Way, ways_to_advance
from assistant.game.versus.state import Game, Round
from assistant.story import guesses
from assistant.story.remark import Award, Remark, award, best_at, deficit, leader, one_each, remark

# Four spaces is possible but rare, so a player is told to be within reach at three.
REACH = 3
COMEBACK = 3
RUNAWAY = 5
PERFECT = len(Way)
# More names than this in a row are a roll call.
MOST_NAMES = 3
# A headline that isn't about the lead is not repeated within this many rounds.
ROUNDS_BETWEEN = 4


@dataclass(frozen=True)
class Scored:
    """A round that has been played out, other than a tie-break."""

    number: int
    tokens: tuple[PlaceToken, ...]
    boards: tuple[Board, ...]
    # Empty where the table keeps its own score.
    advances: tuple[Advance, ...]
    before: Mapping[str, int]
    after: Mapping[str, int]


def scored_rounds(games: Sequence[Game]) -> list[Scored]:
    return [
        Scored(
            before.round.number,
            before.round.tokens,
            after.gallery[len(before.gallery) :],
            after.last_advances if before.host_keeps_score else (),
            before.positions,
            after.positions,
        )
        for before, after in pairwise(games)
        if len(after.gallery) > len(before.gallery) and not before.round.tiebreak
    ]


def judged_boards(game: Game) -> list[Board]:
    # A winning tie-break's boards are in the gallery as well as in the round.
    return guesses.counted(game.gallery if game.winner else [*game.gallery, *game.round.boards.values()])


def stakes(game: Game, player: str) -> Remark | None:
    """Tells what rides on this player's board, before the guess at it."""
    now = game.round
    if now.tiebreak:
        return remark("stakes_tiebreak", name=player)
    if finisher := _could_finish(game, player):
        return remark("stakes_finish", name=finisher)
    if player != _featured(now):
        return None
    backers, doubters = _bettors(now, player, Token.PLUS), _bettors(now, player, Token.MINUS)
    others = len(now.players) - 1
    if len(doubters) == others:
        return remark("stakes_all_against", name=player)
    if len(backers) == others and not doubters:
        return remark("stakes_all_for", name=player)
    if len(backers) == len(doubters):
        return remark("stakes_split", name=player, count=len(backers))
    side, bettors = ("for", backers) if len(backers) > len(doubters) else ("against", doubters)
    return remark(f"stakes_{side}", name=player, count=len(bettors))


def _bettors(now: Round, player: str, token: Token) -> list[str]:
    placed = {placed.by for placed in now.tokens if (placed.token, placed.on) == (token, player)}
    return [name for name in now.players if name in placed]


def _featured(now: Round) -> str | None:
    """Returns whose board has the most riding on it. Ties go round the table, so nobody is picked on."""

    def interest(player: str) -> tuple[bool, int, int]:
        plus, minus = (len(_bettors(now, player, token)) for token in Token)
        return minus == len(now.players) - 1, max(plus, minus), plus + minus

    first = now.number % len(now.players)
    best = max(now.players[first:] + now.players[:first], key=interest)
    return best if interest(best)[1] >= 2 else None


def _could_finish(game: Game, player: str) -> str | None:
    """Returns whoever this one verdict could be the first to carry to the finish."""
    now = game.round
    known = {name: board.result for name, board in now.boards.items() if board.result}

    def finishers(results: Mapping[str, Result]) -> list[str]:
        return [
            name
            for name in now.players
            if game.positions[name] + len(ways_to_advance(name, now.players, now.tokens, results))
            >= game.spaces
        ]

    if not game.host_keeps_score or finishers(known):
        return None
    could = [name for result in (Result.GOT, Result.MISSED) for name in finishers({**known, player: result})]
    return could[0] if len(set(could)) == 1 else None


def after_verdict(before: Game, after: Game, player: str) -> list[Remark]:
    """Returns the AI's reaction, and who was right about the board whose stakes were told."""
    now, boards = before.round, judged_boards(after)
    if len(boards) <= len(judged_boards(before)) or now.tiebreak:
        return []
    board = next(board for board in reversed(boards) if board.by == player)
    called = _who_was_right(now, board) if player == _featured(now) else None
    return [each for each in (guesses.reaction(boards, player, now.number), called) if each]


def _who_was_right(now: Round, board: Board) -> Remark:
    got = board.result is Result.GOT
    right = _bettors(now, board.by, Token.PLUS if got else Token.MINUS)
    others = len(now.players) - 1
    if got and len(_bettors(now, board.by, Token.MINUS)) == others:
        return remark("upset", name=board.by)
    if not right:
        return remark("nobody_right_got" if got else "nobody_right_missed", name=board.by)
    if len(right) == others > 1:
        return remark("all_right")
    return (
        remark("right", names=right) if len(right) <= MOST_NAMES else remark("many_right", count=len(right))
    )


def headline(games: Sequence[Game]) -> Remark | None:
    """Returns the one thing most worth saying about the round that the last move ended."""
    game, rounds = games[-1], scored_rounds(games)
    if game.winner or game.round.tiebreak or not scored_rounds(games[-2:]):
        return None
    last_said: dict[tuple[str, object], int] = {}
    found = None
    for count, scored in enumerate(rounds, 1):
        found = None
        for candidate, rest in _headlines(rounds[:count], game.spaces):
            key = candidate.kind, candidate.details.get("names") if candidate.kind == "match_point" else None
            if scored.number - last_said.get(key, -rest) >= rest:
                found, last_said[key] = candidate, scored.number
                break
    return found


def _headlines(rounds: Sequence[Scored], spaces: int) -> Iterator[tuple[Remark, int]]:
    """Yields headlines, best first, each with the rounds that must pass before another of its kind."""
    now = rounds[-1]
    if now.advances:
        yield from _race_headlines(rounds, spaces)
    results = [board.result for board in guesses.counted(now.boards)]
    if len(results) >= 3 and len(set(results)) == 1:
        yield remark("sweep" if results[0] is Result.GOT else "whitewash"), ROUNDS_BETWEEN
    if now.advances and len(now.after) > 2:
        if len(set(now.after.values())) == 1 and leader(now.before):
            yield remark("all_level"), ROUNDS_BETWEEN
        elif 2 * max(now.after.values()) >= spaces and max(now.after.values()) - min(now.after.values()) <= 2:
            yield remark("close"), ROUNDS_BETWEEN


def _race_headlines(rounds: Sequence[Scored], spaces: int) -> Iterator[tuple[Remark, int]]:
    now = rounds[-1]
    near = tuple(name for name, space in now.after.items() if space and spaces - space <= REACH)
    if len(near) == 1:
        left = spaces - now.after[near[0]]
        yield remark("match_point", names=near, count=left), 2
    elif near:
        yield remark("match_point_shared", names=near) if len(near) == 2 else remark("match_point_open"), 2
    ahead, was = leader(now.after), leader(now.before)
    if ahead and ahead != was:
        leaders = [name for scored in rounds[:-1] if (name := leader(scored.after))]
        if (behind := _deficit_since_leading(rounds[:-1], ahead)) >= COMEBACK:
            yield remark("comeback", name=ahead, count=behind), 1
        elif now.number == 1:
            yield remark("first_lead", name=ahead), 1
        elif was:
            yield remark("overtakes", name=ahead, other=was), 1
        else:
            yield remark("lead_again" if ahead in leaders else "lead", name=ahead), 1
    for advance in now.advances:
        if len(advance.ways) == PERFECT:
            yield remark("perfect", name=advance.player), 2
    top = best_at(now.after, at_least=1)
    if was in top and len(top) == 2:
        yield remark("level", name=next(name for name in top if name != was), other=was), 2
    if ahead and (gap := _margin(now.after)) >= RUNAWAY:
        yield remark("runaway", name=ahead, count=gap), ROUNDS_BETWEEN
    for advance in now.advances:
        was_behind, is_behind = deficit(now.before, advance.player), deficit(now.after, advance.player)
        if 0 < is_behind <= 2 and was_behind - is_behind >= 2:
            yield remark("closing", name=advance.player, count=is_behind), ROUNDS_BETWEEN


def _deficit_since_leading(rounds: Sequence[Scored], name: str) -> int:
    worst = 0
    for scored in rounds:
        worst = 0 if leader(scored.after) == name else max(worst, deficit(scored.after, name))
    return worst


def _margin(positions: Mapping[str, int]) -> int:
    first, second, *_ = sorted(positions.values(), reverse=True)
    return first - second


def recap(games: Sequence[Game]) -> list[Remark]:
    """Tells how the game was won, and how the AI did."""
    return [*_how_it_was_won(games), *guesses.own_recap(games[-1].gallery)]


def _how_it_was_won(games: Sequence[Game]) -> list[Remark]:
    game = games[-1]
    rounds = [scored for scored in scored_rounds(games) if scored.advances]
    if not game.winner or not game.host_keeps_score or len(rounds) < 2:
        return []
    leaders = [name for scored in rounds if (name := leader(scored.after))]
    changes = sum(one != other for one, other in pairwise(leaders))
    worst = max(rounds, key=lambda scored: deficit(scored.after, game.winner or ""))
    details = {"name": game.winner, "rounds": game.round.number}
    if (behind := deficit(worst.after, game.winner)) >= COMEBACK:
        return [Remark("recap_comeback", {**details, "count": behind, "round": worst.number})]
    if game.round.tiebreak:
        return [Remark("recap_tiebreak", details)]
    if not behind:
        return [Remark("recap_never_behind", details)]
    if changes >= 3:
        return [Remark("recap_seesaw", {**details, "count": changes})]
    margin = _margin(game.positions)
    return [Remark("recap_narrow" if margin == 1 else "recap_margin", {**details, "count": margin})]


def awards(games: Sequence[Game]) -> tuple[Award, ...]:
    game, rounds = games[-1], scored_rounds(games)
    players = list(game.positions)
    best_artists = list(guesses.drawing_honours(players, game.gallery))
    earned = [
        *(each for each in best_artists if each.kind == "old_master"),
        *_betting_honours(players, rounds),
        *best_artists,
        *guesses.drawing_mentions(players, game.gallery),
    ]
    return one_each(players, earned)


def _betting_honours(players: Sequence[str], rounds: Sequence[Scored]) -> Iterator[Award]:
    ways = Counter(
        (each.player, way) for scored in rounds for each in scored.advances for way, _ in each.ways
    )
    tokens = [token for scored in rounds for token in scored.tokens]
    right = {name: ways[name, Way.PLUS] + ways[name, Way.MINUS] for name in players}
    for name in best_at(right, at_least=2):
        yield award("mind_reader", name, count=right[name], bets=sum(token.by == name for token in tokens))
    upsets = {name: ways[name, Way.AGAINST_THE_ODDS] for name in players}
    for name in best_at(upsets, at_least=1):
        yield award("underdog", name, count=upsets[name])
    pluses = [token for token in tokens if token.token is Token.PLUS]
    backed = {name: sum(token.on == name for token in pluses) for name in players}
    if len(favourites := best_at(backed, at_least=3)) == 1:
        yield award("favourite", favourites[0], count=backed[favourites[0]])
    for (name, other), count in Counter((token.by, token.on) for token in pluses).most_common():
        if count >= 4 and 3 * count >= 2 * len(rounds):
            yield award("loyal_fan", name, other=other, count=count)
