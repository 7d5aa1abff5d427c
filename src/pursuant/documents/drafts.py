"""What a template leaves in a document that is not a term of it: unticked options, drafting notes and blanks."""

import re
from collections import Counter

from pursuant.documents.extraction import CELL_SEPARATOR
from pursuant.language.printing import counted

_EMPTY_BOX = r"[☐□❏❑◻⬜]|\[[ _]?\]|\( \)"
_FULL_BOX = r"[☒☑✅]|\[ ?[xX✓✔] ?\]"
_BOX = re.compile(rf"(?P<empty>{_EMPTY_BOX})|{_FULL_BOX}")
_NOTE_OPENING = (
    r"(?:drafting|drafter['’]?s?|guidance|internal|template|editor['’]?s) (?:note|comment|instruction)s?\b"
    r"|note to (?:the )?(?:draft|drafter|user|counsel|reviewer)\b|NTD\b|TODO\b"
)
_NOTE = re.compile(
    rf"\[\s*(?:{_NOTE_OPENING}|(?:note|comment|guidance|instructions?)\s*:)(?:[^\[\]]|\[[^\[\]]*\])*\]?"
    rf"|\(\s*(?:{_NOTE_OPENING})[^()]*\)|(?:^|(?<=\.\s))(?:{_NOTE_OPENING})\s*[:–—-].*",
    re.IGNORECASE | re.DOTALL,
)
_PLACEHOLDER = re.compile(
    r"(?=[\[{<_.…XTcC])(?:"  # Ruling out most places by their first character is several times faster.
    r"\[(?P<inside>[^\[\]]{1,2000})\](?! ?\((?:https?:|mailto:|www\.|[/#]))"  # Not the text of a link.
    r"|\{\{[^{}]{1,80}\}\}|<<[^<>]{1,80}>>|<(?i:insert|enter|name)[^<>@]{0,80}>"
    r"|[<{](?P<name>[A-Za-z][A-Za-z_ '’/-]{1,60}[A-Za-z]\d?)[>}]"
    r"|_{3,}|\.{6,}|…{2,}|\bX{3,}\b|\bTB[CD]\b|(?i:click (?:or tap )?here to enter \w+))"
)
_SIGNS_OF_A_BLANK = ("[", "{", "<", "___", "......", "……", "XXX", "TBC", "TBD", "to enter", "TO ENTER", "to Enter")
# Square brackets also hold citations, redactions, addresses and editorial marks.
_NOT_A_BLANK = re.compile(
    r"\W*(?:\d[\d,\s-]*|\*+|[a-z]|sic|at|dot|reserved|redacted|intentionally.*|signatures? .*|email protected)\W*"
    r"|\S+@\S+|(?:https?:|www\.)\S+|(?:(?:go|back|return) to )?(?:the )?top(?: of (?:the )?page)?|edit|emphasis added",
    re.IGNORECASE,
)
# Text that was saved from a page or a filing keeps some of its tags.
_TAG = re.compile(r"div|span|strong|table|caption|page|html|body|head|script|iframe|img|sup|sub|dot", re.IGNORECASE)
# A blank that names what to put in it. Other brackets may be glosses, the text of links or options that were kept.
_ASKS_FOR_A_VALUE = re.compile(
    r"^[{<]|^\W+$|X{3}|TB[CD]|\w ?/ ?\w|(?i:\b(?:insert|enter|specify|select|choose|describe|add|include|optional|name"
    r"|date|number|amount|address|period|days|months|years|currency|country|state|jurisdiction|city|title|e-?mail|url"
    r"|link|company|customer|client|vendor|supplier|provider|party|processor|controller|percentage|fee|price|details)\b)"
)
_CITED_CLAUSE = re.compile(r"\b(?:section|clause|article|paragraph)s? \d[\w.()]*\s+$", re.IGNORECASE)
# Consumer terms must include this form, with its blanks.
_MODEL_FORM = re.compile(r"(?:withdrawal|cancellation) form\b.{0,2000}", re.IGNORECASE | re.DOTALL)
_CHARACTERS_A_STRAY_BRACKET = 25_000
_ACTS = re.compile(r"['’]s\b|\s+(?:shall|will|may|must|agrees?|hereby|undertakes?|acknowledges?)\b")


