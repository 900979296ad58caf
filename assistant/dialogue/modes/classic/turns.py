"""What the host waits for and announces in Classic. No line holds the word until it is over."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.modes.classic import dealing, moving, teams
from assistant.dialogue.narration import story
from assistant.dialogue.narration.story_lines import moves, states
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import describing
from assistant.dialogue.talk import Talk
from assistant.game.boards import Board
from assistant.game.classic.state import Game, Guessed, Missed, Opened, Rolled, Standing, TurnState, Won
from assistant.game.outcome import Phase
from assistant.story import classic
from vision.results import Want


def welcome(talk: Talk) -> Talk:
    sides = teams.rematch(talk.game).teams
    talk = talk.say("classic.welcome", teams=teams.line_up(sides))
    talk = talk.say_once(f"strictness.{talk.game.strictness}")
    alone = [players[0] for team, players in sides.items() if len(players) == 1 and team not in players]
    return talk.say("classic.alone", names=alone) if alone else talk


def settle(talk: Talk) -> Talk:
    while talk.game.roll_is_due and not talk.game.own_die:
        talk = moving.roll(talk)
    talk = dealing.deal(dealing.replace_told_word(talk))
    turn = (talk.game.round, _turn(talk.game)) if talk.game.turn_state is TurnState.READY else None
    # A Wild square's choice changes nothing in this line, and an undo into another turn does.
    if turn and turn != talk.notes.announced:
        talk = talk.tell(turn[1]).prompting_again()
    return talk.noting(announced=turn)


def awaited(talk: Talk) -> Sequence[str]:
    game: Game = talk.game
    return () if game.winner else game.picturists if game.turn_state is TurnState.READY else [game.turn.name]


def prompt(talk: Talk) -> Line:
    game: Game = talk.game
    team = game.turn.name
    match game.turn_state:
        case TurnState.OPENING:
            return line("classic.roll_to_start", team=team)
        case TurnState.ROLLING:
            return line("classic.roll_and_land" if game.own_board else "classic.roll", team=team)
        case TurnState.LANDING:
            return line("classic.where_landed", team=team)
        case TurnState.READY:
            return _ready_prompt(talk)
        case TurnState.DRAWING:
            return line("classic.drawing", team=team, quiet=True)
        case TurnState.LAST_CALL if game.word:
            return line("classic.last_guess", team=team, quiet=True)
        case TurnState.LAST_CALL:
            return line("classic.did_anyone" if game.all_play else "classic.did_they", team=team)
        case TurnState.CLAIMING:
            return line("classic.which_team", cue="right", teams=[each.name for each in game.standings])
    return line("game.over")


def _ready_prompt(talk: Talk) -> Line:
    game: Game = talk.game
    names = game.picturists
    if dealing.passing_phone(talk):
        return line(
            "classic.pass_phone", names=[name for name in names if name not in talk.connections.seated]
        )
    if game.category is None:
        return line("classic.pick_dealt" if game.card else "classic.pick", name=names[0])
    if game.card or game.wild:
        return (game.card and dealing.sharing_line(talk)) or line("classic.start_when_ready")
    return line("classic.take_card", names=names, colour=game.category.colour)


def announce(talk: Talk, fact: object) -> Talk:
    game: Game = talk.game
    if isinstance(fact, Guessed | Missed) and fact.word:
        talk = talk.noting(spoilt_words=talk.notes.spoilt_words | {fact.word})
    match fact:
        case Opened(rolls, None):
            return talk.say("classic.tied_roll", pips=max(rolls)) if game.own_die else talk
        case Opened(rolls, first):
            return talk.say("classic.opened", team=first, high=max(rolls), low=sorted(rolls)[-2])
        case Rolled(team, pips, position):
            key = "rolled_only" if game.own_board else "rolled_home" if game.for_the_game else "rolled"
            talk = talk.say(f"classic.{key}", team=team, pips=pips, position=position)
            return story.remark(talk, classic.after_roll(states(talk.match)))
        case Guessed(team, word, took_the_die):
            if word or not game.winner:
                talk = talk.say(
                    "classic.guessed_word" if word else "classic.guessed", cue="right", team=team, word=word
                )
            key = "classic.die_not_game" if game.for_the_game else "classic.took_the_die"
            if took_the_die and not game.winner:
                return talk.say(key, team=team)
            return story.remark(talk, classic.after_word(states(talk.match), moves(talk.match)))
        case Missed(word, all_play, passes_to):
            key = "missed_word" if word else "missed_by_all" if all_play else "missed"
            if game.winner:
                key = "last_missed_word" if word else "last_missed"
            return talk.say(f"classic.{key}", cue="wrong", word=word, team=passes_to)
        case Won(team):
            names = game.turn.team.members or line("classic.all_of_you")
            return story.ending(talk.say("classic.won", cue="win", team=team, names=names))
    raise NotImplementedError(fact)


def details(talk: Talk) -> list[Line]:
    game: Game = talk.game
    chosen = [line("classic.chosen", category=game.wild_choice.label)] if game.wild_choice else []
    return [replace(_turn(game), cue=None), *chosen] if game.has_word else []


def whose_word(talk: Talk, request: Request) -> Talk:
    return talk.tell(*details(talk) or [prompt(talk)])


def watching(talk: Talk) -> Want:
    return Want.HELD_BOARD if talk.accessible and talk.phase is Phase.DRAWING else Want.NOTHING


def board_shown(talk: Talk, board: BoardShown) -> Talk:
    """Describes the drawing to a guesser who can't see it, and never tells the AI's guess."""
    if talk.phase is not Phase.DRAWING:
        raise Refused("not_now")
    if board.problem:
        raise Refused(f"board_{board.problem}")
    if not talk.accessible:
        raise Refused("people_guess")
    return describing.tell(talk, [Board("", talk.game.round, board.sighting)])


def standing(talk: Talk) -> Line:
    game: Game = talk.game
    *first, last = (_place(game, each) for each in sorted(game.standings, key=lambda each: -each.position))
    key = "classic.standing_on_own_board" if game.own_board else "classic.standing"
    return line(key, first=", ".join(map(plain, first)), last=last, finish=game.finish)


def _place(game: Game, each: Standing) -> Line:
    if each.position in (0, game.finish):
        return line("classic.at_finish" if each.position else "classic.at_start", team=each.name)
    colour = each.square.category.colour if each.square.category else line("kind_name.wild")
    square = line("classic.all_play_square" if each.square.all_play else "classic.square", colour=colour)
    return line("classic.on_square", team=each.name, where=square if game.own_board else each.position)


def _turn(game: Game) -> Line:
    key = "final" if game.for_the_game else "all_play" if game.all_play else "turn"
    if game.sketching[2:] or not all(each.team.members for each in game.sketching):
        key += "_by_team"
    return line(
        f"classic.{key}", cue="ready", team=game.turn.name, names=game.picturists, category=_category(game)
    )


def _category(game: Game) -> Line:
    """What the guessers are told of the word. A table's own may not be of its square's category."""
    square = game.category_on(game.turn.square)
    if square is None:
        return line("classic.wild_square")
    if game.word and game.word.category is not square:
        own = game.word.category
        return line("classic.other_category", category=own.label) if own else line("classic.no_category")
    return line("classic.category", colour=square.colour, category=square.label)
