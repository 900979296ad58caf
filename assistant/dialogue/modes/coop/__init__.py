"""Co-Op: the host announces and referees for a pair, or gives the clues to any number."""

from assistant.dialogue.modes.coop import cards, fouls, giving, seats
from assistant.dialogue.rows import DRAWING, IN_PLAY, READY, button, each, flip
from assistant.dialogue.shared import (
    adjustments,
    boards,
    clues,
    connections,
    ending,
    everyday,
    hints,
    verdicts,
)
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.talk import Mode, Row
from assistant.dialogue.views import coop as page
from assistant.game import coop
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus.state import MAX_PLAYERS

TABLE = (
    *everyday.FIRST,
    *connections.HOLDER_ROWS,
    Row("start_timer", READY, cards.start, button),
    Row("set_giver", READY, giving.set_giver, giving.other_giver),
    # The host dictates
    Row("next_step", DRAWING, giving.next_step, giving.next_button, giving.by_host, "dictation"),
    Row("previous_step", DRAWING, giving.previous_step, giving.back_button, giving.by_host),
    Row("first_step", DRAWING, giving.first_step, button, giving.by_host),
    Row("ask_step", DRAWING, giving.ask_step, each("about", "size", "place"), giving.by_host),
    Row("hint", (*READY, *DRAWING), lambda talk, _: talk.say("deal.no_hint_dictating"), when=giving.by_host),
    Row("done", DRAWING, giving.done, when=giving.by_host),
    # A player gives the clues
    Row(
        "set_referee",
        IN_PLAY,
        giving.set_referee,
        flip(lambda talk: talk.preferences.referee),
        giving.by_player,
    ),
    Row("read_back", IN_PLAY, giving.read_back, button, giving.by_player),
    *clues.ROWS,
    hints.ROW,
    *adjustments.COLOUR_ROWS,
    Row("done", DRAWING, cards.done, cards.done_button),
    *boards.ROWS,
    *verdicts.ROWS,
    Row("why", verdicts.AFTERWARDS, verdicts.why_guess),
    *seats.ROWS,
    *fouls.ROWS,
    *ending.rows(cards.tell_result),
    *everyday.LAST,
)
MODE = Mode(
    "coop",
    coop,
    TABLE,
    cards.prompt,
    cards.standing,
    page.view,
    setup_from=lambda draft, preferences: coop.Setup(draft.players, bool(draft.extras.get("host_gives"))),
    check_players=lambda players: (
        Refusal("too_many", {"most": MAX_PLAYERS}) if players[MAX_PLAYERS:] else None
    ),
    rematch=lambda game: Draft(extras={"host_gives": game.host_gives}),
    welcome=cards.welcome,
    awaited=lambda talk: talk.game.owed,
    secrets=clues.secrets,
    may_hand_in=boards.may_hand_in,
    drawers=lambda talk: () if talk.phase in (Phase.READY, Phase.OVER) else talk.game.drawers,
    finished=lambda talk: talk.game.handed_in,
    describing=giving.describing,
    crowded=(Phase.DRAWING,),
    listening=giving.listening,
    watching=cards.watching,
    seconds_allowed=cards.seconds_allowed,
    seconds_preference="coop_seconds",
    time_up=cards.time_up,
    waited=boards.waited,
    settle=cards.settle,
    announce=cards.announce,
    take_back_secrets=clues.take_back,
    board_shown=lambda talk, board: boards.shown(talk, board, cards.handed_in),
    overheard=giving.referee,
)
