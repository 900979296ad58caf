"""Look-ups of a word that the asker names. The answer is the same whether or not it is somebody's clue."""

from assistant.coop.recipes import steps_for
from assistant.decks.matching import matches
from assistant.dialogue.answers.record import judged
from assistant.dialogue.lines import Line, line
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic
from assistant.game.outcome import Phase


def knows_word(talk: Talk, asked: Slots) -> list[Line]:
    if not (word := asked.get("word")):
        return [line("answer.which_word")]
    known = talk.vocabulary.known(word)
    return [line("answer.knows" if known else "answer.does_not_know", word=known or word)]


def word_meaning(talk: Talk, asked: Slots) -> list[Line]:
    known = talk.vocabulary.known(asked.get("word", ""))
    if known and (steps := steps_for(known)):
        return [line("answer.looks_like", word=known, steps=" ".join(steps))]
    return [line("answer.no_dictionary")]


def possible_secret(talk: Talk, asked: Slots) -> str | None:
    """Returns the word asked about, if the host could explain it and it might be a clue that is out."""
    word = talk.vocabulary.known(asked.get("word", ""))
    if not (talk.secrets and steps_for(word)) or talk.phase not in (Phase.READY, Phase.DRAWING):
        return None
    return None if word in (each.clue for each in judged(talk)) else word


def counts_for(talk: Talk, asked: Slots) -> list[Line]:
    word, other = asked.get("word"), asked.get("other_word")
    if not word or not other:
        return [line("answer.which_words")]
    if isinstance(talk.game, classic.Game):
        same = matches(word, other, talk.game.strictness)
        return [line("answer.counts" if same else "answer.too_strict", word=word, other=other)]
    known = talk.vocabulary.known(word)
    same = known is not None and known == talk.vocabulary.known(other)
    return [line("answer.counts" if same else "answer.does_not_count", word=word, other=other)]


LOOK_UPS = (knows_word, word_meaning, counts_for)
