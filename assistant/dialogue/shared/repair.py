"""Corrects what was just said, by taking it back and carrying it out as it was meant."""

from collections import Counter
from dataclasses import replace
from typing import Any

from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line, text
from assistant.dialogue.refusal import Refused, refuse
from assistant.dialogue.rows import ALWAYS, IN_PLAY, button
from assistant.dialogue.shared.undo import before_exchange, undo
from assistant.dialogue.state.match import Match
from assistant.dialogue.state.roster import as_name, check_names
from assistant.dialogue.talk import Row, Talk
from assistant.game.outcome import Phase
from assistant.game.renaming import Rename, renamed

# A correction reaches no further back than one player's two tokens and the next player's.
RECENT_COMMANDS = 4
NAME_SLOTS = ("on", "player", "by")


def _recent(talk: Talk) -> list[tuple[int, Request]]:
    """Returns the last commands, latest first. They end at a board, which can't be shown again."""
    found: list[tuple[int, Request]] = []
    for index, exchange in reversed(list(enumerate(talk.history.exchanges))[-RECENT_COMMANDS:]):
        if exchange.request is None or exchange.seat:
            break
        found.append((index, exchange.request))
    return found


def _just_bet(talk: Talk) -> bool:
    """Whether "no, Ben" would be about a bet. After a question, it is an answer to that."""
    return not talk.question and any("on" in said.slots for _, said in _recent(talk)[:1])


def _redo(talk: Talk, index: int, **slots: str) -> Talk:
    """Carries a command out again with other slots, and then those that followed it."""
    first, *later = (exchange.request for exchange in talk.history.exchanges[index:] if exchange.request)
    redone = before_exchange(talk, index).say("repair.sorry")
    for request in (first.with_slots(**slots), *later):
        redone = carry_out(redone, replace(request, confirmed=True))
    # What happened with no command, such as time running out, can't be done again.
    made = Counter(type(moment.played.move) for moment in redone.match.since(talk.match))
    if Counter(_turning_moves(talk.match, redone.match)) - made:
        raise Refused("too_late_to_correct")
    return redone.but(timer=talk.timer) if later and talk.timer and redone.timer else redone


def _turning_moves(match: Match[Any], other: Match[Any]) -> list[type]:
    """Returns the kind of each move that changed the phase, among those that `other` doesn't have."""
    moments = match.since(other)
    phases = [*(moment.game.phase for moment in moments), match.game.phase]
    return [
        type(each.played.move)
        for each, then in zip(moments, phases[1:], strict=True)
        if each.game.phase is not then
    ]


def _correct_name(talk: Talk, request: Request) -> Talk:
    meant, wrong = request.slots["player"], request.slots.get("other")
    # "It's Anna, not Ana": to the host's ear they are one name.
    if meant == wrong:
        return talk.say("repair.sounds_the_same", name=meant)
    for index, said in _recent(talk):
        named = (slot for slot in NAME_SLOTS if slot in said.slots and wrong in (None, said.slots[slot]))
        if not (slot := next(named, None)):
            continue
        if said.slots[slot] == meant:
            return talk.say("repair.as_heard", label=action_for(said.intent, said.slots).label)
        # Of two names in a breath, or one from further back, it is only likely that this is the one.
        if not wrong and not request.confirmed and (said.follows or index < len(talk.history.exchanges) - 1):
            label = action_for(said.intent, {**said.slots, slot: meant}).label
            return talk.ask(line("missed.did_you_mean", labels=[label]), request)
        return _redo(talk, index, **{slot: meant})
    if talk.phase is Phase.VERDICT:
        return carry_out(talk, request.meaning("whose_board", player=meant))
    raise Refused("nothing_to_correct")


def _correct_token(talk: Talk, request: Request) -> Talk:
    token, placed = request.slots["token"], [each for each in _recent(talk) if "token" in each[1].slots]
    if not placed:
        raise Refused("nothing_to_correct")
    index, said = placed[0]
    if said.slots["token"] == token:
        return talk.say("repair.as_heard", label=action_for(said.intent, said.slots).label)
    if not (said.follows and placed[1:]):
        return _redo(talk, index, token=token)
    # Both went down in one breath, so they change places.
    earlier, first = placed[1]
    talk = before_exchange(talk, earlier).say("repair.sorry")
    return carry_out(
        carry_out(talk, first.with_slots(token=said.slots["token"])), said.with_slots(token=token)
    )


def _rename(talk: Talk, request: Request) -> Talk:
    new = as_name(request.slots["name"])
    return rename(talk, request.slots["player"], new).say("repair.renamed", name=new)


def rename(talk: Talk, old: str, new: str) -> Talk:
    refuse(check_names([*(name for name in talk.seats if name != old), new]))
    if old in talk.connections.seated:
        raise Refused("named_by_phone", name=old)
    # Someone who has left keeps their own drawings and their space, under a name that tells them apart.
    for gone in sorted(talk.match.names - {old}):
        if gone.casefold() == new.casefold():
            talk = talk.play(Rename(gone, _unused(talk, gone)))
    dealt = {(new if seat == old else seat) for seat, _ in talk.dealing.delivered}
    marks, notes, dealing = renamed((talk.marks, talk.notes, talk.dealing), old, new)
    talk = talk.but(marks=marks, notes=notes).play(Rename(old, new))
    delivered = frozenset(held for held in talk.secrets.items() if held[0] in dealt)
    talk = talk.but(dealing=replace(dealing, delivered=delivered))
    needs = {key: getattr(talk.preferences, key) for key in ("accessible_players", "player_time_stretch")}
    if (moved := renamed(needs, old, new)) != needs:
        talk = talk.prefer(**moved)
    return talk


def _unused(talk: Talk, name: str) -> str:
    while name in talk.match.names:
        name = text("repair.namesake", name=name)
    return name


UNDO = Row("undo", ALWAYS, undo, button)
ROWS = (
    UNDO,
    Row("correct_name", (*IN_PLAY, Phase.OVER), _correct_name),
    Row("rename", IN_PLAY, _rename, check="repair.check_name"),
)
TOKEN_ROWS = (
    Row("correct_token", (Phase.TOKENS, Phase.SCANNING, Phase.VERDICT), _correct_token),
    Row("correct_name", (Phase.TOKENS, Phase.SCANNING), _correct_name, when=_just_bet, topic="just_bet"),
)
