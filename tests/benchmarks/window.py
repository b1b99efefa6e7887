"""Times the real window on a trained and marked collection. It makes decisions there, so give it a copy.

    python -m tests.benchmarks.window COLLECTION [FOLDER_TO_ADD]

Each action is timed from the click or key until its result has been painted.
"""

import math
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

ROUNDS = 40
PROBE = """
import os, sys
from explorer.ui.documents import document_tree
rebuild = document_tree.DocumentTree._rebuild
document_tree.DocumentTree._rebuild = lambda tree, found: (rebuild(tree, found), tree.window().repaint(), os._exit(0))
from explorer.cli import main
main()
"""


def launch_time(collection):
    """From starting the program until the documents are on screen."""
    began = perf_counter()
    subprocess.run([sys.executable, "-c", PROBE, collection], check=True)
    return perf_counter() - began


class Stopwatch:
    def __init__(self, window):
        from PySide6.QtCore import Qt, QTimer

        self.window, self.bench, self.gap, self._last = window, window.bench, 0.0, perf_counter()
        self._pulse = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._pulse.timeout.connect(self._beat)
        self._pulse.start()

    def _beat(self):
        self.gap, self._last = max(self.gap, perf_counter() - self._last), perf_counter()

    def wait(self, done):
        from PySide6.QtCore import QEventLoop, QTimer

        loop, poll = QEventLoop(), QTimer(interval=3)
        poll.timeout.connect(lambda: done() and loop.quit())
        poll.start()
        loop.exec()
        poll.stop()

    def rest(self):
        self.wait(lambda: self.bench.session.idle and self.bench.learner.idle)

    def shown(self):
        """The list, the tree and the highlights are up to date."""
        return not any(topic in ("page", "tree", "hits", "search") for _, topic in self.bench.session.asker._latest)

    def time(self, action, done=None):
        from PySide6.QtCore import QCoreApplication, QEvent

        began = perf_counter()
        action()
        self.wait(done or self.shown)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)  # paints what is due
        return perf_counter() - began

    def until_signal(self, action, signal, and_shown=True):
        seen = []
        link = signal.connect(lambda *_: seen.append(True))
        took = self.time(action, lambda: seen and (self.shown() or not and_shown))
        signal.disconnect(link)
        return took

    def gaps(self, name, action, done):
        self.gap, self._last = 0.0, perf_counter()
        took = self.time(action, done)
        print(f"{name:44} longest gap {1000 * self.gap:4.0f} ms in {took:.1f} s", flush=True)


def report(name, times):
    times = sorted(times)
    print(
        f"{name:44} median {1000 * times[len(times) // 2]:5.0f} ms,",
        f"95th percentile {1000 * times[math.ceil(0.95 * len(times)) - 1]:5.0f} ms",
        flush=True,
    )


def clicks(watch, chance):
    bench, session = watch.bench, watch.bench.session
    rubrics, tree = [rubric.id for rubric in session.tree], bench.right.tree

    def each(action):
        for _ in range(ROUNDS):
            yield action()
            watch.rest()

    report("click a rubric", each(lambda: watch.time(lambda: tree.setCurrentItem(tree.items[chance.choice(rubrics)]))))
    keys = session.database.column("SELECT id FROM documents WHERE length > 0")
    report("open a document", each(lambda: watch.time(lambda: bench.focus.show_document(chance.choice(keys)))))

    def search():
        words = [word for word in session.opened(chance.choice(keys)).text.split() if word.isalpha() and len(word) > 3]
        place = chance.randrange(max(len(words) - 1, 1))
        bench.search.setText(
            chance.choice(["{0}", '"{0} {1}"', "{0} {1}", "{0} /10 {1}"]).format(
                *[w.lower() for w in (*words[place:], "x", "x")]
            )
        )
        return watch.time(bench.search.submit)

    report("search", each(search))

    def slide():
        bench.focus.choose_rubric(chance.choice(rubrics))
        watch.rest()
        slider = bench.right.card.slider
        return watch.until_signal(
            lambda: slider.setValue(chance.choice([n for n in range(-10, 11) if n != slider.value()])), session.changed
        )

    report("move the slider", each(slide))


def decisions(watch, chance):
    bench, session, saved, improved = watch.bench, watch.bench.session, [], []
    busiest = sorted(bench.right.tree.tallies, key=lambda key: -bench.right.tree.tallies[key].passages)[:10]
    watch.gap, watch._last = 0.0, perf_counter()
    for number in range(ROUNDS // 2):
        if number % 5 == 0:
            bench.passages.statuses.setCurrentIndex(1)
            watch.time(lambda: bench.focus.choose_rubric(chance.choice(busiest)))
            pause = perf_counter()
            watch.wait(lambda pause=pause: perf_counter() - pause > 3)  # a person reads the passage first
        rubric, began = bench.focus.subject, perf_counter()
        version = session.learned[rubric].auto.version
        saved.append(watch.until_signal(bench.commands["confirm"].trigger, session.changed, and_shown=False))
        watch.wait(
            lambda r=rubric, v=version: (session.learned[r].auto.version != v or bench.learner.idle) and watch.shown()
        )
        improved.append(perf_counter() - began)
    report("confirm: saved, and the next passage shown", saved)
    report("better suggestions after a decision", improved)
    print(f"{'while deciding and learning':44} longest gap {1000 * watch.gap:4.0f} ms")
    watch.gaps("the whole collection follows", lambda: None, lambda: bench.learner.idle)


def jobs(watch, folder):
    bench, session = watch.bench, watch.bench.session

    def run_and_cancel(name, start):
        began = perf_counter()
        watch.gaps(name, start, lambda: perf_counter() - began > 12)
        print(f"{'  Cancel':44} {1000 * watch.time(bench.status.cancel.click, lambda: not session.busy):.0f} ms")
        watch.rest()

    run_and_cancel("marking by another method", lambda: session.configure(method="hmm"))
    run_and_cancel("training another classifier", lambda: session.configure(classifier="vote"))
    if folder:
        run_and_cancel("adding", lambda: bench.files.add([folder]))


def long_documents(watch):
    from tests.benchmarks.made_up import Writer
    from tests.documents import write

    text = Writer().document(10_000_000)["text"]
    files = {"10 MB.txt": text, "1 MB unbroken.txt": " ".join(text[:1_000_000].replace(".", "").split())}
    watch.window.open_path(write(Path(os.environ["RUBRIC_EXPLORER_HOME"], "Long"), files))
    watch.bench = watch.window.bench
    watch.rest()
    for key, name in watch.bench.session.database.rows("SELECT id, name FROM documents"):
        print(f"open {name:39} {1000 * watch.time(lambda key=key: watch.bench.focus.show_document(key)):.0f} ms")
        watch.rest()


def main(collection, folder=None):
    from explorer.ui.application import make_window

    print(f"{'launch':44} {sorted(launch_time(collection) for _ in range(3))[1]:.2f} s")
    window = make_window()
    window.open_path(Path(collection))
    watch, chance = Stopwatch(window), random.Random(0)
    watch.rest()
    began = perf_counter()
    watch.gaps("at rest, for comparison", lambda: None, lambda: perf_counter() - began > 12)
    clicks(watch, chance)
    decisions(watch, chance)
    jobs(watch, folder and Path(folder))
    long_documents(watch)
    window.close()
    window.wait_until_closed()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RUBRIC_EXPLORER_HOME": home, "RUBRIC_EXPLORER_REVIEWER": "Benchmark"}
        main(*sys.argv[1:])
