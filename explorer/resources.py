"""Finds the files that ship with the program, in a wheel or in a checkout."""

from pathlib import Path

SET_SUFFIX = ".rubricset"


def shipped(*parts: str) -> Path:
    """`shipped("resources", "sample")` or `shipped("models")`."""
    package = Path(__file__).resolve().parent
    root = package / "data" if (package / "data").is_dir() else package.parent
    return root.joinpath(*parts)


def ready_made() -> dict[str, Path]:
    """The rubric sets, by name."""
    return {path.stem: path for path in sorted(shipped("models").glob(f"*{SET_SUFFIX}"))}
