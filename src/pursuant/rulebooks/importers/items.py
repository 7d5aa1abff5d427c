"""The entries of a checklist, and which of them are requirements. The others lead in to those, or head them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from pursuant.documents.numbering import Marker
from pursuant.rulebooks.importers.draft import BadChecklist, DraftRecord, RulebookDraft, listing, quoted
from pursuant.rulebooks.importers.stances import READING

GUESSED = 9
"""The rank of a heading that only looks like one. It is the lowest."""

_DEEPEST = 20
_LONGEST_TEXT = 20_000
_INHERITED = ("category", "citation", "article", "severity", "kind", "subject", "on_silence", READING)
_STATES = re.compile(r"\b(?:shall|must|will|should|may|can|cannot|is|are|does|do|has|have|no)\b", re.IGNORECASE)
_OPENS_A_SENTENCE = re.compile(r"(?:the|an?|each|every|all|any|we|you|our|your|it)\s", re.IGNORECASE)
_OPEN_ENDED = re.compile(r"\b(?:shall|must|will|should|may|not|to|that|of|for|with|includ(?:es?|ing))$", re.IGNORECASE)
_LEADS_IN = re.compile(r"\s*(?:[:,–—…-]|\.\.\.)+$")
_ITEM_END = re.compile(r"(?:[;,] ?(?:and|or|and/or)|[;,])$")
_PLACEHOLDER = re.compile(
    r"(?i)\W*(?:n/?a|tb[cd]|deleted|removed|reserved|withdrawn|not used|intentionally (?:left )?\w+)\W*"
)


@dataclass(eq=False)
class ChecklistItem:
    place: str
    fields: dict[str, Any]
    heading: int = 0
    """The rank, from 1, of an entry that is known to be no requirement."""
    indent: int = 0
    marker: Marker | None = None
    stands_out: bool = False
    parent: "ChecklistItem | None" = None
    is_assessed: bool = False
    """Its source gives it a result of its own, so it is a requirement even if it leads in to others."""

    @property
    def id(self) -> str:
        return str(self.fields.get("id", ""))

    @property
    def text(self) -> str:
        return str(self.fields.get("text", ""))

    @property
    def announces(self) -> bool:
        """Whether it ends like "The vendor shall:"."""
        return bool(_LEADS_IN.search(self.text[-10:]))

    @property
    def is_open_ended(self) -> bool:
        """Whether its last word cannot end a statement."""
        return bool(_OPEN_ENDED.search(_LEADS_IN.sub("", self.text[-30:])))

    @property
    def continues(self) -> bool:
        """Whether it starts in mid-sentence. "eIDAS" and "iOS" do not."""
        return self.text[:1].islower() and self.text.split()[0].islower()


def is_label(text: str, longest: int = 6) -> bool:
    """Check whether it names a topic, and states nothing."""
    is_short = 0 < len(text.split()) <= longest and not text[0].islower()
    return is_short and text[-1] not in ".?!;," and not is_statement(text)


def is_statement(text: str) -> bool:
    return bool(_STATES.search(text) or _OPENS_A_SENTENCE.match(text))


def add_requirements(items: list[ChecklistItem], draft: RulebookDraft) -> None:
    parents = {item.parent for item in items}
    if vacant := dict.fromkeys(item for item in items if item not in parents and _PLACEHOLDER.fullmatch(item.text)):
        places = listing(f"{item.place} ({quoted(item.text)})" for item in vacant)
        draft.warnings.append(f"Left out, since they only hold a place: {places}.")
        items = [item for item in items if item not in vacant]
    children = defaultdict(list)
    for item in items:
        children[item.parent].append(item)
    headings = {item for item in items if _is_heading(item, children[item])}
    lead_ins = {item for item in items if item not in headings and _is_unfinished(item, children[item])}
    assessed = {item for item in headings | lead_ins if item.is_assessed and item.text}
    joined = {item for item in items if item.parent and item.parent not in headings and _completes(item, item.parent)}
    headings, lead_ins, unfinished = headings - assessed, lead_ins - assessed, lead_ins & assessed
    records = draft.sections.setdefault("requirements", [])
    for item in items:
        if item in headings or item in lead_ins or item.heading:
            continue
        fields = {**item.fields, "text": _whole_text(item, joined)}
        if item in unfinished:
            whole = " ".join([_whole_text(item, joined), *(child.text for child in children[item])])
            fields["text"] = whole[:_LONGEST_TEXT]
        for above in _ancestors(item):
            fields = {name: above.fields[name] for name in _INHERITED if name in above.fields} | fields
            if above in headings or above in lead_ins or above.heading:
                if name := above.fields.get("title") or (above in headings and above.text.rstrip(": ")):
                    fields.setdefault("category", name)
            elif above.id:
                fields.setdefault("parent", above.id)
        if item.parent and item.parent.text and item.parent not in headings and item not in joined:
            fields.setdefault("context", item.parent.text)
        if fields["text"].endswith("?"):
            fields.setdefault("question", fields["text"])
        records.append(DraftRecord(item.place, fields))
    named = [item for item in items if item in headings or (item.heading and item not in lead_ins)]
    _describe(named, [item for item in items if item in lead_ins], draft)
    if choices := [item.place for item in items if item in joined and item.text.endswith(" or")]:
        draft.warnings.append(
            f'Items joined by "or" are each required ({listing(choices)}). If one is enough, give them the same one_of.'
        )


def _describe(headings: list[ChecklistItem], lead_ins: list[ChecklistItem], draft: RulebookDraft) -> None:
    if headings:
        names = listing(quoted(item.fields.get("title") or item.text) for item in headings)
        is_doubtful = any(item.heading == GUESSED for item in headings)
        (draft.warnings if is_doubtful else draft.notes).append(f"Read as headings, not requirements: {names}.")
    if lead_ins:
        draft.notes.append(f"Joined to the items under them: {listing(quoted(item.text) for item in lead_ins)}.")


def _is_heading(item: ChecklistItem, children: list[ChecklistItem]) -> bool:
    if not item.text:
        return True
    if not (is_label(item.text, longest=20 if item.heading else 6) and (item.heading or children)):
        return False
    if not item.heading and all(child.continues for child in children):
        return False
    # "Security:" heads whole sentences, but "Contract covers:" leads in to "Duration" and "Purpose".
    stand_alone = all(not child.continues and not is_label(child.text, longest=4) for child in children)
    return not item.is_open_ended and (stand_alone or not item.announces)


def _is_unfinished(item: ChecklistItem, children: list[ChecklistItem]) -> bool:
    return bool(children) and item.text[-1] not in ".?!" and all(_completes(child, item) for child in children)


def _completes(item: ChecklistItem, parent: ChecklistItem) -> bool:
    is_whole = parent.continues and parent.text.endswith((".", "?"))
    return parent.announces or parent.is_open_ended or (item.continues and not is_whole)


def _ancestors(item: ChecklistItem) -> list[ChecklistItem]:
    found: list[ChecklistItem] = []
    while above := (found[-1] if found else item).parent:
        found.append(above)
        if len(found) > _DEEPEST:
            raise BadChecklist(f"its parents lead back to it, or are over the limit of {_DEEPEST} deep.", item.place)
    return found


def _whole_text(item: ChecklistItem, joined: set[ChecklistItem]) -> str:
    text = _ITEM_END.sub("", item.text) if item in joined else item.text
    for child, parent in zip([item, *_ancestors(item)], _ancestors(item), strict=False):
        if child not in joined:
            break
        lead_in = _LEADS_IN.sub("", parent.text).rstrip(".;")
        runs_on = (parent.is_open_ended and child.continues) or lead_in.endswith("?")
        text = f"{lead_in} {text}" if runs_on else f"{lead_in}: {text}"
    if len(text) > _LONGEST_TEXT:
        raise BadChecklist(f"its text is over the limit of {_LONGEST_TEXT:,} characters. Split it.", item.place)
    return f"{text}." if item in joined and text[-1].isalnum() else text
