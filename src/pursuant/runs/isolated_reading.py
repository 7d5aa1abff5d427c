"""Reads in another process the files that could crash or stall this one. It imports little, to start quickly."""

import io
import zipfile

from pursuant.documents.document import Source
from pursuant.documents.file_types import is_packed, reader_of
from pursuant.errors import UnreadableDocument, unexpected
from pursuant.runs.workers import WorkerLost, Workers

Readers = Workers[Source, Source]

_MOST_BYTES_READ_HERE, _MOST_UNPACKED_HERE = 500_000, 3_000_000


def is_risky(source: Source) -> bool:
    """Return whether a file needs a watched process. Only text and a small Word file tell their cost by their size."""
    if source.error:
        return False
    if len(source.data) > _MOST_BYTES_READ_HERE:
        return True
    return not _unpacks_small(source.data) if reader_of(source.name) == "docx" else is_packed(source.name)


def _unpacks_small(data: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist()) <= _MOST_UNPACKED_HERE
    except Exception:  # A damaged archive raises errors of many kinds, and its reader names the cause.
        return False


def read_apart(readers: Readers, source: Source) -> Source:
    try:
        return readers(source) if is_risky(source) else source
    except WorkerLost as cause:
        return Source(source.name, error=str(cause))


def read(source: Source) -> Source:
    from pursuant.documents.reading import read_document

    try:
        return Source(source.name, document=read_document(source))
    except UnreadableDocument as cause:
        return Source(source.name, error=str(cause))
    except Exception as error:
        return Source(source.name, error=unexpected(error))
