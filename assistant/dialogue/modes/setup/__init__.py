"""Sets a game up, asking only what the host can't choose well itself."""

from dataclasses import replace

from assistant.dialogue.lines import line
from assistant.dialogue.modes.catalogue import MODES
from assistant.dialogue.modes.classic.teams import STRICTNESSES
from assistant.dialogue.modes.setup import choices, names, sides
from assistant.dialogue.modes.setup.asking import asked, asking, prompt, settling
from assistant.dialogue.modes.versus import challenges
from assistant.dialogue.rows import ALWAYS, button, each, each_player, table_button
from assistant.dialogue.shared import adjustments, connections, everyday, length
from assistant.dialogue.state.draft import Draft, DraftRules, Settled
from assistant.dialogue.state.match import Match, Opening, opened
from assistant.dialogue.talk import Mode, Row, Talk
from assistant.dialogue.views import setup as page
from assistant.game.versus.state import WarmUp

NAMED = asking("read_back", "alike", "number")
UNNAMED = asking("same_players", "names")
MODE_OPEN = asking("same_players", "mode", "number")
CHOOSE_ROUTE = settling(Settled.CARDS, adjustments.choose_route)

# fmt: off
ANSWERS = (
    Row("yes", ALWAYS, choices.answer, choices.yes_or_no, choices.takes_yes_or_no, "confirm"),
    Row("no", ALWAYS, choices.answer, choices.yes_or_no, choices.takes_yes_or_no, "confirm"),
    Row("you_choose", ALWAYS, choices.answer, table_button, asking("mode")),
    Row("you_choose", ALWAYS, choices.answer, topic="shrug"),
    Row("never_played", ALWAYS, choices.never_played),
    Row("set_accessible", ALWAYS, choices.set_accessible),
    # Which game
    Row("choose_mode", ALWAYS, choices.choose_mode, when=MODE_OPEN, topic="mode"),
    Row("pick_nth", ALWAYS, choices.pick_nth, when=asking("mode")),
    Row("list_modes", ALWAYS, lambda talk, request: talk.say("setup.rules"), when=MODE_OPEN),
    # Who is playing
    Row("name_players", ALWAYS, names.name_players, button, UNNAMED, "names"),
    Row("name_players", ALWAYS, names.name_players, when=asking("mode")),
    Row("name_players", ALWAYS, names.name_players, when=names.only_colours, topic="only_colours"),
    Row("count_players", ALWAYS, names.count_players, each("count", 2, 3, 4), UNNAMED),
    Row("count_players", ALWAYS, choices.game_for_a_number, when=asking("mode")),
    Row("use_colours", ALWAYS, names.use_colours, table_button, NAMED),
    Row("use_colours", ALWAYS, names.use_colours, when=asking("names")),
    Row("rename", ALWAYS, names.rename, each_player, NAMED),
    Row("spell_name", ALWAYS, names.rename, when=NAMED),
    Row("pronounce", ALWAYS, adjustments.pronounce, each_player, NAMED, "read_back"),
    Row("choose_colour", ALWAYS, names.choose_colour, each_player, NAMED),
    # Classic's teams
    Row("shuffle_teams", ALWAYS, sides.shuffle, button, asking("teams")),
    Row("swap_players", ALWAYS, sides.swap, each_player, asking("teams")),
    Row("split_teams", ALWAYS, sides.split, when=asking("teams")),
    Row("name_team", ALWAYS, sides.name_team, sides.each_captain, asking("teams")),
    Row("choose_route", ALWAYS, CHOOSE_ROUTE, when=asking("cards"), topic="route"),
)
TABLE = (
    *everyday.FIRST,
    *connections.HOLDER_ROWS,
    *(replace(row, answers=True) for row in ANSWERS),
    # Whatever is being asked
    Row("resume_game", ALWAYS, choices.resume_game),
    Row("choose_mode", ALWAYS, choices.choose_mode, each("mode", *MODES), topic="between_games"),
    Row("set_giver", ALWAYS, choices.set_giver),
    Row("set_length", ALWAYS, choices.set_length, length.CHOICES),
    Row("practice_round", ALWAYS, choices.practice_round),
    Row("join", ALWAYS, names.join, table_button),
    Row("leave", ALWAYS, names.leave, each_player, lambda talk: talk.players),
    Row("rename", ALWAYS, names.rename, each_player, lambda talk: talk.players),
    Row("set_strictness", ALWAYS, sides.set_strictness, STRICTNESSES, sides.in_classic),
    Row("choose_route", ALWAYS, CHOOSE_ROUTE),
    Row("set_challenges", ALWAYS, settling(Settled.CHALLENGES, challenges.switch)),
    Row("allow_challenge", ALWAYS, challenges.allow),
    *adjustments.COLOUR_ROWS,
    *everyday.LAST,
)
# fmt: on

MODE = Mode(
    "setup",
    DraftRules(),
    TABLE,
    prompt,
    lambda talk: line("setup.no_score"),
    page.view,
    settle=choices.settle,
)


def match_for(draft: Draft) -> Match[Draft]:
    return opened(MODE.rules, Opening(MODE.name, draft, draft.options))


def opening(talk: Talk) -> Opening | None:
    """The game to start, once nothing is left to ask."""
    draft: Draft = talk.game
    if asked(talk) or talk.question or talk.connections.learning_holder or not draft.mode:
        return None
    setup = MODES[draft.mode].setup_from(draft, talk.preferences)
    return Opening(draft.mode, setup, replace(talk.options, colours=talk.colours))


def after_welcome(talk: Talk, draft: Draft) -> Talk:
    """Begins a first game with a practice round, or with the offer of one."""
    talk = talk.noting(just_set_up=not draft.complete)
    if talk.mode.name not in ("versus", "free") or draft.complete:
        return talk
    if draft.extras.get("practice_round", draft.guided and not talk.last_table):
        return talk.play(WarmUp(on=True))
    return talk if talk.last_table or "practice_round" in draft.extras else talk.say("setup.offer_practice")
