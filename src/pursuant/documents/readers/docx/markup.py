"""Names and small helpers for WordprocessingML."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WHOLE_NUMBER = re.compile(r"-?\d{1,9}")


def find(parent: Element | None, *path: str) -> Element | None:
    for name in path:
        if parent is None:
            break
        # For the few children that these elements have, a loop is faster than lxml's search.
        children, parent, tag = parent, None, W + name
        for child in children:
            if child.tag == tag:
                parent = child
                break
    return parent


def value(parent: Element | None, *path: str) -> str | None:
    element = find(parent, *path)
    return None if element is None else element.get(W + "val")


def integer(text: str | None, default: int) -> int:
    return int(text) if text and _WHOLE_NUMBER.fullmatch(text) else default


def is_on(switch: Element | None) -> bool:
    """Check whether a switch is on, as one that is present is unless its value says otherwise."""
    return switch is not None and switch.get(W + "val") not in {"0", "false", "off"}


def nearest(parent: Element, *names: str) -> Iterator[Element]:
    """Return the outermost descendants with these names, through content controls and other wrappers."""
    tags = [W + name for name in names]
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from nearest(child, *names)


def remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def turn_into_text(element: Element, text: str) -> None:
    element.clear()
    element.tag, element.text = W + "t", text
