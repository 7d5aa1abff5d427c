"""Reading and writing users' files."""

import json
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from pursuant.errors import PursuantError

# What English text is saved in. With every code page on offer, "£" and "’" are guessed wrongly in short files.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text in `data`, or None if it is not text."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The library's own ranking can prefer "â€™" to "’". Where several readings are valid, the shortest is right.
    return min(map(str, readings), key=len, default=None)


def check_writable(path: Path) -> None:
    """Refuse an output path before the work starts."""
    if path.is_dir():
        raise PursuantError(f"{path}: this is a folder. Name a file.")
    if not path.parent.is_dir():
        raise PursuantError(f"{path}: the folder {path.parent} does not exist.")
    if not os.access(path.parent, os.W_OK):
        raise PursuantError(f"{path}: the folder {path.parent} is not writable.")


def write_whole(path: Path, content: bytes) -> None:
    """Write the file whole or not at all."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        scratch.write_bytes(content)
        scratch.replace(path)
    except OSError as error:
        raise PursuantError(f"{path}: cannot be written ({error.strerror}).") from error
    finally:
        scratch.unlink(missing_ok=True)


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """The number and the value of each line that is not blank."""
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise PursuantError(f"{path}: cannot be read ({error.strerror}).") from error
    if text is None:
        raise PursuantError(f"{path}: this is not a text file.")
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError) as error:
                raise PursuantError(f"{path}, line {number}: not valid JSON. Each line holds one object.") from error
