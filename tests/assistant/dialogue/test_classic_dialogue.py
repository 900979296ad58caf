from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.decks import Category, Strictness
from assistant.dialogue import events
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT
from assistant.dialogue.modes.classic.teams import check_teams
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.match import opened
from assistant.dialogue.state.preferences import Options, Route
from assistant.game import classic
from assistant.game.classic.track import standard_track
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import Tabletop

TEAMS = {"Owls": ("Ana", "Ben"), "Foxes": ("Cy", "Dee")}
PLAYERS = ("Ana", "Ben", "Cy", "Dee")
# Nothing that the host says of its own accord is like these.
ODD_WORDS = {f"zork{a}{b}": "" for a in "abcdefgh" for b in "klmnopqr"}


def table(route=Route.CARDS, words=None, *, seed=1, extras=None, phones=(), first="Owls", **chosen):
    options = Options(route=route, words=words or {})
    draft = Draft("classic", PLAYERS, TEAMS, options, extras or {}, complete=True)
    made = Tabletop(draft=draft, seed=seed, **chosen)
    for seat in phones:
        made.handle(events.PhoneChanged(seat, connected=True, new=True))
    if first:
        made.type(f"{first} go first")
    return made


def drawing(word, *before, **extras):
    made = table(Route.SCREEN, {word: ""}, extras=extras)
    made.type(*before, "got it", "start timer")
    return made


def turn(made):
    return tuple(made.view.extras.values())


def test_a_typed_round_rolls_after_a_guess_and_passes_after_a_miss():
    made = table()
    assert turn(made) == ("Owls", "Ana", "object", False)
    made.type("start timer", "Owls got it")
    scores = made.view.scores
    assert 1 <= scores["Owls"] <= 6
    assert (made.view.phase, made.view.round, turn(made)[:2]) == ("ready", 2, ("Owls", "Ben"))
    made.type("start timer")
    made.wait(70)
    assert (made.view.phase, made.view.scores, turn(made)[0]) == ("ready", scores, "Foxes")


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_typed_game_ends_with_a_winner_at_the_finish(seed):
    made, random = table(seed=seed, first=None), Random(seed)
    while not made.view.winner:
        team, _, category, all_play = turn(made)
        if category is None:
            made.type("category action")
            assert turn(made)[2] == "action"
        made.type("start timer")
        if random.random() < 0.3:
            made.wait(70)
        else:
            made.type(f"{random.choice(list(TEAMS)) if all_play else team} got it")
    assert (made.view.phase, made.view.scores[made.view.winner]) == ("over", 40)


def test_teams_die_and_strictness_are_set_up_by_voice():
    made = Tabletop(None, ())
    for said in (
        *("classic", "Ana, Ben, Cy and Dee", "yes", "Ana and Cy against Ben and Dee", "swap Cy and Dee"),
        *("call Ben's team the Tigers", "yes", "yes", "yes", "near enough", "two", "Tigers rolled a five"),
    ):
        assert made.speak(said), said
    assert [(each.name, each.team.players) for each in made.game.standings] == [
        ("Owls", ("Ana", "Dee")),
        ("Tigers", ("Ben", "Cy")),
    ]
    assert (made.game.strictness, turn(made)[:2]) == (Strictness.NEAR, ("Tigers", "Ben"))
    made.type("start timer", "Tigers got it")
    assert made.view.scores["Tigers"] == 0
    made.speak("green")
    assert turn(made) == ("Tigers", "Cy", "difficult", False)


@pytest.mark.parametrize(
    ("teams", "reason"),
    [
        ({"Owls": ["Ana"]}, "team_count"),
        ({"Owls": ["Ana"], "Foxes": []}, "empty_team"),
        ({"Owls": ["Ana"], "Foxes": ["ana"]}, "name_taken"),
    ],
)
def test_impossible_teams_are_refused(teams, reason):
    assert check_teams(teams).reason == reason


def test_the_tables_own_roll_and_square_replace_the_hosts():
    made = table()
    made.type("start timer", "Owls got it", "we rolled a two")
    assert made.view.scores == {"Owls": 2, "Foxes": 0}
    made.type("blue, All Play")
    assert turn(made) == ("Owls", "Ben", "person", True)
    made.type("finish", "start timer", "Owls got it")
    assert made.view.winner == "Owls"


def test_finish_out_of_the_blue_is_confirmed():
    made = table()
    assert "on another square, then?" in made.speak("finish")
    assert made.view.scores["Owls"] == 0


@pytest.mark.parametrize(
    ("strictness", "word", "guess", "counts"),
    [
        (Strictness.EXACT, "enlarge", "enlarged", False),
        (Strictness.FORMS, "enlarge", "is it enlarged?", True),
        (Strictness.FORMS, "bunk bed", "bunk", False),
        (Strictness.NEAR, "bunk bed", "a bunk!", True),
    ],
)
def test_the_host_stops_the_timer_on_a_guess_that_is_close_enough(strictness, word, guess, counts):
    made = drawing(word, strictness=strictness)
    made.speak(guess)
    assert (made.view.clock is None, made.view.scores["Owls"] > 0) == (counts, counts)


