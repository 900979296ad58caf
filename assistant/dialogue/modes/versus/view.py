"""What shared outputs see of Versus. A guess stays sealed until its board is up for a verdict."""

from collections.abc import Sequence
from itertools import combinations

from assistant.dialogue.lines import line, plain
from assistant.dialogue.modes.drawing import drawing_view, gallery_view
from assistant.dialogue.preferences import Options
from assistant.dialogue.view import Action, Card, DrawingView, PublicView, Side, Square, TokenView
from assistant.game.challenges import Challenge
from assistant.game.outcome import Phase
from assistant.game.versus import Game
from models.sketch.vocabulary import spoken


def public(mode: str, game: Game, options: Options, awaited: Sequence[str]) -> PublicView:
    now = game.round
    racing = now.tiebreak and not game.winner
    return PublicView(
        mode=mode,
        phase=game.phase,
        round=now.number,
        title=f"{game.winner} wins!" if game.winner else "Tie-break" if racing else f"Round {now.number}",
        scores=dict(game.positions),
        winner=game.winner,
        sides=tuple(
            Side(name, options.colours.get(name, ""), space, awaited=name in awaited[:1])
            for name, space in game.positions.items()
        ),
        track=(Square(kind="start"), *[Square()] * (game.spaces - 1), Square(kind="finish")),
        notice=_notice(game),
        tokens=tuple(TokenView(token.by, token.token, token.on) for token in now.tokens),
        drawing=None if game.winner else _drawing(game),
        gallery=gallery_view(game.gallery) if game.winner else (),
    )


def standing_actions(game: Game, options: Options, seat: str | None, *, timed: bool) -> list[Action]:
    actions = [Action("Why?", "why", group="Ask")] if game.last_advances else []
    if game.winner:
        return actions
    actions.append(Action("Where are the tokens?", "where_are_tokens", group="Ask"))
    if any(board.sighting.description for board in game.round.boards.values()):
        actions.append(Action("Describe the drawings", "describe", group="Ask"))
    if game.round.challenge is not Challenge.NONE:
        actions.append(Action("What's the challenge?", "explain_challenge", group="Ask"))
    if seat:
        return actions
    if game.round.challenge is not Challenge.NONE and game.phase is Phase.READY:
        actions.append(Action("Skip this challenge", "skip_challenge", group="Challenges"))
    if timed:
        switch = "off" if options.challenges else "on"
        actions.append(Action(f"Challenges {switch}", "set_challenges", {"switch": switch}, "Challenges"))
    if game.phase in (Phase.SHOWING, Phase.SCANNING, Phase.VERDICT):
        intent, label = ("whose_board", "That's") if game.phase is Phase.VERDICT else ("next_board", "Here's")
        actions += [
            Action(f"{label} {name}'s board", intent, {"player": name}, "Put things right")
            for name in game.round.unseen
        ]
    for name in game.positions:
        actions += [
            Action(
                f"{name} {way} one", "move_player", {"player": name, "direction": way, "count": "1"}, "Movers"
            )
            for way in ("forward", "back")
        ]
    actions += [Action(f"{name} has to go", "leave", {"player": name}, "Players") for name in game.positions]
    actions.append(Action("Add a player", "join", group="Players", asks="name"))
    if game.host_keeps_score:
        return [*actions, Action("We'll keep score", "table_keeps_score", group="Game")]
    return [
        *actions,
        Action("You keep score", "host_keeps_score", group="Game"),
        *(Action(f"{name} won", "declare_winner", {"player": name}, "Result") for name in game.positions),
        *(
            Action(f"{one} and {other} tied", "declare_tie", {"player": one, "other": other}, "Result")
            for one, other in combinations(game.positions, 2)
        ),
    ]


def _notice(game: Game) -> Card | None:
    now = game.round
    if game.winner:
        return None
    if now.tiebreak and now.clues:
        return Card("Race to draw", (spoken(next(iter(now.clues.values()))),))
    if now.challenge in (None, Challenge.NONE) or now.stage not in (Phase.READY, Phase.DRAWING):
        return None
    return Card(
        plain(line(f"challenge_name.{now.challenge}")), (plain(line(f"challenge_rule.{now.challenge}")),)
    )


def _drawing(game: Game) -> DrawingView | None:
    now = game.round
    seen = [board for board in now.boards.values() if board.sighting.guesses]
    judged = [board for board in seen if board.result]
    if now.stage is Phase.VERDICT:
        return drawing_view(now.boards[now.unjudged[0]])
    if now.stage is Phase.SCANNING:
        return drawing_view(judged[-1]) if judged else None
    if now.stage is Phase.READY:
        return drawing_view(game.gallery[-1]) if game.gallery else None
    return drawing_view(seen[-1], sealed=True) if seen else None
