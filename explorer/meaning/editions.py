"""Which published models we use, pinned by revision and checksum, and where they are once installed."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from explorer.places import home
from explorer.resources import shipped

WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
GRAPH, EMBEDDINGS = "layers.onnx", "embeddings.npy"  # what `conversion` makes of the weights
RECIPE = 1  # raise it with any change to the conversion, or to how a text becomes its vector
DIMENSIONS, HEADS = 384, 12  # of both


@dataclass(frozen=True)
class Edition:
    name: str
    repository: str  # on huggingface.co
    revision: str
    checksums: tuple[tuple[str, str], ...]  # each file's SHA-256
    megabytes: int  # to download

    @property
    def version(self) -> str:
        """Vectors of two versions cannot be compared. It names the installed folder too."""
        return f"{self.name}-{self.revision[:8]}-{RECIPE}"

    def folder(self) -> Path | None:
        """In the user's data folder or, in the stand-alone application, beside the program."""
        places = (home() / "meaning" / self.version, shipped("meaning", self.version))
        return next((place for place in places if (place / GRAPH).is_file()), None)


# Both are published under the Apache License 2.0 by the Sentence Transformers project.
MULTILINGUAL = Edition(
    "multilingual",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    (
        (WEIGHTS, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
        (TOKENIZER, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
    ),
    480,
)
ENGLISH = Edition(
    "english",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        (WEIGHTS, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
        (TOKENIZER, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
    ),
    91,
)
EDITIONS = (MULTILINGUAL, ENGLISH)


def is_installed() -> bool:
    return all(edition.folder() for edition in EDITIONS)