def test_on_an_all_play_it_asks_which_team_and_goes_on_if_it_was_nobody():
    made = drawing("cat", "blue all play")
    made.wait(20)
    asked = made.speak("cat")
    assert "Owls or Foxes?" in asked
    assert "cat" not in asked.lower()
    made.speak("nobody")
    assert (made.view.clock.seconds_left, made.view.clock.running) == (40, True)
    made.speak("cat")
    made.speak("Foxes")
    assert made.view.scores["Foxes"] > 0 == made.view.scores["Owls"]


@pytest.mark.parametrize(
    "shout", ["keep going", "one more time", "new game", "volume up", "help", "quit", "a dog", "it was foxes"]
)
def test_shouting_fires_no_other_command(shout):
    made = drawing("cat")
    assert (made.speak(shout), made.view.phase) == ("", "drawing")


def test_one_guesser_giving_up_is_checked_while_the_others_guess_on():
    made = drawing("cat")
    assert "Give up" in made.speak("we give up")
    assert "Give up" in made.speak("nobody got it")
    assert made.speak("one more time") == ""
    made.speak("cat")
    assert made.view.scores["Owls"] > 0


def test_the_wake_word_gets_a_command_through_the_shouting():
    assert drawing("cat").speak("Picasso, what's the score?")


def test_a_doubtful_guess_is_never_read_back():
    doubtful = Heard(Verdict.ASK, (Command("guess", {"word": "cat"}),), "cat", 0.4, woken=True)
    assert drawing("cat").handle(events.Said(doubtful)) == ""


def test_a_typed_wrong_guess_is_answered_and_a_command_is_not_taken_for_one():
    made = drawing("cat")
    assert "dog" in made.type("dog").lower()
    assert "started already" in made.type("start timer")


def test_a_guess_on_the_buzzer_is_the_tables_to_allow():
    made = drawing("cat")
    made.wait(61)
    assert "Does it count?" in made.speak("cat")
    made.wait(10)
    made.speak("yes")
    assert made.view.scores["Owls"] > 0


def test_saying_it_twice_moves_once():
    made = table()
    made.type("start timer", "Owls got it")
    before = made.game
    assert (made.speak("Owls got it"), made.game) == ("", before)


def test_a_late_claim_counts_once_it_is_confirmed_and_undo_takes_it_back():
    made = table()
    made.type("start timer")
    made.wait(70)
    missed = made.game
    made.type("Owls got it")
    assert made.game == missed
    made.type("yes")
    assert made.view.scores["Owls"] > 0
    made.type("undo")
    assert made.game == missed


def test_overruling_a_word_that_was_said_aloud_replays_the_turn_with_a_new_one():
    made = table(Route.SCREEN)
    word = made.view.shown_clue.lines[0]
    made.type("got it", "start timer", word, "that doesn't count")
    assert (made.view.scores["Owls"], turn(made)[:2], made.view.phase) == (0, ("Owls", "Ana"), "ready")
    assert made.view.shown_clue.lines[0] != word


def test_an_overruled_claim_goes_on_with_the_time_that_was_left():
    made = table()
    made.type("start timer")
    made.wait(25)
    made.type("Owls got it", "that doesn't count")
    assert (made.view.scores["Owls"], made.view.clock.seconds_left) == (0, 35)
    made.type("undo")
    assert made.view.scores["Owls"] > 0


def test_wild_shows_all_six_and_listens_for_the_one_chosen():
    made = table(Route.SCREEN)
    made.type("wild")
    shown = dict(line.split(": ") for line in made.view.shown_clue.lines)
    assert list(shown) == [category.label for category in Category]
    made.type("category action", "start timer")
    made.speak(shown["Object"])
    assert made.view.phase == "drawing"
    made.speak(shown["Action"])
    assert made.view.scores["Owls"] > 0


def test_words_do_not_come_back_in_the_next_game():
    made, seen = table(Route.SCREEN, dict(list(ODD_WORDS.items())[:9]), first=None), []
    for _ in range(3):
        for _ in range(2):
            seen += made.view.shown_clue.lines
            made.type("got it", "start timer", "we give up")
        seen += made.view.shown_clue.lines
        made.type("Picasso, new game")
    assert len(set(seen)) == 9


def test_an_all_play_goes_to_both_picturists_phones_and_no_other():
    made = table(Route.PHONE, phones=PLAYERS)
    made.type("blue all play")
    assert [name for name in made.view.seats if made.seat(name).clue] == ["Ana", "Cy"]
    assert made.seat("Ana").clue == made.seat("Cy").clue


