"""The numbers of paragraphs and points, and each way in which one can be read."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pursuant.regulation.lines import END_ITALIC, ITALIC, without_italics

_ROMAN = re.compile(r"(?=[ivxlc])(c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_CYRILLIC = "абвгдежзиклмнопрстуфхцчшщ"
_LABEL = rf"-?\d{{1,3}}[a-z]{{0,2}}|-?[a-z]{{1,3}}|[ivxl]{{1,7}}[a-z]?|[A-Z]{{1,2}}|[IVX]{{1,6}}|[{_GREEK}{_CYRILLIC}]"
_NO_UNIT = r"(?!(?:[mb]illion|per|percent|times|(?:hour|day|week|month|year)s?|[cmk]?[mg]|of|and|or|to|through)\b)"
_MARKER = re.compile(
    rf"""(?:
        \({ITALIC}?(?P<bracketed>{_LABEL}){END_ITALIC}?\)(?:\s+|$|(?=[(‘“"A-Z{ITALIC}]))
      | (?P<decimal>\d{{1,2}}(?:\.\d{{1,2}}){{1,4}})(?:\.(?:\s+|$)|\s+(?=[A-Z‘“"']|{_NO_UNIT}[a-z]{{2}})|$)
      | (?P<dotted>\d{{1,3}}[a-z]{{0,2}}|[a-zA-Z]|[ivx]{{1,5}}|[IVX]{{1,5}})\.(?:\s+|$|(?<=\d\.)(?=[A-Z][a-z ]))
      | (?P<half>{_LABEL})\)(?:\s+|$)
      | (?P<dash>[—–•-])(?:\s+|$)
    )""",
    re.VERBOSE,
)
_NAMED = re.compile(
    r"(?i:(part|section|chapter|clause|module)) (\d{1,2}|[IVX]{1,5}|[A-Z])(?:$|[.:]? ?[—–-]? (?=[A-Z]))"
)
_DEFINES = r"(?:means|shall mean|has the (?:same )?meaning|includes|refers to|is defined)\b"
_TERM = re.compile(
    rf"{ITALIC}(?P<italic>[^{END_ITALIC}]{{1,90}}[^.:—{END_ITALIC} ]) ?{END_ITALIC}(?!\s*[.:—])"
    rf"|(?:The term )?(?:[“‘\"']|(?=[A-Z]))(?P<plain>\w[\w()/ -]{{1,60}}?)[”’\"']? {_DEFINES}"
)


@dataclass(frozen=True, slots=True)
class Position:
    series: str
    value: int
    insertion: str = ""
    """The "a" of "4a", which an amendment put between 4 and 5."""


@dataclass(frozen=True, slots=True)
class ListLabel:
    shape: str
    label: str
    rest: str

    @property
    def is_counted(self) -> bool:
        return self.shape not in {"dash", "term"}

    def positions(self) -> list[Position]:
        if not self.is_counted:
            return [Position("", 1)]
        if self.shape == "decimal":
            return [Position("." * self.label.count("."), int(self.label.rpartition(".")[2]))]
        return positions(self.label)


def find_marker(text: str) -> ListLabel | None:
    match = _MARKER.match(text)
    if match is None or match.lastgroup is None:
        return None
    marker = ListLabel(match.lastgroup, match[match.lastgroup], text[match.end() :])
    return marker if marker.positions() else None


def find_named_marker(text: str) -> ListLabel | None:
    """Return a division of an annex, such as "Section B"."""
    match = _NAMED.match(text)
    return ListLabel(match[1].lower(), match[2], text[match.end() :]) if match else None


def find_term(text: str) -> ListLabel | None:
    """Return an unnumbered definition, which may have numbered points of its own."""
    match = _TERM.match(text)
    return ListLabel("term", (match["italic"] or match["plain"]).strip(" ,"), without_italics(text)) if match else None


@lru_cache(maxsize=1024)
def positions(label: str) -> list[Position]:
    """Return where a label can stand: "i" is the ninth letter or the first numeral, and "aa" follows "a" or "z"."""
    if label.startswith("-"):
        return [Position(found.series, found.value - 1, "~") for found in positions(label[1:])]
    if digits := re.fullmatch(r"(\d+)([a-zA-Z]*)", label):
        return [Position("1", int(digits[1]), digits[2].lower())]
    for alphabet in (_GREEK, _CYRILLIC):
        if len(label) == 1 and label in alphabet:
            return [Position("a", alphabet.index(label) + 1)]
    if not (label.isascii() and label.isalpha()):
        return []
    letters, numerals = ("A", "I") if label[0].isupper() else ("a", "i")
    label = label.lower()
    first, last = ord(label[0]) - 96, ord(label[-1]) - 96
    found = [Position(letters, first, label[1:])] if len(label) <= 2 or label[1] in "abc" else []
    if len(label) > 1 and len(set(label)) == 1:
        found.append(Position(letters, 26 * (len(label) - 1) + first))
    if len(label) == 2 and label[0] in "ab" and first != last:
        found.append(Position(letters, 26 * first + last))
    if value := roman_value(label):
        found.append(Position(numerals, value))
    elif label[-1] in "abcdef" and (value := roman_value(label[:-1])):
        found.append(Position(numerals, value, label[-1]))
    return found


def roman_value(numeral: str) -> int:
    """Return the value of a Roman numeral, or 0 if it is none."""
    if not _ROMAN.fullmatch(numeral.lower()):
        return 0
    digits = [_ROMAN_DIGITS[letter] for letter in numeral.lower()]
    return sum(
        -digit if digit < following else digit for digit, following in zip(digits, [*digits[1:], 0], strict=True)
    )
