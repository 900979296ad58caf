"""From the timer's start to the verdict on a word, and the table's right to overrule that verdict."""

from dataclasses import replace

from assistant.decks import accepted_phrases, matches
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.events import Request, Said, Source
from assistant.dialogue.lines import line
from assistant.dialogue.modes.classic import dealing
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT
from assistant.dialogue.modes.classic.teams import must_be_on, ways_to_say_teams
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import dealer, pads, timing
from assistant.dialogue.shared.amending import keeping_lasting_moves
from assistant.dialogue.state.roster import ways_to_say
from assistant.dialogue.talk import Slots, Talk
from assistant.game.classic.state import CallTime, Game, GotIt, Miss, SomeoneGotIt, StartWord, TurnState
from assistant.game.outcome import Phase
from intents.expectation import Expectation, Wake

# Silence after "Time's up!" before the turn passes. With the box's cards the table has a question to answer;
# with a dealt word it need only cover a guess that is still being made out.
LAST_CALL_SECONDS, DEALT_LAST_CALL_SECONDS = 7, 3
LONGEST_GUESS_CHARACTERS, LONGEST_GUESS_WORDS = 60, 3


def listening(talk: Talk, expected: Expectation) -> Expectation:
    shouting = talk.phase is Phase.DRAWING and not timing.stopped(talk)
    # Anything else could be a shout, as "keep going!" and "one more time!" are.
    intents = tuple(
        replace(live, wake=Wake.ALWAYS) if shouting and not INTENTS[live.intent].over_shouting else live
        for live in expected.intents or ()
    )
    # Nobody goes by their colour here: colours are squares.
    seats = talk.seats if talk.connections.open_to_phones else talk.players
    names = [name for name in seats if name not in talk.game.without_roll_call]
    return replace(
        expected,
        intents=intents,
        players=ways_to_say(names, {}, talk.preferences.pronunciations),
        teams=ways_to_say_teams([standing.name for standing in talk.game.standings]),
        crowded=shouting,
        secrets=_answers(talk),
    )


def seconds_allowed(talk: Talk) -> float | None:
    players = [name for standing in talk.game.sketching for name in standing.team.players]
    return timing.stretched(talk, talk.preferences.classic_seconds, players)


def start(talk: Talk, request: Request) -> Talk:
    if dealing.passing_phone(talk):
        raise Refused("no_clue_yet", name=talk.game.picturists[0])
    dealer.must_have_dealt(talk)
    return timing.start(talk.play(StartWord()).noting(messages=()))


def move_on(talk: Talk, request: Request) -> Talk:
    return talk.play(Miss())


def time_up(talk: Talk, key: str = "classic.time_up") -> Talk:
    return talk.noting(last_call_seconds=0).play(CallTime(), line(key, cue="buzzer"))


def done(talk: Talk, request: Request) -> Talk:
    dealing.must_be_drawing(talk, request)
    return time_up(talk, "timer.ended")


def waited(talk: Talk, seconds: float) -> Talk:
    if talk.game.turn_state is not TurnState.LAST_CALL or talk.question:
        return talk
    talk = talk.noting(last_call_seconds=talk.notes.last_call_seconds + seconds)
    enough = DEALT_LAST_CALL_SECONDS if talk.game.word else LAST_CALL_SECONDS
    return talk.play(Miss()) if talk.notes.last_call_seconds >= enough else talk


def typed_guess(talk: Talk, said: Said) -> Talk | None:
    """Takes a short typed line that is no command for a guess, from someone who can't shout it."""
    words = said.heard.text
    is_guess = len(words.split()) <= LONGEST_GUESS_WORDS and any(map(str.isalnum, words))
    if said.source is not Source.KEYBOARD or said.seat or not _answers(talk) or not is_guess:
        return None
    return guess(talk, Request("guess", {"word": words}))


def guess(talk: Talk, request: Request) -> Talk:
    game: Game = talk.game
    said, word, team = request.slots["word"], game.word, game.team_of(request.seat)
    if game.turn_state not in (TurnState.DRAWING, TurnState.LAST_CALL):
        # The second of two people who shouted it together.
        if request.source is Source.VOICE:
            return talk
        raise Refused("start_timer_first")
    if request.seat in (SHARED_SEAT, *game.picturists) or (team and team not in game.sketching):
        raise Refused("not_a_guesser")
    if word is None or not matches(said, word.word, game.strictness, word.category):
        key = "classic.wrong_guess" if word else "classic.relayed_guess"
        said = said[:LONGEST_GUESS_CHARACTERS].strip(" .!?")
        talk = talk if request.source is Source.VOICE else pads.post(talk, request.seat, said)
        # Phones guess faster than the host can answer.
        return (
            talk if request.seat and word and talk.speaking else talk.tell(line(key, guess=said), aside=True)
        )
    claim = replace(request, intent="team_got_it", slots={"team": team.name} if team else {}, seat=None)
    if game.turn_state is TurnState.DRAWING:
        return team_got_it(talk, claim)
    return talk.ask(line("classic.on_the_buzzer"), claim, claim.meaning("nobody_got_it"))


def team_got_it(talk: Talk, request: Request) -> Talk:
    team = _claimed_for(talk, request)
    talk = talk.noting(timer_when_stopped=talk.timer or talk.notes.timer_when_stopped)
    return talk.play(GotIt(team) if team else SomeoneGotIt())


