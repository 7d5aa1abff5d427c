"""PDF, DOCX, Markdown, text and other web pages, where only the numbering tells the structure."""

import re
from importlib import import_module
from itertools import pairwise

from pursuant.documents.extraction import Extraction
from pursuant.documents.readers import text as text_reader
from pursuant.regulation.lines import ActLine, ActText, tidy
from pursuant.regulation.sources.broken_words import is_broken, mend
from pursuant.regulation.structure.headings import find_bare_heading, find_heading
from pursuant.regulation.structure.markers import find_marker

_HEADER_PART = r"\d{1,2}\.\d{1,2}\.\d{4}|[LC] \d+(?: ?I)?/\d+|[A-Z]{2}"
_JOURNAL = r"Official Journal of the European (?:Union|Communities)"
# Page headers of the Official Journal and of consolidated texts. Extraction may glue one to a line of the act.
_PAGE_HEADER = re.compile(
    rf"(?:\b(?:{_HEADER_PART})\s+)+{_JOURNAL}(?:\s+(?:{_HEADER_PART})\b)*[ \t]*$"
    rf"|^\s*{_JOURNAL}(?:\s+(?:{_HEADER_PART})\b)*[ \t]*$"
    r"|^[ \t]*(?:[A-Z]{2}\s+)?OJ L, [\d.]{8,10}(?:\s+[A-Z]{2})?[ \t]*$"
    r"|(?:\d+/\d+\s+)?ELI: http://data\.europa\.eu/eli/\S+(?:\s+\d+/\d+)?[ \t]*$"
    r"|\b0?\d{4}[A-Z]\d{4} — [A-Z]{2} — [\d.]{10} — [\d.]{7}(?: — \d+)?[ \t]*$",
    re.MULTILINE,
)
_FOOTNOTES_AFTER_HEADER = re.compile(r"\0\n\(\d+\)[^\s(].*\n(?:.*\S.*\n)*")
_FURNITURE = re.compile(r"(?:Page )?\d+(?: of \d+)?|- \d+ -|EN|[LC] \d+/\d+|\d{1,2}\.\d{1,2}\.\d{4}|\[\d+ FR \d+.*\]")
_FOOTNOTE = re.compile(r"(?:\( ?(?:\d+|\*) ?\) ?.*)?\bOJ (?:No )?[LC],? \d[^()]*\)?\.")
_FOOTNOTE_CALL = re.compile(r" ?\( (?:\d{1,3}|\*) \)|(?:(?<=Council)|(?<=/EC)|(?<=/EEC)|(?<=/EU)) ?\(\d{1,3}\)")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5,}\d*$")
_SOURCE_NOTE = re.compile(r"(?i)(?:authority|source|editorial note):")
# The Official Journal sets these headings with wide letters.
_SPACED_OUT = re.compile(r"^\s*S ?e ?c ?t ?i ?o ?n +(\d+)\s*$")
_SOFT_BREAK = re.compile(r" ?\u00ad\s*")
_HYPHEN_BREAK = re.compile(r"([^\W\d]+)- *\n *([a-z]+)")


def read(data: bytes, reader: str) -> ActText:
    if reader == "text":
        data = _prepared(text_reader.decode_document(data)).encode()
    extraction: Extraction = import_module(f"pursuant.documents.readers.{reader}").read(data)
    lines = []
    for block in extraction.blocks:
        text = tidy(_FOOTNOTE_CALL.sub("", _PAGE_HEADER.sub("", extraction.text[block.start : block.end])))
        is_apparatus = _FURNITURE.fullmatch(text) or _FOOTNOTE.fullmatch(text) or _CONTENTS_ENTRY.search(text[-40:])
        if text and not is_apparatus and block.kind not in {"footnote", "note"}:
            lines.append(_row(text) if block.kind == "row" else ActLine(text))
    return ActText(_without_source_notes(lines), is_laid_out=True, warnings=extraction.warnings)


def _without_source_notes(lines: list[ActLine]) -> list[ActLine]:
    """Drop the notes on authority and source that follow the heading of a CFR part or subpart."""
    kept: list[ActLine] = []
    in_note = False
    for line in lines:
        if _SOURCE_NOTE.match(line.text) and not in_note:
            headings = (find_heading(before.text) for before in kept[-2:])
            in_note = any(heading and heading.rank == "division" for heading in headings)
        in_note = in_note and not find_heading(line.text)
        kept += [] if in_note else [line]
    return kept


def _row(text: str) -> ActLine:
    """Read a table row. A word processor's copy of an act keeps its lists as tables of two cells."""
    marker = find_marker(text)
    is_listed = marker and marker.rest.startswith("| ")
    return ActLine(text.replace(" | ", " ")) if is_listed else ActLine(text, "row")


def _prepared(text: str) -> str:
    """Return plain text without the marks of its pages, and with a blank line wherever a provision may start."""
    text = _SOFT_BREAK.sub("", re.sub(r"\r\n?|\f", "\n", text).replace("\u00a0", " "))
    # The US Government Publishing Office types its quotation marks and dashes in ASCII.
    text = re.sub(r"(?<=[\w.)])--(?!-)", "—", re.sub(r"``([^`]{1,200}?)''", r"“\1”", text))
    words = set(re.findall(r"\w+", text))
    text = _HYPHEN_BREAK.sub(lambda cut: ("" if cut[1] + cut[2] in words else "-").join(cut.groups()), text)
    if is_broken(text):
        text = mend(text)
    text = _FOOTNOTES_AFTER_HEADER.sub("\n", _PAGE_HEADER.sub("\0", text)).replace("\0", "")
    return "\n".join(map(_set_apart, _with_paragraph_ends(text.split("\n"))))


def _with_paragraph_ends(lines: list[str]) -> list[str]:
    """End a paragraph of wrapped text where the next word would still have fitted on the line."""
    pairs = [(line.rstrip(), "".join(after.split()[:1])) for line, after in pairwise([*lines, ""])]
    wrapped = sorted(
        len(line) + len(word) for line, word in pairs if line[-1:].isalpha() and word.isalpha() and word.islower()
    )
    width = wrapped[len(wrapped) // 20] if wrapped else 0
    return [f"{line}\n" if line.endswith(".") and len(line) + len(word) < width else line for line, word in pairs]


def _set_apart(line: str) -> str:
    line = _SPACED_OUT.sub(r"Section \1", line)
    text = tidy(line)
    if _FURNITURE.fullmatch(text) and text.startswith("["):
        return f"\n{line}\n"
    if heading := find_heading(text):
        return f"\n{line}" if heading.rest else f"\n{line}\n"
    return f"\n{line}" if find_marker(text) or find_bare_heading(text) or _SOURCE_NOTE.match(text) else line
