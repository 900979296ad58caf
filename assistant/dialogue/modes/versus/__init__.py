"""Versus, and Free Play, which leaves out the timer and the challenges."""

from dataclasses import replace

from assistant.dialogue.modes.versus import challenges, corrections, drawing, fouls, rounds, seats, tokens
from assistant.dialogue.rows import (
    DRAWING,
    IN_PLAY,
    READY,
    TOKENS,
    VERDICT,
    button,
    each_player,
    flip,
    table_button,
)
from assistant.dialogue.shared import (
    adjustments,
    boards,
    clues,
    connections,
    ending,
    everyday,
    hints,
    length,
    repair,
    verdicts,
)
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.talk import Mode, Row
from assistant.dialogue.views import versus as page
from assistant.game import versus
from assistant.game.outcome import Phase

ANY = (*IN_PLAY, Phase.OVER)

# fmt: off
TABLE = (
    *everyday.FIRST,
    *connections.HOLDER_ROWS,
    # Drawing
    Row("start_timer", READY, drawing.start, drawing.start_button),
    Row("start_timer", DRAWING, drawing.already_started, when=drawing.racing),
    Row("done", (*READY, *DRAWING), drawing.done, drawing.done_buttons, drawing.drawing_now,
        check="versus.everyone_done", check_if=drawing.may_be_one_voice),
    Row("pick", DRAWING, drawing.name_finisher, when=drawing.someone_finished, topic="pick"),
    Row("practice_round", IN_PLAY, rounds.practice_round, rounds.practice_button, rounds.in_first_round),
    Row("never_played", READY, rounds.never_played, when=rounds.in_first_round),
    # Tokens
    Row("done", TOKENS, tokens.close, button, rounds.table_keeps_score),
    Row("place_token", TOKENS, tokens.place, tokens.to_place),
    Row("move_token", TOKENS, tokens.move, tokens.to_move),
    Row("place_both", TOKENS, tokens.place_both),
    Row("place_all", TOKENS, tokens.place_all),
    Row("pick", TOKENS, tokens.name_alone, topic="pick"),
    Row("pick_token", TOKENS, tokens.token_alone, topic="pick_token"),
    Row("same_as", TOKENS, tokens.same_as),
    Row("you_choose", TOKENS, tokens.by_chance),
    Row("come_back", TOKENS, tokens.come_back),
    Row("where_are_tokens", ANY, tokens.read_out, lambda talk, seat: [{}] * bool(talk.game.round.tokens)),
    *repair.TOKEN_ROWS,
    # Boards
    *boards.ROWS,
    *verdicts.ROWS,
    Row("whose_board", VERDICT, corrections.whose_board, corrections.unseen),
    Row("whose_board", ANY, corrections.whose_board, when=boards.in_question),
    Row("next_board", boards.ASKING, corrections.next_board, corrections.unseen),
    Row("next_board", VERDICT, corrections.whose_board),
    # The score
    Row("why", VERDICT, rounds.why_this_guess, button),
    Row("why", ANY, rounds.why, button, lambda talk: talk.game.last_advances, otherwise="no_moves_yet"),
    Row("why", (Phase.READY, Phase.OVER), rounds.why),
    Row("dispute_score", ANY, corrections.dispute),
    Row("move_player", IN_PLAY, corrections.move_player, corrections.one_space_moves),
    Row("place_player", IN_PLAY, corrections.move_player),
    Row("set_length", IN_PLAY, corrections.set_length, length.CHOICES),
    Row("table_keeps_score", IN_PLAY, corrections.keep_score, corrections.other_scorer),
    Row("host_keeps_score", IN_PLAY, corrections.keep_score, table_button, rounds.table_keeps_score),
    Row("declare_winner", IN_PLAY, corrections.declare, each_player, rounds.table_keeps_score),
    Row("declare_tie", IN_PLAY, corrections.declare, corrections.pairs, rounds.table_keeps_score),
    # Players, clues and challenges
    Row("join", IN_PLAY, corrections.join, table_button),
    Row("leave", IN_PLAY, corrections.leave, each_player, check="game.check_leave"),
    Row("ask_colours", ANY, rounds.say_colours),
    *clues.ROWS,
    hints.ROW,
    *adjustments.COLOUR_ROWS,
    Row("explain_challenge", IN_PLAY, challenges.explain, challenges.if_any),
    Row("skip_challenge", IN_PLAY, challenges.skip, challenges.if_skippable),
    Row("set_challenges", ANY, challenges.switch, flip(lambda talk: talk.options.challenges), drawing.timed,
        otherwise="no_challenges_here"),
    Row("allow_challenge", ANY, challenges.allow, challenges.each_switch),
    *seats.ROWS,
    *fouls.ROWS,
    *ending.rows(),
    *everyday.LAST,
)
# fmt: on

VERSUS = Mode(
    "versus",
    versus,
    TABLE,
    rounds.prompt,
    rounds.standing,
    page.view,
    setup_from=lambda draft, chosen: versus.Setup(
        draft.players, draft.extras.get("spaces", chosen.spaces), draft.extras.get("helpers", ())
    ),
    check_players=rounds.check_players,
    rematch=lambda game: Draft(extras={"spaces": game.spaces, "helpers": game.helpers}),
    welcome=rounds.welcome,
    awaited=rounds.awaited,
    listening=tokens.listening,
    secrets=clues.secrets,
    drawing_now=drawing.drawing_now,
    may_hand_in=boards.may_hand_in,
    drawers=drawing.drawers,
    finished=drawing.finished,
    watching=boards.watching,
    seconds_allowed=drawing.seconds_allowed,
    time_passed=drawing.time_passed,
    time_up=drawing.time_up,
    waited=boards.waited,
    settle=rounds.settle,
    announce=rounds.announce,
    take_back_secrets=clues.take_back,
    board_shown=drawing.board_shown,
)
FREE_PLAY = replace(VERSUS, name="free")