def yes(talk: Talk, request: Request) -> Talk:
    return (
        team_got_it(talk, request) if talk.game.turn_state is TurnState.LAST_CALL else talk.prompting_again()
    )


def nobody_got_it(talk: Talk, request: Request) -> Talk:
    if talk.game.turn_state is TurnState.CLAIMING:
        return overrule(talk, request)
    must_be_on(talk, request, talk.game.turn.name)
    dealing.must_be_drawing(talk, request)
    return talk.play(Miss())


@keeping_lasting_moves
def take_back_as_miss(talk: Talk, request: Request) -> Talk:
    verdict = _last_right_verdict(talk)
    if not request.confirmed:
        return talk.ask(line("classic.check_take_back"), replace(request, seat=None), for_table=True)
    return talk.back_to(verdict).play(Miss())


@keeping_lasting_moves
def claim_late(talk: Talk, request: Request) -> Talk:
    team, verdict = _claimed_for(talk, request), _last_verdict(talk)
    if verdict is None:
        raise Refused("start_timer_first")
    then: Game = talk.match.past[verdict].game
    moves, team = [moment.played.move for moment in talk.match.past[verdict:]], team or then.turn.name
    winner = next((move.team for move in moves if isinstance(move, GotIt)), then.turn.name)
    if not isinstance(moves[0], Miss) and team == winner:
        # People say it over each other, and after the host has heard the word for itself.
        if request.source is Source.VOICE:
            return talk
        raise Refused("already_counted")
    if team not in [standing.name for standing in then.sketching]:
        raise Refused("start_timer_first")
    if not request.confirmed:
        claim = replace(request, slots={"team": team}, seat=None)
        return talk.ask(line("classic.check_late", team=team), claim, for_table=True)
    return talk.back_to(verdict).play(GotIt(team))


def correct_verdict(talk: Talk, request: Request) -> Talk:
    got = request.slots.get("verdict") == "yes"
    return (claim_late if got else take_back_as_miss)(talk, replace(request, confirmed=True))


@keeping_lasting_moves
def overrule(talk: Talk, request: Request) -> Talk:
    """Takes back a right guess. Play goes on or, if the word has been told, starts again with a new one."""
    announced = talk.game.turn_state is not TurnState.CLAIMING
    talk = talk.back_to(_last_right_verdict(talk))
    must_be_on(talk, request, talk.game.turn.name)
    if talk.game.turn_state is TurnState.LAST_CALL:
        return talk.play(Miss(), line("classic.overruled"))
    if talk.game.word and announced:
        talk = talk.noting(spoilt_words=talk.notes.spoilt_words | {talk.game.word.word})
        return dealing.replace_told_word(talk.say("classic.overruled"))
    talk, timer = talk.say("classic.overruled"), talk.notes.timer_when_stopped
    return timing.count_in(talk, timer) if timer else talk


def start_button(talk: Talk, seat: str | None) -> list[Slots]:
    game: Game = talk.game
    return (
        for_picturist(talk, seat)
        if game.turn_state is TurnState.READY and (game.category or not game.card)
        else []
    )


def own_turn(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (talk.game.team_of(seat) in (None, talk.game.turn))


def for_picturist(talk: Talk, seat: str | None) -> list[Slots]:
    return own_turn(talk, seat) * dealing.is_drawing(talk, seat)


def claims(talk: Talk, seat: str | None) -> list[Slots]:
    """The "got it" buttons. Only someone who knows the word has one."""
    game: Game = talk.game
    if not dealing.is_drawing(talk, seat):
        return []
    teams = [each for each in game.standings if each in game.sketching and game.team_of(seat) in (None, each)]
    return [{"team": each.name, **({"kind": "all_play"} if game.all_play else {})} for each in teams]


def late_claims(talk: Talk, seat: str | None) -> list[Slots]:
    standings = talk.game.standings if _last_verdict(talk) is not None and not seat else ()
    return [{"team": each.name, "kind": "late"} for each in standings]


def if_counted(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * bool(late_claims(talk, seat))


def guess_button(talk: Talk, seat: str | None) -> list[Slots]:
    guessing = talk.phase is Phase.DRAWING and seat not in (SHARED_SEAT, *talk.game.picturists)
    return [{}] * (guessing and talk.game.team_of(seat) in (None, *talk.game.sketching))


def _answers(talk: Talk) -> tuple[str, ...]:
    game: Game = talk.game
    listening = game.turn_state is TurnState.DRAWING or (
        game.turn_state is TurnState.LAST_CALL and not talk.question
    )
    return (
        accepted_phrases(game.word.word, game.strictness, game.word.category)
        if game.word and listening
        else ()
    )


def _claimed_for(talk: Talk, request: Request) -> str | None:
    game: Game = talk.game
    if not (standing := game.standing(request.slots.get("team", "")) or game.team_of(request.player)):
        return None
    must_be_on(talk, request, standing.name)
    return standing.name


def _last_verdict(talk: Talk) -> int | None:
    """Where in the past the last word was decided, unless the next one is under way."""
    past, started = talk.match.past, talk.match.last_index(StartWord)
    later = () if started is None else range(started, len(past))
    return next((at for at in later if isinstance(past[at].played.move, GotIt | SomeoneGotIt | Miss)), None)


def _last_right_verdict(talk: Talk) -> int:
    verdict = _last_verdict(talk)
    if verdict is None or isinstance(talk.match.past[verdict].played.move, Miss):
        raise Refused("nothing_counted")
    return verdict
