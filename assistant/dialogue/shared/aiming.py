"""Guides a board to the camera, for the game or for a question about that board."""

from dataclasses import replace

from assistant.dialogue.effects import AimTone, Do
from assistant.dialogue.events import Aim, Request
from assistant.dialogue.lines import line
from assistant.dialogue.state.looks import Look, stage_of
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Phase
from vision.results import Hint

# The camera reports no board twice, so one that it has had all along must be scanned on purpose.
SCAN_ANYWAY_SECONDS = 2
# When no board has moved for this long, the next one is the game's again.
GIVE_UP_SECONDS = 20


def is_rehearsal(request: Request) -> bool:
    """Whether it asks only where to hold a board, so that a blank one will do."""
    return request.intent == "check_drawing" and "aspect" in request.slots


def ask_to_see(talk: Talk, request: Request, name: str) -> Talk:
    """Asks for this player's board or, with no name, for any. The next one answers `request`."""
    # What is in view may not be the board that was named, and nobody finds a camera so soon.
    may_be_in_view = not name and request.slots.get("aspect") != "camera" and request.intent != "check_clean"
    seconds = 0 if may_be_in_view else SCAN_ANYWAY_SECONDS
    talk = talk.noting(look=Look(request, name, stage_of(talk.game), seconds))
    if not talk.has("camera"):
        return talk.say("looking.picture_of" if name else "looking.picture", name=name)
    if request.intent == "check_clean":
        return talk.do(Do.SCAN_NOW)
    if request.slots.get("aspect") == "camera":
        return talk.say("looking.camera")
    return talk.say("looking.board_of" if name else "looking.board", name=name)


def aim(talk: Talk, aimed: Aim) -> Talk:
    asked = talk.notes.look
    if talk.accessible or (asked and is_rehearsal(asked.request)):
        talk = talk.do(AimTone(aimed.centring))
    if asked and aimed.hint is Hint.BLANK and is_rehearsal(asked.request):
        return talk.noting(look=None).say("looking.found_blank", cue="scan")
    if asked:
        # The camera is following this board, and will scan it once it is well placed.
        still_seconds = asked.seconds if aimed.hint else 0
        talk = talk.noting(look=replace(asked, seconds=max(still_seconds, SCAN_ANYWAY_SECONDS)))
    if aimed.hint and not talk.speaking and (asked or talk.phase in (Phase.SHOWING, Phase.SCANNING)):
        amount = line("aim.far" if aimed.far else "aim.near")
        return talk.tell(line(f"aim.{aimed.hint}", amount=amount), aside=True)
    return talk


def wait(talk: Talk, seconds: float) -> Talk:
    """Lets time pass for a board that the camera has been asked to look for."""
    asked = talk.notes.look
    if not asked or talk.speaking or not talk.has("camera"):
        return talk
    now = asked.seconds + seconds
    if now > GIVE_UP_SECONDS:
        return talk.noting(look=None).tell(line("looking.given_up"), aside=True)
    talk = talk.noting(look=replace(asked, seconds=now))
    return talk.do(Do.SCAN_NOW) if asked.seconds < SCAN_ANYWAY_SECONDS <= now else talk


def settle(talk: Talk) -> Talk:
    """Drops a question that the game has left behind, so that it can't take a board that is a move."""
    asked = talk.notes.look
    return talk.noting(look=None) if asked and asked.stage != stage_of(talk.game) else talk
