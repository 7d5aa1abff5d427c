"""Lists the files in a zip archive."""

import stat
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pursuant.documents.bundles.members import MOST_FILES, UnpackBudget, is_users_file, safe_name
from pursuant.documents.document import Source
from pursuant.errors import UnreadableDocument

ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENTRIES_A_FILE = 100  # Folders have entries too, and so have the parts of a Word file that is stored as it is.


def members(data: bytes, budget: UnpackBudget) -> list[Source]:
    # Counting is much faster than parsing a directory of a million entries.
    if data.count(_DIRECTORY_ENTRY) > _ENTRIES_A_FILE * MOST_FILES:
        budget.take(MOST_FILES + 1, 0)
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if _is_document(each)]
            budget.take(len(entries), sum(entry.file_size for entry in entries))
            return [_member(archive, entry) for entry in sorted(entries, key=lambda entry: entry.filename)]
    except ZIP_ERRORS as error:
        raise UnreadableDocument("the zip archive is damaged or cut short. Ask for a new copy") from error


def _is_document(entry: ZipInfo) -> bool:
    return not entry.filename.endswith(("/", "\\")) and is_users_file(safe_name(entry.filename))


def _member(archive: ZipFile, entry: ZipInfo) -> Source:
    if entry.flag_bits & 1:
        return Source(entry.filename, error="it is password-protected. Unpack the archive, and give its files")
    if stat.S_ISLNK(entry.external_attr >> 16):
        return Source(entry.filename, error="it is a link to a file that is not in the archive")
    if entry.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
        # Python cannot bound the output of the other methods.
        return Source(entry.filename, error="it is compressed in a rare way. Unpack the archive, and give its files")
    try:
        with archive.open(entry) as stream:
            # Asking for the declared size bounds the work even if the archive understates it.
            return Source(entry.filename, stream.read(entry.file_size))
    except ZIP_ERRORS:
        return Source(entry.filename, error="its copy in the archive is damaged. Ask for a new one")
