"""How well commands are heard, and how seldom anything else is taken for one.

python -m benchmarks.hearing [SET ...] [--engine NAME] [--sample N] [--scene NAME] [--tuning-half] [--faults]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from fixtures.hearing_cases import SETS, Case, Share
from fixtures.hearing_outcomes import hear, outcomes
from intents.engines import ENGINE_NAMES, open_engine
from intents.engines.transcript import Engine


def measure(name: str, clips: Iterable[Case], engine: Engine, show_faults: bool) -> None:
    totals, counts = Counter(), defaultdict(Counter)
    for case in clips:
        heard = hear(case, engine)
        found = outcomes(case, heard)
        totals[case.group] += 1
        counts[case.group].update(found)
        if show_faults and set(found) - {"right"}:
            shown = [
                (one.verdict.value, one.text, round(one.score, 2))
                for one in heard
                if case.wanted or one.commands
            ]
            print(f"  {found} {case.group}: {case.name}: {shown}", flush=True)
    for group, total in totals.items():
        results = [
            f"{outcome} {count} ({count / total:.1%})" for outcome, count in counts[group].most_common()
        ]
        print(f"{name}, {group}, of {total}: {', '.join(results) or 'nothing set off'}", flush=True)
    if noisy := [counts[group]["right"] / total for group, total in totals.items() if group.endswith("dB")]:
        print(f"{name}, mean over the noise levels: {np.mean(noisy):.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", help=f"from {', '.join(SETS)}; all by default")
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--sample", type=int, help="at most this many clips, or minutes of talk, in a group")
    parser.add_argument("--scene", action="append", default=[], help="quiet, noise, talk, table, '6 dB' ...")
    parser.add_argument("--tuning-half", action="store_true", help="the half that thresholds were set on")
    parser.add_argument("--faults", action="store_true", help="list each clip that went wrong")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    if unknown := set(options.sets) - set(SETS):
        parser.error(f"there is no set called {unknown.pop()}")
    engine = open_engine(options.engine, options.threads)
    share = Share(options.tuning_half, options.sample, tuple(options.scene))
    for name in options.sets or SETS:
        measure(name, SETS[name](share), engine, options.faults)


if __name__ == "__main__":
    main()
