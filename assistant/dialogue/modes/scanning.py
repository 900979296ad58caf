"""A mode in which boards go into the holder one at a time, and each guess gets a verdict.

Scanning a board and announcing its guess are separate: the guess is the prompt of the verdict phase.
"""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from assistant.dialogue.draft import YES_NO
from assistant.dialogue.effects import AimTone, Do
from assistant.dialogue.events import Aim, BoardShown, Request, Source
from assistant.dialogue.lines import Line, line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.clues import ClueMode
from assistant.dialogue.modes.drawing import certainty, result_for
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.view import Action
from assistant.game.boards import Board, Discard, Judge, Result, Scan, Sighting
from assistant.game.outcome import NOT_NOW, GameT, Phase, Refusal
from intents.expectation import Expectation
from intents.words import plain_words
from models.sketch.vocabulary import known_word, words
from vision.results import Certainty, Hint, Remark, Want

ASKING_FOR_BOARDS = (Phase.SHOWING, Phase.SCANNING)
ORDINALS = ("first", "second", "third", "fourth", "fifth")
# A longer "it was..." is a remark, not a clue.
MAX_CLUE_WORDS = 5
# After "it was", these are a verdict and no clue.
DENIALS = {"not", "wrong", "close", "nearly", "almost"}
AGREEMENTS = {"right", "correct"}


def _opens_with_no(request: Request) -> bool:
    return plain_words(request.text)[:1] in (("no",), ("nope",), ("wrong",))


