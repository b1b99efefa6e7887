"""Checks the real meaning model, fetching it first if need be. Exits with 1 if it fails.

    python -m tests.benchmarks.real_model

The sentences are model-written. The tests themselves use a tiny stand-in, and need no network.
"""

import tempfile
import time
from pathlib import Path

from explorer import Collection
from explorer.meaning.editions import EDITIONS
from explorer.meaning.encoder import encoder
from explorer.meaning.installing import install
from tests.documents import contract, contracts, write

RISES = {
    "en.txt": "The supplier is entitled to change what it charges for the goods at any time during the term.",
    "ru.txt": "Поставщик вправе в любое время в одностороннем порядке повысить цены на товары.",
    "cs.txt": "Dodavatel je oprávněn kdykoli jednostranně zvýšit ceny dodávaného zboží.",
}
QUESTIONS = ["May the seller put its prices up?", "Может ли продавец поднять цену?", "Smí prodávající zdražit zboží?"]


def main():
    install(None, lambda *_: None)
    texts = [" ".join(contract(number).split())[:290] for number in range(200)]
    for edition in EDITIONS:
        model, began = encoder(edition), time.process_time()
        model.encode(texts)
        print(f"{edition.repository}: {len(texts) / (time.process_time() - began):.0f} sentences a CPU-second")
    failed = False
    with tempfile.TemporaryDirectory() as folder, Collection(Path(folder, "check.rubrics")) as collection:
        collection.add(write(contracts(Path(folder, "In"), 30), RISES))
        for question in QUESTIONS:
            found = {row.document.removeprefix("In/") for row in collection.ask(question, top=5)}
            print(f"{question} finds {len(found & RISES.keys())} of {len(RISES)} clauses among its first five")
            failed |= not found.issuperset(RISES)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