def test_a_shared_phone_shows_nothing_until_its_next_holder_asks():
    made = table(Route.PHONE, phones=[SHARED_SEAT])
    for name in ("Ana", "Ben"):
        assert f"phone to {name}" in made.view.prompt
        made.type("start timer")
        assert (made.seat(SHARED_SEAT).clue, made.view.phase) == (None, "ready")
        made.press(made.seat(SHARED_SEAT).actions[0], SHARED_SEAT)
        made.handle(events.ClueSeen(SHARED_SEAT, made.seat(SHARED_SEAT).clue))
        made.type("start timer", "Owls got it")


def test_a_phone_guesses_and_claims_only_for_its_own_team():
    made = table(Route.PHONE, {"cat": ""}, phones=PLAYERS)
    made.handle(events.ClueSeen("Ana", made.seat("Ana").clue))
    made.type("start timer")
    for seat, text in (("Ana", "cat"), ("Cy", "cat"), ("Cy", "Owls got it"), ("Cy", "we give up")):
        assert "cat" not in made.type(text, seat=seat)
        assert made.view.phase == "drawing"
    made.type("cat", seat="Ben")
    assert made.view.scores["Owls"] > 0


def test_a_player_who_gets_nothing_but_sound_can_draw_and_have_a_drawing_described():
    made = table(Route.HEADPHONES, ODD_WORDS, devices=["headphones"], accessible=True, time_stretch=2.0)
    made.speak("what's my word?")
    word = made.headphones[-1].split(": ")[1].rstrip(".")
    made.speak("start timer")
    assert "90 seconds" in made.wait(31)
    described = made.show("house")
    assert "a square with a triangle on top" in described
    assert "house" not in described
    assert "Ana" in made.speak("Picasso, where are we?")
    assert word in made.speak(word).lower()


def test_with_timers_off_a_word_lasts_until_the_table_is_done():
    made = table(timers=False)
    made.type("start timer")
    made.wait(200)
    assert "Owls" in made.speak("we're done")
    made.speak("yes")
    assert made.view.scores["Owls"] > 0


def rebuilt(made):
    start = max(index for index, saved in enumerate(made.saved) if hasattr(saved, "setup"))
    match = opened(classic, made.saved[start])
    for entry in made.saved[start + 1 :]:
        match = match.enter(entry).game
    return match


def test_a_resumed_game_has_the_same_word_and_waits_to_restart_the_timer():
    made = Tabletop(None, ())
    made.handle(events.Resumed(rebuilt(drawing("cat"))))
    assert (made.view.phase, made.view.clock.running) == ("drawing", False)
    made.type("resume", "cat")
    assert made.view.scores["Owls"] > 0


LINES = [
    "undo",
    "yes",
    "no",
    "we got it",
    "Owls got it",
    "Foxes got it",
    "that doesn't count",
    "nobody got it",
]
LINES += ["help", "repeat", "spell that", "where are we", "who's left", "what's my word", "new word", "wild"]
LINES += ["use cards", "use the screen", "Ana uses headphones", "Ben is leaving", "Ana joins Foxes", "score"]


def move_at_random(made, random):
    seat = random.choice([None, None, None, *made.view.seats])
    actions = (made.seat(seat) if seat else made.view).actions
    awaited = [action for action in actions if not action.group]
    kind = random.random()
    if kind < 0.1:
        made.handle(events.Elapsed(random.choice([3, 8, 60])))
    elif kind < 0.2 and made.game.word and made.view.phase == "drawing":
        made.handle(events.Said(Heard(Verdict.ACCEPT, (Command("guess", {"word": made.game.word.word}),))))
    elif kind < 0.4:
        made.type(random.choice(LINES))
    elif (action := random.choice(awaited if awaited and kind < 0.85 else actions)).intent not in (
        "quit",
        "new_game",
    ):
        made.press(action, seat, **({action.asks: "Flo"} if action.asks else {}))
    for name in made.view.seats:
        if clue := made.seat(name).clue:
            made.handle(events.ClueSeen(name, clue))


@settings(max_examples=15)
@given(st.sampled_from(Route), st.sets(st.sampled_from([*PLAYERS, SHARED_SEAT])), st.integers(0, 10**6))
def test_whatever_the_table_does_the_word_stays_secret_and_the_journal_rebuilds_the_game(route, phones, seed):
    extras = {"track": standard_track(14)}
    made = table(route, ODD_WORDS, seed=seed, extras=extras, phones=sorted(phones), devices=["headphones"])
    random, dealt_at = Random(seed), {}
    for _ in range(100):
        move_at_random(made, random)
        game, view = made.game, made.view
        if view.phase != "ready":
            continue
        picturists = [each.picturist for each in game.sketching]
        public = repr(replace(view, shown_clue=None))
        others = repr([made.seat(name) for name in view.seats if name not in (*picturists, SHARED_SEAT)])
        for entry in game.card:
            room = " ".join(made.room[dealt_at.setdefault(entry.word, len(made.room) - 4) :]).lower()
            assert entry.word not in ODD_WORDS or entry.word not in room + public + others
        routes = [made.talk.options.route_for(name) for name in picturists]
        assert view.shown_clue is None or Route.SCREEN in routes
    assert rebuilt(made).game == made.game
