import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.state.match import Rewound
from assistant.storage.journal import Journal
from assistant.storage.journal_format import encode, replay
from models.errors import Problem
from tests.assistant.dialogue.tabletop import Tabletop


@pytest.fixture(scope="module")
def saved():
    table = Tabletop("free", ("Siobhán", "Ben", "Cy"))
    table.type("done", "both on Ben", "undo", "both on Cy", "use the blue clues", "both on Cy", "both on Ben")
    table.show()
    return table.saved


@pytest.fixture(scope="module")
def content(saved):
    lines, checksum = [], 0
    for what in saved:
        text, checksum = encode(what, checksum)
        lines.append(text)
    return b"".join(lines)


def stored(home, content):
    (home / "games").mkdir(parents=True)
    (home / "games" / "game-0001.jsonl").write_bytes(content)
    return Journal(home)


def test_a_file_cut_at_any_byte_keeps_every_whole_line(content):
    for length in range(content.index(b"\n"), len(content), 7):
        found = replay(content[:length])
        assert found.damaged_line is None
        assert found.good_bytes >= content[:length].rfind(b"\n") + 1


@pytest.mark.parametrize("tail", [b'{"move": "Jud', b"\0" * 50, b'{"mo\0\0\0\0": 1}\n', b""])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_play_goes_on_after_a_torn_last_line(home, saved, content, tail, line_end):
    *kept, _ = content.splitlines()
    journal = stored(home, line_end.join(kept) + (line_end + tail if tail else b""))
    journal.resume()
    journal.add(saved[-1])
    journal.close()
    assert Journal(home).resume().game == replay(content).match.game


@given(st.data())
def test_a_changed_byte_never_gives_a_different_game_in_silence(content, data):
    index = data.draw(st.integers(len(b'{"format": 1,'), len(content) - 2))
    found = replay(content[:index] + bytes([data.draw(st.integers(1, 255))]) + content[index + 1 :])
    assert found.damaged_line or found.match.game == replay(content).match.game


@given(st.binary() | st.text().map(str.encode) | st.sampled_from([b"[]", b"null", b"[" * 100_000]))
def test_anything_else_is_damage(junk):
    assert replay(junk).damaged_line


def test_resuming_replays_the_game_once(home, content, monkeypatch):
    replayed = []
    monkeypatch.setattr(
        "assistant.storage.journal.replay", lambda text: replayed.append(text) or replay(text)
    )
    journal = stored(home, content)
    journal.resume()
    journal.close()
    assert replayed == [content]


def test_a_missing_line_is_damage(content):
    lines = content.splitlines(keepends=True)
    assert replay(b"".join(lines[:3] + lines[4:])).damaged_line == 4


def test_a_newer_format_is_refused_and_left_alone(home, content):
    journal = stored(home, newer := content.replace(b'"format": 1', b'"format": 2'))
    with pytest.raises(Problem, match="newer sketchhost"):
        journal.resume()
    journal.close()
    assert (home / "games" / "game-0001.jsonl").read_bytes() == newer


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of files")
def test_a_correction_that_the_disk_has_no_room_for_leaves_the_game_as_it_was(home, content):
    import resource

    journal = stored(home, content)
    match = journal.resume()
    for entry in (Rewound(len(match.record)), *(moment.played for moment in match.record)):
        journal.add(entry)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(content) + 200, limits[1]))
    try:
        fault = journal.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    path = home / "games" / "game-0001.jsonl"
    assert (fault, path.read_bytes()) == ("file too large", content)
    journal.close()
    assert len(path.read_bytes()) > len(content)
    assert replay(path.read_bytes()).match.game == match.game


def test_two_new_games_in_one_home_get_a_file_each(home, saved):
    journals = Journal(home), Journal(home)
    for journal in journals:
        journal.add(saved[0])
        assert journal.flush() is None
    assert sorted(path.name for path in home.rglob("*.jsonl")) == ["game-0001.jsonl", "game-0002.jsonl"]
