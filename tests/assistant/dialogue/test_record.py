"""Nothing that the table has done is lost or changed, unless it asked for that or was told."""

import pytest

from assistant.dialogue import events
from assistant.dialogue.effects import RememberClue
from assistant.dialogue.state.draft import Draft, Settled
from assistant.dialogue.state.match import Opening
from assistant.dialogue.state.preferences import Options, Route
from assistant.game.boards import Result
from assistant.storage.journal_format import replay
from models.sketch.vocabulary import Vocabulary
from tests.assistant.dialogue.tabletop import TOKENS, Tabletop, at_scanning, journal_of, judge, placed

OWN_WORDS = dict.fromkeys(["cat", "dog", "sun", "tree", "fish", "car"], "")


def play_round(table, *verdicts):
    table.type("start timer")
    table.wait(30)
    table.type("Ana places plus on Ben", "Ana places minus on Cy", *TOKENS[2:])
    return judge(table, *verdicts)


def resume(table):
    found = replay(journal_of(table))
    assert (found.damaged_line, found.match.game) == (None, table.game)
    table.handle(events.Resumed(found.match))


def results(table, name):
    return [board.result for board in table.game.gallery if board.by == name]


def test_taking_the_name_of_someone_who_left_keeps_the_two_apart_in_one_saved_game():
    table = Tabletop()
    play_round(table, "no", "no", "yes")
    table.type("Cy has to go", "change Ana to Cy", "move Ben forward one")
    resume(table)
    assert [board.by for board in table.game.gallery] == ["Cy", "Ben", "the other Cy"]
    assert sum(isinstance(what, Opening) for what in table.saved) == 1
    table.type("undo", "undo")
    assert (table.game.players, [board.by for board in table.game.gallery]) == (
        ("Ana", "Ben"),
        ["Ana", "Ben", "Cy"],
    )


def test_a_new_name_keeps_easy_words_and_leaves_a_word_of_the_old_one_alone():
    table = Tabletop(players=("Ana", "rose", "Cy"), route=Route.SCREEN, words={"cat": "", "dog": ""})
    table.host.talk = table.talk.but(vocabulary=Vocabulary(("cat", "dog", "rose"))).choose(words={"rose": ""})
    table.type("easy words for rose", "change rose to Mia")
    assert (table.talk.options.player_easy, table.talk.options.words) == ({"Mia": True}, {"rose": ""})


def test_a_verdict_given_under_an_old_name_is_corrected_under_the_new():
    table = Tabletop()
    play_round(table, "yes", "no", "yes")
    table.type("change Ben to Mia", "Mia's board was actually right")
    resume(table)
    assert results(table, "Mia") == [Result.GOT]


def test_a_correction_keeps_a_move_by_hand_a_newcomer_and_the_next_round():
    table = Tabletop()
    play_round(table, "no", "yes", "yes")
    assert table.game.positions["Ben"] == 1
    table.type("move Ben back one", "add Dee", "start timer")
    table.wait(30)
    table.type("Ben places plus on Dee", "Ben places minus on Cy")
    before = table.game
    assert "changes the score" in table.type("Ben's board was actually wrong")
    assert table.game.round == before.round
    assert table.game.positions == {"Ana": 0, "Ben": 0, "Cy": 3, "Dee": 0}
    table.type("Ben's board was actually right")
    assert table.game == before


@pytest.mark.parametrize(("asked", "changed"), [("1", 0), ("2", 1), ("last", 1)])
def test_a_correction_changes_the_round_that_it_names(asked, changed):
    table = Tabletop()
    for _ in range(2):
        play_round(table, "no", "no", "no")
    said = table.command("correct_verdict", player="Ben", verdict="yes", round=asked)
    assert f"Round {changed + 1}: So I did get Ben's" in said
    assert results(table, "Ben") == [Result.GOT if index == changed else Result.MISSED for index in range(2)]


def test_a_round_with_no_such_board_is_refused_and_one_with_several_asks_whose():
    table = Tabletop()
    play_round(table, "no", "no", "no")
    before = table.game
    assert "no such board in round 2" in table.command(
        "correct_verdict", player="Ben", verdict="yes", round="2"
    )
    assert "from 1 to 2" in table.command("correct_verdict", player="Ben", verdict="yes", round="9")
    assert "Whose board" in table.command("correct_verdict", verdict="yes", round="1")
    assert table.game == before
    table.type("Ana")
    assert results(table, "Ana") == [Result.GOT]


def test_a_correction_that_would_have_ended_the_game_asks_first_and_can_be_undone():
    table = Tabletop(spaces=4)
    play_round(table, "yes", "yes", "yes")
    table.type("start timer")
    before = table.game
    assert "would have ended the game" in table.type("Ben's board was actually wrong")
    assert table.game == before
    assert "Cy" in table.type("yes")
    assert table.game.winner == "Cy"
    table.type("undo")
    assert table.game == before


def test_a_correction_that_takes_a_win_away_says_so_and_play_goes_on():
    table = Tabletop(spaces=4)
    play_round(table, "yes", "no", "yes")
    said = table.type("Ben's board was actually right")
    assert "changes how the round ended" in said and "Cy on 3" in said
    assert (table.game.winner, table.game.round.number) == (None, 2)


