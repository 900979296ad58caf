"""What shared outputs see while a game is being set up."""

from assistant.dialogue.lines import text
from assistant.dialogue.talk import Talk
from assistant.dialogue.view import PublicView, Side


def view(talk: Talk) -> PublicView:
    mode = talk.game.mode
    return PublicView(
        mode=mode or "",
        phase=talk.stage,
        round=1,
        title=text(f"mode_name.{mode}" if mode else "page.welcome"),
        sides=tuple(Side(name, colour) for name, colour in talk.colours.items()),
    )
