"""Small model-written documents for tests."""

import json
import random

LAW = [
    "This Agreement is governed by the laws of the State of {place}.",
    "The laws of {place} govern this Agreement, without regard to conflicts of laws.",
    "This contract shall be construed under and governed by the laws of {place}.",
]
INSURANCE = [
    "The supplier shall maintain liability insurance with a reputable insurer in {place}.",
    "Each party shall carry insurance and show a certificate of insurance on request.",
]
OTHER = [
    "Invoices are payable within {n} days of receipt.",
    "The goods shall be delivered to the warehouse before noon.",
    "Notices must be in writing and sent by registered post.",
    "The buyer may inspect the goods for {n} days.",
    "Prices include packing but exclude freight.",
    "Either party may end the order with {n} days of notice.",
    "Title passes when the crates leave the dock.",
    "Spare parts remain available for {n} months.",
]
PLACES = ["Ontario", "Texas", "Bavaria", "Victoria", "Oregon", "Quebec", "Ohio"]


def contract(number):
    """Even numbers have a governing law clause, and multiples of three an insurance clause."""
    chance = random.Random(number)
    sentences = chance.sample(OTHER, 6)
    for every, kind in ((2, LAW), (3, INSURANCE)):
        if number % every == 0:
            sentences.insert(chance.randrange(6), chance.choice(kind))
    body = (s.format(place=chance.choice(PLACES), n=chance.randrange(10, 99)) for s in sentences)
    return f"Supply order {number}\n\n" + "\n\n".join(body) + "\n"


def span(text, word):
    """The paragraph that holds a word."""
    place = text.index(word)
    return text.rfind("\n", 0, place) + 1, (text + "\n").index("\n", place)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def contracts(folder, count=24):
    return write(folder, {f"{n:02}.txt": contract(n) for n in range(count)})


def lines(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return path


def taught(collection, folder, count=24):
    """Contracts, and a rubric Disputes/Law with three examples."""
    collection.add(contracts(folder, count))
    collection.add_rubric("Disputes/Law")
    for number in (0, 2, 4):
        collection.confirm(f"{folder.name}/{number:02}.txt", "Law", *span(contract(number), "laws"))
    return collection
