"""Parses citations such as "points (a) to (c) of Article 6(1)". It knows drafting habits, and no particular act."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pursuant.regulation.structure.headings import LATIN
from pursuant.regulation.structure.markers import positions
from pursuant.regulation.structure.naming import ORDINALS

Path = tuple[str, ...]
"""The numbers from the outside in: 28(3)(a) is ("28", "3", "a")."""

_RANKS = {
    **{"title": 0, "annex": 0, "appendix": 0, "schedule": 0, "part": 1, "chapter": 2, "subchapter": 3, "subpart": 3},
    **{"section": 4, "article": 5, "§": 5, "recital": 5, "definition": 6, "subdivision": 6, "subsection": 6},
    **{"paragraph": 7, "subparagraph": 8, "point": 9, "clause": 9, "subclause": 10, "indent": 11, "sentence": 12},
}
ARTICLE_RANK = _RANKS["article"]
_SPELLINGS = {
    "art": "article",
    "§§": "§",
    "cfr": "§",
    "annexe": "annex",
    "appendice": "appendix",
    "subpoint": "subclause",
}
_WORD = rf"(?:{'|'.join(word for word in sorted(_RANKS, key=len, reverse=True) if word != '§')})"
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|last|preceding|previous|following)"
_LABEL = r"\((?:\d{1,3}[a-z]{0,2}|[a-z]{1,2}|[ivxl]{1,6}|[A-Z]{1,2}|[IVX]{1,5})\)"
_NOT_A_NUMBER = (
    r"(?![\w/%]|,\d{3}| ?%| (?:(?:calendar |business |working )?(?:day|week|month|year|hour)s?|per ?cent|January"
    r"|February|March|April|May \d|June|July|August|September|October|November|December|CFR)\b| U\.S\.C)"
)
_BASE = (
    rf"(?:\d+(?:\.\d+)+(?:[a-z]?[-–]\d{{1,4}}(?!\.?\d))?[a-z]?|\d+[A-Z]?-\d+-\d+(?:\.\d+)?|\d+ ?(?:{LATIN})"
    rf"|\d+(?:[a-z]{{1,2}}|[A-Z]{{1,2}})?|[IVXL]+[a-z]?|[A-Z]){_NOT_A_NUMBER}"
)
_NUMBER = re.compile(
    rf"(?P<base>{_BASE})(?:(?<=\.\d)\.(?=,| and| of| to))?(?P<labels>(?: ?{_LABEL})*)"
    rf"|(?P<bare>{_LABEL}(?: ?{_LABEL})*)"
)
_PART = re.compile(
    rf"(?P<deictic>this|that|those|the same|the said|such) (?P<pointed>{_WORD})s?\b(?! \(?\d)"
    rf"|(?:the )?(?P<ordinals>{_ORDINAL}(?:(?:,? and|,? or|,| to) (?:the )?{_ORDINAL})*) "
    r"(?P<counted>(?:sub-?)?paragraph|indent|sentence|article)s?\b"
    rf"|(?P<word>(?:sub-?)?{_WORD}|annexe|appendice|art|§§?|CFR)s?\.? ?(?<![a-z](?=[a-z]))",
    re.IGNORECASE,
)
_START = re.compile(rf"(?<![\w-])(?:{_PART.pattern})", re.IGNORECASE)
_NEXT_NUMBER = re.compile(r",? (?P<range>to|through) |(?P<dash> ?[–-] ?)|(?:,? (?P<last>and/or|and|or)|,) (?:in )?")
_OF = re.compile(r"(?:,? inclusive)?,? (?:of|in(?= this)|to(?= this))(?: the(?! (?:same|said)))? ")
_WITHIN = re.compile(r",? ")
_NEXT_CHAIN = re.compile(r"(?:,? (?:and/or|and|or|as well as)|,) (?:(?:in|of|to|under|with) )?")


@dataclass(frozen=True, slots=True)
class Part:
    """One step of a citation, such as "paragraphs 1 to 3" or "this Chapter"."""

    word: str
    ranges: tuple[tuple[Path, Path], ...] = ()
    """A single number is a range from itself to itself."""
    deictic: str = ""
    """`this`, or `that` for a provision that was named before."""
    is_ordinal: bool = False

    @property
    def rank(self) -> int:
        return _RANKS[self.word]


@dataclass(frozen=True, slots=True)
class Citation:
    start: int
    end: int
    parts: tuple[Part, ...]
    """From the outside in."""


def find_citations(text: str, in_a_code: bool = False) -> Iterator[list[Citation]]:
    """Find each list of citations. In a code a "section" is an article, and elsewhere a part of a chapter."""
    at = 0
    while start := _START.search(text, at):
        listed: list[Citation] = []
        at = start.start()
        while citation := _chain(text, at, in_a_code):
            listed.append(citation)
            joint = _NEXT_CHAIN.match(text, citation.end)
            if joint is None:
                break
            at = joint.end()
        at = listed[-1].end if listed else start.end()
        if listed:
            yield listed


def _chain(text: str, start: int, in_a_code: bool) -> Citation | None:
    first = _part(text, start, in_a_code)
    if first is None:
        return None
    parts, end = [first[0]], first[1]
    while True:
        outer = (joint := _OF.match(text, end)) and _part(text, joint.end(), in_a_code)
        inner = (joint := _WITHIN.match(text, end)) and _part(text, joint.end(), in_a_code)
        if outer and (
            outer[0].rank < parts[0].rank or (outer[0].word == "point" and _is_in_a_point(parts[0], outer[0]))
        ):
            parts, end = [outer[0], *parts], outer[1]
        elif outer and outer[0].word == "subparagraph" and parts[-1].word == "point":
            parts, end = [*parts[:-1], outer[0], parts[-1]], outer[1]
        elif inner and _narrows(parts, inner[0]) and not _starts_a_chain(text, inner[1], parts[0], in_a_code):
            parts, end = [*parts, inner[0]], inner[1]
        elif also := _sibling(text, end, parts, in_a_code):
            parts[-1], end = replace(parts[-1], ranges=parts[-1].ranges + also[0].ranges), also[1]
        else:
            return Citation(start, end, tuple(parts))


def _is_in_a_point(inner: Part, point: Part) -> bool:
    return inner.word == "point" or (inner.is_ordinal and bool(point.deictic))


def _narrows(parts: list[Part], inner: Part) -> bool:
    """Return whether it narrows the citation before it, as "point (a)" does in "Article 6(1), point (a)"."""
    if inner.deictic or (inner.rank == ARTICLE_RANK and inner.word != "§") or parts[-1].deictic:
        return False
    if (
        inner.word == "paragraph"
        and parts[-1].rank == ARTICLE_RANK
        and any(len(last) > 1 for _, last in parts[-1].ranges)
    ):
        return False
    if inner.word == parts[-1].word == "point":
        series = [{place.series for place in positions(part.ranges[0][0][-1])} for part in (parts[-1], inner)]
        return series[0] != series[1]
    return inner.rank > parts[-1].rank or (inner.word == "subparagraph" and parts[-1].word == "point")


def _starts_a_chain(text: str, at: int, before: Part, in_a_code: bool) -> bool:
    """Return whether a new citation starts here, as at the point in "Article 9, point (a) of Article 6"."""
    while (joint := _OF.match(text, at)) and (outer := _part(text, joint.end(), in_a_code)):
        is_beside = outer[0].rank >= before.rank and outer[0].word != "subparagraph"
        if is_beside or (before.rank == ARTICLE_RANK and outer[0].word == "annex"):
            return True
        at = outer[1]
    return False


def _sibling(text: str, at: int, parts: list[Part], in_a_code: bool) -> tuple[Part, int] | None:
    """Return the second point of "Article 6(1), point (a) and point (b)"."""
    joint = _NEXT_CHAIN.match(text, at)
    found = _part(text, joint.end(), in_a_code) if joint and len(parts) > 1 else None
    if found is None or found[0].word != parts[-1].word or found[0].deictic or found[0].rank <= _RANKS["paragraph"]:
        return None
    return None if _starts_a_chain(text, found[1], parts[0], in_a_code) else found


def _part(text: str, at: int, in_a_code: bool) -> tuple[Part, int] | None:
    match = _PART.match(text, at)
    if match is None:
        return None
    word = (match["pointed"] or match["counted"] or match["word"]).lower().replace("-", "")
    word = _SPELLINGS.get(word, word)
    word = "§" if word == "section" and in_a_code else word
    if word not in _RANKS:
        return None
    if match["deictic"]:
        return Part(word, deictic="this" if match["deictic"].lower() == "this" else "that"), match.end()
    if match["ordinals"]:
        names = [(name,) for name in re.findall(_ORDINAL, match["ordinals"].lower())]
        places = [(names[0], names[-1])] if " to " in match["ordinals"] else [(name, name) for name in names]
        return Part(word, tuple(places), is_ordinal=True), match.end()
    ranges, end = _numbers(text, match.end(), bool(re.search(r"s\.? ?$|§§", match[0])), _RANKS[word] > ARTICLE_RANK)
    return (Part(word, tuple(ranges)), end) if ranges else None


def _numbers(text: str, at: int, is_plural: bool, is_inside_an_article: bool) -> tuple[list[tuple[Path, Path]], int]:
    first = _NUMBER.match(text, at)
    if first is None or (first["bare"] and not is_inside_an_article):
        return [], at
    ranges, end = [(_path(first), _path(first))], first.end()
    while (joint := _NEXT_NUMBER.match(text, end)) and (number := _NUMBER.match(text, joint.end())):
        previous, path = ranges[-1][1], _path(number)
        if number["bare"]:
            path = _completed(previous, path, kept=1 if first["base"] else 0)
        elif not first["base"] or previous[0][0].isdigit() != path[0][0].isdigit():
            path = ()
        # After a single number and a comma, a label is more likely the next item of the sentence's own list.
        is_open_ended = not (is_plural or joint["last"] or joint["range"] or joint["dash"])
        if not path or (is_open_ended and not re.match(r",| (?:and|or|of|to|through)\b", text[number.end() :])):
            break
        if joint["range"] or joint["dash"]:
            ranges[-1] = (ranges[-1][0], path)
        else:
            ranges.append((path, path))
        end = number.end()
    return ranges, end


def _path(number: re.Match[str]) -> Path:
    labels = re.findall(r"\((\w+)\)", number["labels"] or number["bare"] or "")
    return (number["base"].replace("–", "-").replace(" ", ""), *labels) if number["base"] else tuple(labels)


def _completed(previous: Path, labels: Path, kept: int) -> Path:
    """Complete a short citation: after "13(1)(a)", "(b)" means 13(1)(b). Empty if the labels fit nowhere."""
    fits = [
        (new.value - old.value, level)
        for level in range(kept, len(previous))
        for old in positions(previous[level])
        for new in positions(labels[0])
        if old.series == new.series
        and (len(labels[0]) == len(previous[level]) or not new.insertion or new.value == old.value)
    ]
    repeated = [level for step, level in fits if step == 0 and len(labels) > 1]
    ahead = sorted((step > 12, -level) for step, level in fits if step >= 0 and previous[level] != labels[0])
    levels = repeated[:1] or [-level for _, level in ahead] or [level for _, level in fits]
    return (*previous[: levels[0]], *labels) if levels else ()
