"""Times each kind of work at one size and at ten times that, through the Python API.

python -m tests.benchmarks.scaling [files] [rubrics] [exports] [classifiers] [long] [small]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from explorer import Collection
from explorer.learning.settings import CLASSIFIERS, METHODS
from tests.benchmarks.made_up import Writer
from tests.documents import lines, write


def timed(action, *arguments, **named):
    began = perf_counter()
    action(*arguments, **named)
    return perf_counter() - began


def filled(folder, writer, count, labelled, characters=3000):
    collection = Collection(folder / "c.rubrics")
    collection.add(lines(folder / "in.jsonl", *(writer.document(characters, n < labelled) for n in range(count))))
    return collection


def files(folder, scale):
    """10,000 and 100,000 files of 1 KB."""
    writer = Writer()
    source = write(folder / "In", {f"{n // 500}/{n}.txt": writer.document(1000)["text"] for n in range(10_000 * scale)})
    with Collection(folder / "c.rubrics") as c:
        yield "add", timed(c.add, source)
        yield "add again, unchanged", timed(c.add, source)
        yield (
            "add ten more",
            timed(c.add, write(folder / "More", {f"{n}.txt": writer.document(1000)["text"] for n in range(10)})),
        )


def rubrics(folder, scale):
    """100 and 1,000 rubrics, on 5,000 labelled documents of 1.5 KB."""
    with filled(folder, Writer(100 * scale), 5000, 5000, 1500) as c:
        yield "train", timed(c.train)
        yield "mark", timed(c.mark)


def exports(folder, scale):
    """200 and 2,000 documents of 3 KB."""
    with filled(folder, Writer(), 200 * scale, 200) as c:
        c.mark()
        for form in ("html", "pdf", "docx", "xlsx", "csv", "jsonl"):
            yield form, timed(c.export, folder / f"out.{form}", form)


def classifiers(folder, scale):
    """Training on and marking 300 and 3,000 labelled documents of 3 KB, with the method `none`."""
    with filled(folder, Writer(), 300 * scale, 300 * scale) as c:
        c.train(classifier="vmf")
        for name in CLASSIFIERS:
            yield name, timed(c.mark, classifier=name, method="none")


def long(folder, scale):
    """One document of 1 and 10 MB, and one of 0.1 and 1 MB with no line break or full stop."""
    writer = Writer()
    text = writer.document(1_000_000 * scale)["text"]
    for kind, own in (("", text), (", unbroken", " ".join(text[: 100_000 * scale].replace(".", "").split()))):
        (place := folder / f"kind{kind}").mkdir()
        with filled(place, writer, 100, 100, 1000) as c:
            c.train()
            yield f"add{kind}", timed(c.add, write(place / "In", {"long.txt": own}))
            c.train()
            for method in METHODS:
                yield f"{method}{kind}", timed(c.mark, method=method)


def small(folder, scale):
    """Whole commands on 5 and 50 text files, start-up included."""
    writer, c = Writer(2), folder / "c.rubrics"
    source = write(folder / "In", {f"{n % 2}/{n}.txt": writer.document(3000)["text"] for n in range(5 * scale)})
    for name, *rest in (
        ["add", source, "--folders-as-rubrics"],
        ["train"],
        ["mark"],
        ["passages"],
        ["search", "shall"],
    ):
        yield (
            name,
            timed(subprocess.run, [sys.executable, "-m", "explorer", name, c, *rest], capture_output=True, check=True),
        )


def main():
    for work in (
        own
        for own in (files, rubrics, exports, classifiers, long, small)
        if own.__name__ in (sys.argv[1:] or [own.__name__])
    ):
        times = []
        for scale in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                os.environ["RUBRIC_EXPLORER_HOME"] = folder
                times.append(dict(work(Path(folder), scale)))
        print(work.__doc__)
        for name, seconds in times[0].items():
            print(
                f"  {name:24}{seconds:7.2f} s{times[1][name]:7.2f} s{times[1][name] / seconds:6.1f} times", flush=True
            )


if __name__ == "__main__":
    main()
