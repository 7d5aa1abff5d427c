"""Lists the message and the attachments of an Outlook `.msg` file, which keeps each property in an OLE stream."""

import struct
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import olefile
from compressed_rtf import decompress

from pursuant.documents.bundles import MOST_LEVELS, mail
from pursuant.documents.bundles.members import OverLimit, UnpackBudget
from pursuant.documents.document import Source
from pursuant.errors import UnreadableDocument
from pursuant.files import decode

# Property ids, as the streams spell them.
_SUBJECT, _IN_REPLY_TO, _TEXT, _HTML, _RTF = "0037", "1042", "1000", "1013", "1009"
_CONTENT, _LONG_NAME, _SHORT_NAME, _TITLE, _MEDIA_TYPE = "3701", "3707", "3704", "3001", "370E"
_UNICODE, _ANSI, _BINARY, _MESSAGE = "001F", "001E", "0102", "000D"
_DAMAGED = "the Outlook message is damaged or cut short. Save it again from Outlook"


def members(data: bytes, budget: UnpackBudget) -> list[Source]:
    if not data.startswith(olefile.MAGIC):
        raise UnreadableDocument("it is not an Outlook message, despite its name")
    try:
        with olefile.OleFileIO(BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as file:
            return list(_MessageReader(file, budget).message("", 1))
    except (OSError, ValueError, LookupError, struct.error, RecursionError) as error:
        raise UnreadableDocument(_DAMAGED) from error


class _MessageReader:
    def __init__(self, file: "olefile.OleFileIO[str]", budget: UnpackBudget) -> None:
        self._file = file
        self._budget = budget
        self._storages = sorted(file.listdir(streams=False, storages=True))

    def message(self, folder: str, level: int) -> Iterator[Source]:
        if level > MOST_LEVELS:
            raise OverLimit(f"it has emails inside one another past the limit of {MOST_LEVELS} levels")
        parent = folder.split("/")[:-1]
        attachments = [name for *path, name in self._storages if path == parent and name.startswith("__attach")]
        self._budget.take(len(attachments) + 1, 0)
        yield from self._body(folder)
        for name in attachments:
            yield from self._attachment(f"{folder}{name}/", level)

    def _body(self, folder: str) -> list[Source]:
        answers = bool(self._text(folder, _IN_REPLY_TO))
        in_reply = mail.is_reply(self._text(folder, _SUBJECT), answers_a_message=answers)
        if markup := decode(self._bytes(folder, _HTML, _BINARY).rstrip(b"\0")) or self._text(folder, _HTML):
            return mail.body(markup, is_html=True, in_reply=in_reply)
        if self._file.exists(_stream(folder, _TEXT, _UNICODE)) or self._file.exists(_stream(folder, _TEXT, _ANSI)):
            return mail.body(self._text(folder, _TEXT), is_html=False, in_reply=in_reply)
        if not (packed := self._bytes(folder, _RTF, _BINARY)):
            return []
        self._budget.take(0, 8 * len(packed))  # The most that this compression can unpack to.
        try:
            return [Source("message.rtf", decompress(packed))]
        except Exception:  # The library raises no narrower kind.
            return [Source("message.rtf", error=_DAMAGED)]

    def _attachment(self, folder: str, level: int) -> list[Source]:
        name = self._text(folder, _LONG_NAME) or self._text(folder, _SHORT_NAME) or self._text(folder, _TITLE)
        inner = f"{_stream(folder, _CONTENT, _MESSAGE)}/"
        if self._file.exists(f"{inner}__properties_version1.0"):
            title = f"{(name or 'forwarded').removesuffix('.msg')}.msg"
            return [replace(each, name=f"{title}/{each.name}") for each in self.message(inner, level + 1)]
        if not (data := self._bytes(folder, _CONTENT, _BINARY)):
            return [Source(name or "attachment", error="it is a link or an object. Save it from Outlook as a file")]
        if self._text(folder, _MEDIA_TYPE) == "multipart/signed":  # A signed message is kept whole, as MIME.
            return [Source("signed.eml", data)]
        return mail.attachment(name, self._text(folder, _MEDIA_TYPE), data)

    def _text(self, folder: str, property_id: str) -> str:
        wide = self._bytes(folder, property_id, _UNICODE).decode("utf-16-le", "replace")
        return wide.rstrip("\0") or decode(self._bytes(folder, property_id, _ANSI).rstrip(b"\0")) or ""

    def _bytes(self, folder: str, property_id: str, kind: str) -> bytes:
        stream = _stream(folder, property_id, kind)
        if not self._file.exists(stream):
            return b""
        self._budget.take(0, self._file.get_size(stream))
        return bytes(self._file.openstream(stream).read())


def _stream(folder: str, property_id: str, kind: str) -> str:
    return f"{folder}__substg1.0_{property_id}{kind}"
