"""A stand-in for the meaning model, in the real one's form. A text's vector is about the sum of its words' vectors."""

import json
import shutil

import numpy as np
from safetensors.numpy import save_file

from explorer.meaning.conversion import convert
from explorer.meaning.editions import DIMENSIONS, EDITIONS, TOKENIZER, WEIGHTS
from explorer.places import home

# The words of a line mean the same. Every other word means nothing.
SENSES = [
    "raise increase change повысить zvýšit",
    "prices charges цены ceny",
    "laws law governed govern праву правом právem řídí",
    "insurance insurer страхование pojištění",
    "invoices payable счета faktury",
    "warehouse delivered склад sklad",
    "notices post уведомления oznámení",
]


def publish(folder, senses=SENSES, noise=0.0):
    """Writes its files as a model hub has them. With `noise`, its one layer does something too."""
    chance, words = np.random.default_rng(0), {"[UNK]": 0}
    table = [np.zeros(DIMENSIONS)]
    for sense in senses:
        vector = chance.normal(size=DIMENSIONS)
        for word in sense.split():
            words[word] = len(table)
            table.append(vector)
    tensors = {
        "embeddings.word_embeddings.weight": np.array(table),
        "embeddings.position_embeddings.weight": noise * chance.normal(size=(512, DIMENSIONS)),
        "embeddings.token_type_embeddings.weight": np.zeros((2, DIMENSIONS)),
    }
    layer = "encoder.layer.0"
    dense = ["attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"]
    for name in (*dense, "intermediate.dense", "output.dense"):
        tensors[f"{layer}.{name}.weight"] = noise * chance.normal(size=(DIMENSIONS, DIMENSIONS))
        tensors[f"{layer}.{name}.bias"] = np.zeros(DIMENSIONS)
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        tensors[f"{name}.LayerNorm.weight"], tensors[f"{name}.LayerNorm.bias"] = (
            np.ones(DIMENSIONS),
            np.zeros(DIMENSIONS),
        )
    tensors[f"{layer}.output.LayerNorm.bias"] += 0.01  # so that a text of unknown words has a vector
    folder.mkdir(parents=True, exist_ok=True)
    save_file({name: tensor.astype(np.float32) for name, tensor in tensors.items()}, folder / WEIGHTS)
    tokenizer = {
        "version": "1.0", "added_tokens": [], "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"}, "model": {"type": "WordLevel", "vocab": words, "unk_token": "[UNK]"},
    }  # fmt: skip
    (folder / TOKENIZER).write_text(json.dumps(tokenizer))
    return folder


def install(senses=SENSES):
    """As every edition, in the test's own data folder."""
    first, *others = (home("meaning") / edition.version for edition in EDITIONS)
    convert(publish(first, senses) / WEIGHTS, first)
    for other in others:
        shutil.copytree(first, other)
