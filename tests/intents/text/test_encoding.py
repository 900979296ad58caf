from random import Random

import pytest

from assistant.decks.classic_cards import classic_deck
from intents.text.encoding import text_of

WESTERN = (
    "piñata, café, jalapeño, Pokémon, crème brûlée, naïve, Zoë, José, Siobhán, Beyoncé, façade, smörgåsbord, "
    "Müller, Straße, éclair, São Paulo, El Niño, Rubik\u2019s cube, “quoted”, "
    "cat \u2013 animal, £5 note, € coin, "
    "90° angle, Lego®, • kite, Søren, Noël, œuf, wait…, Åsa, Ñandú, Citroën, ¿qué?, déjà vu"
)


@pytest.mark.parametrize("english_words", [0, 2, 20])
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("cp1252", "\r\n"), ("mac-roman", "\r"), ("utf-8", "\n"), ("utf-16-le", "\r\n")],
)
def test_one_accent_in_a_short_list_is_read_right(encoding, line_end, english_words):
    chance, english = Random(0), [entry.word for entry in classic_deck() if entry.word.isascii()]
    lists = [
        line_end.join([word, *chance.sample(english, english_words), ""]) for word in WESTERN.split(", ")
    ]
    assert [text_of(text.encode(encoding)) for text in lists] == lists


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "кошка дерево машина"),
        ("gbk", "熊猫 自行车 雨伞"),
        ("cp932", "ねこ くるま 自転車"),
        ("cp949", "고양이 자동차 자전거"),
        ("cp1250", "żaba słoń książka"),
        ("cp1253", "σκύλος σπίτι δέντρο"),
        ("utf-32", "piñata 熊猫"),
    ],
)
def test_other_alphabets_are_read_as_windows_saves_them(encoding, words):
    text = "word,category\r\n" + "".join(f"{word},Object\r\n" for word in words.split())
    assert text_of(text.encode(encoding)) == text


def test_an_accent_at_the_end_of_a_long_list_is_seen():
    text = "cat\n" * 100_000 + "piñata\n"
    assert text_of(text.encode("cp1252")) == text
