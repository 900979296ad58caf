"""Every intent: its wake rule, the harm of acting on it by mistake, and who may use it from a phone.

Where it is live follows from the modes' tables, and its label is in lines/labels.yml.
"""

from dataclasses import dataclass
from enum import Enum

from intents.expectation import Harm, Wake
from intents.heard import Verdict


class Phone(Enum):
    ANYONE = "anyone"
    # Only in the name of the phone's own player.
    OWN = "its own player"
    NOBODY = "nobody"


@dataclass(frozen=True)
class Intent:
    wake: Wake
    harm: Harm
    phone: Phone
    # It can't be mistaken for a shouted guess or a cheer, so its wake rule holds in Classic's uproar too.
    over_shouting: bool = False
    # The most that it gets as one word, while people shout guesses or dictate shapes.
    as_a_shout: Verdict = Verdict.IGNORE
    # It is about one player, so the host asks who if it isn't told.
    about_a_player: bool = False


FREE, LISTED, WOKEN = Wake.NEVER, Wake.FOR_PARAPHRASES, Wake.ALWAYS
NONE, SLIGHT, SCORE, GRAVE = Harm
ANYONE, OWN, NOBODY = Phone

INTENTS = {
    # The timer
    "start_timer": Intent(FREE, SLIGHT, ANYONE),
    "pause_timer": Intent(FREE, SLIGHT, ANYONE, over_shouting=True),
    "resume_timer": Intent(FREE, SLIGHT, ANYONE),
    "restart_timer": Intent(LISTED, SLIGHT, NOBODY, over_shouting=True),
    "add_time": Intent(LISTED, SLIGHT, NOBODY, over_shouting=True),
    "remove_time": Intent(LISTED, SLIGHT, NOBODY, over_shouting=True),
    "time_left": Intent(LISTED, NONE, ANYONE, over_shouting=True),
    "done": Intent(FREE, SCORE, OWN, over_shouting=True, as_a_shout=Verdict.ASK),
    "take_break": Intent(LISTED, SLIGHT, ANYONE),
    "we_are_back": Intent(LISTED, NONE, ANYONE),
    "take_back": Intent(LISTED, SLIGHT, OWN),
    # Tokens
    "place_token": Intent(FREE, SCORE, OWN),
    "place_both": Intent(FREE, SCORE, OWN),
    "place_all": Intent(FREE, SCORE, NOBODY),
    "move_token": Intent(LISTED, SCORE, OWN),
    "same_as": Intent(FREE, SCORE, ANYONE),
    "come_back": Intent(FREE, SLIGHT, OWN),
    "pick": Intent(FREE, SCORE, ANYONE),
    "pick_token": Intent(FREE, SCORE, ANYONE),
    "where_are_tokens": Intent(LISTED, NONE, ANYONE),
    "describe": Intent(LISTED, NONE, ANYONE),
    # Answers
    "yes": Intent(FREE, SCORE, ANYONE, over_shouting=True, as_a_shout=Verdict.ACCEPT),
    "no": Intent(FREE, SCORE, ANYONE, over_shouting=True, as_a_shout=Verdict.ACCEPT),
    "reveal_clue": Intent(FREE, SCORE, ANYONE),
    "you_choose": Intent(LISTED, SCORE, ANYONE),
    "pick_nth": Intent(FREE, SLIGHT, NOBODY),
    # Boards
    "skip": Intent(LISTED, SCORE, OWN),
    "scan_now": Intent(FREE, SLIGHT, ANYONE),
    "scan_again": Intent(LISTED, SCORE, NOBODY),
    "turn_picture": Intent(LISTED, SCORE, NOBODY),
    "whose_board": Intent(LISTED, SCORE, NOBODY),
    "next_board": Intent(LISTED, SLIGHT, NOBODY),
    "check_clean": Intent(LISTED, NONE, ANYONE),
    "check_drawing": Intent(LISTED, NONE, ANYONE),
    "learn_holder": Intent(LISTED, SLIGHT, NOBODY),
    "forget_holder": Intent(LISTED, SLIGHT, NOBODY),
    "choose_camera": Intent(LISTED, SLIGHT, NOBODY),
    "second_guess": Intent(LISTED, NONE, ANYONE),
    "why_guess": Intent(LISTED, NONE, ANYONE),
    "learn_word": Intent(WOKEN, SLIGHT, NOBODY),
    "list_words": Intent(LISTED, NONE, ANYONE),
    "forget_word": Intent(WOKEN, GRAVE, NOBODY),
    # Putting things right
    "undo": Intent(LISTED, SCORE, ANYONE, over_shouting=True),
    "correct_name": Intent(LISTED, SCORE, NOBODY),
    "correct_token": Intent(LISTED, SCORE, NOBODY),
    "correct_verdict": Intent(LISTED, SCORE, OWN),
    "call_foul": Intent(LISTED, SLIGHT, NOBODY),
    "dispute_score": Intent(LISTED, NONE, NOBODY),
    "move_player": Intent(LISTED, SCORE, NOBODY),
    "place_player": Intent(LISTED, SCORE, NOBODY),
    "table_keeps_score": Intent(LISTED, SCORE, NOBODY),
    "host_keeps_score": Intent(LISTED, SCORE, NOBODY),
    "declare_winner": Intent(LISTED, GRAVE, NOBODY),
    "declare_tie": Intent(LISTED, GRAVE, NOBODY),
    # Questions
    "score": Intent(LISTED, NONE, ANYONE),
    "repeat": Intent(LISTED, NONE, ANYONE),
    "help": Intent(LISTED, NONE, ANYONE),
    "stop": Intent(LISTED, NONE, ANYONE, over_shouting=True),
    "wake": Intent(FREE, NONE, ANYONE, over_shouting=True),
    "greet": Intent(WOKEN, NONE, ANYONE),
    "thanks": Intent(WOKEN, NONE, ANYONE),
    "why": Intent(LISTED, NONE, ANYONE),
    "where_are_we": Intent(LISTED, NONE, ANYONE),
    "who_is_left": Intent(LISTED, NONE, ANYONE),
    "how_to_play": Intent(LISTED, NONE, ANYONE),
    "never_played": Intent(LISTED, NONE, ANYONE),
    "list_modes": Intent(LISTED, NONE, ANYONE),
    "rule_question": Intent(LISTED, NONE, ANYONE, over_shouting=True),
    "ask": Intent(LISTED, NONE, ANYONE),
    "explain_challenge": Intent(LISTED, NONE, ANYONE),
    "ask_name": Intent(LISTED, NONE, ANYONE),
    "ask_colours": Intent(LISTED, NONE, ANYONE),
    "spell": Intent(LISTED, NONE, ANYONE),
    "last_winner": Intent(LISTED, NONE, NOBODY),
    "records": Intent(LISTED, NONE, NOBODY),
    "head_to_head": Intent(LISTED, NONE, NOBODY),
    "show_gallery": Intent(LISTED, NONE, NOBODY),
    "save_keepsake": Intent(LISTED, SLIGHT, NOBODY),
    # Clues
    "got_it": Intent(FREE, SLIGHT, ANYONE),
    "my_clue": Intent(LISTED, SLIGHT, OWN, over_shouting=True),
    "new_clue": Intent(LISTED, SLIGHT, OWN),
    "hint": Intent(LISTED, NONE, OWN),
    "cannot_read": Intent(LISTED, NONE, ANYONE),
    "set_helper": Intent(LISTED, SLIGHT, NOBODY),
    "choose_route": Intent(LISTED, SLIGHT, OWN),
    "choose_clue_colour": Intent(LISTED, SLIGHT, NOBODY),
    "join_code": Intent(LISTED, SLIGHT, NOBODY, about_a_player=True),
    "set_easy": Intent(LISTED, SLIGHT, OWN),
    "kids_game": Intent(LISTED, SLIGHT, NOBODY),
    # Speech and timers
    "change_rate": Intent(LISTED, SLIGHT, NOBODY),
    "change_volume": Intent(LISTED, SLIGHT, NOBODY),
    "change_detail": Intent(LISTED, SLIGHT, NOBODY),
    "set_music": Intent(LISTED, SLIGHT, NOBODY),
    "set_accessible": Intent(LISTED, SLIGHT, OWN),
    "stretch_time": Intent(LISTED, SLIGHT, OWN),
    "set_seconds": Intent(LISTED, SLIGHT, NOBODY),
    "set_timers": Intent(LISTED, SLIGHT, NOBODY),
    # Games
    "choose_mode": Intent(LISTED, GRAVE, NOBODY),
    "set_length": Intent(LISTED, SCORE, NOBODY),
    "last_round": Intent(LISTED, SCORE, NOBODY),
    "finish_now": Intent(LISTED, GRAVE, NOBODY),
    "practice_round": Intent(LISTED, SLIGHT, NOBODY),
    "set_challenges": Intent(LISTED, SLIGHT, NOBODY),
    "allow_challenge": Intent(LISTED, SLIGHT, NOBODY),
    "skip_challenge": Intent(LISTED, SLIGHT, NOBODY),
    "resume_game": Intent(LISTED, GRAVE, NOBODY),
    "open_phones": Intent(LISTED, SLIGHT, NOBODY),
    "play_again": Intent(FREE, SLIGHT, ANYONE),
    "new_game": Intent(LISTED, GRAVE, NOBODY),
    "quit": Intent(LISTED, GRAVE, NOBODY),
    # Players
    "sit_out": Intent(LISTED, SCORE, OWN),
    "share_seat": Intent(LISTED, SCORE, NOBODY),
    "name_players": Intent(FREE, SLIGHT, NOBODY),
    "count_players": Intent(FREE, SLIGHT, NOBODY),
    "use_colours": Intent(LISTED, SLIGHT, NOBODY),
    "choose_colour": Intent(LISTED, SLIGHT, OWN, about_a_player=True),
    "rename": Intent(LISTED, SCORE, OWN, about_a_player=True),
    "spell_name": Intent(LISTED, SLIGHT, OWN),
    "pronounce": Intent(LISTED, SLIGHT, OWN),
    "join": Intent(LISTED, SCORE, NOBODY),
    "leave": Intent(LISTED, GRAVE, OWN, about_a_player=True),
    # Co-Op and Practice
    "set_giver": Intent(LISTED, SLIGHT, NOBODY),
    "set_referee": Intent(LISTED, SLIGHT, NOBODY),
    "read_back": Intent(LISTED, NONE, ANYONE),
    "next_step": Intent(FREE, SLIGHT, ANYONE),
    "previous_step": Intent(LISTED, SLIGHT, ANYONE),
    "first_step": Intent(LISTED, SLIGHT, NOBODY),
    "ask_step": Intent(FREE, NONE, ANYONE),
    "give_up": Intent(FREE, SCORE, ANYONE),
    # Classic
    "guess": Intent(FREE, SCORE, ANYONE, over_shouting=True),
    "team_got_it": Intent(FREE, SCORE, OWN, over_shouting=True, as_a_shout=Verdict.ACCEPT),
    "nobody_got_it": Intent(FREE, SCORE, ANYONE, over_shouting=True),
    "overrule": Intent(LISTED, SCORE, NOBODY),
    "whose_word": Intent(LISTED, NONE, ANYONE, over_shouting=True),
    "rolled": Intent(FREE, SCORE, ANYONE),
    "roll_die": Intent(FREE, SCORE, ANYONE),
    "landed": Intent(LISTED, SCORE, ANYONE),
    "choose_category": Intent(FREE, SLIGHT, ANYONE),
    "set_strictness": Intent(LISTED, SLIGHT, NOBODY),
    "set_die": Intent(LISTED, SLIGHT, NOBODY),
    "set_board": Intent(LISTED, SLIGHT, NOBODY),
    "go_first": Intent(LISTED, SLIGHT, NOBODY),
    "set_picturist": Intent(LISTED, SLIGHT, OWN),
    "join_team": Intent(LISTED, SCORE, NOBODY),
    "name_team": Intent(LISTED, SLIGHT, NOBODY),
    "set_teams": Intent(LISTED, SLIGHT, NOBODY),
    "allow_category": Intent(LISTED, SLIGHT, NOBODY),
    "shuffle_teams": Intent(LISTED, SLIGHT, NOBODY),
    "swap_players": Intent(LISTED, SLIGHT, NOBODY),
    "split_teams": Intent(LISTED, SLIGHT, NOBODY),
}
