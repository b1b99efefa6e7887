"""Installing the meaning model as a job, which can be stopped."""

from __future__ import annotations

from pathlib import Path

from explorer.meaning.editions import EDITIONS, is_installed
from explorer.messages import Message
from explorer.operations.running.jobs import Job, Task, run
from explorer.operations.running.pool import Pool, report_progress

__all__ = ["MEGABYTES", "install_model", "is_installed"]
MEGABYTES = sum(edition.megabytes for edition in EDITIONS)


def install_model(job: Job, source: Path | None = None) -> None:
    """From the model hub, or from a folder. In a process of its own, since a download cannot be interrupted."""
    with Pool(1) as pool:
        run(job, pool, Task(_install, (source,)), doing=Message("Installing the meaning model"))


def _install(source: Path | None) -> None:
    from explorer.meaning.installing import install

    install(source, report_progress)
