"""Clause numbers and bullets, and the nesting that they imply."""

import re
from dataclasses import dataclass

_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
_LABEL = rf"\d{{1,2}}|{_ROMAN}|{_ROMAN.upper()}|[a-zA-Z]|aa|bb|cc"
_MARKER = re.compile(
    rf"""\s*(?:
        (?P<bullet>[•·▪■●○◦‣⁃➢➤►✓✔\uf0a7\uf0b7]\s*|[-–—*+>o]\s+)
      | (?P<named>(?:Section|Clause|Article|SECTION|CLAUSE|ARTICLE|§)\s*)
        (?P<named_number>\d{{1,3}}(?:\.\d{{1,3}})*|{_ROMAN.upper()})(?:\s*[.:–—-]\s*|\s+|$)(?=[A-Z“"(]|$)
      | (?P<dotted>\d{{1,2}}(?:\.\d{{1,2}}){{1,5}})(?:[.)]\s*|\s+|$)(?!\d|%|million|billion|per\ ?cent)
      | \((?P<bracketed>{_LABEL})\)\.?\s*
      | (?P<half_bracketed>{_LABEL})\)\s*
      | (?P<whole>\d{{1,2}})(?:\.(?!\d)\s*|\s+[-–]\s+|\s+(?=[A-Z][A-Za-z]))
      | (?P<lettered>{_LABEL})\.(?:\s+|$)
    )""",
    re.VERBOSE,
)
_LETTERED_SECTION = re.compile(
    r"\s*([A-Z](?:\.\d{1,2}){1,4}(?:\.(?:[a-z]|[ivx]+)(?=\.))*)[.)]?\s+(?=[A-Z“\"(]|(?<=\.\s))"
)
_MONTH = re.compile(r"(?:Jan|Febr)uary|March|April|May\b|June|July|August|(?:Septem|Octo|Novem|Decem)ber")
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_NUMERALS += [f"x{numeral}" for numeral in _NUMERALS]
_INLINE = re.compile(rf"(?<=[\s:;,])\(?(?P<label>\d{{1,2}}|{_ROMAN}|[a-z])\)\s")
_CITING = re.compile(r"\b(?:(?:sub-?)?(?:section|clause|paragraph)s?|articles?|items?|points?)[\s\d.]*$", re.IGNORECASE)
_SPELLED_NUMBER = re.compile(r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten)\s*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Marker:
    label: str
    """Without its punctuation: `3.2` or `a`. A bullet has none."""
    shape: str
    length: int
    """How many characters it takes up, with the space after it."""

    @property
    def is_section(self) -> bool:
        return self.shape in {"named", "dotted", "whole"}

    @property
    def is_first(self) -> bool:
        return self.label.lower() in {"1", "a", "i"}


def find_marker(text: str) -> Marker | None:
    """Return the number or bullet at the start of a block."""
    match = _MARKER.match(text)
    if match is None or match.lastgroup is None or (match["whole"] and _MONTH.match(text, match.end())):
        return None
    if match["bullet"]:
        return Marker("", f"bullet {match['bullet'].strip()}", match.end())
    return Marker(match[match.lastgroup], match.lastgroup.removesuffix("_number"), match.end())


def find_clause_marker(text: str) -> Marker | None:
    """Return the marker at the start of a document's block, where clauses may also be numbered "C.2"."""
    match = _LETTERED_SECTION.match(text)
    return Marker(match[1], "dotted", match.end()) if match else find_marker(text)


def first_subclause(body: str) -> Marker | None:
    """Return the second number in "4. (a) The ...", unless the same paragraph goes on to "(b)"."""
    marker = find_marker(body)
    return (
        marker if marker and marker.shape == "bracketed" and marker.is_first and not inline_items(f" {body}") else None
    )


def style_of(marker: Marker, open_markers: list[tuple[str, str]], level: int) -> str:
    """Name the series that a marker belongs to, given the (style, label) of the clauses that are open."""
    if not marker.label:
        return f"{marker.shape} {level}"
    if marker.shape == "named" and "." not in marker.label:
        return "named"
    if marker.is_section:
        return f"decimal {marker.label.count('.')}"
    label = marker.label.lower()
    series = f"{marker.shape} {'upper' if marker.label.isupper() else 'lower'}"
    if label.isdigit():
        return f"{marker.shape} digit"
    # "(i)" is a letter after "(h)", and a numeral otherwise.
    previous = {style: open_label.lower() for style, open_label in open_markers}
    follows_letter = len(label) == 1 and previous.get(f"{series} letter") == chr(ord(label) - 1)
    return f"{series} {'numeral' if label in _NUMERALS and not follows_letter else 'letter'}"


def inline_items(sentence: str) -> list[tuple[int, Marker]]:
    """Return the offset and marker of each item, where a sentence lists "(a) this, (b) that"."""
    items: list[tuple[int, Marker]] = []
    expected: list[str] = []
    for match in _INLINE.finditer(sentence):
        label, before = match["label"], sentence[max(0, match.start() - 30) : match.start()]
        if _CITING.search(before) or (label.isdigit() and _SPELLED_NUMBER.search(before)):
            continue
        if not items:
            series = (_NUMERALS, list("abcdefghijklmnopqrstuvwxyz"), [str(number) for number in range(1, 40)])
            expected = next((labels for labels in series if labels[0] == label), [])
        if expected[len(items) : len(items) + 1] == [label]:
            items.append((match.start(), Marker(label, "bracketed", len(match[0]))))
    ends = [*(start for start, _ in items[1:]), len(sentence)]
    has_words = all(end - start > 12 for (start, _), end in zip(items, ends, strict=False))
    return items if len(items) > 1 and has_words else []
