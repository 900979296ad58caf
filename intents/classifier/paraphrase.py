"""Reading by meaning, for words that are no listed sentence."""

from collections import defaultdict
from collections.abc import Iterator

from intents.classifier.mentions import Token, ways_to_read
from intents.classifier.model import Classifier, open_classifier
from intents.classifier.senses import TALK, WOKEN, Option, Sense
from intents.classifier.slots import fill
from intents.english.numbers import is_stray_numbers
from intents.english.phrases import MENTIONING
from intents.heard import Command
from intents.meaning import Meaning, Parse
from intents.templates.grammar import Grammar

# Longer than this is a story, not a request.
MAX_WORDS = 32
# What a sense's chance is multiplied by. People seldom ask for what doesn't fit the moment, or call the
# host only to chat; and words that fit a listed sentence are likely to mean it.
NOT_LIVE, TALK_WHEN_WOKEN, LISTED = 0.25, 0.3, 4.0
# Where a word may or may not be a name, this favours the reading that has a use for the name.
NAMED = 0.15
# Above any reading by the listed sentences.
COST = 10.0
# Less likely than this, nobody would ask about it.
LEAST_SURENESS = 0.2


def read_by_meaning(text: str, grammar: Grammar, listed_intent: str | None = None) -> Meaning | None:
    """`listed_intent` has a sentence that fits the words. None if there is no reader."""
    if not (reader := open_classifier()):
        return None
    meanings = []
    for tokens in ways_to_read(text, grammar.expectation, reader.ordinary_words):
        calls = list(_calls(text, tokens))
        # What comes before the host's name may be other talk.
        starts = {0, *(at for at in calls[-1:] if at < len(tokens) - 2)}
        meanings += [
            _meaning(text, tokens[start:], bool(calls), grammar, reader, listed_intent) for start in starts
        ]
    names = {choice.value for choice in grammar.expectation.players + grammar.expectation.teams}

    def merit(meaning: Meaning) -> tuple[float, bool]:
        named = any(names.intersection(command.slots.values()) for command in meaning.commands)
        return meaning.sureness + NAMED * named, meaning.woken

    return max(meanings, key=merit)


def _calls(text: str, tokens: list[Token]) -> Iterator[int]:
    for at, token in enumerate(tokens):
        if token.is_wake_word:
            before = tokens[at - 1] if at else None
            if not before or before.plain not in MENTIONING or text[before.end : token.start].strip():
                yield at


def _meaning(
    text: str,
    tokens: list[Token],
    called: bool,
    grammar: Grammar,
    reader: Classifier,
    listed_intent: str | None,
) -> Meaning:
    nothing = Meaning(None, called, paraphrased=True, sureness=0.0)
    if not 0 < len(tokens) <= MAX_WORDS:
        return nothing
    chances, roles = reader.read(tuple(token.plain for token in tokens))
    woken = called or grammar.woken
    topics = grammar.expectation.topics | ({WOKEN} if woken else set())
    # The senses that come to the same command pool their chances.
    pools: dict[Option, dict[int, float]] = defaultdict(dict)
    total = 0.0
    for index, (sense, chance) in enumerate(zip(reader.senses, chances.tolist(), strict=True)):
        live = [option for option in sense if grammar.expectation.live(option.intent)]
        option = next((option for option in live if not option.topics or topics & {*option.topics}), None)
        if sense == TALK:
            # While people guess or dictate, much of what is typed is that too.
            chance *= TALK_WHEN_WOKEN if called or (woken and not grammar.expectation.crowded) else 1
        elif option:
            chance *= LISTED if option.intent == listed_intent else 1
            pools[Option(option.intent, option.slots)][index] = chance
        elif not live:
            chance *= NOT_LIVE
        total += chance
    for option, pool in sorted(pools.items(), key=lambda entry: -sum(entry[1].values())):
        if (sureness := sum(pool.values()) / total) < LEAST_SURENESS:
            break
        index = max(pool, key=pool.__getitem__)
        shapes = reader.shapes[index] if _has_slots(reader.senses[index], option) else [()]
        if filled := fill(shapes, text, tokens, reader.roles, roles):
            commands = _commands(option.intent, dict(option.slots) | filled[0])
            words = tuple(token.plain for token in tokens if not token.is_wake_word and token.plain != "?")
            # The reader takes any run of numbers for a countdown.
            if words and not commands[0].slots and is_stray_numbers(words):
                break
            match = Parse(commands, COST, len(words), 0, open_ended=False)
            return Meaning(match, called, paraphrased=True, sureness=sureness * filled[1])
    return nothing


def _has_slots(sense: Sense, option: Option) -> bool:
    return any(one.intent == option.intent for one in sense if one is sense[0] or one.shares_slots)


def _commands(intent: str, slots: dict[str, str]) -> tuple[Command, ...]:
    """Two bets in one breath have a slot named for each token, and newcomers may come as a list."""
    if intent == "join" and "names" in slots:
        return tuple(Command(intent, {"name": name}) for name in slots["names"].split(", "))
    if both := slots.pop("both", None):
        slots |= {"plus": both, "minus": both}
    if "plus" not in slots:
        return (Command(intent, slots),)
    by = {"by": slots.pop("by")} if "by" in slots else {}
    return tuple(Command(intent, by | {"token": token, "on": on}) for token, on in slots.items())
