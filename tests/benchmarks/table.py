"""Times the table in the real window, on made-up documents: `python -m tests.benchmarks.table COLLECTION [COUNT]`.

The collection is made if it is not there. Times are the processor's, from the click until the result is painted.
"""

import json
import os
import random
import sys
import tempfile
from pathlib import Path
from time import process_time

from tests.benchmarks.made_up import Writer
from tests.benchmarks.window import Stopwatch, report

ROUNDS = 10


def make(path, count):
    from explorer import Collection

    writer, chance, lines = Writer(), random.Random(0), path.with_suffix(".jsonl")
    with lines.open("w", encoding="utf-8") as file:
        for number in range(count):
            title, sender = " ".join(chance.choices(writer.words, k=4)), chance.choice(writer.words[:2000])
            about = {
                "id": f"box {number % 100}/{number}",
                "fields": {"Subject": title, "From": f"{sender}@example.org"},
            }
            if number % 10:
                about["date"] = f"{chance.randint(1990, 2020)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"
            print(json.dumps(writer.document(300) | about), file=file)
    with Collection(path) as collection:
        collection.add(lines)
        collection.add_rubric("Common", query=writer.words[-1])
        collection.mark()


def main(collection, count=100_000):
    from explorer.operations.table.selection import Condition, Narrowing
    from explorer.ui.application import make_window

    if not Path(collection).exists():
        make(Path(collection), int(count))
    window = make_window()
    window.open_path(Path(collection))
    watch, bench, chance = Stopwatch(window), window.bench, random.Random(0)
    watch._pulse.stop()
    watch.rest()

    def timed(action):
        def shown():
            return not any(topic in ("rows", "values", "count") for _, topic in bench.session.asker._latest)

        began = process_time()
        watch.time(action, shown)
        took = process_time() - began
        watch.rest()
        return took

    report("open the table for the first time", [timed(bench.commands["table"].trigger)])
    for column in (bench.table.model.title, *bench.table.model.columns):
        report(
            f"sort by {column.title}", [timed(lambda c=column: bench.table.grid.sort_asked.emit(c)) for _ in range(4)]
        )
    senders = [facet.value for facet in bench.session.table.facets("field:From", Narrowing(), 100)]
    for name, condition in {
        "a range of dates": lambda: Condition("date", since=str(chance.randint(1990, 2020))),
        "senders": lambda: Condition("field:From", tuple(chance.sample(senders, 5))),
        "words in the title": lambda: Condition("title", contains=chance.choice(senders)[:3]),
        "a rubric": lambda: Condition(bench.table.model.columns[-1].key, (chance.choice(["FOUND", "NOT_FOUND"]),)),
    }.items():
        report(
            f"filter by {name}",
            [timed(lambda c=condition: bench.focus.narrow(Narrowing((c(),)))) for _ in range(ROUNDS)],
        )
    timed(lambda: bench.focus.narrow(Narrowing()))
    report("select all", [timed(bench.table.grid.selectAll)])
    window.close()
    window.wait_until_closed()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RUBRIC_EXPLORER_HOME"] = home
        main(*sys.argv[1:])
