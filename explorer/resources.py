"""Finds the files that ship with the program, in a wheel or in a checkout."""

from pathlib import Path


def shipped(*parts: str) -> Path:
    """`shipped("resources", "sample")` or `shipped("models")`."""
    package = Path(__file__).resolve().parent
    root = package / "data" if (package / "data").is_dir() else package.parent
    return root.joinpath(*parts)
