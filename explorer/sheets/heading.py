"""A rubric as a file of rubrics describes it."""

from dataclasses import dataclass

from explorer.errors import InputError
from explorer.messages import Message

DEEPEST = 30  # levels; the deepest classification schemes in use have about 15


@dataclass(frozen=True)
class Heading:
    path: tuple[str, ...]
    description: str = ""
    code: str = ""
    colour: str = ""
    query: str = ""


def check_depth(name: str, path: tuple[str, ...]) -> tuple[str, ...]:
    if len(path) > DEEPEST:
        raise InputError(Message("{name} has more than {limit} levels. Flatten its tree.", name=name, limit=DEEPEST))
    return path
