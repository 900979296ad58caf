from contextlib import suppress
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.effects import Remember
from assistant.dialogue.state.preferences import Memory
from assistant.storage.keeper import Keeper
from assistant.storage.memory import load_memory, store_memory
from assistant.storage.settings import Settings, load_settings, store_settings
from models.errors import Problem

SAMPLE = '# Ours\nwake_word = "Frida"  # short\nvolume = 1\n\n[pronunciations]\n"Siobhán" = "Shivawn"\n'


def write(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_settings_open_as_editors_save_them(home, encoding, line_end):
    write(home, SAMPLE.replace("\n", line_end).encode(encoding))
    assert load_settings(home) == Settings(wake_word="Frida", volume=1, pronunciations={"Siobhán": "Shivawn"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wakeword = 'Frida'", "no setting called 'wakeword'. Did you mean 'wake_word'"),
        ("volume = 'loud'", "volume can't be .loud.. It takes a number"),
        ("timers = maybe", "It takes true or false"),
        ("engine = big", 'It takes .*"whisper" or'),
        ("volume = 1\nvolume = 0.5", "there twice"),
        ("volume = 1\nFrida is best\nspaces = 9", 'line 2: "Frida is best" is not a setting'),
        ("[pronunciations]\nCy = 'Sigh'\nwakeword = 'Frida'", "Did you mean 'wake_word'"),
        ("rate_wpm = 9000", "rate_wpm must be from 80 to 400"),
        ("speech_pause_seconds = 0.1", "speech_pause_seconds must be from 0.2 to 3"),
        ("volume = nan", "volume must be from"),
        ("detail = 'lots'", 'It takes "brief" or "normal" or "full"'),
        ("\nspaces = ", "line 2"),
    ],
)
def test_a_mistake_is_named(home, text, cause):
    write(home, text)
    with pytest.raises(Problem, match=cause):
        load_settings(home)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("wake_word = Frida  # ours", {"wake_word": "Frida"}),
        ("wake_word = \u201cFrida\u201d", {"wake_word": "Frida"}),
        ("wake_word: Frida", {"wake_word": "Frida"}),
        ("timers = False\nreferee = no", {"timers": False, "referee": False}),
        ('timers = "false"\ndraw_seconds = "45"', {"timers": False, "draw_seconds": 45}),
        ("volume = 0,5", {"volume": 0.5}),
        ('mic = "C:\\Users\\ana\\talk.wav"', {"mic": "C:\\Users\\ana\\talk.wav"}),
        ("accessible_players = Ana, Mary Jane", {"accessible_players": ("Ana", "Mary Jane")}),
        (
            "accessible_players = [\n'Ana',\n]\nmirror = True",
            {"accessible_players": ("Ana",), "mirror": True},
        ),
        ("[pronunciations]\nSiobhán = Shivawn", {"pronunciations": {"Siobhán": "Shivawn"}}),
        (
            "[player_time_stretch]\nMary Jane = 2\nspaces = 9",
            {"player_time_stretch": {"Mary Jane": 2}, "spaces": 9},
        ),
    ],
)
def test_a_setting_typed_as_people_do_means_what_they_meant(home, text, meant):
    write(home, text)
    assert load_settings(home) == Settings(**meant)


def test_a_setting_added_below_a_table_counts_and_outlives_changes_by_voice(home):
    write(home, SAMPLE + 'wake_word = "Monet"\ndraw_seconds = 45  # for Gran\n')
    assert load_settings(home).wake_word == "Monet"
    store_settings(home, {"pronunciations": {"Cy": "Sigh"}, "wake_word": "Dali"})
    assert load_settings(home) == Settings(
        wake_word="Dali", volume=1, draw_seconds=45, pronunciations={"Cy": "Sigh"}
    )
    assert "# for Gran" in (home / "settings.toml").read_text()


def test_a_change_by_voice_keeps_comments_and_leaves_flags_out(home):
    write(home, SAMPLE)
    with_flags = replace(load_settings(home), port=1234)
    Keeper(home, with_flags).keep(
        [Remember(replace(with_flags, rate_wpm=300, pronunciations={"Cy": 'S"igh\n'}))]
    )
    assert load_settings(home) == Settings(
        wake_word="Frida", volume=1, rate_wpm=300, pronunciations={"Cy": 'S"igh\n'}
    )
    assert '# Ours\nwake_word = "Frida"  # short' in (home / "settings.toml").read_text()


def test_the_file_does_not_grow_with_each_change(home):
    write(home, SAMPLE)
    sizes = set()
    for rate in (200, 300, 400):
        store_settings(home, {"rate_wpm": rate})
        sizes.add((home / "settings.toml").stat().st_size)
    assert len(sizes) == 1


def test_a_file_broken_during_play_is_not_written_over(home):
    write(home, "spaces = ")
    with pytest.raises(Problem):
        store_settings(home, {"rate_wpm": 300})
    (home / "memory.json").write_text("{")
    with pytest.raises(Problem):
        store_memory(home, Memory())
    assert [(home / name).read_text() for name in ("settings.toml", "memory.json")] == ["spaces = ", "{"]


def test_memory_comes_back(home):
    store_memory(home, memory := Memory({"coop: ana, ben": 7}, {"classic": ("kite",)}))
    assert load_memory(home) == memory


VALUES = st.sampled_from(
    ["1", "-1", "1e999", "true", "''", "'x'", "[]", "[1]", "{}", "{a = 2}", "1979-05-27"]
)
KEYS = st.sampled_from([field.name for field in fields(Settings)])


@given(
    st.binary()
    | st.dictionaries(KEYS, VALUES, max_size=2).map(lambda d: "\n".join(map(" = ".join, d.items())))
)
def test_any_file_gives_usable_settings_or_a_problem(tmp_path_factory, content):
    write(home := tmp_path_factory.mktemp("home"), content)
    with suppress(Problem):
        settings = load_settings(home)
        assert 0 < settings.volume <= 1 <= settings.stretch_for("a")


@pytest.mark.parametrize("characters", [100_001, 6_000_000])
def test_a_file_that_is_too_long_is_refused_with_the_one_limit(home, characters):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.toml").write_text("#" * characters)
    with pytest.raises(Problem, match="limit is 100000 characters"):
        load_settings(home)