class ScanningMode(ClueMode[GameT]):
    def __init__(self, table: Table, match: Match[GameT]) -> None:
        super().__init__(table, match)
        self._handed_in: dict[str, Sighting] = {}
        # "clean" or "look": the next scan answers that question, and is no move.
        self._checking: str | None = None

    @property
    @abstractmethod
    def boards(self) -> Mapping[str, Board]: ...

    @property
    @abstractmethod
    def boards_owed(self) -> Sequence[str]:
        """Whose boards have yet to be seen or, after the tokens, judged. The first is up now."""

    @abstractmethod
    def known_clue(self, player: str) -> str | None:
        """What this player drew, where the host is to judge by itself."""

    def judges(self, player: str) -> Sequence[str]:
        """Whose phones may give the verdict on this player's board."""
        return (player,)

    def keeps_clue_back(self, player: str) -> bool:
        """Others have drawn the same secret, and their boards are still to come."""
        return False

    @property
    def up(self) -> Board | None:
        return self.boards[self.boards_owed[0]] if self.stage is Phase.VERDICT else None

    def expectation(self) -> Expectation:
        expected = super().expectation()
        judged = self._last_judged()
        late = {"boards", "reveal"} if judged and self.stage is not Phase.DRAWING else set()
        if judged and (judged[2].result is not Result.MISSED or judged[2].clue):
            late -= {"reveal"}
        topics = expected.topics | late | ({"clues"} if self.accessible else set())
        return replace(expected, topics=topics, words=words() if "reveal" in topics else ())

    def watching(self) -> Want:
        if self.code_owed_by:
            return Want.CODES
        return self.asked_board if self.stage in ASKING_FOR_BOARDS else Want.NOTHING

    @property
    def asked_board(self) -> Want:
        return Want.BOARD if self.table.has_holder else Want.HELD_BOARD

    def hand_in_state(self, seat: str) -> tuple[bool, bool]:
        waiting = seat in self._handed_in
        owed = seat in self.boards_owed and seat not in self.boards
        return owed and self.stage is not Phase.OVER and (self.drawing_now or not waiting), waiting

    @property
    def drawing_now(self) -> bool:
        return self.stage is Phase.DRAWING

    def board_prompt(self) -> Line:
        name = self.boards_owed[0]
        if board := self.up:
            told = "tell" if self.known_clue(name) else "ask"
            key = f"guess.{told}_{certainty(board.sighting)}"
            word = (
                {}
                if certainty(board.sighting) is Certainty.NO_IDEA
                else {"word": board.sighting.guesses[0][0]}
            )
            return Line(key, {"name": name, **word}, cue="scan")
        if name in self._handed_in:
            return line("boards.handed_in", name=name, quiet=True)
        if "camera" in self.table.devices:
            return line(
                "boards.ask" if self.table.has_holder is not False else "boards.ask_to_show", name=name
            )
        return line("boards.ask_phone" if name in self.table.seated else "boards.ask_picture", name=name)

    def board_actions(self, seat: str | None) -> list[Action]:
        fix = "Put things right"
        actions = []
        if seat is None and "camera" in self.table.devices:
            actions += [
                Action("Is my board clean?", "check_clean", group="Ask"),
                Action("How does mine look?", "check_drawing", group="Ask"),
            ]
        if self.stage not in (*ASKING_FOR_BOARDS, Phase.VERDICT):
            return actions
        name = self.boards_owed[0]
        if self.up and not self.known_clue(name) and seat in (None, *self.judges(name)):
            actions += [*YES_NO, Action("It was…", "reveal_clue", key="w", asks="word")]
        if not self.up and seat is None and "camera" in self.table.devices:
            actions.append(Action("Scan now", "scan_now", key="Space"))
        if seat in (None, name):
            actions.append(Action(f"Skip {name}", "skip", {"player": name}, fix))
        if self.up and seat is None:
            actions.append(Action("Scan again", "scan_again", group=fix))
        return actions

    def settle_boards(self) -> None:
        """Each waits for the host to finish speaking, so that the table can follow."""
        if self.table.speaking:
            return
        if self.up and self.guess_was_said:
            self._judge_alone()
        elif self.stage in ASKING_FOR_BOARDS and (sighting := self._handed_in.pop(self.boards_owed[0], None)):
            self.scan(self.boards_owed[0], sighting)

    @property
    def guess_was_said(self) -> bool:
        return self.table.last_prompt == self.board_prompt()

    def forget_hand_ins(self) -> None:
        self._handed_in.clear()

    def scan(self, player: str, sighting: Sighting) -> Reply:
        self._handed_in.pop(player, None)
        return self.play(Scan(player, sighting))

    def board_shown(self, board: BoardShown) -> Reply:
        checking, self._checking = self._checking, None
        if checking and not board.seat:
            return self._answer_check(checking, board)
        if not board.sighting.guesses:
            return Refusal(f"board_{board.problem}")
        if board.seat:
            if not self.hand_in_state(board.seat)[0]:
                return NOT_NOW
            self._handed_in[board.seat] = board.sighting
            self.table.whispers[board.seat] = "Your drawing is in."
            return self.handed_in(board.seat)
        self.make_way_for_board()
        if self.up:
            return Refusal("verdict_first")
        return self.scan(self.boards_owed[0], board.sighting) if self.boards_owed else NOT_NOW

    def handed_in(self, seat: str) -> Reply:
        return None

    def make_way_for_board(self) -> None:
        self._judge_alone()

    def aim(self, aim: Aim) -> None:
        if self.accessible:
            self.table.do(AimTone(aim.centring))
        if aim.hint and not self.table.speaking and self.stage in ASKING_FOR_BOARDS:
            self.table.tell(line(f"aim.{aim.hint}", amount="a lot" if aim.far else "a bit"), aside=True)

    def on_yes(self, request: Request) -> Reply:
        if not (board := self._open_verdict(request)):
            return NOT_NOW
        word = board.sighting.guesses[0][0]
        return self.play(Judge(board.by, Result.GOT, word), line("verdict.got", cue="right", word=word))

    def on_no(self, request: Request) -> Reply:
        if not (board := self._open_verdict(request)):
            return NOT_NOW
        return self.play(Judge(board.by, Result.MISSED), line("verdict.missed", cue="wrong"))

    def on_reveal_clue(self, request: Request) -> Reply:
        said, judged = plain_words(request.slots["word"]), self._last_judged()
        if len(said) > MAX_CLUE_WORDS:
            return Refusal("clue_too_long")
        # "Yes, it's a house" is one verdict, not two.
        if request.follows and judged and judged[2].result is Result.GOT:
            return None
        if said and said[0] in DENIALS | AGREEMENTS and not known_word(request.slots["word"]):
            return self.on_no(request) if said[0] in DENIALS else self.on_yes(request)
        late = judged and not judged[2].clue and request.seat in (None, *self.judges(judged[1].by))
        if not (judged and late) or (self.up and _opens_with_no(request)):
            return self._reveal(request)
        if not self._open_verdict(request):
            return self._reveal_late(request, *judged)
        # A sealed guess follows a verdict at once, so the clue could belong to either board.
        asked = line("verdict.check_clue", name=judged[1].by, word=request.slots["word"])
        sure = replace(request, woken=True)
        self.table.ask(asked, lambda: self._reveal_late(sure, *judged), lambda: self._reveal(sure))
        return None

    def _reveal(self, request: Request) -> Reply:
        if not (board := self._open_verdict(request)):
            return NOT_NOW
        verdict = self._verdict_on(board, request.slots["word"].strip())
        otherwise = (lambda: self.on_no(request)) if _opens_with_no(request) else None
        return self._unless_a_remark(request, verdict[0], lambda: self.play(*verdict), otherwise)

    def _reveal_late(self, request: Request, index: int, board: Board, earlier: Judge) -> Reply:
        move, remark = self._verdict_on(board, request.slots["word"].strip())
        if move.result is earlier.result:
            self.table.tell(replace(remark, cue=None))
            return None

        def revise() -> Reply:
            self._take_back_to(index)
            return self.play(move, remark)

        return self._unless_a_remark(request, move, revise)

    def _unless_a_remark(
        self,
        request: Request,
        move: Judge,
        act: Callable[[], Reply],
        otherwise: Callable[[], Reply] | None = None,
    ) -> Reply:
        """ "It was really hard!" is no clue, and taking it for an unknown one would change the score."""
        if move.result is Result.VOID and request.source is Source.VOICE and not request.woken:
            self.table.ask(line("verdict.check_clue", name=move.player, word=move.clue), act, otherwise)
            return None
        return act()

    def on_skip(self, request: Request) -> Reply:
        name = request.slots.get("player") or request.seat or next(iter(self.boards_owed), "")
        return self.play(Judge(name, Result.VOID), line("boards.skipped", name=name))

    def on_scan_now(self, request: Request) -> Reply:
        if self.stage not in ASKING_FOR_BOARDS:
            return NOT_NOW
        if "camera" not in self.table.devices:
            return Refusal("no_camera")
        self.table.do(Do.SCAN_NOW)
        return None

    def on_scan_again(self, request: Request) -> Reply:
        def discard(*, any_verdict: bool) -> Reply:
            board = self.reopen_last_scan(any_verdict=any_verdict)
            return self.play(Discard(board.by), line("boards.again")) if board else self.on_scan_now(request)

        if self.up or self.stage is Phase.SHOWING or not (judged := self._last_judged()):
            return discard(any_verdict=False)
        # It may as well mean the next board, which the camera hasn't noticed.
        asked = line("boards.check_again", name=judged[1].by)
        self.table.ask(asked, lambda: discard(any_verdict=True), lambda: self.on_scan_now(request))
        return None

    def on_check_clean(self, request: Request) -> Reply:
        return self._check("clean")

    def on_check_drawing(self, request: Request) -> Reply:
        return self._check("look")

    def reopen_last_scan(self, *, any_verdict: bool) -> Board | None:
        """The board last scanned. Its verdict is taken back, if asked or if the host gave it alone."""
        judged = self._last_judged()
        by_host = any(isinstance(moment.played.move, Scan) for moment in self.match.last_step())
        if judged and (by_host or (any_verdict and not self.up)):
            self._take_back_to(judged[0])
        if self.stage is Phase.SHOWING:
            return next((board for board in reversed(list(self.boards.values())) if not board.result), None)
        return self.up

    @abstractmethod
    def board_in(self, game: GameT, player: str) -> Board | None: ...

    def _last_judged(self) -> tuple[int, Board, Judge] | None:
        """The verdict that the last step ended on: its place among the moves, its board, and itself."""
        step = self.match.last_step()
        for offset, moment in enumerate(reversed(step), 1):
            move = moment.played.move
            if isinstance(move, Judge) and (board := self.board_in(moment.game, move.player)):
                return len(self.match.past) - offset, board, move
        return None

    def _take_back_to(self, index: int) -> None:
        standing = self.standing()
        self.match.rewind_to(index)
        if self.standing() != standing:
            self.table.say("verdict.taken_back", standing=self.standing())

    def _open_verdict(self, request: Request) -> Board | None:
        # The next guess has not been said yet, so nothing in the same breath can be about it.
        board = None if request.follows and self._last_judged() else self.up
        if not board or self.known_clue(board.by) or request.seat not in (None, *self.judges(board.by)):
            return None
        return board

    def _judge_alone(self) -> None:
        if (board := self.up) and (clue := self.known_clue(board.by)):
            self.play(*self._verdict_on(board, clue))

    def _verdict_on(self, board: Board, clue: str) -> tuple[Judge, Line]:
        word = known_word(clue)
        if word is None:
            return Judge(board.by, Result.VOID, clue), line("verdict.never_learnt", cue="refused", word=clue)
        result = result_for(board.sighting, word)
        guessed = [guess for guess, _ in board.sighting.guesses]
        if result is Result.GOT:
            remark = line("verdict.got_known", cue="right", word=word)
        elif self.keeps_clue_back(board.by):
            return Judge(board.by, result), line("verdict.missed_quietly", cue="wrong")
        elif word in guessed[1:]:
            remark = line("verdict.nearly", cue="wrong", word=word, place=ORDINALS[guessed.index(word)])
        else:
            remark = line(
                "verdict.too_shy" if word in guessed else "verdict.missed_known", cue="wrong", word=word
            )
        return Judge(board.by, result, word), remark

    def _check(self, question: str) -> Reply:
        self._checking = question
        if "camera" in self.table.devices:
            self.table.do(Do.SCAN_NOW)
        else:
            self.table.say("check.show")
        return None

    def _answer_check(self, question: str, board: BoardShown) -> Reply:
        """Nothing here depends on the guess."""
        if board.problem is Hint.BLANK:
            self.table.say("check.ink_left" if Remark.INK_LEFT in board.remarks else "check.clean")
        elif board.problem:
            return Refusal(f"board_{board.problem}")
        elif question == "clean":
            self.table.say("check.not_clean")
        else:
            for remark in board.remarks or ("fine",):
                self.table.say(f"check.{remark}")
        return None
