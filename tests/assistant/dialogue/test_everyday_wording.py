"""Things that people say, typed and spoken in a real game, and given to `hear --text`."""

import json

import pytest
from click.testing import CliRunner

from assistant.cli import hear
from assistant.dialogue import events
from assistant.dialogue.effects import Caption, Do, Sound
from assistant.dialogue.state.draft import Draft
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import Tabletop

PLAYERS = ("Ana", "Ben", "Priya", "Mateo")
TEAMS = {"Owls": PLAYERS[:2], "Foxes": PLAYERS[2:]}
TO_TOKENS = ("start timer", "we're done")
TO_SCANNING = (*TO_TOKENS, "everybody's plus is on Ana", "everybody's minus is on Ana", "both on Ben")
ROUND = (*TO_SCANNING, *("/show", "yes") * len(PLAYERS))
# A mode, the phase that `hear` has for the moment if it has one, and what leads up to it.
MOMENTS = {
    "opening": (None, "setup", ()),
    "names": (None, None, ("versus",)),
    "ready": ("versus", "ready", ()),
    "drawing": ("versus", "drawing", ("start timer",)),
    "paused": ("versus", "drawing", ("start timer", "pause")),
    "tokens": ("versus", "tokens", TO_TOKENS),
    "after a bet": ("versus", "tokens", (*TO_TOKENS, "plus on Priya")),
    "verdict": ("versus", "verdict", (*TO_SCANNING, "/show")),
    "after a round": ("versus", None, ROUND),
    "guessing": ("classic", "drawing", ("Owls go first", "start timer")),
    "between words": ("classic", "ready", ("Owls go first",)),
    "dictation": ("coop", None, ("start",)),
}
# A star marks what may need the wake word, and a tilde a space in a slot.
REQUESTS = """
opening: hello -> greet
opening: I don't know -> you_choose
opening: you choose -> you_choose
opening: the first one -> pick_nth nth=1
opening: what games are there -> list_modes
opening: I've never played -> never_played
opening: we've played before -> practice_round switch=off
opening: * we know the rules -> practice_round switch=off
opening: I am blind -> set_accessible switch=on
opening: a short game -> set_length length=short
names: I'm Rose and these are Tom and Lily -> name_players names=Rose,~Tom,~Lily
ready: three two one go -> start_timer
ready: set a timer for 17 seconds -> set_seconds seconds=17
ready: * a minute and a half -> set_seconds seconds=90
ready: * make it five minutes -> set_seconds seconds=300
ready: * give us 45 seconds -> set_seconds seconds=45
ready: add 30 seconds -> add_time seconds=30
ready: * add a player -> join
ready: * can Sofia join -> join name=Sofia
ready: * can I get a different word -> new_clue
ready: I can't hear you -> change_volume volume=more
ready: * switch to whisper mode -> change_volume volume=less
ready: * can I change mine? -> new_clue
ready: you talk too fast -> change_rate rate=less
ready: whose go is it -> where_are_we
ready: * thank you -> thanks
ready: it's Anna, not Ana -> rename name=Anna player=Ana
ready: hang on -> take_break
ready: take a break -> take_break
ready: let's finish after dinner -> take_break
ready: we're back -> we_are_back
ready: first to six -> set_length length=6
ready: * move Ben forward eleven -> move_player player=Ben direction=forward count=11
ready: Easy words for Priya -> set_easy switch=on player=Priya
ready: kids' game -> kids_game switch=on
ready: Who won last time? -> last_winner
ready: Show us the drawings -> show_gallery
ready: what's my clue? -> my_clue
ready: show my clue -> my_clue
ready: spell that -> spell
ready: * learn this: it's our dog Biscuit -> learn_word word=our~dog~Biscuit
drawing: hold on my marker's dead -> pause_timer
drawing: hang on -> pause_timer
drawing: let's finish after dinner -> pause_timer
drawing: * give us ten seconds -> add_time seconds=10
drawing: I'm done -> done
drawing: done -> done
drawing: we're done -> done
drawing: Ana has finished -> done player=Ana
paused: found one, let it run again -> resume_timer
tokens: I think the AI will get Ben's -> place_token token=plus on=Ben
tokens: no way it gets Mateo's -> place_token token=minus on=Mateo
tokens: I don't think it will get Benz -> place_token token=minus on=Ben
tokens: plus on Priya, I meant Ben -> place_token token=plus on=Ben
tokens: Picasso, Ben -> pick player=Ben
tokens: same as Ben -> same_as player=Ben
tokens: come back to me -> come_back
tokens: * can I change mine? -> rule_question about=moving_tokens
tokens: you pick -> you_choose
tokens: everybody's minus is on Mateo -> place_all token=minus on=Mateo
after a bet: no, I said Ben, not Priya -> correct_name player=Ben other=Priya
after a bet: oops, I meant minus -> correct_token token=minus
verdict: yay it got it -> yes
verdict: that's true -> yes
verdict: that's incorrect -> no
verdict: not even close -> no
verdict: no silly it's a giraffe -> reveal_clue word=giraffe
verdict: it's a tiger yay -> reveal_clue word=tiger
verdict: that's Ben's board -> whose_board player=Ben
verdict: it was upside down -> turn_picture turn=upside_down
verdict: oops, I said yes but it was wrong -> correct_verdict verdict=no
verdict: What was your second guess? -> second_guess
verdict: Why did you think that? -> why_guess
after a round: oops, I said yes but it was wrong -> correct_verdict verdict=no
after a round: you gave Ben too many -> dispute_score player=Ben direction=back
after a round: * you forgot Ben's point -> dispute_score player=Ben direction=forward
guessing: correct -> team_got_it
guessing: that's it -> team_got_it
guessing: she got it -> team_got_it
guessing: give up -> nobody_got_it
between words: * the Owls should go forward two -> move_player team=Owls direction=forward count=2
between words: * the Foxes belong on square 3 -> place_player team=Foxes space=3
dictation: okay -> next_step
dictation: how big? -> ask_step about=size
dictation: where? -> ask_step about=place
dictation: I don't understand -> ask_step about=meaning
"""
REMARKS = """
names: who wants to play
ready: who wants to play
ready: shall we start?
ready: don't start the timer
ready: add salt
ready: don't make it louder
ready: you don't have to make it quieter
ready: I can hear you fine
drawing: I'm not done
drawing: are you done?
tokens: I don't know
tokens: I don't mind
tokens: will it get Ben's?
verdict: it's so cute
verdict: it was tricky
verdict: that was the doorbell
guessing: stop sign
"""


