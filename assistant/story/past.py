"""Finished games in brief, and what they add up to. Lists of them are oldest first.

Players are known by name alone, whatever its case.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.game import classic, coop, practice
from assistant.game.outcome import Phase
from assistant.story import guesses
from assistant.story.remark import Remark, best_at, last_run, remark

RACES = ("versus", "free")
CONTESTS = (*RACES, "classic")


@dataclass(frozen=True)
class PastGame:
    mode: str
    players: tuple[str, ...]
    # Nobody in Practice, or in a game of Co-Op that the AI won.
    winners: tuple[str, ...] = ()
    team: str = ""
    rounds: int = 0
    # The length of the track; in Co-Op and Practice, how many drawings the AI got.
    score: int = 0
    # The AI's worst: the clue, and its guess.
    blunder: tuple[str, str] | None = None

    def has(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self.players)

    def won_by(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self.winners)


def in_brief(mode: str, game: Any) -> PastGame | None:
    """Returns the summary of a game, or None if it isn't over."""
    if game.phase is not Phase.OVER:
        return None
    if isinstance(game, classic.Game):
        players = tuple(name for standing in game.standings for name in standing.team.players)
        return PastGame(mode, players, game.turn.team.players, game.turn.name, game.round, game.turn.position)
    worst = guesses.worst_blunder(game.gallery)
    blunder = (worst.clue, guesses.guess_of(worst)) if worst and worst.clue else None
    if isinstance(game, practice.Game):
        return PastGame(mode, (game.player,), (), "", game.round, game.score, blunder)
    if isinstance(game, coop.Game):
        winners = game.players if game.winner == coop.PLAYERS_WIN else ()
        return PastGame(mode, game.players, winners, "", game.round, game.face_up, blunder)
    return PastGame(mode, game.players, (game.winner,), "", game.round.number, game.winning_space, blunder)


def last_winner(past: Sequence[PastGame]) -> list[Remark]:
    """Tells who won last. Practice has no winner, so it is told only where nothing else was played."""
    if not past:
        return [remark("no_past")]
    game = next((game for game in reversed(past) if game.mode != "practice"), past[-1])
    if game.mode == "classic":
        return [remark("last_team", team=game.team, names=game.winners)]
    if game.mode in RACES:
        name = game.winners[0]
        run = _winning_run(past, name)
        last = remark("last_race", name=name, mode=game.mode, rounds=game.rounds)
        return [last, remark("last_run", count=run)] if run > 1 else [last]
    kind = (
        "last_practice" if game.mode == "practice" else "last_coop_won" if game.winners else "last_coop_lost"
    )
    return [remark(kind, names=game.players, score=game.score)]


def _winning_run(past: Sequence[PastGame], name: str) -> int:
    return last_run([game.won_by(name) for game in past if game.mode in CONTESTS and game.has(name)], True)


def records(past: Sequence[PastGame]) -> list[Remark]:
    if not past:
        return [remark("no_past")]
    return [remark("games_played", count=len(past)), *_records(past)]


def _records(past: Sequence[PastGame]) -> Iterator[Remark]:
    spelt = {name.casefold(): name for game in past for name in game.players}
    wins = Counter(spelt[name.casefold()] for game in past if game.mode in CONTESTS for name in game.winners)
    if champions := best_at(wins, at_least=1):
        kind = "most_wins" if len(champions) == 1 else "most_wins_shared"
        yield remark(kind, names=champions, count=wins[champions[0]])
    if races := [game for game in past if game.mode in RACES]:
        # A short track makes any win quick, so only games of the usual length are compared.
        spaces, count = Counter(game.score for game in reversed(races)).most_common(1)[0]
        quickest = min((game for game in races if game.score == spaces), key=lambda game: game.rounds)
        if count > 1:
            yield remark("quickest_win", name=quickest.winners[0], rounds=quickest.rounds, spaces=spaces)
    for mode in ("coop", "practice"):
        if best := max((game for game in past if game.mode == mode), key=lambda g: g.score, default=None):
            yield remark(f"best_{mode}", names=best.players, score=best.score)
    if blunder := next((game.blunder for game in reversed(past) if game.blunder), None):
        yield remark("old_blunder", word=blunder[0], guess=blunder[1])


def head_to_head(past: Sequence[PastGame], name: str, other: str) -> list[Remark]:
    """Tells how often each of two players won the games that they played on opposite sides."""
    met = [game for game in past if game.mode in CONTESTS and game.has(name) and game.has(other)]
    wins = {
        one: sum(game.won_by(one) and not game.won_by(two) for game in met)
        for one, two in ((name, other), (other, name))
    }
    if not any(wins.values()):
        return [remark("never_met", name=name, other=other)]
    ahead, behind = sorted(wins, key=lambda each: -wins[each])
    kind = "rivals_level" if wins[ahead] == wins[behind] else "rivals"
    return [remark(kind, name=ahead, other=behind, count=wins[ahead], lost=wins[behind])]


def milestone(past: Sequence[PastGame]) -> list[Remark]:
    """Tells what the latest game means for its winner."""
    if not past or past[-1].mode not in RACES:
        return []
    name = past[-1].winners[0]
    if (run := _winning_run(past, name)) > 1:
        return [remark("wins_running", name=name, count=run)]
    earlier = [game for game in past[:-1] if game.mode in CONTESTS and game.has(name)]
    if len(earlier) >= 2 and not any(game.won_by(name) for game in earlier):
        return [remark("first_win", name=name)]
    return []
