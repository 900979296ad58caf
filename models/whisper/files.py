"""Getting Whisper onto this machine. Its English-only models pick a voice out of other talk better."""

from pathlib import Path

from models.converted import ConvertedModel
from models.download import HubFile

# Part of the folder's name, so that a change to the graphs or the adapter builds them anew.
FORMAT = 2
# Trained by `training.whisper_adapter`, and added to the weights at set-up. Only base has one.
ADAPTER = Path(__file__).with_name("base-adapter.npz")
REVISIONS = {
    "base": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "tiny": "87c7102498dcde7456f24cfd30239ca606ed9063",
}
# SHA-256 and bytes.
WEIGHTS = {
    "base": ("d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5", 290_401_888),
    "tiny": ("db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad", 151_060_136),
}
TOKENIZER = ("5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0", 2_405_679)


def published_name(size: str) -> str:
    return f"whisper-{size}.en"


def whisper_model(size: str) -> ConvertedModel:
    name = published_name(size)
    published = {
        f"{name}-{file}": HubFile(f"openai/{name}", REVISIONS[size], file, *pin)
        for file, pin in (("model.safetensors", WEIGHTS[size]), ("tokenizer.json", TOKENIZER))
    }
    folder = f"whisper-{size}-en-int8-v{FORMAT}"
    return ConvertedModel(f"hearing ({name})", folder, published, "models.whisper.build")


def prepare(size: str) -> Path:
    return whisper_model(size).prepare()


def fetch_published(size: str) -> list[Path]:
    """Returns the weights and the tokenizer, as OpenAI published them."""
    return whisper_model(size).fetch_published()
