"""Rebuilds things.txt from WordNet 3.0: `python -m training.referee_things WORDNET [OUT]`."""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from assistant.coop import referee

SHIPPED_FILE = Path(referee.__file__).with_name("things.txt")
# WordNet's lexicographer files: animal, artifact, body, food, natural object and plant.
THING_FILES = {5, 6, 8, 13, 17, 20}
# A word names a thing wherever it stands if most of its uses do, and as a noun if some of those do.
MOSTLY = 0.55
SOMETIMES = 0.22
LONGEST_WORD = 13


def main(wordnet: Path, out: Path = SHIPPED_FILE) -> None:
    data = (wordnet / "data.noun").read_text().splitlines()
    licence = [re.sub(r"^ +\d+ ?", "# ", line).rstrip() for line in data if line.startswith(" ")]
    synsets = {row[0]: row for row in (line.split() for line in data if not line.startswith(" "))}
    counts = _sense_counts(wordnet)
    always, as_noun = [], []
    for word, uses in sorted(_uses(wordnet, synsets, counts).items()):
        if re.fullmatch(f"[a-z]{{3,{LONGEST_WORD}}}", word):
            total = uses.total()
            nouns = uses["thing"] + uses["noun"]
            if uses["thing"] > MOSTLY * total and nouns > 2 * (total - nouns):
                always.append(word)
            elif uses["thing"] > SOMETIMES * nouns and uses["adj"] + uses["adv"] < nouns:
                as_noun.append(word)
    heading = "# Words for things, derived from WordNet. Those with ? count only as nouns."
    lines = [heading, "#", *licence, *always, *(f"?{word}" for word in as_noun)]
    out.write_text("\n".join(lines) + "\n")


def _sense_counts(wordnet: Path) -> dict[tuple[str, str, int], int]:
    parts = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
    counts = {}
    for line in (wordnet / "cntlist.rev").read_text().splitlines():
        key, sense, count = line.split()
        word, _, kind = key.partition("%")
        counts[word, parts[kind[0]], int(sense)] = int(count)
    return counts


def _uses(
    wordnet: Path, synsets: dict[str, list[str]], counts: dict[tuple[str, str, int], int]
) -> dict[str, Counter[str]]:
    """Counts how often each word means a thing, is another noun or is no noun, in sixtieths of a use."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for part in ("noun", "verb", "adj", "adv"):
        for line in (wordnet / f"index.{part}").read_text().splitlines():
            if line.startswith(" "):
                continue
            word, _, senses, *rest = line.split()
            for sense, offset in enumerate(rest[-int(senses) :], start=1):
                kind = _kind(word, synsets[offset]) if part == "noun" else part
                # Most senses were never counted; of those, earlier ones and nouns are the commoner.
                guess = (60 if part == "noun" else 20) // sense
                uses[word][kind] += 60 * counts.get((word, part, sense), 0) + guess
    return uses


def _kind(word: str, synset: list[str]) -> str:
    # A word that the synset has only with a capital is a name or a Latin genus.
    plain = word in synset[4 : 4 + 2 * int(synset[3], 16) : 2]
    return "thing" if plain and int(synset[1]) in THING_FILES else "noun"


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
