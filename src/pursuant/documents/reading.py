"""Picks the reader for a file, and reads the files of a subject."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path, PurePath

from pursuant.documents.bundles import is_bundle, unpack
from pursuant.documents.document import Document, Source
from pursuant.documents.extraction import WORDLESS_PICTURE, Extraction, check_size
from pursuant.documents.file_types import TEXT_READERS, is_packed, reader_of
from pursuant.documents.page_ranges import on_pages
from pursuant.documents.passages import build_document
from pursuant.documents.readers.programs import find_libreoffice, find_tesseract
from pursuant.documents.wrapped_lines import join_wrapped_lines
from pursuant.errors import UnreadableDocument

MOST_BYTES = 200_000_000
_TOO_LARGE = f"it is larger than the limit of {MOST_BYTES // 10**6} MB"


@dataclass(slots=True)
class ReadFiles:
    """The files of one subject, once read."""

    documents: list[Document] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """One line for each file that may hold terms and could not be read."""
    warnings: list[str] = field(default_factory=list)
    """One line for each picture without text, such as a logo, that was left out."""


def read_files(sources: Iterable[Source], pages: Sequence[range] = ()) -> ReadFiles:
    """Read a subject's files, and those inside its emails and archives. One bad file never stops the rest."""
    read = ReadFiles()
    wordless: list[str] = []
    for source in unpack(sources):
        try:
            read.documents.append(on_pages(read_document(source), pages))
        except UnreadableDocument as cause:
            (wordless if str(cause) == WORDLESS_PICTURE else read.errors).append(f"{source.name}: {cause}")
    if read.documents:
        read.warnings = [f"{line}, and was left out." for line in wordless]
    read.errors = [f"{line}." for line in (read.errors if read.documents else read.errors + wordless)]
    return read


def read_document(source: Source) -> Document:
    if source.document:
        return source.document
    if source.error:
        raise UnreadableDocument(source.error)
    if is_bundle(source.name):
        raise UnreadableDocument("it is an email or an archive, and one document is needed here")
    if not (reader := reader_of(source.name)):
        suffix = PurePath(source.name).suffix.lower()
        kind = f"{suffix} files are" if suffix else "a file with no extension is"
        raise UnreadableDocument(f"{kind} not supported. Save it as PDF, DOCX, XLSX, PPTX, HTML or text")
    if len(source.data) > MOST_BYTES:
        raise UnreadableDocument(_TOO_LARGE)
    if not source.data or source.data.isspace():
        raise UnreadableDocument("the file is empty")
    extraction: Extraction = import_module(f"pursuant.documents.readers.{reader}").read(source.data)
    check_size(len(extraction.text), len(extraction.blocks))
    if reader in TEXT_READERS:
        join_wrapped_lines(extraction)
    document = build_document(source.name, extraction)
    if not document.passages:
        raise UnreadableDocument("it holds no text to judge")
    return document


def installed_programs(sources: Iterable[Source]) -> list[str]:
    """Name the programs that could help to read these files and are installed. A result depends on them."""
    if not any(is_packed(source.name) or b"data:image" in source.data for source in sources):
        return []
    found = {"tesseract": find_tesseract(), "libreoffice": find_libreoffice()}
    return [name for name, path in found.items() if path]


def name_of(path: Path) -> str:
    """Return the path as valid Unicode, which a report can hold."""
    return str(path).encode(errors="replace").decode()


def load_source(path: Path) -> Source:
    """Load a file, or one inside a bundle by the name that evidence gives it. A failure becomes its `error`."""
    name = name_of(path)
    try:
        if bundle := next((each for each in path.parents if is_bundle(each.name) and each.is_file()), None):
            inside = (each for each in unpack([load_source(bundle)]) if Path(each.name) == Path(name))
            return next(inside, Source(name, error=f"{bundle.name} does not hold it"))
        if path.is_dir():
            next(path.iterdir(), None)  # A folder that may not be listed only looks empty.
            return Source(name, error="the folder holds no documents")
        if not path.is_file() and path.exists():
            return Source(name, error="it is a pipe or a device, and not a file")
        if path.stat().st_size > MOST_BYTES:
            return Source(name, error=_TOO_LARGE)
        return Source(name, path.read_bytes())
    except OSError as error:
        return Source(name, error=f"it cannot be opened ({error.strerror})")
