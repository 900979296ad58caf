"""Co-Op's ten cards: dealing each, what the host waits for, and the news when it is turned."""

from assistant.coop.recipes import recipes, steps_for
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.narration import story
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import boards, clues, timing
from assistant.dialogue.talk import Slots, Talk
from assistant.game.boards import Deal, StartDrawing, StopDrawing
from assistant.game.coop import PLAYERS_WIN, CardTurned, Game
from assistant.game.outcome import Phase
from assistant.story import together
from vision.results import Want

# The host holds the clue under this name when it dictates.
HOST = ""


def welcome(talk: Talk) -> Talk:
    talk = talk.say("coop.welcome_mystery" if talk.game.host_gives else "coop.welcome", names=talk.players)
    best = talk.memory.best_scores.get(_score_key(talk))
    return talk.say("coop.best_so_far", best=best) if best else talk


def standing(talk: Talk) -> Line:
    return line("coop.tally", up=talk.game.face_up, down=talk.game.face_down)


def seconds_allowed(talk: Talk) -> float | None:
    return (
        None if talk.game.host_gives else timing.stretched(talk, talk.preferences.coop_seconds, talk.players)
    )


def watching(talk: Talk) -> Want:
    ends_the_round = talk.phase is Phase.DRAWING and talk.connections.has_holder is not False
    return Want.BOARD if ends_the_round else boards.watching(talk)


def prompt(talk: Talk) -> Line:
    game: Game = talk.game
    match game.phase:
        case Phase.READY if game.host_gives:
            return line("coop.ready_mystery", cue="ready", round=game.round)
        case Phase.READY if name := clues.code_owed_by(talk):
            return line("deal.show_code", name=name)
        case Phase.READY:
            roles = {"giver": game.giver, "drawer": game.drawers[0], "colour": talk.options.clue_colour}
            key = "coop.take_card" if clues.card_holders(talk) else "coop.ready"
            return Line(key, {"round": game.round, **roles}, cue="ready")
        case Phase.DRAWING if game.host_gives and (steps := steps_for(game.clue)):
            step = min(game.step, len(steps) - 1)
            return line(
                "coop.step" if steps[step + 1 :] else "coop.last_step", step=steps[step], number=step + 1
            )
        case Phase.DRAWING:
            return line("coop.drawing", quiet=True)
        case Phase.OVER:
            return line("game.over")
    return boards.prompt(talk)


def settle(talk: Talk) -> Talk:
    talk = boards.settle(talk)
    if talk.phase is not Phase.READY:
        return talk
    # Words with a recipe, so that there is a hint to give.
    pool = [word for word in clues.deck_words(talk, talk.players) if talk.options.words or word in recipes()]
    talk = clues.deal(talk, lambda giver: pool)
    if talk.game.host_gives and not talk.game.clue:
        talk, word = clues.fresh_word(talk, pool if talk.options.easy_for(talk.players) else list(recipes()))
        return talk.play(Deal(HOST, word))
    return talk


def start(talk: Talk, request: Request) -> Talk:
    clues.must_all_have_clues(talk)
    talk = talk.play(StartDrawing()).noting(instruction="", messages=())
    return talk if talk.game.host_gives else timing.start(talk)


def done(talk: Talk, request: Request | None = None) -> Talk:
    if request and request.seat and talk.game.drawers != [request.seat]:
        raise Refused("ask_the_table")
    return talk.play(StopDrawing(), line("timer.ended", cue="buzzer"))


def done_button(talk: Talk, seat: str | None) -> list[Slots]:
    """The buttons for finishing. A phone with a pad says that it is done by handing in."""
    return [{}] * (not seat or (talk.game.drawers == [seat] and talk.has("camera")))


def time_up(talk: Talk) -> Talk:
    return talk.play(StopDrawing(), line("timer.up", cue="buzzer"))


def handed_in(talk: Talk, seat: str) -> Talk:
    all_in = talk.phase is Phase.DRAWING and set(talk.game.drawers) <= set(talk.game.handed_in)
    return done(talk) if all_in else talk


def announce(talk: Talk, turned: CardTurned) -> Talk:
    game: Game = talk.game
    if turned.face_up is None:
        return talk.say("coop.replayed")
    talk = talk if game.winner else story.remark(talk, together.coop_reaction(game))
    talk = talk.say(
        "coop.face_up" if turned.face_up else "coop.face_down", up=game.face_up, down=game.face_down
    )
    if not game.winner:
        at_stake = _at_stake(game, turned.face_up)
        return talk.tell(*at_stake) if at_stake else story.remark(talk, together.coop_remark(game))
    return tell_result(talk)


def tell_result(talk: Talk) -> Talk:
    game: Game = talk.game
    result = "won" if game.winner == PLAYERS_WIN else "drawn" if game.face_up == game.face_down else "lost"
    talk = talk.say(f"coop.{result}", cue="win" if result == "won" else "wrong")
    best = talk.memory.best_scores.get(_score_key(talk), 0)
    if game.face_up > best:
        talk = talk.memorise(best_scores={**talk.memory.best_scores, _score_key(talk): game.face_up})
    key = "coop.new_best" if game.face_up > best else "coop.best_so_far"
    return story.ending(talk.say(key, best=best) if best else talk)


def _at_stake(game: Game, face_up: bool) -> list[Line]:
    needed, left = game.cards_to_win - game.face_up, game.rounds - len(game.cards)
    if needed == 0 and face_up:
        return [line("coop.win_is_safe")]
    if needed == left + 1 and not face_up:
        return [line("coop.win_is_gone")]
    if needed == 1:
        return [line("coop.decider" if left == 1 else "coop.one_more", cue="match_point")]
    return [line("coop.need_them_all", count=left)] * (needed == left)


def _score_key(talk: Talk) -> str:
    return "coop: " + ", ".join(sorted(name.casefold() for name in talk.players))
