"""The numbers that a browser puts before list items."""

import re
from dataclasses import dataclass, field

from pursuant.documents.extraction import BULLET
from pursuant.documents.numbering import find_marker
from pursuant.documents.readers.html.lines import HtmlBlock, is_finished, is_only_marker, starts_with_marker
from pursuant.documents.readers.html.tree import HtmlNode

_TYPES = {"1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_NUMBERED = re.compile(r"decimal|(?:lower|upper)-(?:alpha|latin|roman)")
_STYLE = re.compile(rf"{_NUMBERED.pattern}|disc|circle|square")
_CONTENT = re.compile(r"""["']([^"']*)["']|counter(s?)\(\s*([\w-]+)([^)]*)\)""")
_NUMERALS = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
_NUMERALS |= {"v": 5, "iv": 4, "i": 1}


@dataclass(slots=True)
class Numbering:
    """One list, counted as its items are met."""

    node: HtmlNode
    outer: "Numbering | None"
    counters: dict[str, int] = field(default_factory=dict)
    """The CSS counters of the whole page."""
    value: int | None = None
    is_typed: bool = False
    decimal: str = ""
    """The full number of the current item, such as `4.1`, if it is in digits."""

    @property
    def level(self) -> int:
        return self.outer.level + 1 if self.outer else 1

    def next_marker(self, item: HtmlNode) -> str:
        """Return the item's number or bullet, or nothing where the author typed the numbers and hid the list's own."""
        if self.value is None:
            self.is_typed = self.node.tag == "ol" and all(
                _has_number(child.text.strip()) for child in _items(self.node)
            )
        self.value = value = self._next_value(item)
        self.decimal = ""
        if self.is_typed and _has_number(item.text.strip()):
            return ""
        if "counter" in (content := item.style.get("marker", "")):
            return _CONTENT.sub(lambda part: self._fill(part, content, value), _without_gaps(content)).strip()
        style = _style(item) or _style(self.node) or ("decimal" if self.node.tag == "ol" else "disc")
        if style in {"disc", "circle", "square"}:
            return BULLET
        if style != "decimal":
            return f"{label_of(value, style)}."
        # A browser shows "1." under "4.", but people cite it as 4.1.
        outer = self.outer.decimal if self.outer else ""
        self.decimal = f"{outer}.{value}" if outer else str(value)
        return self.decimal if outer else f"{value}."

    def _next_value(self, item: HtmlNode) -> int:
        step = -1 if "reversed" in self.node.attributes else 1
        if self.value is not None:
            return integer(item.get("value"), self.value + step)
        first = 1 if step == 1 else len(_items(self.node))
        return integer(item.get("value"), integer(self.node.get("start"), first))

    def _fill(self, part: re.Match[str], content: str, value: int) -> str:
        """Evaluate one part of CSS such as `counter(section) "." counter(clause)`. The last counter is the list's."""
        literal, is_nested, name, options = part.groups()
        if literal is not None:
            return re.sub(r"\\[0-9a-f]{1,6} ?", " ", literal)
        outer = self.outer.decimal if self.outer else ""
        if name != re.findall(r"counters?\(\s*([\w-]+)", content)[-1]:
            value = self.counters.get(name, (self.outer and self.outer.value) or 1)
        self.counters[name] = value
        label = label_of(value, options)
        self.decimal = f"{outer}.{label}" if is_nested and outer else label if label.isdigit() else ""
        return self.decimal if is_nested and outer else label


def as_item(drafts: list[HtmlBlock], marker: str, level: int) -> list[HtmlBlock]:
    """Put the marker before an item's first block, and join the paragraphs that carry on from it."""
    if not drafts:
        return []
    first, *rest = drafts
    if first.kind == "row" or (first.kind == "item" and first.level > level):
        return drafts if marker == BULLET else [HtmlBlock(marker, "item", level, first.locator), *drafts]
    if first.kind == "heading" and marker == BULLET:
        return drafts
    if first.kind == "paragraph":
        first.kind, first.level = "item", level
    texts = [first.text if marker == BULLET and _has_number(first.text) else f"{marker} {first.text}".strip()]
    for draft in rest:
        is_plain = draft.kind == "paragraph" and not draft.is_bold and not starts_with_marker(draft.text)
        if first.kind != "item" or not is_plain or not is_finished(texts[-1]):
            break
        texts.append(draft.text)
    first.text = " ".join(texts)
    return [first, *drafts[len(texts) :]]


def attach_markers(drafts: list[HtmlBlock]) -> list[HtmlBlock]:
    """Join a number that is laid out in a box of its own to the text beside it."""
    joined: list[HtmlBlock] = []
    for draft in drafts:
        before = joined[-1] if joined else None
        is_text = draft.kind != "row" and not is_only_marker(draft.text) and draft.kind != "item"
        if before and before.kind in {"paragraph", "heading"} and is_text and is_only_marker(before.text):
            draft.text, draft.locator = f"{joined.pop().text} {draft.text}", before.locator
        joined.append(draft)
    return joined


def integer(text: str, default: int) -> int:
    return int(found[1]) if (found := re.match(r"\s*(-?\d{1,9})", text)) else default


def _items(node: HtmlNode) -> list[HtmlNode]:
    return [child for child in node.elements if child.tag == "li"]


def _has_number(text: str) -> bool:
    """Check whether the text opens with a typed number. "2.5 hours" does not."""
    typed = find_marker(text)
    if typed is None or not typed.label or typed.shape == "named" or not starts_with_marker(text):
        return False
    return typed.shape != "dotted" or not text[typed.length :][:1].islower()


def _style(node: HtmlNode) -> str:
    # A class such as "list-lower-alpha" stands in for a style sheet that was not saved with the page.
    declared = _STYLE.search(node.style.get("list-style", "")) or _NUMBERED.search(node.get("class"))
    return declared[0] if declared else _TYPES.get(node.get("type"), "")


def _without_gaps(content: str) -> str:
    return "".join(part[0] for part in _CONTENT.finditer(content))


def label_of(value: int, style: str) -> str:
    label = ""
    if not 0 < value < 4000 or not re.search("roman|alpha|latin", style):
        return str(value)
    if "roman" in style:
        for numeral, worth in _NUMERALS.items():
            count, value = divmod(value, worth)
            label += numeral * count
    while value:
        value, letter = divmod(value - 1, 26)
        label = chr(ord("a") + letter) + label
    return label.upper() if "upper" in style else label
