"""Boards come before the camera one at a time, or wait their turn. A scan doesn't yet tell its guess."""

from collections.abc import Callable

from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.effects import Do, LookAgain
from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import IN_PLAY, VERDICT, table_button
from assistant.dialogue.shared import clues, describing, pads, verdicts
from assistant.dialogue.state.parts import Waiting
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.boards import Board, BoardGame, Discard, HandIn, Judge, Result, Scan, Sighting
from assistant.game.outcome import Phase
from vision.results import Want

ASKING = (Phase.SHOWING, Phase.SCANNING)
PHASES = (*ASKING, Phase.VERDICT)
QUARTER_TURNS = {"upside_down": (2,), "sideways": (1, 3)}
# Time to reach for "Photo", or to hold paper up, before an empty pad is skipped.
EMPTY_PAD_SECONDS = 5


def prompt(talk: Talk) -> Line:
    if talk.phase is Phase.VERDICT:
        return verdicts.guess(talk)
    name = talk.game.owed[0]
    if name in talk.game.handed_in or pads.is_on_its_way(talk, name):
        return line("boards.handed_in", name=name, quiet=True)
    if name in talk.connections.on_paper:
        return line("pads.photograph", name=name, quiet=True)
    if _drew_nothing(talk, name):
        return line("pads.empty", name=name)
    if name in talk.connections.seated:
        return line("boards.ask_phone", name=name)
    if not talk.has("camera"):
        return line("boards.ask_picture", name=name)
    return line("boards.ask" if talk.connections.has_holder else "boards.ask_to_show", name=name)


def watching(talk: Talk) -> Want:
    if clues.code_owed_by(talk):
        return Want.CODES
    if talk.phase in ASKING or (talk.phase is Phase.VERDICT and _next_unseen(talk.game)):
        return Want.BOARD if talk.connections.has_holder else Want.HELD_BOARD
    return Want.NOTHING


def may_hand_in(talk: Talk, seat: str) -> bool:
    game: BoardGame = talk.game
    if seat not in game.owed or seat in game.boards:
        return False
    if talk.mode.drawing_now(talk):
        return True
    return talk.phase is not Phase.READY and seat not in game.handed_in


def settle(talk: Talk) -> Talk:
    """Judges a known clue, or scans a handed-in drawing, once the host has finished speaking."""
    if talk.speaking or talk.waiting.on_break or talk.question:
        return talk
    if talk.phase is Phase.VERDICT and talk.voice.prompt == verdicts.guess(talk):
        return verdicts.judge_alone(talk)
    if talk.phase in ASKING and (sighting := talk.game.handed_in.get(talk.game.owed[0])):
        return scan(talk, talk.game.owed[0], sighting)
    return talk


def waited(talk: Talk, seconds: float) -> Talk:
    """Skips an empty pad, so that it can't hold everybody up."""
    if talk.phase not in ASKING or talk.question or talk.waiting.seconds < EMPTY_PAD_SECONDS:
        return talk
    name = talk.game.owed[0]
    return carry_out(talk, Request("skip", {"player": name})) if _drew_nothing(talk, name) else talk


def _drew_nothing(talk: Talk, name: str) -> bool:
    """Whether this player had a pad, and left it empty. A table may use phones for its clues alone."""
    now = talk.connections
    on_pads = not talk.has("camera") or (bool(now.inked) and not talk.accessible)
    return on_pads and name in now.seated - now.inked - now.on_paper and name not in talk.game.handed_in


def scan(talk: Talk, player: str, sighting: Sighting) -> Talk:
    scanned = talk.play(Scan(player, sighting))
    if talk.phase is not Phase.SHOWING:
        return scanned
    scanned = describing.tell(scanned, [scanned.game.boards[player]], cue="scan")
    return scanned.say_once("describing.offer") if scanned.phase is Phase.TOKENS else scanned


def shown(talk: Talk, board: BoardShown, handed_in: Callable[[Talk, str], Talk]) -> Talk:
    if not board.sighting.guesses:
        raise Refused(f"board_{board.problem}")
    if board.seat:
        if not may_hand_in(talk, board.seat):
            raise Refused("no_drawing_wanted")
        # A drawing that is handed in during a pause must not wait for the end of a break.
        talk = talk.but(waiting=Waiting())
        return handed_in(talk.play(HandIn(board.seat, board.sighting)), board.seat)
    talk = verdicts.judge_alone(talk)
    if up := verdicts.up(talk):
        following = _next_unseen(talk.game)
        # With the same guess it is far likelier the same board, put back.
        if not following or board.sighting.guesses[0][0] == up.sighting.guesses[0][0]:
            raise Refused("verdict_first")
        return talk.play(HandIn(following, board.sighting), line("boards.early", cue="scan", name=following))
    if not talk.game.owed:
        raise Refused("not_now")
    return scan(talk, talk.game.owed[0], board.sighting)


