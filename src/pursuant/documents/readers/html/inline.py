"""What elements inside a line read as: form fields, symbols, footnote marks and struck or bold text."""

import re

from pursuant.documents.extraction import BULLET, TICKED, UNTICKED
from pursuant.documents.readers.html.tree import BLOCK_TAGS, HtmlNode
from pursuant.documents.superscripts import as_raised, is_mark

_WINGDINGS = {**dict.fromkeys("¨opqr", UNTICKED), **dict.fromkeys("þýx", TICKED), **dict.fromkeys("§ØüvnlŸ", BULLET)}
_SYMBOL_FONTS = {
    "wingdings 2": {"£": UNTICKED, **dict.fromkeys("RST", TICKED)},
    "wingdings": _WINGDINGS,
    "symbol": {"·": BULLET},
}
_OPENS_A_PANEL = re.compile(r"accordion|collaps|toggle|\btabs?(?:\b|\d|_)|faq|expand")
_DROP_CAP = re.compile(r"drop-?_?caps?|initial|first-?letter|lettrine")
_NOTE_TARGET = re.compile(r"#(?:.*[-_:])?(?:fn|ftn|edn|(?:sd)?(?:foot|end)note)", re.IGNORECASE)
_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[ivx]{1,4}|[*†‡]+)[\])]?")
_NOT_FOR_READING = {"hidden", "submit", "button", "reset", "image", "password", "search", "file", "range", "color"}


def stand_in(node: HtmlNode) -> str | None:
    """Return the text that replaces an element, or None if its own text is to be read."""
    if node.tag == "input":
        return _input(node)
    if node.tag == "select":
        options = [option for option in node.walk() if option.tag == "option"]
        chosen = [option.text for option in options if "selected" in option.attributes]
        return f" {', '.join(chosen)} " if chosen else "".join(f" [{option.text.strip()}] " for option in options[:1])
    if node.tag == "textarea" and not node.words:
        return _placeholder(node)
    if node.get("role") == "checkbox" and not node.words:
        return f" {TICKED if node.get('aria-checked') == 'true' else UNTICKED} "
    if re.fullmatch(r"(?:[0-9a-f]{2}){2,}", scrambled := node.get("data-cfemail")):
        # Cloudflare hides addresses, such as a data protection officer's, from all but browsers.
        key, *address = bytes.fromhex(scrambled)
        return bytes(byte ^ key for byte in address).decode(errors="replace")
    if "msoplaceholdertext" in node.names and node.words:
        return f"[{node.text.strip().strip('[]')}]"
    if _is_footnote_mark(node):
        return ""
    if _is_raised(node) and is_mark(node.text) and not any(map(_is_footnote_mark, node.walk())):
        return as_raised(node.text)
    return _symbol(node)


def join_drop_caps(root: HtmlNode) -> None:
    """Move a large initial that floats in a box of its own to the start of the text beside it."""
    for node in [each for each in root.walk() if each.words == 1 and _is_drop_cap(each)]:
        letter, siblings = node.text.strip(), node.parent.children if node.parent else []
        node.tag, node.children, node.style, node.attributes = "span", [], {}, {}
        after = (each for each in siblings[siblings.index(node) + 1 :] if isinstance(each, HtmlNode) or each.strip())
        beside = next(after, None)
        if isinstance(beside, HtmlNode) and beside.tag in BLOCK_TAGS:
            if beside.children and isinstance(first := beside.children[0], str) and letter not in "AI":
                beside.children[0] = first.lstrip()
            beside.children.insert(0, letter)
        else:
            node.children = [letter]
            if isinstance(beside, str) and letter not in "AI":
                siblings[siblings.index(beside, siblings.index(node))] = beside.lstrip()


def _is_drop_cap(node: HtmlNode) -> bool:
    is_set_off = node.style.get("float") == "left" or node.is_named(_DROP_CAP)
    return is_set_off and len(letter := node.text.strip().lstrip('“"')) == 1 and letter.isupper()


def _is_raised(node: HtmlNode) -> bool:
    if node.tag == "sup":
        return node.words <= 4
    if not node.style or not 0 < node.words <= 4 or node.tag in BLOCK_TAGS:
        return False
    is_shifted = node.style.get("position") == "relative" and node.style.get("top", "").startswith("-")
    is_lifted = re.match(r"super|top|text-top|0?\.?[1-9]", node.style.get("vertical-align", ""))
    return is_shifted or bool(is_lifted) or node.style.get("font-variant-position") == "super"


def is_struck(node: HtmlNode) -> bool:
    return node.tag == "del" or "line-through" in node.style.get("text-decoration", "")


def is_bold(node: HtmlNode, inherited: bool) -> bool:
    if weight := node.style.get("font-weight"):
        return weight in {"bold", "bolder", "600", "700", "800", "900"}
    return inherited or node.tag in {"b", "strong"}


def _input(node: HtmlNode) -> str:
    kind = node.get("type").lower()
    if kind in {"checkbox", "radio"}:
        return "" if _is_switch(node) else f" {TICKED if 'checked' in node.attributes else UNTICKED} "
    if kind in _NOT_FOR_READING:
        return ""
    return f" {node.get('value')} " if node.get("value").strip() else _placeholder(node)


def _placeholder(node: HtmlNode) -> str:
    hint = node.get("placeholder").strip().strip("[]")
    return f" [{hint}] " if hint else " ____ "


def _is_switch(box: HtmlNode) -> bool:
    """Check whether a box only opens an accordion or a tab, and is no option."""
    around = node.names if (node := box.parent) else []
    return "aria-controls" in box.attributes or bool(_OPENS_A_PANEL.search(" ".join([*box.names, *around])))


def _is_footnote_mark(node: HtmlNode) -> bool:
    if node.tag != "a" or node.words != 1 or not node.jump_words or not _NOTE_MARK.fullmatch(node.text.strip()):
        return False
    is_raised = any(near and near.tag == "sup" for near in (node.parent, *node.elements))
    return is_raised or node.get("role") == "doc-noteref" or bool(_NOTE_TARGET.match(node.get("href")))


def _symbol(node: HtmlNode) -> str | None:
    if node.words != 1:
        return None
    font = (node.style.get("font-family") or node.get("face")).lower().strip("\"' ")
    symbols = next((symbols for name, symbols in _SYMBOL_FONTS.items() if font.startswith(name)), None)
    if symbols is None or len(character := node.text.strip()) != 1:
        return None
    # Word may save a symbol as its code in the font, moved into the private use area.
    symbol = symbols.get(chr(ord(character) - 0xF000) if "\uf000" <= character <= "\uf0ff" else character)
    return f" {symbol} " if symbol else None
