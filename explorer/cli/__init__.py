"""The command line. Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some files could not be read."""

import multiprocessing
import os
import sys

from explorer.errors import ExplorerError


def main() -> None:
    multiprocessing.freeze_support()
    # Our matrix products are small or sparse: a thread for each core only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if stream:
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    from explorer.cli.commands import app, with_window_as_default

    try:
        app(with_window_as_default(sys.argv[1:]), prog_name="rubric-explorer")
    except ExplorerError as error:
        print(error.message, file=sys.stderr)
        sys.exit(1)