def test_a_correction_that_a_later_move_rules_out_is_refused():
    table = Tabletop()
    play_round(table, "yes", "yes", "yes")
    table.command("set_length", length="4")
    before = table.game
    assert "a later move depends on it" in table.type("Ben's board was actually wrong")
    assert table.game == before


def test_correcting_the_last_verdict_keeps_the_clues_that_have_been_dealt_since():
    table = Tabletop(route=Route.PHONE, phones=("Ana", "Ben", "Cy"))
    for name, secret in table.talk.secrets.items():
        table.handle(events.ClueSeen(name, secret.card))
    play_round(table)
    for _ in range(3):
        table.show()
    assert table.game.round.number == 2
    clues = table.game.round.clues
    table.type("Cy's board was actually right")
    assert (results(table, "Cy"), table.game.round.clues) == ([Result.GOT], clues)


def test_a_misheard_name_is_not_put_right_by_turning_the_clock_back():
    table = Tabletop()
    table.type("start timer", "move Ben forward one")
    table.wait(30)
    assert "moved on" in table.type("no I said Cy")
    assert (table.view.phase, table.game.positions["Ben"], placed(table)) == ("tokens", 1, set())


@pytest.mark.parametrize(("answer", "space"), [("yes", 5), ("no", 0)])
def test_a_player_who_comes_back_is_offered_their_old_space(answer, space):
    table = Tabletop()
    table.type("move Ben forward five", "Ben has to go")
    resume(table)
    assert "Ben was on 5" in table.type("ben wants to play")
    assert "Welcome back, Ben" in table.type(answer)
    assert table.game.positions["Ben"] == space


def remembered(table):
    return [(effect.word, effect.keep) for effect in table.effects if isinstance(effect, RememberClue)]


@pytest.mark.parametrize(("answer", "result"), [("yes", Result.GOT), ("no", Result.VOID)])
def test_a_misspelt_clue_is_asked_about_and_never_remembered(answer, result):
    table = at_scanning()
    table.show("elephant")
    assert table.command("reveal_clue", word="elefant") == "Elephant?"
    table.type(answer)
    assert (table.game.boards["Ana"].result, remembered(table)) == (result, [])


@pytest.mark.parametrize("taken_back", ["undo", "Ana's board was actually right"])
def test_a_clue_is_remembered_only_while_its_verdict_stands(taken_back):
    table = at_scanning()
    table.show()
    table.command("reveal_clue", word="kitemobile")
    table.type(taken_back)
    assert remembered(table) == [("kitemobile", True), ("kitemobile", False)]


def own_game(mode, words=OWN_WORDS, players=("Ana", "Ben", "Cy", "Dee")):
    options = Options(route=Route.SCREEN, words=words)
    return Tabletop(draft=Draft(mode, players, options=options, settled=frozenset(Settled)))


def begin(table, mode):
    said = table.command("choose_mode", mode=mode)
    while table.view.phase == "setup" or table.talk.question:
        said += table.type("yes")
    return said


def test_a_new_game_deals_the_same_list():
    table = own_game("versus")
    table.type("new game", "yes")
    begin(table, "free")
    assert len(table.game.words_dealt) == 4
    assert set(table.game.words_dealt) <= set(OWN_WORDS)


def test_the_words_that_the_ai_cannot_guess_are_left_out_aloud_and_come_back_in_classic():
    words = {**OWN_WORDS, "Aunt Mabel": "", "jet lag": ""}
    table = own_game("classic", words)
    assert "leaves out 2 words" in begin(table, "versus")
    assert table.talk.options.words == OWN_WORDS
    begin(table, "classic")
    assert table.talk.options.words == words


@pytest.mark.parametrize(
    ("mode", "text"), [("versus", "kids' game"), ("classic", "kids' game"), ("coop", "you give the clues")]
)
def test_the_host_says_once_when_it_sets_the_list_aside(mode, text):
    table = own_game(mode, players=("Ana", "Ben") if mode == "coop" else ("Ana", "Ben", "Cy", "Dee"))
    assert "set aside" not in table.opening
    assert table.type(text, "score", "help").count("set aside") == 1


def test_a_short_game_is_followed_by_short_ones_in_any_mode():
    table = own_game("versus")
    table.type("a short game", "new game", "yes")
    begin(table, "versus")
    assert table.game.spaces == 8
    begin(table, "coop")
    begin(table, "classic")
    assert table.game.finish == 18
    table.command("set_length", length="long")
    begin(table, "free")
    assert table.game.spaces == 26


def test_a_word_of_practice_that_was_never_drawn_ends_a_run():
    table = Tabletop("practice", ("Ana",))
    for number in range(1, 11):
        said = table.show(table.game.word) if number in (1, 4) or number >= 6 else table.type("I give up")
    assert "Five drawings guessed in a row" in said


@pytest.mark.parametrize(
    ("typed", "word"), [("Biscuit!", "Biscuit"), ("R.E.M.", "R.E.M."), (".NET", ".NET"), ("बिल्ली", "बिल्ली")]
)
def test_a_taught_word_keeps_the_characters_at_its_edges(typed, word):
    table = Tabletop()
    table.command("learn_word", word=typed)
    assert table.talk.notes.lesson.word == word
