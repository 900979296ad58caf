"""The small words round a command."""

import re

from intents.text.words import Phrase, plain_words


def _phrases(text: str) -> tuple[Phrase, ...]:
    return tuple(plain_words(phrase) for phrase in text.split(","))


# What people put before, after, between and inside commands.
LEAD_INS = _phrases(
    "okay, so, well, right, alright, all right, now, and, oh, hey, hi, yeah, yes, please, can you, "
    "could you, would you, will you, can we, just, go ahead and, then, actually, sorry, excuse me"
)
ENDINGS = _phrases("please, thanks, thank you, now, then, for me, for us, okay")
JOINERS = _phrases("and, then, and then, also, and also, but")
# Made of a lead-in and a command, but meant as neither.
IDIOMS = _phrases("well done, so done, so ready")
FILLERS = _phrases("um, umm, uh, uhh, er, erm, ah, hmm, hm, mm, please")

# What the classifier sees in place of any player, any team and any wake word.
SOME_PLAYER, SOME_TEAM, SOME_WAKE_WORD = "jonathan", "rovers", "picasso"
ARTICLES = plain_words("a an")
# "Will it get mine?" names no Will.
SUBJECTS = plain_words("it you i we they he she")
# After these, the wake word is spoken of, not spoken to: "a painting by Picasso".
MENTIONING = plain_words(
    "a the no like by of than to about from with for as is was 's you're i'm real little regular next proper "
    "exactly over called named"
)
# With a question mark, only these still open an order: "could you start the timer?"
REQUESTING = plain_words("can could would will may please")
NOT_NAMES = frozenset(
    plain_words(
        "a an the some any another other one two three four five six more most many all both each every no "
        "not none i me my mine myself we us our you your he him his she her it its they them their this that "
        "these those who whom whose what which when where why how someone somebody something anyone anybody "
        "anything everyone everybody everything nobody nothing else player players person people name names "
        "time second seconds minute minutes is am are was were be do does did have has had can could should "
        "would i'm i've i'll we're we've you're they're don't can't 's and or but so if then than also too "
        "just very really here there now yet of to in on at by for with from up down out off over yes yeah "
        "okay well oh um uh er hmm hi hello hey please thanks sorry wait right let come go look"
    )
)
AND_ONESELF = re.compile(r" and (?:me|myself|I)$|^(?:me|myself) and ", re.IGNORECASE)
DEFINITE = "the"
DETERMINERS = (*ARTICLES, DEFINITE)

NO, YESES = "no", _phrases("yes, yeah")
# The only endings that a wildcard does not swallow.
COURTESIES = _phrases("please, thanks, thank you")
# "Picasso, start the timer later" starts nothing.
PUTTING_OFF = plain_words("not yet later when after if in")
# What may follow the apostrophe that typing leaves out.
CONTRACTIONS = ("t", "m", "d", "re", "ve", "ll")
# A change of mind, in plain words with a space between them.
CORRECTION = re.compile(
    r"(?: (?:no|sorry|wait|oops|oh|um|uh|er|or|rather|actually"
    r"|i mean|i meant|make that|make it|scratch that))+(?= )"
)
SURE_SIGN_OF_CORRECTION = re.compile(r"\b(?:no|sorry|wait|oops|rather|actually|mean|meant|make|scratch)\b")
# "It was my phone" is no clue.
OWNING = plain_words("my your his her our their")

# The signs of each `Manner`.
MANNER_SIGNS = {
    "FOR_ONE": r"\b(i|i'm|i've|me|my|mine)\b",
    "FOR_ALL": r"\b(we|we're|we've|us|everyone|everybody|all|down|time)\b",
    "DENYING": r"^(no|nope|nah|wrong)\b",
    # A long line that opens with "actually" is the next player's own.
    "SECOND_THOUGHT": r"^(?!(\S+ ){9})(no |oops |sorry |oh )?(wait|actually|oops|i meant?|make that)\b",
    "GOING_ON": r"^(and|but)\b|\b(his|her) (plus|minus)\b",
    "PAST": r"\bwas\b",
    "AGAIN": r"\b(again|repeat|remind|forgot|was)\b",
}
