"""Our Whisper against the reference implementation in `transformers`, which needs torch.

python -m benchmarks.hearing.reference [--engine whisper|whisper-tiny] [--sample N]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from fixtures.hearing_cases import Share, orders
from intents.engines import WHISPER_SIZES
from intents.engines.whisper.engine import WhisperEngine
from intents.engines.whisper.prompt import TASK
from intents.listening.recordings import SAMPLE_RATE_HZ
from models.whisper.build import build
from models.whisper.features import log_mel
from models.whisper.files import fetch_published, published_name
from models.whisper.model import FULL_ROWS, Whisper, levelled_mel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", choices=WHISPER_SIZES, default="whisper")
    parser.add_argument("--sample", type=int, default=8)
    options = parser.parse_args()
    size = WHISPER_SIZES[options.engine]
    engine, processor = (
        WhisperEngine(size),
        WhisperProcessor.from_pretrained(f"openai/{published_name(size)}"),
    )
    # Without the adapter, which the reference lacks.
    with tempfile.TemporaryDirectory() as folder:
        build(fetch_published(size)[0], Path(folder))
        engine.model = Whisper(Path(folder), threads=2)
    reference = WhisperForConditionalGeneration.from_pretrained(f"openai/{published_name(size)}").eval()
    mel_error, same_tokens, rows = 0.0, True, {"30 s window": [], "short window": []}
    for case in orders(Share(tuning=False, most=options.sample, scenes=("quiet",))):
        mel = processor(case.samples, sampling_rate=SAMPLE_RATE_HZ).input_features[0]
        mel_error = max(mel_error, np.abs(mel - log_mel(case.samples, 2 * FULL_ROWS)).max())
        decoding = engine.model.listen(case.samples)
        tokens = engine.read_freely(decoding, decoding.begin(TASK)[0], 5)[-1].tokens
        text = engine.vocabulary.decode(tokens) + " Siobhán's 12-ounce 小明"
        same_tokens &= list(engine.vocabulary.encode(text)) == processor.tokenizer.encode(
            text, add_special_tokens=False
        )
        with torch.no_grad():
            features = torch.from_numpy(levelled_mel(case.samples, FULL_ROWS))[None]
            logits = reference(features, decoder_input_ids=torch.tensor([[*TASK, *tokens]])).logits
        theirs = logits[0, len(TASK) - 1 :].log_softmax(-1).numpy()
        for name, found in rows.items():
            ours = engine.model.listen(case.samples, full_window=name == "30 s window").follow(TASK, tokens)
            found += zip(
                (np.exp(theirs) * (theirs - ours)).sum(1), ours.argmax(1) == theirs.argmax(1), strict=True
            )
    print(f"largest difference in the spectrogram: {mel_error:.1e}; same tokens for text: {same_tokens}")
    for name, found in rows.items():
        divergence, same = np.mean(found, axis=0)
        print(f"int8, {name}: {divergence:.3f} nats a token off, same choice {same:.1%} of {len(found)}")


if __name__ == "__main__":
    main()
