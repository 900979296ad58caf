from contextlib import suppress
from itertools import islice

import pytest
import yaml
from hassil import Intents, recognize
from hypothesis import given
from hypothesis import strategies as st

from fixtures.sentences import made_up
from intents.expectation import Expectation
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from intents.understanding import understand
from models.errors import Problem

ANYONE = Expectation(wake_word=None)
LIGHTS = """\
language: en
skip_words: [kindly]
expansion_rules:
  lamp: "[the] (light[s]|lamp)"
lists:
  room:
    values: [café, {in: "(lounge|living room)", out: lounge}]
  level:
    range: {from: 0, to: 100, step: 25}
intents:
  dim:
    data:
      - sentences: ["dim <lamp> (in the {room:where};to {level} percent)"]
        slots: {kind: light}
"""


def load(folder, content):
    (folder / "sentences.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Sentences.from_file(folder / "sentences.yaml")


def one_template(template, rest=""):
    return f"intents: {{go: {{data: [{{sentences: [{template!r}]}}]}}}}\n{rest}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding):
    sentences = load(tmp_path, LIGHTS.replace("\n", "\r\n").encode(encoding))
    (command,) = understand("Kindly dim lights to 75% in the cafe", ANYONE, sentences).commands
    assert (command.intent, command.slots) == ("dim", {"kind": "light", "level": "75", "where": "café"})


def test_sentences_mean_what_they_mean_to_hassil(tmp_path):
    text = LIGHTS.replace("café", "kitchen")
    sentences, intents = load(tmp_path, text), Intents.from_dict(yaml.safe_load(text))
    for sentence in islice(made_up(grammar_for(sentences, ANYONE)), 60):
        theirs = recognize(sentence, intents)
        slots = {name: str(entity.value).removesuffix(".0") for name, entity in theirs.entities.items()}
        assert understand(sentence, ANYONE, sentences).commands[0].slots == slots


def test_words_that_yaml_takes_for_booleans_stay_words(tmp_path):
    sentences = load(
        tmp_path, "intents:\n  yes:\n    data:\n      - sentences: [on]\n        slots: {on: off}"
    )
    (command,) = understand("on", ANYONE, sentences).commands
    assert (command.intent, command.slots) == ("yes", {"on": "off"})


def test_a_grammar_of_a_trillion_sentences_is_not_listed(tmp_path):
    sentences = load(tmp_path, one_template(" ".join(f"{{0..999:n{at}}} and" for at in range(4)) + " go"))
    (command,) = understand("5 and 999 and forty two and 0 and go", ANYONE, sentences).commands
    assert list(command.slots.values()) == ["5", "999", "42", "0"]


DOUBLING = "expansion_rules:\n  r0: go\n" + "".join(f"  r{at + 1}: <r{at}> <r{at}>\n" for at in range(30))
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{at + 1}: &a{at + 1} [*a{at}, *a{at}]\n" for at in range(40))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no intents"),
        (b"\x89PNG\x00\x81\x8d", "not YAML text"),
        ("intents:\n\tgo: 1", "line 2"),
        ("[" * 100_000, "not YAML text"),
        (LIGHTS.replace("sentences:", "sentenses:"), "'sentenses' .did you mean 'sentences'"),
        (one_template("go (left|right"), "brackets"),
        (one_template("go {where}"), "no list {where}"),
        (one_template("go <there>"), "no rule <there>"),
        (one_template("<a>", "expansion_rules: {a: go <a>}"), "without end"),
        (one_template("<r30>", DOUBLING), "too large"),
        (one_template("(a|b)" * 30), "spellings"),
        (one_template("(a;b;c;d;e;f;g;h;i;j)"), "limit is 8"),
        (one_template("{n}", "lists: {n: {range: {from: 0, to: 999999999999}}}"), "10,000 numbers"),
        (ALIASES, "100,000 entries"),
        ("#" * 1_000_001, "larger than 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_in_one_line_that_names_the_cause(tmp_path, content, cause):
    with pytest.raises(Problem, match=cause) as refusal:
        load(tmp_path, content)
    assert "sentences.yaml" in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.yaml", tmp_path):
        with pytest.raises(Problem):
            Sentences.from_file(path)


@given(st.integers(0, len(LIGHTS)), st.integers(0, 30), st.text("()[]{}<>|;:@-,&*!'\"\\\n ab1.", max_size=6))
def test_a_damaged_file_works_or_is_refused(tmp_path_factory, at, dropped, added):
    with suppress(Problem):
        sentences = load(tmp_path_factory.getbasetemp(), LIGHTS[:at] + added + LIGHTS[at + dropped :])
        for sentence in islice(made_up(grammar_for(sentences, ANYONE)), 3):
            assert understand(sentence, ANYONE, sentences).commands