def without_notes_and_unticked(text: str) -> str:
    """Return the same text, of the same length, with drafting notes and unticked options turned to spaces."""
    if _may_hold_a_note(text):
        text = _NOTE.sub(lambda note: " " * len(note[0]), text)
    boxes = [box for box in _BOX.finditer(text) if _is_option(text, box)]
    if boxes and CELL_SEPARATOR in text and all(box["empty"] for box in boxes):
        return " " * len(text)
    for box, end in zip(boxes, [*(box.start() for box in boxes[1:]), len(text)], strict=False):
        # A box that ends its line belongs to the words before it.
        start = 0 if box["empty"] and len(boxes) == 1 and not text[box.end() :].strip() else box.start()
        end = end if box["empty"] else box.end()
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def starts_with_box(text: str) -> bool:
    return bool(_BOX.match(text))


def starts_unticked(text: str) -> bool:
    box = _BOX.match(text)
    return box is not None and bool(box["empty"])


def party_placeholders(text: str) -> frozenset[str]:
    """Find the blanks that stand for a party, as in "[Company] shall". They leave the promise itself whole."""
    acting = Counter(match[0] for match in _placeholders(text) if _ACTS.match(text, match.end()))
    return frozenset(acting)


def find_blanks(text: str, parties: frozenset[str] = frozenset()) -> list[str]:
    return [match[0] for match in _placeholders(text) if match[0] not in parties]


def template_warning(text: str) -> str | None:
    """Return a warning if the text is a form that was never filled in, and not live terms with a few brackets."""
    # Lines to sign on and dotted contents lists are in finished documents too.
    blanks = [blank for blank in find_blanks(text) if not blank.startswith((".", "…", "_"))]
    in_forms = Counter(find_blanks(" ".join(_MODEL_FORM.findall(text)))) if blanks else Counter()
    asking = sum(bool(_ASKS_FOR_A_VALUE.search(each)) for each in (Counter(blanks) - in_forms).elements())
    gaps = len(re.findall(r" _(?<=[a-z,] _)_{2,},? ?[a-z(]", text))
    boxes = [bool(box["empty"]) for box in _BOX.finditer(text)]
    unticked = sum(boxes)
    notes = [note for line in text.splitlines() if _may_hold_a_note(line) for note in _NOTE.findall(line)]
    # "[Note: prices include tax]" may be meant for the reader.
    has_notes = len(notes) > 2 or any(re.search(_NOTE_OPENING, note, re.IGNORECASE) for note in notes)
    has_blanks = asking + gaps >= max(3, len(text) / _CHARACTERS_A_STRAY_BRACKET)
    if not has_notes and not has_blanks and (unticked < 3 or not all(boxes)):
        return None
    counts = [(len(blanks) + gaps, "placeholder"), (unticked, "unticked box"), (len(notes), "drafting note")]
    found = ", ".join(counted(count, noun) for count, noun in counts if count)
    return f"This looks like an unfilled template ({found}). These never count towards a satisfied verdict."


def _may_hold_a_note(text: str) -> bool:
    """Check cheaply whether a text could hold a note, since the full pattern is slow."""
    lower = text.lower()
    return any(word in lower for word in ("note", "comment", "guidance", "instruction", "ntd", "todo"))


def _is_option(text: str, box: re.Match[str]) -> bool:
    """Tell a check box from the blank in "within [ ] days"."""
    before = text[: box.start()].rstrip()
    return len(box[0]) == 1 or not before[-1:].islower() or bool(_BOX.search(before))


def _placeholders(text: str) -> list[re.Match[str]]:
    if not any(sign in text for sign in _SIGNS_OF_A_BLANK):
        return []
    return [
        match
        for match in _PLACEHOLDER.finditer(text)
        if not _NOT_A_BLANK.fullmatch(match["inside"] or "")
        and not _TAG.fullmatch(match["name"] or "")
        and not _is_caption(text, match)
    ]


def _is_caption(text: str, match: re.Match[str]) -> bool:
    """Tell the title in "Section 9.3 [Indemnity]" from a blank."""
    is_title = (match["inside"] or "")[:1].isupper() and not _ASKS_FOR_A_VALUE.search(match["inside"])
    return is_title and bool(_CITED_CLAUSE.search(text, max(match.start() - 30, 0), match.start()))
