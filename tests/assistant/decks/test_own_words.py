import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.decks import Category, Entry, read_deck
from assistant.decks.own_words import LONGEST_WORD_CHARACTERS
from assistant.decks.text_files import LARGEST_FILE_BYTES
from models.errors import Problem

SORTED = {
    Entry("piñata", Category.OBJECT),
    Entry("bunk bed", Category.OBJECT),
    Entry("swim", Category.ACTION),
    Entry("cat", Category.PERSON),
}
TABLE = "word,category\npiñata,Object\nbunk bed,Object\nswim,Action\ncat,Animal\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "wörter.csv"

    def read(content, **options):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path, **options)

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", " | "])
def test_every_way_of_saving_a_table_gives_the_same_words(read, encoding, delimiter, line_end):
    assert set(read(TABLE.replace(",", delimiter).replace("\n", line_end).encode(encoding)).entries) == SORTED


def test_an_old_macs_csv_keeps_its_accents(read):
    assert set(read(TABLE.replace("\n", "\r").encode("mac-roman")).entries) == SORTED


@pytest.mark.parametrize(
    "text",
    [
        "Family night,\n,\nWORD,CATEGORY\npiñata,OBJECT\n,\nbunk bed,object\nswim,ACTIONS\ncat,blue\n",
        "sep=;\nNo.;Category;Word;Notes\n1;Object;piñata;x\n2;Object;bunk bed\n3;Action;swim;\n4;Place;cat;",
        "piñata,yellow\nbunk bed,yellow\nswim,orange\ncat,blue",
        "piñata,Object,party\nbunk bed,Object,\nswim,Action,easy\ncat,Animal,easy",
        "Object,piñata\nObject,bunk bed\nAction,swim\nAnimal,cat",
        "Family night;\npiñata;Object\nbunk bed;Object\nswim;Action\ncat;Person, Place or Animal",
        "word,category\npiñata,Object\nbunk bed,Object\nswim,Action\ncat,Person, Place or Animal",
        "piñata,Object\nbunk bed,Object\nswim,Action\ncat,Person, Place or Animal",
        "Card,Objects (yellow),Person/Place/Animal,Action,Remarks\n1,piñata,cat,swim,fun\n2,bunk bed,,,",
        "Objects:\n- piñata\n- bunk bed\n\nActions:\n- swim\n\n[Animals]\n1. cat",
        "OBJECTS\npiñata\nbunk bed\n\nACTIONS\nswim\n\n## Animals\ncat",
        "Object: piñata, bunk bed\nAction: swim\nAnimal: cat",
        "piñata (object)\nbunk bed - object\nswim: action\ncat [animal]",
        "|word|category|\n|--|--|\n|piñata|Object|\n|bunk bed|Object|\n|swim|Action|\n|cat|Animal|",
        TABLE + "\ufeff" + TABLE,
    ],
)
def test_every_layout_with_categories_gives_the_same_words(read, text):
    assert set(read(text).entries) == SORTED


@pytest.mark.parametrize(
    "text",
    [
        "orange\nbunk bed\naction\nanswer\n1984",
        "Words\norange\nbunk bed\naction\nanswer\n1984\n",
        "My Pictionary words\norange\nbunk bed\naction\nanswer\n1984\n",
        "Christmas at home\n\norange\nbunk bed\naction\nanswer\n1984\n",
        "Christmas\n\nword\norange\nbunk bed\naction\nanswer\n1984\n",
        "# for the children, mostly\n\n orange \nbunk\u00a0bed\n\n\naction\nanswer\n1984\nOrange\n",
        "orange, bunk bed, action, answer, 1984",
        'orange;;\n"bunk bed";;\n;;\naction;;\nanswer;;\n1984;;',
        "1,orange\n2,bunk bed\n3,action\n4,answer\n5,1984",
        "number,red,blue\n1,orange,bunk bed\n2,action,answer\n3,1984,",
    ],
)
def test_every_plain_list_gives_the_same_words(read, text):
    assert read(text).entries == tuple(map(Entry, ["orange", "bunk bed", "action", "answer", "1984"]))


