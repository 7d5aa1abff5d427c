"""The visible text of one paragraph, and what hangs from it."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from pursuant.documents.readers.docx import symbols
from pursuant.documents.readers.docx.content import TextSpan
from pursuant.documents.readers.docx.markup import Element, W, find, value
from pursuant.documents.readers.docx.styles import Look, Style, Styles, is_coloured
from pursuant.documents.superscripts import as_raised

_CHARACTERS = {W + "tab": " ", W + "ptab": " ", W + "noBreakHyphen": "-"}
_BREAKS = {W + "br", W + "cr"}
_ASIDES = {W + "footnoteReference", W + "endnoteReference", W + "txbxContent"}
_NOT_TEXT = {W + "pPr", W + "rPr", W + "sdtPr", W + "sdtEndPr", W + "rt"}
_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u200e\u200f\ufeff")


@dataclass(slots=True)
class Inline:
    lines: list[list[TextSpan]] = field(default_factory=lambda: [[]])
    guidance: list[TextSpan] = field(default_factory=list)
    """Words in a drafting-note character style."""
    asides: list[Element] = field(default_factory=list)
    has_text: bool = False
    is_bold: bool = True
    is_contents: bool = True
    has_hidden_text: bool = False
    has_struck_text: bool = False


class RunReader:
    def __init__(
        self,
        styles: Styles,
        pages: dict[Element, int],
        contents: set[Element],
        pictures: Container[Element],
        *,
        is_on_white: bool,
    ) -> None:
        self._pictures = pictures
        self._is_on_white = is_on_white
        self._styles = styles
        self._pages = pages
        self._contents = contents

    def read(self, paragraph: Element, style: Style, inline: Inline) -> None:
        """Add the paragraph's text to what has been read so far."""
        self._read_children(paragraph, style, self._styles.look(None, style), inline)

    def _read_children(self, parent: Element, style: Style, look: Look, inline: Inline) -> None:
        for child in parent:
            if child.tag == W + "r":
                self._read_children(child, style, self._look(child, style), inline)
            elif child.tag in _ASIDES or child in self._pictures:
                if look.is_hidden or look.is_struck:
                    _leave_out(look, inline)
                else:
                    inline.asides.append(child)
            elif child.tag in _BREAKS:
                if not look.is_hidden:
                    inline.lines.append([])
            elif text := _text(child, look):
                self._add(child, text, look, inline)
            elif child.tag not in _NOT_TEXT:
                self._read_children(child, style, look, inline)

    def _look(self, run: Element, style: Style) -> Look:
        look = self._styles.look(find(run, "rPr"), style)
        is_unseen = look.is_tiny or (look.is_white and self._is_on_white and not _may_have_a_ground(run))
        return replace(look, is_hidden=True) if is_unseen and find(run, "t") is not None else look

    def _add(self, element: Element, text: str, look: Look, inline: Inline) -> None:
        span = TextSpan(as_raised(text) if look.is_raised else text, self._pages.get(element, 0))
        if text.isspace():
            inline.lines[-1].append(span)
            inline.guidance.append(span)
        elif look.is_hidden or look.is_struck:
            _leave_out(look, inline)
        elif look.is_note:
            inline.guidance.append(span)
        else:
            inline.lines[-1].append(span)
            inline.has_text = True
            inline.is_bold &= look.is_bold
            inline.is_contents &= element in self._contents


def _may_have_a_ground(run: Element) -> bool:
    """Check whether a run is in a text box, a shaded cell or a table whose style may shade it."""
    for outer in run.iterancestors(W + "txbxContent", W + "tc", W + "tbl"):
        shading = find(outer, "tcPr" if outer.tag == W + "tc" else "tblPr", "shd")
        if outer.tag == W + "txbxContent" or is_coloured(shading):
            return True
        if value(outer, "tblPr", "tblStyle") not in {None, "TableGrid", "TableNormal"}:
            return True
    return False


def _leave_out(look: Look, inline: Inline) -> None:
    inline.has_hidden_text |= look.is_hidden
    inline.has_struck_text |= not look.is_hidden


def _text(element: Element, look: Look) -> str:
    tag = str(element.tag)
    # Equations have text elements of their own.
    if tag == W + "t" or tag.endswith("/math}t"):
        return symbols.as_seen((element.text or "").translate(_INVISIBLE), look.font)
    if tag == W + "sym":
        try:
            return symbols.symbol(int(element.get(W + "char", ""), 16), element.get(W + "font", ""))
        except ValueError:
            return ""
    return _CHARACTERS.get(tag, "")
