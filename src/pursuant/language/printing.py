"""Formats text for people to read."""

import re
from collections.abc import Sequence

_BREAKS = re.compile(r"\r\n|[\t-\r\x85\u2028\u2029]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_BIDI_CONTROLS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Return the text on one line, unable to drive a terminal or to reorder what stands beside it.

    Brackets and colons stay as they are, so give the result to Rich as a `Text`, never as a string.
    """
    return _CONTROLS.sub("\ufffd", _BREAKS.sub(" ", _BIDI_CONTROLS.sub("", text)))


def first_few(names: Sequence[str], most: int = 5) -> str:
    """Join the first names, and count the rest: "a, b and 3 more"."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def counted(number: int, noun: str) -> str:
    plural = "es" if noun.endswith(("x", "ch")) else "s"
    return f"{number:,} {noun}{'' if number == 1 else plural}"
