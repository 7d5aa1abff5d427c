"""Groups the files that a user names into subjects."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pursuant.documents.bundles import unpack
from pursuant.documents.bundles.members import is_users_file
from pursuant.documents.document import Subject, SubjectOptions
from pursuant.documents.reading import load_source, name_of
from pursuant.errors import PursuantError

Grouping = Literal["file", "bundle", "folder"]


@dataclass(frozen=True, slots=True)
class SubjectFiles:
    """A subject that is still on disk, so that a long run holds few files at a time."""

    name: str
    paths: tuple[Path, ...]
    options: SubjectOptions = field(default_factory=SubjectOptions)

    def load(self) -> Subject:
        return Subject(self.name, unpack(map(load_source, self.paths)), self.options)


def find_subjects(paths: Iterable[Path], grouping: Grouping = "file", but: Sequence[Path] = ()) -> list[SubjectFiles]:
    """Group paths into subjects.

    By `bundle`, each folder named is a subject, and so are the files named. By `folder`, each folder within is.
    """
    paths = list(dict.fromkeys(paths))
    left_out = {os.path.realpath(path) for path in but}
    found = {path: _files_under(path, left_out) for path in paths}
    has_vendors = grouping == "folder" and any(entry.is_dir() for path in paths for entry in _entries(path))
    if len(paths) == 1 and not found[paths[0]] and not has_vendors:
        raise PursuantError(f"{paths[0]}: the folder holds no documents.")
    if grouping == "file":
        singles = _each_once(file for path in paths for file in found[path] or [path])
        return [SubjectFiles(name_of(file), (file,)) for file in singles]
    loose = [path for path in paths if not path.is_dir()]
    members: dict[Path, list[Path]] = {}
    for path, files in found.items():
        if grouping == "bundle":
            members.setdefault(path if path.is_dir() else loose[0], []).extend(files)
            continue
        own: dict[Path, list[Path]] = {each: [] for each in _entries(path) if each.is_dir() and not _leads_up(each)}
        for file in files:
            own.setdefault(Path(path, *file.relative_to(path).parts[:1]), []).append(file)
        members |= dict(sorted(own.items())) or {path: []}
    # A vendor who has sent nothing still gets a row, whose error says so.
    return [SubjectFiles(_name(owner, files), _each_once(files or [owner])) for owner, files in members.items()]


def _files_under(path: Path, left_out: set[str]) -> list[Path]:
    """Return a file, or all the files in a folder. Unsupported ones stay, to be reported."""
    if not path.exists():
        raise PursuantError(f"{path}: no such file or folder.")
    if not path.is_dir():
        return [path]
    return [file for file in _walk(path, frozenset()) if os.path.realpath(file) not in left_out]


def _walk(folder: Path, above: frozenset[str]) -> Iterator[Path]:
    """Yield the files in a folder at any depth, through links, and each folder that may not be listed."""
    if not os.access(folder, os.R_OK | os.X_OK):
        yield folder
        return
    above |= {os.path.realpath(folder)}
    for entry in _entries(folder):
        if not entry.is_dir():
            yield entry
        elif os.path.realpath(entry) not in above and not _leads_up(entry):
            yield from _walk(entry, above)


def _entries(folder: Path) -> list[Path]:
    is_listable = folder.is_dir() and os.access(folder, os.R_OK | os.X_OK)
    return sorted(entry for entry in folder.iterdir() if is_users_file(entry.name)) if is_listable else []


def _leads_up(link: Path) -> bool:
    """Check whether it links to a folder that holds it, and so would bring in the other vendors' files."""
    return link.is_symlink() and link.parent.resolve().is_relative_to(link.resolve())


def _each_once(files: Iterable[Path]) -> tuple[Path, ...]:
    found: dict[str, Path] = {}
    for file in files:
        found.setdefault(os.path.realpath(file), file)
    return tuple(found.values())


def _name(owner: Path, files: list[Path]) -> str:
    if owner.is_dir():
        return name_of(owner if owner.name else Path(owner.resolve().name))
    return " + ".join([name_of(owner), *(name_of(Path(file.name)) for file in files[1:])])