def reopen_last_scan(talk: Talk, *, any_verdict: bool) -> tuple[Talk, Board | None]:
    """Returns the board last scanned. Its verdict is taken back, if asked or if the host gave it alone."""
    judged = verdicts.last_judged(talk)
    by_host = any(isinstance(moment.played.move, Scan) for moment in talk.match.last_step())
    if judged and (by_host or (any_verdict and not verdicts.up(talk))):
        talk = verdicts.take_back(talk, judged)
    if talk.phase is Phase.SHOWING:
        return talk, next((board for board in reversed(talk.game.boards.values()) if not board.result), None)
    return talk, verdicts.up(talk)


def _next_unseen(game: BoardGame) -> str | None:
    return next((name for name in game.owed if name not in game.boards and name not in game.handed_in), None)


def _skip(talk: Talk, request: Request) -> Talk:
    name = request.player or next(iter(talk.game.owed), "")
    return talk.play(Judge(name, Result.VOID), line("boards.skipped", name=name))


def _scan_now(talk: Talk, request: Request) -> Talk:
    if talk.phase not in ASKING:
        raise Refused("not_now")
    if not talk.has("camera"):
        raise Refused("no_camera")
    return talk.do(Do.SCAN_NOW)


def _scan_again(talk: Talk, request: Request) -> Talk:
    judged = verdicts.last_judged(talk)
    # It may as well mean the next board, which the camera hasn't noticed.
    if judged and talk.phase not in (Phase.SHOWING, Phase.VERDICT) and not request.confirmed:
        return talk.ask(
            line("boards.check_again", name=judged.board.by), request, request.meaning("scan_now")
        )
    talk, board = reopen_last_scan(talk, any_verdict=request.confirmed)
    return talk.play(Discard(board.by), line("boards.again")) if board else _scan_now(talk, request)


def _turn_picture(talk: Talk, request: Request) -> Talk:
    talk, board = reopen_last_scan(talk, any_verdict=True)
    if not board:
        raise Refused("no_board_seen")
    turns = QUARTER_TURNS[request.slots.get("turn", "upside_down")]
    talk = talk.play(Discard(board.by), line("boards.turning")).do(LookAgain(board.sighting.picture, turns))
    return talk.having_prompted(talk.mode.prompt(talk))


def _take_back(talk: Talk, request: Request) -> Talk:
    if (name := request.player) not in talk.game.handed_in:
        raise Refused("nothing_handed_in")
    return talk.play(HandIn(str(name), None)).marking(done=talk.marks.done - {name})


def in_question(talk: Talk) -> bool:
    """Whether a board is wanted or up, or has only just been judged."""
    return talk.phase in PHASES or (
        talk.phase is not Phase.DRAWING and verdicts.last_judged(talk) is not None
    )


def _with_camera(talk: Talk, seat: str | None) -> list[Slots]:
    return table_button(talk, seat) if talk.has("camera") else []


def _up_next(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": talk.game.owed[0]}]


def _phone_is_awaited(talk: Talk) -> bool:
    name, now = talk.game.owed[0], talk.connections
    return name in now.seated and name not in talk.game.handed_in and not pads.is_on_its_way(talk, name)


def _own_hand_in(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (seat in talk.game.handed_in)


ANY = (*IN_PLAY, Phase.OVER)
ROWS = (
    Row("scan_now", ASKING, _scan_now, _with_camera),
    Row("skip", ASKING, _skip, _up_next, _phone_is_awaited, awaited=True),
    Row("skip", PHASES, _skip, _up_next),
    Row("scan_again", VERDICT, _scan_again, table_button),
    Row("scan_again", ANY, _scan_again, when=in_question),
    Row("turn_picture", VERDICT, _turn_picture, lambda talk, seat: [{"turn": "upside_down"}]),
    Row("turn_picture", ANY, _turn_picture, when=in_question, otherwise="no_board_seen"),
    Row(
        "take_back",
        IN_PLAY,
        _take_back,
        _own_hand_in,
        lambda talk: talk.game.handed_in and talk.mode.drawing_now(talk),
    ),
)
