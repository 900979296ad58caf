"""The small words round a command."""

from intents.words import Phrase, plain_words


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
