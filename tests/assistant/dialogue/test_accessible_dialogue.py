import re
from random import Random

import pytest

from assistant.dialogue import events
from assistant.dialogue.effects import AimTone, Remember
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import Tabletop, sighting
from vision.results import Hint, Remark


def at_showing(**chosen):
    table = Tabletop(accessible=True, **chosen)
    table.type("start timer")
    table.wait(30)
    return table


def test_drawings_are_described_before_the_tokens_and_guesses_stay_sealed():
    table = at_showing()
    said = " ".join(table.show(word) for word in ("giraffe", "octopus", "penguin"))
    assert "Ana's drawing: a square with a triangle on top." in said
    assert table.view.phase == "tokens"
    said += table.type("both on Ben", "both on Cy", "describe Ben's drawing", "spell that", "repeat")
    assert not re.search("giraffe|octopus|penguin", f"{said} {table.view} {table.seat('Ana')}")
    assert "giraffe" in table.type("both on Ana")
    table.type("yes", "no", "yes")
    assert table.view.round == 2


def test_aiming_is_spoken_in_the_players_own_directions_with_a_tone():
    table = at_showing(devices=["camera"])
    assert table.handle(events.Aim(0.4, Hint.LEFT, far=True)) == "Board a lot to your left."
    assert AimTone(0.4) in table.effects


def test_asking_how_a_board_looks_is_no_scan():
    table = at_showing(devices=["camera"])
    table.type("how does mine look")
    said = table.handle(events.BoardShown(sighting("giraffe"), remarks=(Remark.UPSIDE_DOWN,)))
    assert said.startswith("The board is upside down.") and "giraffe" not in said
    table.type("is my board clean")
    assert table.handle(events.BoardShown(problem=Hint.BLANK)) == "It's clean."
    assert table.type("who's left") == "Still to go, Ana, Ben and Cy."


def test_speech_timers_and_challenges_change_by_voice_and_are_remembered():
    table = Tabletop()
    table.type(
        "speak at 400 words a minute", "speak faster", "accessible mode for Ana", "leave out no peeking"
    )
    table.type("give Ana ten times the time", "less detail")
    kept = [effect.what for effect in table.effects if isinstance(effect, Remember)][-1]
    assert (kept.rate_wpm, kept.accessible_players, kept.left_out_challenges) == (
        400,
        ("Ana",),
        ("no_peeking",),
    )
    table.type("start timer")
    assert table.view.clock.seconds_total == 300
    table.type("no timer")
    table.wait(400)
    assert table.view.phase == "drawing"


def test_a_player_who_gets_nothing_but_sound_plays_to_the_end():
    """The players know only what the room and the headphones said."""
    table = Tabletop(
        accessible=True, spaces=6, challenges=True, player_routes={"Ana": Route.HEADPHONES},
        devices=["headphones", "camera"],
    )  # fmt: skip
    chance, heard, drawn = Random(3), table.opening, {}
    for _ in range(400):
        if won := re.search(r"(\w+) wins!|winner is (\w+)", heard):
            break
        request = table.speak("help") if "Markers down" not in heard or "holder" not in heard else heard
        if re.search("Say “start timer”|start the timer", request):
            shared = re.search(r"all drawing (?:an? |the )?([\w ]+)", heard)
            drawn = {"Ana": shared[1] if shared else table.headphones[-1].partition(": ")[2].rstrip(".")}
            heard = table.speak("start timer")
            while "arkers down" not in heard:
                heard = table.wait(1)
        elif owner := re.search(r"see (\w+)'s drawing|(\w+), your board", request):
            heard = table.show(drawn.get(owner[1] or owner[2], "house"))
        elif placer := re.search(r"It's (\w+)'s turn", request):
            described = re.findall(r"(\w+)'s drawing: ", table.speak("describe the drawings"))
            plus, minus = (chance.choice([name for name in described if name != placer[1]]) for _ in range(2))
            heard = table.speak(f"plus on {plus} and minus on {minus}")
        else:
            assert "Say yes or no" in request
            heard = table.speak(chance.choice(["yes", "no"]))
    assert won
    assert (won[1] or won[2]) == table.view.winner
    assert table.view.scores["Ana"] > 0


def with_sealed_guesses(*first):
    table = at_showing()
    table.type(*first)
    for word in ("house", "giraffe", "penguin"):
        table.show(word)
    return table


@pytest.mark.parametrize(
    ("answers", "results"),
    [
        (["yes, it's a house"], ["got", None]),
        (["no", "it was a house", "yes"], ["got", None]),
        (["no", "it was a giraffe", "no"], ["missed", "got"]),
        (["no", "no it was a cat"], ["missed", "missed"]),
    ],
)
def test_one_players_answer_never_judges_the_next_sealed_board(answers, results):
    table = with_sealed_guesses()
    table.type("both on Ben", "both on Cy", "both on Ana", *answers)
    assert [table.game.round.boards[name].result for name in ("Ana", "Ben")] == results


def test_guesses_stay_sealed_while_a_table_that_keeps_score_places_its_tokens():
    table = with_sealed_guesses("we'll keep score")
    assert "house" not in " ".join(table.room)
    assert "house" in table.type("done")


def test_private_clues_are_offered_to_a_player_who_cannot_read_cards():
    table = Tabletop(accessible_players=("Ben",))
    for said in (table.opening, table.speak("what's my clue"), table.speak("I can't read my card")):
        assert "“Ben uses headphones”" in said
