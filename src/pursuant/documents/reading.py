"""Picks the reader for a file, and finds the files that a user names."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path, PurePath

from pursuant.documents.document import Document, Source
from pursuant.documents.extraction import Extraction, check_size
from pursuant.documents.passages import build_document
from pursuant.errors import PursuantError, UnreadableDocument

# Imported on use: each reader brings its own library, and start-up time counts.
_READERS = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
}
MOST_BYTES = 200_000_000
_TOO_LARGE = f"it is larger than the limit of {MOST_BYTES // 10**6} MB"
_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}


def read_document(source: Source) -> Document:
    if source.document:
        return source.document
    if source.error:
        raise UnreadableDocument(source.error)
    suffix = PurePath(source.name).suffix.lower()
    if suffix not in _READERS:
        kind = f"{suffix} files are" if suffix else "a file with no extension is"
        raise UnreadableDocument(f"{kind} not supported. Save it as PDF, DOCX, HTML, Markdown or text")
    if len(source.data) > MOST_BYTES:
        raise UnreadableDocument(_TOO_LARGE)
    if not source.data or source.data.isspace():
        raise UnreadableDocument("the file is empty")
    extraction: Extraction = import_module(f"pursuant.documents.readers.{_READERS[suffix]}").read(source.data)
    check_size(len(extraction.text), len(extraction.blocks))
    document = build_document(source.name, extraction)
    if not document.passages:
        raise UnreadableDocument("it holds no text to judge")
    return document


def find_files(paths: Iterable[Path], but: Iterable[Path] = ()) -> list[Path]:
    """The files named, and all files in the folders named, each once. Unsupported ones stay, to be reported."""
    found: dict[str, Path] = {}
    left_out = {os.path.realpath(path) for path in but}
    for path in paths:
        if not path.exists():
            raise PursuantError(f"{path}: no such file or folder.")
        files = sorted(file for file in path.rglob("*") if _is_users_file(file, path)) if path.is_dir() else [path]
        files = [file for file in files if file == path or os.path.realpath(file) not in left_out]
        if not files:
            raise PursuantError(f"{path}: the folder holds no documents.")
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def name_of(path: Path) -> str:
    """A name that is not valid Unicode could not be written to a report."""
    return str(path).encode(errors="replace").decode()


def load_source(path: Path) -> Source:
    try:
        if not path.is_file() and path.exists():
            return Source(name_of(path), error="it is a pipe or a device, and not a file")
        if path.stat().st_size > MOST_BYTES:
            return Source(name_of(path), error=_TOO_LARGE)
        return Source(name_of(path), path.read_bytes())
    except OSError as error:
        return Source(name_of(path), error=f"it cannot be opened ({error.strerror})")


def _is_users_file(file: Path, folder: Path) -> bool:
    """Leaves out hidden files and Word's lock files."""
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(folder).parts)
    return not hidden and not file.is_dir() and file.name.lower() not in _SYSTEM_FILES
