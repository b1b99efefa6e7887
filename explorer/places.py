"""The user's own folders. RUBRIC_EXPLORER_HOME moves them."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home(folder: str = "") -> Path:
    """A folder that only this user can read."""
    root = Path(os.environ.get("RUBRIC_EXPLORER_HOME") or user_data_path("Rubric Explorer", appauthor=False))
    root.mkdir(0o700, parents=True, exist_ok=True)
    (root / folder).mkdir(0o700, exist_ok=True)
    return root / folder
