import json

import pytest

from assistant.dialogue.lines import plain
from assistant.dialogue.narration.story_lines import told
from assistant.dialogue.state.match import Opening, Played
from assistant.dialogue.state.preferences import Options
from assistant.storage import history
from assistant.storage.history import past_games
from assistant.storage.journal import Journal
from assistant.story import past
from assistant.story.past import PastGame
from fixtures.played import played, setup_for

THREE = ("Ana", "Ben", "Cy")


def race(winner, rounds=10, spaces=18, players=THREE):
    return PastGame("versus", players, (winner,), rounds=rounds, score=spaces)


def said(remarks):
    return " ".join(plain(told(each)) for each in remarks)


def save(home, mode, seed, moves_left_out=0):
    games, moves = played(mode, seed)
    journal = Journal(home)
    journal.add(Opening(mode, setup_for(mode), Options()))
    for move in moves[: len(moves) - moves_left_out]:
        journal.add(Played(move))
    journal.close()
    return games[-1]


def test_the_last_winner_is_from_the_last_game_that_had_one():
    games = [
        race("Ben"),
        race("ana", players=("ana", "Ben", "Cy")),
        race("Ana", 9),
        PastGame("practice", ("Cy",)),
    ]
    assert said(past.last_winner(games)) == (
        "Ana won the last game of Versus, in 9 rounds. That made two wins in a row."
    )
    assert said(past.last_winner([PastGame("coop", ("Ana", "Ben"), score=5)])).startswith("I did")
    assert said(past.last_winner([])) == said(past.records([])) != ""


def test_records_compare_like_with_like():
    games = [
        race("Ben", 8),
        race("Ana", 2, spaces=4),
        race("Ana"),
        PastGame("coop", THREE[:2], THREE[:2], score=7),
    ]
    assert said(past.records(games)) == (
        "We've finished 4 games. Ana has the most wins, with 2. The quickest race to 18 was Ben's, "
        "in 8 rounds. The Co-Op record is 7 cards face up, by Ana and Ben."
    )


def test_a_head_to_head_counts_only_games_in_which_they_were_rivals():
    together = PastGame("classic", (*THREE, "Dee"), ("Ana", "Ben"), "Owls")
    without_ben = race("Ana", players=("Ana", "Cy", "Dee"))
    games = [race("Ben"), race("Ben"), race("Ana"), race("Cy"), together, without_ben]
    assert said(past.head_to_head(games, "Ana", "Ben")) == "Ben leads Ana, 2 wins to 1."
    assert said(past.head_to_head(games, "Ana", "Zoe")) == "Neither Ana nor Zoe has beaten the other yet."


@pytest.mark.parametrize(
    ("winners", "kind"), [("AAB", "first_win"), ("BAA", "wins_running"), ("ABA", None), ("A", None)]
)
def test_a_win_is_set_among_the_earlier_ones(winners, kind):
    found = past.milestone([race({"A": "Ana", "B": "Ben"}[winner]) for winner in winners])
    assert [each.kind for each in found] == [kind] * bool(kind)


def test_finished_games_of_every_mode_are_read_in_order(tmp_path):
    last = [save(tmp_path, mode, 1) for mode in ("versus", "coop", "practice", "classic")]
    save(tmp_path, "versus", 2, moves_left_out=1)
    games = past_games(tmp_path)
    assert [game.mode for game in games] == ["versus", "coop", "practice", "classic"]
    assert (games[0].winners, games[1].score, games[2].score, games[3].team) == (
        (last[0].winner,),
        last[1].face_up,
        last[2].score,
        last[3].winner,
    )
    assert all(said(past.last_winner([game]) + past.records([game])) for game in games)


def test_a_damaged_or_newer_game_is_passed_over_and_left_alone(tmp_path):
    save(tmp_path, "practice", 1)
    good = (tmp_path / "games/game-0001.jsonl").read_bytes()
    bad = {2: good.replace(b"Ana", b"Zoe"), 3: good.replace(b'"format": 1', b'"format": 99'), 4: b"\xff\0"}
    for number, content in bad.items():
        (tmp_path / f"games/game-000{number}.jsonl").write_bytes(content)
    (tmp_path / "games/game-0005.jsonl").mkdir()
    (tmp_path / "games/history.json").write_text("{", encoding="utf-8")
    assert [game.players for game in past_games(tmp_path)] == [("Ana",)]
    assert all((tmp_path / f"games/game-000{number}.jsonl").read_bytes() == bad[number] for number in bad)


def test_a_game_is_replayed_once_unless_it_changes(tmp_path, monkeypatch):
    save(tmp_path, "coop", 1)
    save(tmp_path, "practice", 1)
    first = past_games(tmp_path)
    replayed, replay = [], history.replay
    monkeypatch.setattr(history, "replay", lambda content: replayed.append(content) or replay(content))
    assert past_games(tmp_path) == first and not replayed
    path = tmp_path / "games/game-0002.jsonl"
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    assert past_games(tmp_path) == first[:1] and len(replayed) == 1
    assert json.loads((tmp_path / "games/history.json").read_bytes())["format"] == 1


def test_an_empty_home_has_no_past_and_stays_empty(tmp_path):
    assert past_games(tmp_path) == () and not list(tmp_path.iterdir())
