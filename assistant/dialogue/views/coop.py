"""What shared outputs see of Co-Op."""

from assistant.coop.recipes import steps_for
from assistant.dialogue.lines import text
from assistant.dialogue.shared import pads, verdicts
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.drawings import drawing_view, gallery_view
from assistant.dialogue.views.view import Dictation, PublicView, Side
from assistant.game.coop import PLAYERS_WIN, Game
from assistant.game.outcome import Phase


def view(talk: Talk) -> PublicView:
    game: Game = talk.game
    # A board that was skipped must not bring back the verdict before it.
    just_judged = game.phase is Phase.READY and game.gallery and verdicts.last_judged(talk)
    up = verdicts.up(talk) or (game.gallery[-1] if just_judged else None)
    title = {None: "round_of", PLAYERS_WIN: "you_win"}.get(game.winner, "ai_wins")
    roles = {name: text("page.gives" if name == game.giver else "page.draws") for name in game.players}
    return PublicView(
        mode=talk.mode.name,
        phase=game.phase,
        round=game.round,
        title=text(f"page.{title}", round=game.round, rounds=game.rounds),
        scores={"faceup": game.face_up, "facedown": game.face_down},
        winner=game.winner,
        sides=tuple(
            Side(name, talk.colours[name], role="" if game.winner else role, done=name in game.handed_in)
            for name, role in roles.items()
        ),
        dictation=dictation(talk, None),
        tally=(*game.cards, *[None] * (game.rounds - len(game.cards))),
        drawing=drawing_view(talk, up) if up else None,
        gallery=gallery_view(talk),
    )


def dictation(talk: Talk, seat: str | None) -> Dictation | None:
    if not talk.game.host_gives or talk.phase is not Phase.DRAWING:
        return None
    steps = steps_for(talk.game.clue)
    return Dictation(steps[: pads.step_of(talk, seat) + 1], len(steps))
