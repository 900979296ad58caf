import numpy as np
import soundfile

from fixtures.voices import speak
from intents.listening.recordings import SAMPLE_RATE_HZ
from tests.assistant.cli.program import drawing_of, json_lines, run

VOICE = "flite:rms"


def recording(folder, text):
    path, pause = folder / f"{text}.wav", np.zeros(SAMPLE_RATE_HZ // 2, np.float32)
    soundfile.write(
        path,
        np.concatenate([pause, speak(text, VOICE) if text != "silence" else pause, pause]),
        SAMPLE_RATE_HZ,
    )
    return path


def test_guess_gives_a_line_for_each_file_and_fails_for_one_it_cannot_read(tmp_path):
    drawing_of("ladder", tmp_path)
    done = run("guess", "--json", "missing.png", "./ladder.png", cwd=tmp_path)
    missing, ladder = json_lines(done)
    assert done.returncode == 1
    assert (missing["file"], missing["guesses"], bool(missing["problem"])) == ("missing.png", [], True)
    assert (ladder["file"], ladder["guesses"][0]["word"], ladder["problem"]) == (
        "./ladder.png",
        "ladder",
        None,
    )
    confidences = [guess["confidence"] for guess in ladder["guesses"]]
    assert (len(confidences), confidences) == (5, sorted(confidences, reverse=True))


def test_with_a_light_set_up_guess_keeps_to_the_given_words_and_reports_unknown_ones(tmp_path, home):
    home.mkdir()
    (home / "settings.toml").write_text("light = true")
    (tmp_path / "words.txt").write_text("cat\nbike\nwombat\n")
    done = run("guess", "--json", "--words", tmp_path / "words.txt", drawing_of("ladder", tmp_path))
    assert {guess["word"] for guess in json_lines(done)[0]["guesses"]} == {"cat", "bicycle"}
    assert "wombat" in done.stderr and "setup --no-light" in done.stderr


def test_hear_gives_a_line_for_each_move_and_at_least_one_for_each_file(tmp_path):
    texts = [
        "Plus on Ben and minus on Maria",
        "Pass the crisps please",
        "silence",
        "Picasso, what's the score",
    ]
    files = [*(recording(tmp_path, text) for text in texts), "missing.wav"]
    done = run("hear", "--json", "--phase", "tokens", "--players", "Ana,Ben,María", *files)
    lines = json_lines(done)
    assert [(line["intent"], line["slots"]) for line in lines] == [
        ("place_token", {"token": "plus", "on": "Ben"}), ("place_token", {"token": "minus", "on": "María"}),
        (None, {}), (None, {}), ("score", {}), (None, {}),
    ]  # fmt: skip
    assert 0 <= lines[0]["start"] < 1 < lines[0]["end"]
    assert (done.returncode, "missing.wav" in lines[-1]["problem"]) == (1, True)


def test_doctor_names_a_fault_with_its_fix_and_shows_what_the_network_sees(tmp_path):
    seen = tmp_path / "seen.png"
    done = run(
        "doctor",
        "--mic",
        "no such microphone",
        "--speaker",
        "none",
        "--picture",
        drawing_of("ladder", tmp_path),
        "--out",
        seen,
    )
    assert done.returncode == 1
    assert "FAULT microphone" in done.stdout
    assert "its guess is ladder" in done.stdout
    assert seen.read_bytes().startswith(b"\x89PNG")


def test_print_writes_a_pdf(tmp_path):
    assert (
        run("print", "--only", "tokens", "--paper", "letter", "--out", tmp_path / "kit.pdf").returncode == 0
    )
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_hear_judges_each_line_of_a_text_afresh(tmp_path):
    lines = ["it'll get Ben's but not Cy's", "", "Picasso", "thank you", "Picasso, thank you"]
    (tmp_path / "said.txt").write_text("\r\n".join(lines), "utf-16")
    (tmp_path / "done.txt").write_text("done")
    done = run("hear", "--text", "--json", "--phase", "tokens", "missing.txt", "said.txt", cwd=tmp_path)
    missing, *heard = json_lines(done)
    assert (done.returncode, missing["file"], bool(missing["problem"])) == (1, "missing.txt", True)
    assert [(line["line"], line["intent"], line["slots"]) for line in heard] == [
        (1, "place_token", {"token": "plus", "on": "Ben"}),
        (1, "place_token", {"token": "minus", "on": "Cy"}),
        (2, None, {}), (3, "wake", {}), (4, None, {}), (5, "thanks", {}),
    ]  # fmt: skip
    (asked,) = json_lines(
        run("hear", "--text", "--json", "--mode", "coop", "--phase", "drawing", tmp_path / "done.txt")
    )
    assert (asked["intent"], asked["asked"]) == (None, "done")
