import zlib

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import numpy_helper
from safetensors.numpy import save_file

from models.whisper import files
from models.whisper.build import build
from models.whisper.model import Whisper
from models.whisper.tokenizer import Tokenizer

WIDTH = 128
SECONDS = np.arange(16_000) / 16_000
CHIRP = np.sin(2 * np.pi * (200 + 1500 * SECONDS) * SECONDS).astype(np.float32)
# What transformers' WhisperForConditionalGeneration gives for these weights, the chirp and tokens 1, 5, 9, 3.
REFERENCE = [-3.776, -1.924, -2.019, -4.04, -2.284, -4.458, -4.714, -6.082, -4.207, -2.967, -1.313, -4.019,
             -1.9, -3.415, -4.363, -4.926]  # fmt: skip


def random_weights():
    layers = {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    layers |= {"encoder.embed_positions": (1500, WIDTH), "decoder.embed_positions": (448, WIDTH)}
    layers["decoder.embed_tokens"] = (16, WIDTH)
    for part in ("encoder", "decoder"):
        layers[f"{part}.layer_norm"] = (WIDTH,)
        for layer in (f"{part}.layers.0", f"{part}.layers.1"):
            layers |= {f"{layer}.fc1": (256, WIDTH), f"{layer}.fc2": (WIDTH, 256)}
            for name in ("self_attn", "encoder_attn", "final")[:: 1 if part == "decoder" else 2]:
                layers[f"{layer}.{name}_layer_norm"] = (WIDTH,)
                layers |= {f"{layer}.{name}.{kind}_proj": (WIDTH, WIDTH) for kind in ("q", "k", "v", "out")}
    shapes = {f"{name}.weight": shape for name, shape in layers.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in layers.items()}
    return {
        f"model.{name}": np.float32(
            np.random.RandomState(zlib.crc32(name.encode())).normal(0, 0.1, shape)
            + name.endswith("norm.weight")
        )
        for name, shape in shapes.items()
    }


def built(folder, quantised):
    save_file(random_weights(), folder / "weights")
    build(folder / "weights", folder, quantised)
    return Whisper(folder)


@pytest.fixture(scope="module")
def exact(tmp_path_factory):
    return built(tmp_path_factory.mktemp("whisper"), quantised=False)


def test_the_graphs_agree_with_the_reference_implementation(exact):
    prefix, _ = exact.listen(CHIRP, full_window=True).begin([1, 5, 9, 3])
    assert prefix.log_odds == pytest.approx(REFERENCE, abs=0.003)


def test_int8_stays_close_and_cannot_overflow_without_vnni(tmp_path):
    prefix, _ = built(tmp_path, quantised=True).listen(CHIRP, full_window=True).begin([1, 5, 9, 3])
    assert prefix.log_odds == pytest.approx(REFERENCE, abs=0.15)
    for name in ("encoder", "decoder"):
        graph = onnx.load(tmp_path / f"{name}.onnx").graph
        multiplied = {node.input[1] for node in graph.node if node.op_type == "DynamicQuantizeMatMul"}
        largest = max(
            abs(numpy_helper.to_array(entry)).max() for entry in graph.initializer if entry.name in multiplied
        )
        assert 2 * 255 * int(largest) < 2**15


def test_an_adapter_changes_the_encoder_as_changed_weights_would_but_not_its_silence(tmp_path, exact):
    chance, weights, factors = np.random.default_rng(0), random_weights(), {}
    for name in ("encoder.conv1.weight", "encoder.layers.1.fc2.weight"):
        matrix = weights[f"model.{name}"]
        up, down = (np.float16(chance.normal(0, 0.2, shape)) for shape in ((WIDTH, 2), (2, matrix[0].size)))
        matrix += (np.float32(up) @ np.float32(down)).reshape(matrix.shape)
        factors |= {f"{name}.up": up, f"{name}.down": down}
    np.savez(tmp_path / "adapter.npz", **factors)
    folders = [tmp_path / name for name in ("adapted", "changed")]
    for folder, used, adapter in zip(
        folders, (random_weights(), weights), (tmp_path / "adapter.npz", None), strict=True
    ):
        folder.mkdir()
        save_file(used, folder / "weights")
        build(folder / "weights", folder, quantised=False, adapter=adapter)
    adapted, changed = (
        Whisper(folder).listen(CHIRP, full_window=True).begin([1, 5, 9, 3])[0] for folder in folders
    )
    assert adapted.log_odds == pytest.approx(changed.log_odds, abs=1e-4)
    assert adapted.log_odds != pytest.approx(REFERENCE, abs=0.01)
    with np.load(folders[0] / "silence.npz") as silence:
        assert silence["sound_keys0"] == pytest.approx(exact._silence["sound_keys0"], abs=1e-4)


def test_hypotheses_decoded_together_do_not_see_each_other(exact):
    decoding = exact.listen(CHIRP)
    root, _ = decoding.begin([1, 5] * 70)
    nine, two = decoding.extend([(root, 9), (root, 2)])
    together = decoding.extend([(two, 7), (nine, 3)])
    for tokens, prefix in zip(([2, 7], [9, 3]), together, strict=True):
        alone, _ = exact.listen(CHIRP).begin([1, 5] * 70 + tokens)
        assert prefix.log_odds == pytest.approx(alone.log_odds, abs=1e-3)


@pytest.mark.parametrize("samples", [0, 1, 16_000 * 29, 16_000 * 40])
def test_silence_of_any_length_gives_finite_odds(exact, samples):
    prefix, _ = exact.listen(np.zeros(samples, np.float32)).begin([1])
    assert np.isfinite(prefix.log_odds).all()


@pytest.fixture(scope="module")
def vocabulary():
    return Tokenizer(files.prepare("base") / "vocabulary.txt")


@given(text=st.text(st.characters(codec="utf-8")))
def test_any_text_survives_tokenising(vocabulary, text):
    assert vocabulary.decode(vocabulary.encode(text)) == text
