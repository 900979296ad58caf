"""The story of Classic: runs, steals, the race round the track, and who drew what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from assistant.decks.categories import Category
from assistant.game.classic.state import DIE_FACES, Game, GotIt, Miss, SomeoneGotIt
from assistant.story.remark import (
    Award,
    Remark,
    award,
    best_at,
    deficit,
    last_run,
    leader,
    longest_run,
    one_each,
    remark,
)

STREAKS = (3, 5, 8)
DROUGHT = 3
# More than one roll can make up.
COMEBACK = DIE_FACES + 1


@dataclass(frozen=True)
class Word:
    """One that has been drawn, and is over."""

    team: str
    # By team.
    picturists: Mapping[str, str]
    category: Category | None
    # Unknown with the boxed cards.
    word: str | None
    guessed_by: str | None


def words_drawn(games: Sequence[Game], moves: Sequence[object]) -> list[Word]:
    """Lists the words that were drawn, each with how it ended.

    The moves between the states are needed, as a right guess by a team on Finish moves nobody.
    """
    return [
        Word(
            before.turn.name,
            {standing.name: standing.picturist for standing in before.sketching},
            before.category,
            before.word.word if before.word else None,
            None if isinstance(move, Miss) else after.turn.name,
        )
        for (before, after), move in zip(pairwise(games), moves, strict=True)
        if isinstance(move, GotIt | Miss) or (isinstance(move, SomeoneGotIt) and not before.all_play)
    ]


def _positions(game: Game) -> dict[str, int]:
    return {standing.name: standing.position for standing in game.standings}


def after_word(games: Sequence[Game], moves: Sequence[object]) -> Remark | None:
    """Returns a remark about the word that the last move ended."""
    words = words_drawn(games, moves)
    if not words_drawn(games[-2:], moves[-1:]) or games[-1].winner or not (team := words[-1].guessed_by):
        return None
    if (run := last_run([word.guessed_by for word in words], team)) in STREAKS:
        return remark("team_streak", team=team, count=run)
    own = [word.guessed_by == team for word in words[:-1] if team in word.picturists]
    if last_run(own, False) >= DROUGHT:
        return remark("team_at_last", team=team)
    hard = [word for word in words if word.category is Category.DIFFICULT and word.guessed_by]
    if hard and hard[-1] is words[-1] and len(hard) % 3 == 1:
        return remark("difficult_done", name=words[-1].picturists[team])
    return None


def after_roll(games: Sequence[Game]) -> Remark | None:
    """Returns a remark about the move along the track that the last move made."""
    game = games[-1]
    team, before, after = game.turn.name, _positions(games[-2]), _positions(game)
    if game.own_board or after[team] <= before[team] or game.for_the_game:
        return None
    rivals = max(each.position for each in game.others)
    if leader(after) == team != leader(before) and rivals:
        behind = _deficit_since_leading(games[:-1], team)
        return remark("team_comeback" if behind >= COMEBACK else "team_lead", team=team, count=behind)
    if before[team] < game.finish - DIE_FACES <= after[team]:
        return remark("team_in_reach", team=team)
    return remark("team_level") if after[team] == rivals else None


def _deficit_since_leading(games: Sequence[Game], team: str) -> int:
    worst = 0
    for positions in map(_positions, games):
        worst = 0 if leader(positions) == team else max(worst, deficit(positions, team))
    return worst


def recap(games: Sequence[Game], moves: Sequence[object]) -> list[Remark]:
    game, words = games[-1], words_drawn(games, moves)
    if not (team := game.winner):
        return []
    second = max(game.others, key=lambda each: each.position)
    details = {"team": team, "other": second.name}
    guessed = remark("recap_words", got=sum(bool(word.guessed_by) for word in words), seen=len(words))
    behind = max(deficit(_positions(each), team) for each in games)
    gap = game.finish - second.position
    if game.own_board or not game.for_the_game:
        return [guessed]
    if behind >= COMEBACK:
        return [Remark("recap_team_comeback", {**details, "count": behind}), guessed]
    kind = "recap_team_margin" if gap else "recap_team_both_home"
    return [Remark(kind, {**details, "count": gap}), guessed]


def awards(games: Sequence[Game], moves: Sequence[object]) -> tuple[Award, ...]:
    teams = {player: standing.name for standing in games[-1].standings for player in standing.team.players}
    return one_each(list(teams), list(_earned(teams, words_drawn(games, moves))))


def _earned(teams: Mapping[str, str], words: Sequence[Word]) -> Iterator[Award]:
    drawn = Counter(name for word in words for name in word.picturists.values())
    won = {
        name: [word for word in words if word.guessed_by and word.picturists[word.guessed_by] == name]
        for name in teams
    }
    for name in best_at({name: len(own) for name, own in won.items()}, at_least=2):
        yield award("golden_pencil", name, got=len(won[name]), seen=drawn[name])
    races = {name: sum(len(word.picturists) > 1 for word in own) for name, own in won.items()}
    for name in best_at(races, at_least=1):
        yield award("quick_draw", name, count=races[name])
    for name, own in won.items():
        if hard := [word for word in own if word.category is Category.DIFFICULT]:
            yield award("fearless", name, count=len(hard))
    for name, own in won.items():
        if named := [word.word for word in own if word.word]:
            yield award("worth_framing", name, word=max(named, key=len))
    for name, own in won.items():
        if own:
            yield award("steady_hand", name, count=len(own))
    for name, team in teams.items():
        if (run := longest_run([word.guessed_by for word in words], team)) >= STREAKS[0]:
            yield award("team_player", name, count=run)
    for name in teams:
        if drawn[name] > len(won[name]):
            yield award("misunderstood", name, count=drawn[name] - len(won[name]))
    for name in teams:
        yield award("good_sport", name)
