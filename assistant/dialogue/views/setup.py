"""What shared outputs see while a game is being set up."""

from assistant.dialogue.lines import text
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.shared.length import lengths_for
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
    if mode in ("coop", "practice"):
        return Lobby(offers)
    track = extras.get("track") or standard_track()
    spaces = len(track) - 1 if mode == "classic" else extras.get("spaces", talk.preferences.spaces)
    return Lobby(offers, spaces, next((name for name, n in lengths_for(mode).items() if n == spaces), ""))
