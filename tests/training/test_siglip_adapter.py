import numpy as np
import pytest

from assistant.decks import printed_deck
from models.adapter import adapted
from models.runtime import InferenceSession
from models.siglip.build import picture_tower
from models.siglip.model import WIDTH, patches_of, unit
from training.siglip_adapter.reserved import reserved_words


def test_no_word_of_the_printed_deck_is_kept_from_the_adapter():
    assert len(reserved_words()) > 30 and set(reserved_words()).isdisjoint(printed_deck())


def test_the_tower_that_is_trained_is_the_tower_that_is_built(tmp_path):
    torch = pytest.importorskip("torch", reason="needs the train extra")
    from training.siglip_adapter.network import Tower
    from training.siglip_adapter.pictures import in_batches

    random = np.random.default_rng(0)
    matrix = random.standard_normal((WIDTH, WIDTH), np.float32) / WIDTH**0.5
    special = {
        "embeddings.patch_embedding.weight": matrix.reshape(WIDTH, 3, 16, 16),
        "embeddings.position_embedding.weight": 10 * matrix[:196],
        "head.probe": matrix[None, :1],
    }

    def weight(name):
        if name.endswith("bias"):
            return np.zeros(WIDTH, np.float32)
        return special.get(name, np.ones(WIDTH, np.float32) if "norm" in name else matrix)

    tower, picture = Tower(weight), random.integers(256, size=(64, 64, 3), dtype=np.uint8)
    patches, is_needed = patches_of(picture)
    with torch.no_grad():
        before = tower(*in_batches([picture])[0][:2])[0].numpy()
        for factor in tower.factors.values():
            factor.normal_(0, 0.07)
        after = tower(*in_batches([picture])[0][:2])[0].numpy()
    np.savez(tmp_path / "adapter.npz", **{name: each.detach() for name, each in tower.factors.items()})
    graph = picture_tower(adapted(weight, tmp_path / "adapter.npz"), quantised=False)
    inputs = {"patches": patches[is_needed] / np.float32(127.5) - 1, "places": np.flatnonzero(is_needed)}
    built = unit(InferenceSession(graph.SerializeToString()).run(None, inputs)[0][0])
    assert built @ after > 0.99 and built @ before < 0.9
