"""The names of the files in a bundle, and the limits on their count and size."""

import re
from dataclasses import dataclass

from pursuant.language.printing import printable

MOST_FILES = 1000
MOST_UNPACKED_BYTES = 200_000_000
_LONGEST_NAME = 200
_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}


class OverLimit(Exception):
    """A bundle is past a limit, and none of it is read. The message is the cause alone."""


@dataclass(slots=True)
class UnpackBudget:
    """What a bundle, with all the bundles inside it, may still unpack."""

    files: int = MOST_FILES
    size: int = MOST_UNPACKED_BYTES

    def take(self, files: int, size: int) -> None:
        self.files -= files
        self.size -= size
        if self.files < 0:
            raise OverLimit(f"it holds more than the limit of {MOST_FILES:,} files. Split it")
        if self.size < 0:
            raise OverLimit(f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES // 10**6} MB. Split it")


def safe_name(name: str) -> str:
    """Return a relative, printable name. It labels evidence, and nothing is ever written to it."""
    parts = [part.strip() for part in re.split(r"[/\\]", printable(name)) if part.strip(" .")]
    return "/".join(parts)[-_LONGEST_NAME:].lstrip("/") or "unnamed"


def is_users_file(relative_name: str) -> bool:
    """Tell documents from hidden files, Word's lock files and what a file manager leaves behind."""
    parts = relative_name.lower().split("/")
    return parts[-1] not in _SYSTEM_FILES and not any(part.startswith((".", "~$", "__macosx")) for part in parts)