def parsed(lines):
    for line in lines.strip().splitlines():
        moment, _, rest = line.partition(": ")
        text, _, meant = rest.partition(" -> ")
        intent, *slots = meant.split() or [None]
        slots = dict(slot.replace("~", " ").split("=") for slot in slots)
        spoken = text.replace("* ", "Picasso, ")
        yield pytest.param(moment, text.removeprefix("* "), spoken, Command(intent, slots), id=line)


def table_at(moment):
    mode, _, lines = MOMENTS[moment]
    players = {None: (), "coop": PLAYERS[:1]}.get(mode, PLAYERS)
    table = Tabletop(draft=Draft(mode, players, TEAMS if mode == "classic" else {}, complete=bool(players)))
    for line in lines:
        table.show("tiger") if line == "/show" else table.type(line)
    return table


def given_to_hear(moment, text, folder):
    mode, phase, _ = MOMENTS[moment]
    (file := folder / "lines.txt").write_text(text, "utf-8")
    arguments = [
        "--text",
        "--json",
        "--mode",
        mode or "versus",
        "--phase",
        phase,
        "--players",
        ",".join(PLAYERS),
    ]
    lines = (
        CliRunner().invoke(hear.command, [*arguments, str(file)], catch_exceptions=False).stdout.splitlines()
    )
    return [(line["intent"], line["asked"], line["slots"]) for line in map(json.loads, lines)]


@pytest.mark.parametrize(("moment", "typed", "spoken", "command"), [*parsed(REQUESTS)])
def test_a_request_is_carried_out(moment, typed, spoken, command, tmp_path):
    def obeyed(text, source):
        heard = Heard(Verdict.ACCEPT, (command,), text, woken=text.startswith("Picasso"))
        return table_at(moment).handle(events.Said(heard, source))

    assert table_at(moment).type(typed) == obeyed(typed, events.Source.KEYBOARD)
    table = table_at(moment)
    table.effects.clear()
    assert table.speak(spoken) == obeyed(spoken, events.Source.VOICE)
    assert not all(isinstance(effect, Caption | Sound) or effect is Do.HUSH for effect in table.effects)
    if MOMENTS[moment][1]:
        assert given_to_hear(moment, spoken, tmp_path) == [(command.intent, None, command.slots)]


@pytest.mark.parametrize(("moment", "typed", "spoken", "command"), [*parsed(REMARKS)])
def test_a_remark_gets_no_answer_and_changes_nothing(moment, typed, spoken, command, tmp_path):
    table = table_at(moment)
    before = (table.game, table.talk.timer, table.talk.preferences)
    assert table.speak(spoken) == ""
    table.type(typed)
    assert (table.game, table.talk.timer, table.talk.preferences) == before
    if MOMENTS[moment][1]:
        assert given_to_hear(moment, spoken, tmp_path) == [(None, None, {})]


def test_a_number_out_of_range_gets_the_range():
    assert "3600" in table_at("ready").type("set a timer for three hours")
