"""The twist that some rounds of Versus have."""

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.versus.drawing import timed
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Slots, Talk
from assistant.game.challenges import SPECIAL, Challenge, pick_challenge
from assistant.game.outcome import Phase
from assistant.game.versus.state import Round, SetChallenge


def open_round(talk: Talk) -> Talk:
    """Announces a round that has just begun, and drops a challenge that has since been left out."""
    now: Round = talk.game.round
    wanted, left_out = timed(talk) and talk.options.challenges, talk.preferences.left_out_challenges
    if now.challenge is None:
        challenge = Challenge.NONE
        if wanted:
            seen = talk.game.challenges_seen
            talk, challenge = talk.by_chance(
                lambda chance: pick_challenge(now.number, seen, left_out, chance)
            )
        return talk.play(SetChallenge(challenge), _opening(now, challenge, named=wanted))
    if now.challenge is not Challenge.NONE and (not wanted or now.challenge in left_out):
        return skip(talk, None)
    return talk


def _opening(now: Round, challenge: Challenge, *, named: bool) -> Line:
    if now.warm_up:
        return line("versus.practice_round", cue="ready")
    return line(f"challenge.{challenge}" if named else "versus.round", cue="ready", round=now.number)


def explain(talk: Talk, request: Request) -> Talk:
    return talk.tell(_opening(talk.game.round, talk.game.round.challenge or Challenge.NONE, named=True))


def skip(talk: Talk, request: Request | None) -> Talk:
    if talk.game.round.challenge is Challenge.NONE:
        raise Refused("no_challenge")
    return talk.play(SetChallenge(Challenge.NONE), line("versus.challenge_skipped"))


def switch(talk: Talk, request: Request) -> Talk:
    return talk.choose(line(f"adjusted.challenges_{request.slots['switch']}"), challenges=request.on)


def allow(talk: Talk, request: Request) -> Talk:
    challenge = Challenge(request.slots["challenge"])
    others = tuple(other for other in talk.preferences.left_out_challenges if other is not challenge)
    talk = talk.prefer(left_out_challenges=others if request.on else (*others, challenge))
    return talk.say(
        f"adjusted.challenge_{request.slots['switch']}", challenge=line(f"challenge_name.{challenge}")
    )


def if_any(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (talk.game.round.challenge in SPECIAL)


def if_skippable(talk: Talk, seat: str | None) -> list[Slots]:
    return if_any(talk, seat) if talk.phase is Phase.READY and not seat else []


def each_switch(talk: Talk, seat: str | None) -> list[Slots]:
    left_out = talk.preferences.left_out_challenges
    shown = SPECIAL if talk.options.challenges and not seat else ()
    return [
        {"challenge": challenge, "switch": "on" if challenge in left_out else "off"} for challenge in shown
    ]
