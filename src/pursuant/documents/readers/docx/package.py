"""Opens the zip archive of a Word file, and says why when it cannot."""

import posixpath
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from pursuant.documents.readers.docx.markup import Element, W, find, integer
from pursuant.errors import UnreadableDocument

MOST_MEGABYTES = 64
"""The limits on the XML that is unpacked allow about a thousand pages. Pictures have a limit of their own."""
MOST_TAGS = 2_000_000
MOST_PARAGRAPHS = 100_000
_MOST_PICTURE_BYTES = 200_000_000
_DEEPEST = 256  # libxml2's own limit

_STRICT = "{http://purl.oclc.org/ooxml/wordprocessingml/main}"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_DAMAGED = "the Word file is damaged ({}). Open it in Word and save it again, or ask for a new copy"
_TOO_LARGE = "its text unpacks to more than the limit of {}. If it is a real document, split it"
_PROTECTED = "it is password-protected or encrypted. Save a copy without the protection"
_OTHER_FORMAT = "it is {} with a .docx name. Open it and save it as a Word document (.docx)"


@dataclass(frozen=True, slots=True)
class Package:
    """The parts that are read. One that the file lacks is an empty element."""

    body: Element
    styles: Element
    numbering: Element
    footnotes: Element
    endnotes: Element
    page_count: int
    """As of the last save, or 0."""
    pictures: dict[str, bytes]
    """Those in the body, by the id of their relationship."""


def open_package(data: bytes) -> Package:
    _refuse_other_formats(data)
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _PartReader(archive).package()
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError) as error:
        raise UnreadableDocument(_DAMAGED.format("its zip archive is cut short or corrupt")) from error


def _refuse_other_formats(data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise UnreadableDocument(_PROTECTED)
        raise UnreadableDocument(_OTHER_FORMAT.format("an old Word (.doc) or Office file"))
    if data.startswith(b"%PDF"):
        raise UnreadableDocument("it is a PDF with a .docx name. Rename it to end in .pdf")
    if data.startswith(b"{\\rtf"):
        raise UnreadableDocument(_OTHER_FORMAT.format("an RTF file"))
    if not data.startswith(b"PK"):
        raise UnreadableDocument(_OTHER_FORMAT.format("a damaged file or another type of file"))


class _PartReader:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Part names ignore case, and some zip tools write backslashes.
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in archive.infolist()}
        self._bytes_left = MOST_MEGABYTES * 2**20
        self._tags_left = MOST_TAGS

    def package(self) -> Package:
        top = self._relationships("")
        main = top.get("officeDocument", "word/document.xml")
        if main.startswith("word/") and "officeDocument" in top and main not in self._entries:
            raise UnreadableDocument(_DAMAGED.format(f"{main} is missing"))
        body = find(self._parse(main), "body")
        if body is None:
            raise UnreadableDocument(_OTHER_FORMAT.format("a spreadsheet, an OpenDocument file or another archive"))
        related = self._relationships(main)
        return Package(
            body=body,
            styles=self._parse(related.get("styles", "")),
            numbering=self._parse(related.get("numbering", "")),
            footnotes=self._parse(related.get("footnotes", "")),
            endnotes=self._parse(related.get("endnotes", "")),
            page_count=integer(self._parse("docprops/app.xml").findtext("{*}Pages"), 0),
            pictures=dict(self._pictures(main)),
        )

    def _pictures(self, part: str) -> Iterator[tuple[str, bytes]]:
        bytes_left = _MOST_PICTURE_BYTES
        for link, target in self._links(part):
            entry = self._entries.get(target) if link.get("Type", "").endswith("/image") else None
            is_plain = entry and entry.compress_type in {ZIP_STORED, ZIP_DEFLATED} and not entry.flag_bits & 1
            if entry and is_plain and entry.file_size <= bytes_left:
                bytes_left -= entry.file_size
                with self._archive.open(entry) as stream:
                    yield link.get("Id", ""), stream.read(entry.file_size)

    def _relationships(self, part: str) -> dict[str, str]:
        """Return the parts that a part points to, by the last word of the type, which Strict files share."""
        return {link.get("Type", "").rpartition("/")[2]: target for link, target in self._links(part)}

    def _links(self, part: str) -> Iterator[tuple[Element, str]]:
        folder, name = posixpath.split(part)
        for link in self._parse(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
            yield link, target.lstrip("/").lower()

    def _parse(self, part: str) -> Element:
        if part not in self._entries:
            return etree.Element("missing")
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(self._unpack(part), parser)
        except etree.XMLSyntaxError as error:
            if "depth" in error.msg:
                raise UnreadableDocument(f"its XML is nested deeper than the limit of {_DEEPEST} levels") from error
            raise UnreadableDocument(_DAMAGED.format(f"{part} is not valid XML")) from error
        if root.getroottree().docinfo.doctype:
            raise UnreadableDocument(_DAMAGED.format(f"{part} declares XML entities, which Word never does"))
        if str(root.tag).startswith(_STRICT):
            _rename_strict(root)
        if next(islice(root.iter(W + "p"), MOST_PARAGRAPHS, None), None) is not None:
            raise UnreadableDocument(_TOO_LARGE.format(f"{MOST_PARAGRAPHS:,} paragraphs"))
        return root

    def _unpack(self, part: str) -> bytes:
        entry = self._entries[part]
        if entry.flag_bits & 1:
            raise UnreadableDocument(_PROTECTED)
        if entry.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
            raise UnreadableDocument(_DAMAGED.format("it is compressed in a way that Word does not use"))
        self._bytes_left -= entry.file_size
        if self._bytes_left < 0:
            raise UnreadableDocument(_TOO_LARGE.format(f"{MOST_MEGABYTES} MB"))
        with self._archive.open(entry) as stream:
            # Asking for the declared size bounds the work even if the archive understates it.
            xml = stream.read(entry.file_size)
        # Memory goes by the number of elements, which may be very short.
        self._tags_left -= xml.count(b"<")
        if self._tags_left < 0:
            raise UnreadableDocument(_TOO_LARGE.format(f"{MOST_TAGS:,} XML tags"))
        return xml


def _rename_strict(root: Element) -> None:
    for element in list(root.iter(_STRICT + "*")):
        element.tag = str(element.tag).replace(_STRICT, W)
        for name, text in element.items():
            element.set(name.replace(_STRICT, W), text)
