"""Classic: two to four teams and a die. People guess, and the host listens for the word if it dealt it."""

from assistant.dialogue.modes.classic import dealing, guessing, moving, seats, teams, turns
from assistant.dialogue.rows import (
    DRAWING,
    IN_PLAY,
    OVER,
    READY,
    VERDICT,
    button,
    each_player,
    flip,
    table_button,
)
from assistant.dialogue.shared import ending, everyday, hints, length
from assistant.dialogue.talk import Mode, Row
from assistant.dialogue.views import classic as page
from assistant.game import classic
from assistant.game.outcome import Phase

ANY = (*IN_PLAY, Phase.OVER)
WORD_IN_PLAY = (*DRAWING, *VERDICT)

# fmt: off
TABLE = (
    *everyday.FIRST,
    # The word
    Row("my_clue", READY, dealing.my_clue, dealing.show_button, dealing.passing_phone,
        awaited=True, interrupts=True),
    Row("my_clue", (*READY, *DRAWING), dealing.my_clue, dealing.again_buttons),
    Row("new_clue", READY, dealing.new_clue, dealing.swap_button, otherwise="too_late_to_swap"),
    Row("choose_category", READY, moving.choose_category, moving.categories, moving.picking, "wild",
        awaited=True),
    Row("choose_category", (*READY, *DRAWING), moving.choose_category, moving.categories,
        moving.may_repick, "wild"),
    Row("choose_category", READY, moving.choose_category),
    hints.ROW,
    Row("whose_word", ANY, turns.whose_word, button),
    # Guessing
    Row("start_timer", READY, guessing.start, guessing.start_button),
    Row("start_timer", VERDICT, guessing.move_on),
    Row("done", DRAWING, guessing.done, guessing.for_picturist, lambda talk: talk.timer is None,
        otherwise="say_who_got_it"),
    Row("guess", ANY, guessing.guess, guessing.guess_button),
    Row("team_got_it", WORD_IN_PLAY, guessing.team_got_it, guessing.claims, topic="guessing"),
    Row("team_got_it", WORD_IN_PLAY, guessing.team_got_it, when=lambda talk: not talk.game.card,
        topic="boxed_word"),
    Row("team_got_it", READY, guessing.claim_late, guessing.late_claims, topic="between_words"),
    Row("team_got_it", OVER, guessing.claim_late, guessing.late_claims),
    Row("nobody_got_it", VERDICT, guessing.nobody_got_it, guessing.for_picturist, topic="which_team"),
    # One guesser's despair is not the team's.
    Row("nobody_got_it", DRAWING, guessing.nobody_got_it, guessing.for_picturist, lambda talk: talk.timer,
        check="classic.check_give_up"),
    Row("nobody_got_it", DRAWING, guessing.nobody_got_it, guessing.for_picturist,
        lambda talk: not talk.timer),
    Row("nobody_got_it", (*READY, *OVER), guessing.take_back_as_miss),
    Row("yes", VERDICT, guessing.yes),
    Row("no", VERDICT, guessing.nobody_got_it),
    Row("overrule", ANY, guessing.overrule, guessing.if_counted),
    Row("correct_verdict", (*READY, *OVER), guessing.correct_verdict),
    # Moving
    Row("rolled", READY, moving.rolled, moving.pips, moving.asking_for_pips, "die", awaited=True),
    Row("rolled", READY, moving.rolled, moving.pips, lambda talk: talk.game.roll_is_due, "die"),
    Row("rolled", READY, moving.rolled, moving.pips),
    Row("roll_die", READY, moving.roll_die, guessing.own_turn, moving.asking_for_pips, awaited=True),
    Row("roll_die", READY, moving.roll_die),
    Row("landed", READY, moving.landed, moving.squares, moving.asking_for_square, "landing", awaited=True),
    Row("landed", READY, moving.landed, moving.squares, moving.just_moved, "landing"),
    Row("landed", READY, moving.landed, moving.squares, check="classic.check_square"),
    Row("move_player", READY, moving.move_team),
    Row("place_player", READY, moving.move_team),
    Row("where_are_tokens", ANY, lambda talk, request: talk.tell(turns.standing(talk))),
    # House rules and teams
    Row("set_length", IN_PLAY, moving.set_length, length.CHOICES),
    Row("set_strictness", READY, teams.set_strictness, teams.STRICTNESSES),
    Row("allow_category", READY, teams.allow_category, teams.category_switches),
    Row("set_die", READY, teams.set_own, flip(lambda talk: talk.game.own_die)),
    Row("set_board", READY, teams.set_own, flip(lambda talk: talk.game.own_board)),
    Row("go_first", READY, teams.go_first, teams.each_team, lambda talk: talk.game.round == 1),
    Row("set_picturist", READY, teams.set_picturist, teams.other_picturists),
    Row("join_team", READY, teams.join, teams.each_team),
    Row("join", READY, teams.join, table_button),
    Row("leave", READY, teams.leave, each_player, check="game.check_leave"),
    *seats.ROWS,
    *ending.rows(),
    *everyday.LAST,
)
# fmt: on

MODE = Mode(
    "classic",
    classic,
    TABLE,
    turns.prompt,
    turns.standing,
    page.view,
    setup_from=teams.setup_from,
    check_players=teams.check_players,
    rematch=teams.rematch,
    welcome=turns.welcome,
    spare_seats=(dealing.SHARED_SEAT,),
    details=turns.details,
    awaited=turns.awaited,
    secrets=dealing.secrets,
    drawers=lambda talk: talk.game.picturists if talk.phase in WORD_IN_PLAY else (),
    crowded=DRAWING,
    listening=guessing.listening,
    watching=turns.watching,
    seconds_allowed=guessing.seconds_allowed,
    seconds_preference="classic_seconds",
    time_up=guessing.time_up,
    waited=guessing.waited,
    settle=turns.settle,
    announce=turns.announce,
    take_back_secrets=dealing.take_back,
    board_shown=turns.board_shown,
    overheard=guessing.typed_guess,
)
