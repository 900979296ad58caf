"""Pads: who may draw on a page now, on which sheet, and whose ink the host is to take.

The ink itself is kept outside the dialogue, under each sheet's name. That name follows from the match alone,
so an undo or a resume comes back to the same ink.
"""

from dataclasses import replace
from itertools import pairwise

from assistant.dialogue.events import BoardShown, PadsChanged, PadTaken, Source
from assistant.dialogue.narration.story_lines import moves, states
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.view import Message
from assistant.game import classic
from assistant.game.boards import Deal, Result, Sighting
from assistant.game.classic.state import DealCard, KeepDrawing, StartWord
from assistant.game.outcome import Phase
from assistant.story.classic import words_drawn

# More would have floated out of sight.
MESSAGES_KEPT = 6


def sheets(talk: Talk) -> dict[str, str]:
    """The sheets whose ink the host may want: those in use or, between Classic's words, the last word's."""
    return open_sheets(_last_word(talk) or talk)


def _last_word(talk: Talk) -> Talk | None:
    """Between Classic's words, returns the talk as it was when the last one was being drawn."""
    between = talk.mode.name == "classic" and not talk.mode.drawers(talk)
    started = talk.match.last_index(StartWord) if between else None
    return None if started is None else talk.back_to(started + 1)


def open_sheets(talk: Talk) -> dict[str, str]:
    """The name of each drawer's sheet. It changes with each round and each new word, and holds no secret."""
    if not (drawers := talk.mode.drawers(talk)):
        return {}
    past = talk.match.past
    waiting = [*(moment.game.phase is Phase.READY for moment in past), talk.phase is Phase.READY]
    starts = [at for at, (before, now) in enumerate(pairwise(waiting), 1) if now and not before]
    since = [moment.played.move for moment in past[max(starts, default=0) :]]
    deals = [getattr(move, "player", None) for move in since if isinstance(move, Deal | DealCard)]
    own_clues = getattr(talk.game, "secret_clues", ())
    words = {name: deals.count(name) if name in own_clues else len(deals) for name in drawers}
    return {name: f"{len(starts)}.{words[name]}.{name}" for name in drawers}


def subject(talk: Talk, name: str) -> str:
    """The word that this player is drawing, or nothing if the host doesn't know it."""
    game = (_last_word(talk) or talk).game
    word = game.clue_drawn_by(name) if hasattr(game, "clue_drawn_by") else game.word
    return str(getattr(word, "word", word) or "")


def at_their_pads(talk: Talk) -> list[str]:
    """Those who are drawing, or will be again after a pause."""
    if not talk.mode.drawing_now(talk):
        return []
    finished = talk.mode.finished(talk)
    return [name for name in talk.mode.drawers(talk) if name not in finished]


def due(talk: Talk) -> list[str]:
    """Those whose time is up, and whose drawing the host still lacks."""
    if then := _last_word(talk):
        kept = [board.by for board in talk.game.drawings if board.round == then.game.round]
        return [name for name in then.game.picturists if name not in kept]
    if talk.mode.drawing_now(talk):
        return []
    return [name for name in talk.mode.drawers(talk) if talk.mode.may_hand_in(talk, name)]


def is_on_its_way(talk: Talk, name: str) -> bool:
    """Whether this player's pad has ink that the host is about to take."""
    return name in talk.connections.inked - talk.connections.on_paper


def step_of(talk: Talk, seat: str | None) -> int:
    """The step of a dictation that a phone has reached, from 0. It is never behind the room's."""
    return int(max(talk.game.step, talk.marks.steps.get(seat or "", 0)))


def changed(talk: Talk, pads: PadsChanged) -> Talk:
    return talk.connecting(inked=pads.inked, on_paper=pads.on_paper)


def taken(talk: Talk, pad: PadTaken) -> Talk:
    """Hands in a pad whose time is up. Nobody asked for this, so it is no step for "undo" to stop at."""
    if pad.seat not in due(talk) or not talk.mode.board_shown:
        return talk
    if then := _last_word(talk):
        return _keep(talk, then.game, pad)
    return talk.mode.board_shown(talk, BoardShown(pad.sighting, source=Source.PAGE, seat=pad.seat))


def _keep(talk: Talk, then: classic.Game, pad: PadTaken) -> Talk:
    """Keeps a drawing of Classic for the gallery. The AI's guesses are no part of that game."""
    ended = words_drawn(states(talk.match), moves(talk.match))[then.round - 1 :]
    guessed = any(word.guessed_by and word.picturists[word.guessed_by] == pad.seat for word in ended)
    word, result = then.word.word if then.word else None, Result.GOT if guessed else Result.MISSED
    return talk.play(KeepDrawing(pad.seat, then.round, Sighting(picture=pad.sighting.picture), word, result))


def post(talk: Talk, by: str | None, words: str) -> Talk:
    """Shows a typed guess or instruction beside the drawing."""
    before = talk.notes.messages
    message = Message(before[-1].number + 1 if before else 1, by or "", words)
    return talk.but(notes=replace(talk.notes, messages=(*before, message)[-MESSAGES_KEPT:]))
