import json

import pytest

from assistant.app.teaching import Teaching
from assistant.dialogue.state.preferences import Memory
from assistant.storage.memory import load_memory, store_memory
from assistant.storage.taught import TaughtWords
from models.errors import Problem

ONE, TWO = "1" * 16, "2" * 16


def host(home):
    return Teaching(TaughtWords(home), str.encode)


def files(home):
    return sorted(path.name for path in (home / "taught").iterdir())


def test_two_hosts_on_one_home_keep_each_others_words(home):
    first, second = host(home), host(home)
    first.add("Biscuit", [ONE], is_clue=False)
    second.add("kitemobile", [TWO], is_clue=False)
    assert [each.word for each in host(home).words] == ["Biscuit", "kitemobile"]
    assert files(home) == [f"{ONE}.png", f"{TWO}.png", "words.json"]
    first.remove("Biscuit")
    assert [each.word for each in host(home).words] == ["kitemobile"]


def test_two_hosts_on_one_home_keep_each_others_best_scores(home):
    store_memory(home, Memory({"practice: ana": 7, "practice: ben": 2}))
    store_memory(home, Memory({"practice: ana": 5, "practice: cy": 3}))
    assert load_memory(home).best_scores == {"practice: ana": 7, "practice: ben": 2, "practice: cy": 3}


def test_a_word_that_has_nowhere_to_be_saved_is_not_learnt():
    teaching = Teaching(None, str.encode)
    with pytest.raises(Problem, match="can't save"):
        teaching.add("Biscuit", [ONE], is_clue=False)
    assert not teaching.words


def test_a_clue_goes_with_its_last_drawing_and_a_lesson_in_it_stays(home):
    teaching = host(home)
    teaching.add("kitemobile", [ONE], is_clue=True)
    teaching.remove_clue("kitemobile", ONE)
    assert (teaching.words, files(home)) == ((), ["words.json"])
    teaching.add("kitemobile", [ONE], is_clue=True)
    teaching.add("kitemobile", [TWO], is_clue=False)
    teaching.remove_clue("kitemobile", ONE)
    assert [each.pictures for each in host(home).words] == [(TWO,)]


def test_a_stored_clue_that_is_a_misspelling_is_never_guessed_unless_it_was_taught_on_purpose(home):
    stored = [("elefant", True), ("kitemobile", True), ("Kat", False)]
    words = [{"word": word, "pictures": [ONE], "is_clue": is_clue} for word, is_clue in stored]
    (home / "taught").mkdir(parents=True)
    (home / "taught" / "words.json").write_text(json.dumps({"format": 1, "words": words}))
    assert [each.word for each in host(home).words] == ["kitemobile", "Kat"]
