from tests.assistant.cli.program import drawing_of, json_lines, run


def test_guess_describes_each_picture_in_a_folder_in_order(tmp_path):
    for folder in ("pictures/later", "empty"):
        (tmp_path / folder).mkdir(parents=True)
    for word, folder in (("house", "pictures"), ("ladder", "pictures"), ("car", "pictures/later")):
        drawing_of(word, tmp_path / folder)
    for stray in ("notes.txt", "._house.png"):
        (tmp_path / "pictures" / stray).write_text("no picture")
    done = run("guess", "--json", "--describe", "pictures", "empty", cwd=tmp_path)
    house, ladder, car, empty = json_lines(done)
    assert [line["guesses"][0]["word"] for line in (house, ladder, car)] == ["house", "ladder", "car"]
    assert "some building" in house["description"] and "some vehicle" in car["description"]
    assert "ladder" not in ladder["description"] and ladder["clarity"] in (1, 2)
    assert (empty["description"], empty["clarity"], done.returncode) == (None, None, 1)
    assert "no pictures" in empty["problem"]