@pytest.mark.parametrize(
    ("text", "source"),
    [
        (
            '"Timestamp","What word should we draw?"\n"2025/12/24 6:01:22 PM GMT","cat"\n'
            '"2025/12/24 6:02:40 PM GMT","bunk bed"\n"2025/12/24 6:03:05 PM GMT","volcano"',
            ' from the column "What word should we draw?"',
        ),
        (
            "ID,Start time,Email,Name,Your idea\n1,12/24/25 18:01,anonymous,Ana,cat\n"
            "2,12/24/25 18:02,anonymous,Ben,bunk bed\n3,12/24/25 18:03,anonymous,Cy,volcano",
            ' from the column "Your idea"',
        ),
        ("Prompt,Who\ncat,Ana\nbunk bed,Ben\nvolcano,Cy", ' from the column "Prompt"'),
        ("From,Clue\nAna,cat\nBen,bunk bed\nCy,volcano", ' from the column "Clue"'),
        ("Thing,Added by\ncat,Ana\nbunk bed,Ben\nvolcano,Cy", ' from the column "Thing"'),
        ("Begriff;Punkte\ncat;1\nbunk bed;2\nvolcano;3", ' from the column "Begriff"'),
        ("cat,easy\nbunk bed,medium\nvolcano,hard", " from column 1"),
        ("cat,easy\nbunk bed,hard\nvolcano,hard", " from column 1"),
        ("cat;1\nbunk bed;2\nvolcano;3", " from column 1"),
        ("cat;1\nbunk bed;\nvolcano;0,5", " from column 1"),
        ("Ana,cat\nAna,bunk bed\nBen,volcano", " from column 2"),
        ("2025-12-24,cat\n2025-12-25,bunk bed\n2025-12-26,volcano", " from column 2"),
        ("cat\uff0cbunk bed\u3001volcano", ""),
        ("Words\ncat, bunk bed, volcano", ""),
        ("What should we draw?\ncat\nbunk bed\nvolcano", ""),
        ("Animals\ncat\nbunk bed\nvolcano", ""),
        ("Christmas\n\ncat\nbunk bed\nvolcano", ""),
        ("Christmas\n=========\ncat\nbunk bed\nvolcano", ""),
        ("Christmas\n- cat\n- bunk bed\n- volcano", ""),
        ("W\u00f6rter\ncat\nbunk bed\nvolcano", ""),
    ],
)
def test_only_the_words_are_read_and_their_source_is_named(read, text, source):
    deck = read(text)
    assert deck.entries == tuple(map(Entry, ["cat", "bunk bed", "volcano"]))
    assert deck.notes[0] == f"read 3 words{source}"


@pytest.mark.parametrize(
    "text",
    ["apple, orange", "orange, apple", "apple, orange\nbanana, pear", "cat, card\nhint, dog\nowl, ant"],
)
def test_a_pair_of_things_to_draw_is_two_words(read, text):
    assert read(text).entries == tuple(map(Entry, text.replace("\n", ", ").split(", ")))


@pytest.mark.parametrize(
    ("text", "count", "advice"),
    [
        ("Paris\ncat\ndog", 3, "If it is a title, put # before it"),
        ("cat,Ana\ndog,Ben", 4, 'with "Word" over it'),
        ("cat\npi\u00c3\u00b1ata", 2, "looks garbled"),
        ("cat\n" + "\u718a\u732b".encode("gbk").decode("cp1252"), 2, "looks garbled"),
    ],
)
def test_what_is_in_doubt_is_kept_and_pointed_out(read, text, count, advice):
    deck = read(text)
    assert len(deck.words) == count
    assert advice in " ".join(deck.notes)


@pytest.mark.parametrize(
    "headings",
    [
        "Easy,Medium,Hard",
        "easy,medium,hard",
        "Animals,Food,Sports",
        "Level 1,Level 2,Level 3",
        "Easy words,Medium words,Hard words",
        "Kitchen,Garden,Beach",
        "LEICHT,MITTEL,SCHWER",
    ],
)
def test_the_headings_of_several_columns_of_words_are_not_dealt(read, headings):
    deck = read(f"{headings}\ncat,pizza,golf\ndog,soup,\nowl,,tennis")
    assert deck.words == ("cat", "pizza", "golf", "dog", "soup", "owl", "tennis")


@pytest.mark.parametrize(
    "mark",
    ["\u2610 ", "\u2611\ufe0f ", "- [x] ", "* [ ] ", "[X] ", "[] ", "\u2022", "\uf0b7\t", "1. [ ] ", "a) "],
)
@pytest.mark.parametrize("top", ["", "Words\n", "Christmas\n"])
def test_bullets_and_tick_boxes_are_no_part_of_a_word(read, mark, top):
    assert read(f"{top}{mark}cat\n{mark}**x-ray**\n{mark}tree").words == ("cat", "x-ray", "tree")


