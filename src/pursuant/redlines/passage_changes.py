"""Strikes, replaces and adds to passages, so that their paragraph and its numbering still read."""

import re

from pursuant.documents.document import Document, Passage
from pursuant.documents.numbering import find_clause_marker
from pursuant.language import sentence_kinds
from pursuant.redlines.edits import TextChange
from pursuant.redlines.gaps import Gap
from pursuant.redlines.placement import Placer, clause_name

_ITEM_ENDING = re.compile(r"(?:[;,](?: (?:and/or|and|or))?|\.|(?<=\w) (?:and|or))?$")
_WORDS_TO_THE_END = 50
_LAST_CONNECTOR = re.compile(r"[;,]?(?: (?:and/or|and|or))?$")


def changed(passage: Passage, new: str) -> TextChange:
    return TextChange(file=passage.file, clause=clause_name(passage), start=passage.start, old=passage.quote, new=new)


def replace_faults(gap: Gap, placer: Placer, wording: str) -> list[TextChange]:
    first = gap.faults[0]
    if _is_sentence(gap, first):
        return [changed(first, wording.upper() if first.quote.isupper() else wording), *strike_further(gap)]
    own = strike(gap, first)
    return [*own, *strike_further(gap), *add_after_fault(gap, placer, wording)] if own else []


def strike_further(gap: Gap) -> list[TextChange]:
    """Strike the further faults, and the sentences that only qualify what is removed."""
    further = [change for each in gap.further_faults for change in strike(gap, each)]
    removed = [gap.faults[0], *(each for each in gap.further_faults if strike(gap, each))]
    dependants = [change for each in removed for change in strike_dependants(gap, each)]
    return list({(each.file, each.start): each for each in [*further, *dependants]}.values())


def strike_dependants(gap: Gap, passage: Passage) -> list[TextChange]:
    dependants = dependants_of(gap, passage)
    return [] if any(map(gap.is_needed, dependants)) else [changed(each, "") for each in dependants]


def dependants_of(gap: Gap, passage: Passage) -> list[Passage]:
    """Return the passages of the sentences that follow in the paragraph and refer back, as with "However"."""
    found: list[Passage] = []
    for each in _later(gap, passage)[1:] if _ends_sentence(passage) else []:
        if _ends_sentence([passage, *found][-1]) and not sentence_kinds.refers_back(each.text):
            break
        found.append(each)
    return found if found and _ends_sentence(found[-1]) else []


def strike(gap: Gap, passage: Passage) -> list[TextChange]:
    """Strike a sentence or an item. A numbered clause keeps its number, so that cross-references hold."""
    document = _document(gap, passage)
    block = document.blocks[passage.block]
    if block.kind == "row" or _opens_a_list(gap, passage):
        return []
    siblings = [each for each in document.passages if each.block == passage.block]
    if _is_sentence(gap, passage):
        marker = find_clause_marker(document.text[block.start : block.end])
        removed = [gap.faults[0], *gap.further_faults]
        is_emptied = all(each in removed for each in siblings) and bool(marker and marker.label)
        is_first = passage is next(each for each in removed if each in siblings)
        return [changed(passage, "Not used." if is_emptied and is_first else "")]
    if sentence_kinds.opens_a_condition(passage.lead_in) and passage.quote.endswith("."):
        return []
    ending = _ITEM_ENDING.search(passage.quote)
    at = siblings.index(passage)
    if not at:
        return [changed(passage, f"not used{ending[0] if ending else ''}")] if passage.lead_in else []
    if not passage.quote.endswith("."):
        return [changed(passage, "")]
    connector = _LAST_CONNECTOR.search(siblings[at - 1].quote)
    start = siblings[at - 1].end - len(connector[0] if connector else "")
    return [changed(passage, ".").model_copy(update={"start": start, "old": document.text[start : passage.end]})]


def add_after_fault(gap: Gap, placer: Placer, wording: str) -> list[TextChange]:
    """Add a sentence after the one at fault or its short paragraph, or a clause after its list or table."""
    first = gap.faults[0]
    document = _document(gap, first)
    last = next(filter(_ends_sentence, _later(gap, first)), None)
    is_item = bool(first.lead_in) and not any(
        each.block == first.block for each in document.passages if each.start < first.start
    )
    if last is None or is_item or document.blocks[first.block].kind == "row":
        return [clause] if (clause := placer.beside(first, gap.requirement, wording)) else []
    rest = _later(gap, last)
    is_short = sum(len(each.text.split()) for each in rest[1:]) <= _WORDS_TO_THE_END and _ends_sentence(rest[-1])
    last = rest[-1] if is_short else [last, *dependants_of(gap, last)][-1]
    return [changed(last, f"{last.quote} {wording}")]


def _later(gap: Gap, passage: Passage) -> list[Passage]:
    """Return a passage and the rest of its paragraph."""
    passages = _document(gap, passage).passages
    return [each for each in passages if each.block == passage.block and each.start >= passage.start]


def _ends_sentence(passage: Passage) -> bool:
    return passage.quote.rstrip("\"”')").endswith(".")


def _is_sentence(gap: Gap, passage: Passage) -> bool:
    is_row = _document(gap, passage).blocks[passage.block].kind == "row"
    is_whole = not re.match(r"[a-z]|\(?\w{1,4}\) ", passage.quote) and not re.search(
        r"(?:[:;,]| and| or)$", passage.quote
    )
    return is_whole and not is_row and not _opens_a_list(gap, passage)


def _opens_a_list(gap: Gap, passage: Passage) -> bool:
    following = _later(gap, passage)[1:2]
    return passage.quote.endswith(":") or any(each.lead_in.endswith(passage.text) for each in following)


def _document(gap: Gap, passage: Passage) -> Document:
    return next(each for each in gap.reading.documents if each.name == passage.file)
