"""What the sources of training pairs share."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pursuant.files import read_json_lines

OWN_DATA = Path(__file__).parent / "data"
MEETS, CUTS_DOWN, GOES_AGAINST, UNRELATED = LABELS = ("meets", "cuts_down", "goes_against", "unrelated")
NO_FAULT = "no_fault"
"""The label of a text that either meets a requirement or is unrelated to it."""


class Pair(NamedTuple):
    requirement: str
    text: str
    label: str


def digest(*parts: object) -> int:
    """A number that stands in for chance, and is the same in every run."""
    return int.from_bytes(sha256("\0".join(map(str, parts)).encode()).digest()[:8])


def pick(choices: Sequence, *key: object):
    return choices[digest(*key) % len(choices)]


def is_sealed(name: str) -> bool:
    """A third of each public set is kept from training, as in `benchmarks/audit`."""
    return sha256(name.encode()).digest()[0] % 3 == 0


def json_lines(path: Path) -> Iterator[dict]:
    return (row for _, row in read_json_lines(path))