@pytest.mark.parametrize(
    "text",
    [
        "apple\nword\ncat",
        "Apple\nWord\nCat",
        "apple\n\nword\n\ncat",
        "bunk bed\nwords\ncat\ndog",
        "cat,word,dog\nowl,ant,bee",
        "cat\ndog\nfood,sports\nowl\nant",
    ],
)
def test_a_heading_among_things_to_draw_is_one_of_them(read, text):
    assert read(text).words == tuple(filter(None, text.replace("\n", ",").split(",")))


def test_commas_and_brackets_inside_a_word_stay(read):
    assert read('"Monsters, Inc."\nFrozen (2013)\nAC/DC').words == (
        "Monsters, Inc.",
        "Frozen (2013)",
        "AC/DC",
    )


def test_what_is_left_out_is_reported(read):
    count, title, repeats = read("Party words\ncat\ndog\nCat").notes
    assert count == "read 2 words"
    assert 'took "Party words", on line 1, for a title' in title
    assert '1 repeated, such as "Cat"' in repeats


def test_a_vocabulary_may_have_any_categories(read):
    assert read("word,category\ncarrot,Vegetable", categories=False).entries == (Entry("carrot"),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,category\ncat,animal\n\ncarrot,Vegetable", 'line 4: "Vegetable" is not a category'),
        ("cat,animal\nswim,action\ncarrot,Vegetable", 'line 3: "Vegetable" is not a category'),
        ("word,category\ncat,animal\n,action", 'line 3: the category "action" has no word'),
        ("cat,animal\nswim,action\n,action", 'line 3: the category "action" has no word'),
        ("word,category\nMonsters, Inc.,red", "line 2: there are more cells"),
        ('cat\n"dog\nfish\n', "line 2: a quotation mark"),
        ('cat\n"dog', "line 2: a quotation mark"),
        ("cat\n???", "line 2: .* has no letters"),
        ("cat\n" + "long " * 30, "line 2: .* is longer than 80"),
        ("cat\nd\x00g\nfish", "line 2: this is not text"),
        (b"PK\x03\x04rest", "spreadsheet.*Save it as CSV"),
        ("{\\rtf1 cat}", "rich text"),
        ("<table>\n<tr><td>cat</td></tr>\n</table>", "is a web page"),
        ("\n<!DOCTYPE html>\n<p>cat", "is a web page"),
        ('{"":"Do not edit","doc_id":"1a2b","email":"a@example.org"}', "only a pointer.*download it as CSV"),
        ('[\n  "cat",\n  "dog"\n]', "is JSON"),
        ("[InternetShortcut]\nURL=https://example.org/list", "line 2: .* is a link"),
        ("word,category\n", "has no words"),
        ("", "has no words"),
    ],
)
def test_a_fault_is_named_with_its_line(read, content, message):
    with pytest.raises(Problem, match=message):
        read(content)


def test_limits_are_stated(read, monkeypatch):
    monkeypatch.setattr("assistant.decks.own_words.MOST_WORDS", 2)
    with pytest.raises(Problem, match=r"line 3: .*limit of 2 words"):
        read("cat\ndog\nfish")
    with pytest.raises(Problem, match="limit of 200,000 lines"):
        read("\r" * 300_000)
    with pytest.raises(Problem, match="limit of 20,000 cells"):
        read("a," * 30_000)
    with pytest.raises(Problem, match="limit of 5 MB"):
        read(b"x" * (LARGEST_FILE_BYTES + 1))


def test_a_missing_file_and_a_folder_are_explained(tmp_path):
    with pytest.raises(Problem, match="Can't read"):
        read_deck(tmp_path / "none.txt")
    with pytest.raises(Problem, match="is a folder"):
        read_deck(tmp_path)


PIECES = [*',,;\t|"\n\n\n\r:#-()[] ', "word", "category", "Object", "red", "blue", "cat", "é", "1", "sep="]


@settings(max_examples=400)
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_file_gives_clean_words_or_one_line_of_explanation(read, content):
    try:
        words = read(content).words
    except Problem as problem:
        assert len(str(problem).splitlines()) == 1
    else:
        assert words
        assert all(word == word.strip() and 0 < len(word) <= LONGEST_WORD_CHARACTERS for word in words)
