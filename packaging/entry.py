"""Where the stand-alone program starts. Its worker processes start here too, and `main` sends them on their way."""

import os
import sys

from explorer.cli import main

# A windowed program on Windows has no standard streams, and libraries write to them without asking.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115 - open until exit

main()
