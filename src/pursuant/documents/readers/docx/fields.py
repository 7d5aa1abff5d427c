"""Rewrites fields and content controls as the text that they show."""

import re
from collections import deque
from dataclasses import dataclass, field

from lxml import etree

from pursuant.documents.extraction import TICKED, UNTICKED
from pursuant.documents.readers.docx import symbols
from pursuant.documents.readers.docx.markup import Element, W, find, integer, is_on, turn_into_text, value

_BLANK = "[_____]"
_DEEPEST_NESTING = 20
_PROMPT = re.compile(r"\s*MACROBUTTON\s+\S+\s+(.+)", re.IGNORECASE)
_SYMBOL = re.compile(r'\s*SYMBOL\s+(\d{1,5})(?:.*?\\f\s*"([^"]*)")?', re.IGNORECASE)
_CONTENTS = re.compile(r"\s*(?:TOC|INDEX)\b", re.IGNORECASE)


@dataclass(slots=True)
class _Field:
    begin: Element
    code: list[Element] = field(default_factory=list)
    result: list[Element] | None = None


def resolve_fields(root: Element) -> set[Element]:
    """Rewrite fields as their text, and return the elements of any table of contents. An unended field stays."""
    contents: set[Element] = set()
    open_fields: deque[_Field] = deque(maxlen=_DEEPEST_NESTING)
    for element in list(root.iter(W + "fldChar", W + "instrText", W + "t")):
        step = element.get(W + "fldCharType")
        if step == "begin":
            open_fields.append(_Field(element))
        elif step == "separate" and open_fields:
            open_fields[-1].result = []
        elif step == "end" and open_fields:
            contents.update(_close(open_fields.pop()))
        else:
            for outer in open_fields:
                (outer.code if outer.result is None else outer.result).append(element)
    for simple in root.iter(W + "fldSimple"):
        if _CONTENTS.match(simple.get(W + "instr", "")):
            contents.update(simple.iter(W + "t"))
    return contents


def resolve_controls(root: Element) -> set[Element]:
    """Rewrite content controls as their text, and return the elements of any table of contents."""
    contents: set[Element] = set()
    for control in list(root.iter(W + "sdt")):
        properties, content = find(control, "sdtPr"), find(control, "sdtContent")
        if properties is None or content is None:
            continue
        if (box := properties.find("{*}checkbox")) is not None:
            _show_box(box, content)
        elif is_on(find(properties, "showingPlcHdr")):
            for paragraph in list(content.iter(W + "p")) or [content]:
                _bracket(paragraph)
        elif value(properties, "docPartObj", "docPartGallery") == "Table of Contents":
            # Only its title: the entries are a field, and people sometimes type their clauses into the control.
            contents.update(next(content.iter(W + "p"), content).iter(W + "t"))
    return contents


def _close(closed: _Field) -> list[Element]:
    code = "".join(element.text or "" for element in closed.code)
    for element in closed.code:
        element.text = ""
    result = closed.result or []
    form = find(closed.begin, "ffData")
    if (box := find(form, "checkBox")) is not None:
        state = find(box, "default" if find(box, "checked") is None else "checked")
        turn_into_text(closed.begin, f" {TICKED if is_on(state) else UNTICKED} ")
        for element in result:
            element.text = ""
    elif not any((element.text or "").strip() for element in result):
        turn_into_text(closed.begin, _implied_text(code, form))
    return result if _CONTENTS.match(code) else []


def _implied_text(code: str, form: Element | None) -> str:
    """Return what Word shows for a field that stores no result."""
    if (menu := find(form, "ddList")) is not None:
        entries = dict(enumerate(menu.findall(W + "listEntry")))
        return value(entries.get(integer(value(menu, "result") or value(menu, "default"), 0))) or _BLANK
    if find(form, "textInput") is not None:
        return _BLANK
    if prompt := _PROMPT.match(code):
        return f"[{prompt[1].strip().strip('[]')}]"
    if symbol := _SYMBOL.match(code):
        return symbols.symbol(int(symbol[1]), symbol[2] or "")
    return ""


def _show_box(box: Element, content: Element) -> None:
    checked = box.find("{*}checked")
    is_ticked = checked is not None and not {"0", "false"} & set(checked.values())
    glyph = next(content.iter(W + "t", W + "sym"), None)
    if glyph is None:
        glyph = etree.SubElement(etree.SubElement(next(content.iter(W + "p"), content), W + "r"), W + "t")
    turn_into_text(glyph, f" {TICKED if is_ticked else UNTICKED} ")


def _bracket(placeholder: Element) -> None:
    texts = [text for text in placeholder.iter(W + "t") if (text.text or "").strip()]
    if texts and not (texts[0].text or "").lstrip().startswith("["):
        texts[0].text = f"[{texts[0].text}"
        texts[-1].text = f"{texts[-1].text}]"
