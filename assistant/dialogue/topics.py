"""The intents that each topic makes live."""

from assistant.dialogue.intent_table import INTENTS
from intents.expectation import Live

BY_TOPIC = {
    "": (
        "ask_name",
        "change_detail",
        "change_rate",
        "change_volume",
        "help",
        "how_to_play",
        "new_game",
        "quit",
        "repeat",
        "rule_question",
        "score",
        "set_accessible",
        "spell",
        "stop",
        "undo",
        "where_are_tokens",
        "where_are_we",
        "who_is_left",
    ),
    "boards": ("next_board", "scan_again", "scan_now", "skip", "whose_board"),
    "boxed_word": ("team_got_it",),
    "camera": ("check_clean", "check_drawing", "forget_holder", "learn_holder"),
    "classic": ("nobody_got_it", "overrule", "team_got_it", "whose_word"),
    "classic_turn": (
        "choose_category",
        "go_first",
        "join_team",
        "landed",
        "new_clue",
        "roll_die",
        "rolled",
        "set_board",
        "set_die",
        "set_picturist",
        "set_strictness",
        "team_got_it",
    ),
    "clue_colour": ("choose_clue_colour",),
    "clues": ("my_clue", "new_clue"),
    "confirm": ("no", "yes"),
    "coop": ("hint", "read_back", "set_referee"),
    "coop_ready": ("set_giver",),
    "describe": ("describe",),
    "dictation": ("first_step", "next_step", "previous_step"),
    "die": ("rolled",),
    "done": ("done",),
    "give_up": ("give_up",),
    "guessing": ("nobody_got_it", "team_got_it"),
    "landing": ("landed",),
    "mode": ("choose_mode",),
    "names": ("count_players", "name_players", "use_colours"),
    "options": (
        "cannot_read",
        "choose_clue_colour",
        "choose_mode",
        "choose_route",
        "join_code",
        "set_seconds",
        "set_timers",
        "stretch_time",
    ),
    "over": ("choose_mode", "play_again"),
    "own_score": ("declare_tie", "declare_winner"),
    "peek": ("got_it",),
    "pick": ("pick",),
    "race": (
        "allow_challenge",
        "ask_colours",
        "explain_challenge",
        "host_keeps_score",
        "move_player",
        "set_challenges",
        "skip_challenge",
        "table_keeps_score",
    ),
    "read_back": ("choose_colour", "pronounce", "rename", "spell_name", "use_colours"),
    "reveal": ("reveal_clue",),
    "roster": ("join", "leave", "pronounce"),
    "route": ("choose_route",),
    "setup": ("allow_challenge", "choose_mode", "set_challenges", "set_giver"),
    "start": ("start_timer", "time_left"),
    "strictness": ("set_strictness",),
    "teams": ("name_team", "shuffle_teams", "split_teams", "swap_players"),
    "timer": ("pause_timer", "restart_timer", "resume_timer", "time_left"),
    "tokens": ("move_token", "place_both", "place_token"),
    "which_team": ("nobody_got_it", "team_got_it"),
    "why": ("why",),
    "wild": ("choose_category",),
    "yes_no": ("no", "yes"),
}


def live(topics: frozenset[str]) -> tuple[Live, ...]:
    names = {name for topic in ("", *topics) for name in BY_TOPIC.get(topic, ())}
    return tuple(Live(name, row.wake, row.harm) for name, row in INTENTS.items() if name in names)


def with_answers(topics: frozenset[str]) -> frozenset[str]:
    between = {"between_games"} if topics & {"mode", "setup", "over"} else set()
    return topics | between | ({"between_words"} if "classic_turn" in topics else set())
