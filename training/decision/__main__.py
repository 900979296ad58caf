import json
from pathlib import Path

import click

from intents import decision
from intents.engines.whisper import evidence as acoustic
from training.decision.fit import fit_confidence, fit_decision
from training.decision.observations import spoken, written


@click.command()
@click.argument("text_folder", type=click.Path(exists=True, path_type=Path))
@click.option("--clips", type=int, help="At most this many from each set, for a quick trial.")
def main(text_folder: Path, clips: int | None) -> None:
    """Rewrite intents/engines/whisper/weights.json and intents/decision.json."""
    heard = list(spoken(clips))
    acoustic.WEIGHTS_FILE.write_text(json.dumps(fit_confidence(heard), indent=2) + "\n")
    acoustic.weights.cache_clear()
    weights = fit_decision([*heard, *written(text_folder)])
    decision.WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")


main()
