"""What shared outputs see while a game is being set up."""

from dataclasses import replace

from assistant.dialogue.lines import text
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.shared.length import lengths_for
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.view import Lobby, ModeOffer, PublicView, Side
from assistant.game.classic.track import standard_track


def view(talk: Talk) -> PublicView:
    mode = talk.game.mode
    return PublicView(
        mode=mode or "",
        phase=talk.phase,
        round=1,
        title=text(f"mode_name.{mode}" if mode else "page.welcome"),
        sides=tuple(Side(name, colour) for name, colour in talk.colours.items()),
        lobby=_lobby(talk),
    )


def _lobby(talk: Talk) -> Lobby:
    mode, extras = talk.game.mode, talk.game.extras
    offers = tuple(
        ModeOffer(name, *(text(f"mode_{part}.{name}") for part in ("name", "line", "players")))
        for name in MODES
    )
    own, name = talk.options.words, extras.get("list_name") or text("page.your_list")
    words = text("page.own_words", name=name, count=len(own)) if own else text("page.usual_words")
    on_phones = talk.options.route is Route.PHONE or talk.connections.phones
    needs = text("page.needs_phones" if on_phones else "page.needs_paper")
    lobby = Lobby(offers, needs=needs, words=words, has_own_words=bool(own))
    if mode in ("coop", "practice"):
        return lobby
    track = extras.get("track") or standard_track()
    spaces = len(track) - 1 if mode == "classic" else extras.get("spaces", talk.preferences.spaces)
    length = next((name for name, each in lengths_for(mode).items() if each == spaces), "")
    return replace(lobby, spaces=spaces, length=length)
