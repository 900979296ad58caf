"""Easy words for one player or for all, and the kids' game, which adds longer timers."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.rows import ALWAYS, READY
from assistant.dialogue.shared import adjustments
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.outcome import Phase


def _set_easy(talk: Talk, request: Request) -> Talk:
    name = request.player
    if not name and request.for_one and request.by_ear and talk.players[1:]:
        return talk.ask_for("player", line("easy.for_whom"), request)
    said = line(f"easy.{request.slots['switch']}_for", name=name or line("easy.everyone"))
    if name:
        return _choose(talk, request, said, player_easy={**talk.options.player_easy, name: request.on})
    return _choose(talk, request, said, easy=request.on, player_easy={})


def _kids_game(talk: Talk, request: Request) -> Talk:
    said = line(f"easy.kids_{request.slots['switch']}")
    return _choose(talk, request, said, easy=request.on, player_easy={}, longer_timers=request.on)


def _choose(talk: Talk, request: Request, said: Line, **changes: object) -> Talk:
    after = talk.choose(said, **changes)
    changed = [
        name for name in talk.players if after.options.easy_for([name]) != talk.options.easy_for([name])
    ]
    # With no timer, a clue that is out may be half drawn.
    if talk.phase is Phase.READY and not talk.mode.drawing_now(talk):
        after = talk.mode.take_back_secrets(after, changed)
    with_cards = [name for name in changed if talk.options.route_for(name) in (Route.CARDS, Route.CODES)]
    unasked = talk.phase is Phase.SETUP and not request.confirmed
    if not (request.on and with_cards) or unasked or talk.mode.name == "practice":
        return after
    # The host can't choose what is on a card.
    phone = request.player in talk.connections.phones
    dealt = request.meaning("choose_route", route=Route.PHONE if phone else Route.SCREEN)
    dealt = dealt.with_slots(player=request.player) if request.player else dealt
    if request.confirmed and talk.phase in (Phase.SETUP, Phase.READY):
        return adjustments.choose_route(after, dealt)
    return after.ask(line("easy.check_phone" if phone else "easy.check_screen"), dealt)


def _switch_for(talk: Talk, seat: str | None) -> list[Slots]:
    names = [name for name in talk.players if seat in (None, name)]
    return [{"player": name, "switch": "off" if talk.options.easy_for([name]) else "on"} for name in names]


def _kids_switch(talk: Talk, seat: str | None) -> list[Slots]:
    return [] if seat else [{"switch": "off" if talk.options.longer_timers else "on"}]


ROWS = (
    Row("set_easy", READY, _set_easy, _switch_for),
    Row("set_easy", ALWAYS, _set_easy),
    Row("kids_game", (Phase.SETUP, *READY), _kids_game, _kids_switch),
    Row("kids_game", ALWAYS, _kids_game),
)
