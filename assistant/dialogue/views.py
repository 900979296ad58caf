"""Shared outputs see the game only through `public_view`, and a phone through its own `seat_view`."""

from dataclasses import replace

from assistant.dialogue import enquiries
from assistant.dialogue.adjustments import Adjustments
from assistant.dialogue.draft import YES_NO
from assistant.dialogue.host import Host
from assistant.dialogue.lines import plain
from assistant.dialogue.view import Action, PublicView, SeatView
from assistant.game.outcome import Phase
from vision.results import Want


def public_view(host: Host) -> PublicView:
    mode = host.mode
    return replace(
        mode.view(),
        prompt=plain(host.prompt()),
        seats=mode.seats,
        clock=mode.clock.view(),
        shown_clue=mode.dealer.on_screen,
        wants_board=host.watching() in (Want.BOARD, Want.HELD_BOARD, Want.GLIMPSES, Want.HOLDER),
        actions=_actions(host, None),
    )


def seat_view(host: Host, seat: str) -> SeatView:
    mode = host.mode
    may_hand_in, handed_in = mode.hand_in_state(seat)
    return SeatView(
        name=seat,
        colour=mode.options.colours.get(seat, ""),
        clue=mode.dealer.on_phone(seat),
        whisper=host.table.whispers.get(seat, ""),
        may_hand_in=may_hand_in,
        handed_in=handed_in,
        actions=_actions(host, seat),
    )


def _actions(host: Host, seat: str | None) -> tuple[Action, ...]:
    mode, table = host.mode, host.table
    actions = [*mode.actions(seat), *mode.clock.actions()]
    first: list[Action] = []
    if table.question and not (seat and table.question.for_table):
        first = list(YES_NO)
    elif table.learning_holder and not seat:
        first = [Action("We have no holder", "forget_holder")]
    elif mode.dealer.awaited and not seat:
        first = mode.dealer.actions()
    if first or mode.dealer.awaited:
        actions = [*first, *(action for action in actions if action.group)]
    if mode.phase is Phase.OVER:
        actions.append(Action("Play again", "play_again", key="a"))
    actions += [
        Action("Undo", "undo", group="Put things right", key="u"),
        *enquiries.ACTIONS,
        Action("Stop talking", "stop", group="Speech", key="Escape"),
        *Adjustments(mode).actions(seat),
    ]
    if seat is None:
        actions += [Action("New game", "new_game", group="Game"), Action("Quit", "quit", group="Game")]
    return tuple(actions)
