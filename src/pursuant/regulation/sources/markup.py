"""Turns an XML or HTML tree into lines. Each format says only how its elements behave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lxml.etree import _Element as Element

from pursuant.documents.extraction import CELL_SEPARATOR
from pursuant.regulation.lines import ActLine, Role, tidy


@dataclass(frozen=True, slots=True)
class Treatment:
    is_block: bool = True
    role: Role | None = None
    """None keeps the role of the element around it."""
    indent: int = 0
    before: str = ""
    after: str = ""


BLOCK, INLINE, NESTED = Treatment(), Treatment(is_block=False), Treatment(indent=1)
HEADING, CAPTION, TITLE = Treatment(role="heading"), Treatment(role="caption"), Treatment(role="title")
QUOTED, ROW = Treatment(role="quoted"), Treatment(role="row")

Treat = Callable[[Element], Treatment | None]
"""None leaves the element out."""


def name_of(element: Element) -> str:
    """Return the tag without its namespace. Comments, instructions and unresolved entities have none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def classes_of(element: Element) -> list[str]:
    return element.get("class", "").split()


def text_of(element: Element) -> str:
    return tidy("".join(element.itertext()))


def read_lines(root: Element, treat: Treat) -> list[ActLine]:
    lines = []
    pending: list[str] = []
    for event in _events(root, treat, "text", 0):
        if isinstance(event, str):
            pending.append(event)
            continue
        if pending and (text := tidy("".join(pending))):
            lines.append(ActLine(text, *event))
        pending = []
    return lines


def _events(element: Element, treat: Treat, role: Role, depth: int) -> Iterator[str | tuple[Role, int]]:
    """Return pieces of text, and after each line's pieces its role and depth."""
    treatment = treat(element) if name_of(element) else None
    if treatment is None:
        return
    if treatment.is_block:
        yield role, depth
    role = role if role == "quoted" else treatment.role or role
    depth += treatment.indent
    if treatment is ROW:
        cells = (" ".join(line.text for line in read_lines(cell, treat)) for cell in element)
        yield CELL_SEPARATOR.join(filter(None, cells))
    else:
        yield treatment.before + (element.text or "")
        for child in element:
            yield from _events(child, treat, role, depth)
            yield child.tail or ""
        yield treatment.after
    if treatment.is_block:
        yield role, depth
