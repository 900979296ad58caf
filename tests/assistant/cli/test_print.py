import pypdfium2
import pytest

from tests.assistant.cli.program import run


@pytest.mark.parametrize(("wake_word", "printed"), [("Dalí", '"Dalí"'), ("Dürer Шишкин", '"______________"')])
def test_a_wake_word_that_the_font_lacks_is_left_to_be_written_in(home, tmp_path, wake_word, printed):
    home.mkdir()
    (home / "settings.toml").write_text(f'wake_word = "{wake_word}"', encoding="utf-8")
    done = run("print", "--only", "commands", "--out", str(tmp_path / "kit.pdf"))
    assert "Wrote 1 page to" in done.stdout
    assert ("can't print Ш и ш к н" in done.stderr) == ("_" in printed)
    assert printed in pypdfium2.PdfDocument(tmp_path / "kit.pdf")[0].get_textpage().get_text_range()
