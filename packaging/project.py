"""What pyproject.toml declares, and the installed distributions that follow from it."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
_DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

TITLE = "Rubric Explorer"
NAME: str = _DECLARED["project"]["name"]
VERSION: str = _DECLARED["project"]["version"]
# Folder in the checkout -> its place in the package. The application is laid out like the wheel.
DATA: dict[str, str] = _DECLARED["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]


def direct_dependencies() -> list[Distribution]:
    return [distribution(requirement.name) for requirement in _applying(_DECLARED["project"]["dependencies"])]


@cache
def dependencies() -> list[Distribution]:
    """All that the program needs on this system, without its extras."""
    found: dict[str, Distribution] = {}
    waiting, seen = _applying(_DECLARED["project"]["dependencies"]), set()
    while waiting:
        if (requirement := waiting.pop()) not in seen:
            seen.add(requirement)
            own = distribution(requirement.name)
            found[own.name] = own
            waiting += _applying(own.requires or (), requirement.extras)
    return [found[name] for name in sorted(found, key=str.lower)]


def _applying(lines: Iterable[str], extras: Iterable[str] = ()) -> list[Requirement]:
    return [
        requirement
        for requirement in map(Requirement, lines)
        if not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))
    ]
