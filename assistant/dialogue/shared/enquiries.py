"""Questions that can be asked at any time, and change nothing."""

from assistant.dialogue.answers.entries import answer, mode_name
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request, Source
from assistant.dialogue.lines import line, spelling, text
from assistant.dialogue.narration.prompting import advice, prompt
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS, button
from assistant.dialogue.shared import dealer
from assistant.dialogue.state.preferences import Detail, Route
from assistant.dialogue.talk import Row, Talk, unchanged
from assistant.game.outcome import Phase


def _repeat(talk: Talk, request: Request) -> Talk:
    if not talk.voice.last_turn:
        raise Refused("nothing_said")
    for words in talk.voice.last_turn:
        talk = talk.utter(words)
    return talk


def _help(talk: Talk, request: Request) -> Talk:
    talk = talk.tell(advice(talk))
    crowded = talk.phase in talk.mode.crowded and not (talk.timer and talk.timer.stopped)
    return talk.say("status.crowded") if crowded else talk


def _say_prompt(talk: Talk) -> Talk:
    now = prompt(talk)
    return talk.tell(now).having_prompted(now)


def where_are_we(talk: Talk, request: Request) -> Talk:
    if talk.phase is not Phase.SETUP:
        talk = talk.say(
            "status.where", title=talk.mode.view(talk).title.rstrip("!"), standing=talk.mode.standing(talk)
        )
    talk = talk.tell(*talk.mode.details(talk))
    if talk.timer and not talk.timer.stopped:
        talk = talk.say("timer.left", seconds=talk.timer.whole_seconds_left)
    return _say_prompt(talk)


def _who_is_left(talk: Talk, request: Request) -> Talk:
    names = talk.mode.awaited(talk)
    return talk.say("status.waiting_for" if names else "status.waiting_for_nobody", names=names)


def _spell(talk: Talk, request: Request) -> Talk:
    holder = request.seat if request.seat in talk.secrets else talk.notes.last_clue_for
    if holder and holder in talk.secrets:
        talk = dealer.give_again(talk, holder, spelt=True)
        return (
            talk.say("deal.spelt_on_phone", name=holder)
            if dealer.on_phone(talk, holder) and not request.seat
            else talk
        )
    named = [name for name in talk.players if any(name in words for words in talk.voice.last_turn)]
    if not (words := [talk.voice.last_word] if talk.voice.last_word else named):
        raise Refused("nothing_to_spell")
    for word in words:
        talk = talk.utter(
            spelling(word) if talk.preferences.detail is Detail.BRIEF else f"{word}: {spelling(word)}"
        )
    return talk


def how_to_play(talk: Talk, request: Request) -> Talk:
    return talk.say(f"{mode_name(talk)}.rules", spaces=getattr(talk.game, "spaces", talk.preferences.spaces))


def _who_may_help(talk: Talk, request: Request) -> Talk:
    if mode_name(talk) not in ("versus", "free", "setup"):
        return talk.say("seats.anyone_may_help")
    helper, name = (*talk.players, *[text("game.example_name")] * 2)[:2]
    if request.slots.get("player") == helper:
        helper, name = name, helper
    key = "seats.helper_later" if talk.phase is Phase.SETUP else "seats.how_to_help"
    return talk.say(key, helper=helper, name=request.slots.get("player", name))


def _cannot_read(talk: Talk, request: Request) -> Talk:
    """Offers a named player pictures. "Can you whisper it?" is for the headphones, if they are in use."""
    name = request.player
    if not name and talk.has("headphones") and dealer.listeners(talk):
        return dealer.my_clue(talk, request)
    if talk.mode.name == "practice":
        return carry_out(talk, request.meaning("my_clue"))
    if not name or name in talk.preferences.accessible_players or talk.preferences.accessible:
        talk = talk.say("seats.cannot_whisper", name=name or dealer.likeliest_listener(talk))
        return _who_may_help(talk, request)
    talk = _who_may_help(talk, request)
    has_them = talk.options.easy_for([name]) and talk.options.route_for(name) in (Route.SCREEN, Route.PHONE)
    # Few of Classic's words have a recipe.
    if has_them or mode_name(talk) == "classic":
        return talk
    return talk.ask(
        line("easy.offer_pictures", name=name), request.meaning("set_easy", player=name, switch="on")
    )


def _greet(talk: Talk, request: Request) -> Talk:
    return _say_prompt(talk.say("game.hello"))


def _wake(talk: Talk, request: Request) -> Talk:
    return talk if request.source is Source.VOICE else talk.say("game.listening")


ROWS = (
    Row("score", ALWAYS, lambda talk, request: talk.tell(talk.mode.standing(talk)), button),
    Row("repeat", ALWAYS, _repeat, button),
    Row("help", ALWAYS, _help, button),
    # Every command silences the host. This one asks for nothing more.
    Row("stop", ALWAYS, unchanged, button),
    Row("wake", ALWAYS, _wake),
    Row("greet", (Phase.SETUP,), _greet, answers=True),
    Row("greet", ALWAYS, _greet),
    Row("thanks", ALWAYS, lambda talk, request: talk.say("game.welcome")),
    Row("where_are_we", ALWAYS, where_are_we, button),
    Row("we_are_back", ALWAYS, lambda talk, request: where_are_we(talk.say("game.back"), request)),
    Row("who_is_left", ALWAYS, _who_is_left, button),
    Row("spell", ALWAYS, _spell, button),
    Row("how_to_play", ALWAYS, how_to_play, button),
    Row("never_played", ALWAYS, lambda talk, request: _say_prompt(how_to_play(talk, request))),
    Row("list_modes", ALWAYS, lambda talk, request: talk.say("setup.rules")),
    Row("rule_question", ALWAYS, answer),
    Row("ask", ALWAYS, answer),
    Row("cannot_read", ALWAYS, _cannot_read),
    Row("set_helper", ALWAYS, _who_may_help),
    Row(
        "ask_name",
        ALWAYS,
        lambda talk, request: talk.tell(line("game.my_name", letters=spelling(talk.preferences.wake_word))),
    ),
)
