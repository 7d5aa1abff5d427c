"""Tells from a file's name which reader it gets, and what else can be done with it."""

from pathlib import PurePath

from pursuant.documents.bundles import BUNDLE_SUFFIXES, is_bundle

# By module of `readers`. Each is imported on use, since it brings its own library.
_SUFFIXES = {
    "pdf": ".pdf",
    "docx": ".docx .docm .dotx",
    "converted": ".doc .rtf .odt",
    "html": ".html .htm .xhtml",
    "markdown": ".md .markdown",
    "text": ".txt",
    "spreadsheet": ".xlsx .xlsm",
    "slides": ".pptx",
    "picture": ".png .jpg .jpeg .tif .tiff .heic .heif .webp .bmp .gif .ico .svg",
}
_READERS = {suffix: reader for reader, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
TEXT_READERS = frozenset({"text", "markdown", "html"})
"""The readers of files that are text, with or without markup."""


def reader_of(name: str) -> str | None:
    return _READERS.get(PurePath(name).suffix.lower())


def accepted_suffixes() -> list[str]:
    return sorted([*_READERS, *BUNDLE_SUFFIXES])


def is_packed(name: str) -> bool:
    """Check whether the file is of a type whose size does not bound the work of reading it, as a PDF or a picture."""
    return is_bundle(name) or reader_of(name) not in {None, *TEXT_READERS}


def can_be_marked_up(name: str) -> bool:
    """Check whether the file can take comments and tracked changes. Other Word files, as .docm, are only read."""
    return name.lower().endswith(".docx")
