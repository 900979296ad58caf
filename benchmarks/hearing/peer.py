"""The orders through pocketsphinx, held to the same grammar, for comparison."""

from collections import Counter
from collections.abc import Iterable
from importlib.util import find_spec

import numpy as np

from fixtures.hearing_cases import Case, order_sentences
from fixtures.phrases import is_wanted
from intents.expectation import Expectation
from intents.templates.grammar import grammar_for
from intents.text.words import POSSESSIVE
from intents.understanding import understand

NO_WAKE_WORD = Expectation(wake_word=None)


def measure_pocketsphinx(clips: Iterable[Case]) -> None:
    if not find_spec("pocketsphinx"):
        print("pocketsphinx is not installed: add the `bench` extra to compare with it")
        return
    decoder, totals, right = _decoder(), Counter(), Counter()
    for case in clips:
        decoder.start_utt()
        decoder.process_raw((case.samples * 32767).astype(np.int16).tobytes(), full_utt=True)
        decoder.end_utt()
        heard = understand(decoder.hyp().hypstr if decoder.hyp() else "", NO_WAKE_WORD, case.sentences)
        totals[case.group] += 1
        right[case.group] += is_wanted(heard.commands, case.wanted)
    for group, total in totals.items():
        print(
            f"pocketsphinx, {group}, of {total}: right {right[group]} ({right[group] / total:.1%})",
            flush=True,
        )


def _decoder():
    from pocketsphinx import Decoder

    decoder, grammar = Decoder(lm=None, loglevel="FATAL"), grammar_for(order_sentences(), NO_WAKE_WORD)
    places = [grammar.start(woken=True)]
    # State 0 is the end.
    numbers, arcs = {places[0]: 1}, []
    for place in places:
        for word, after in grammar.following(place).items():
            if word == POSSESSIVE or not decoder.lookup_word(word):
                raise SystemExit(f"pocketsphinx has no pronunciation for {word!r}")
            if after not in numbers:
                places.append(after)
                numbers[after] = len(places)
            arcs.append((numbers[place], numbers[after], 1.0, word))
            arcs += [(numbers[place], 0, 1.0, word)] if after.final else []
    decoder.add_fsg("orders", decoder.create_fsg("orders", 1, 0, arcs))
    decoder.activate_search("orders")
    return decoder
