"""Web pages, and documents that were saved as HTML."""

import re

from pursuant.documents.extraction import Extraction, ExtractionBuilder
from pursuant.documents.readers.html.blocks import BlockReader, Locate
from pursuant.documents.readers.html.furniture import remove_furniture
from pursuant.documents.readers.html.hidden import find_hidden, remove_hidden
from pursuant.documents.readers.html.inline import join_drop_caps
from pursuant.documents.readers.html.pictures import read_pictures
from pursuant.documents.readers.html.styles import apply_styles
from pursuant.documents.readers.html.tree import HtmlNode, Tree, parse
from pursuant.documents.readers.text import decode_document
from pursuant.errors import UnreadableDocument
from pursuant.language.printing import counted

MOST_TAGS = 2_000_000
_FILLED_BY_SCRIPT = re.compile(r"root|app|app-root|_*(?:next|nuxt|gatsby)|otnotice.*|termly-embed|policy")
_WAITING = re.compile(r"javascript|\bloading\b|just a moment|checking your browser", re.IGNORECASE)
_FEW_WORDS, _SHORT_PAGE = 30, 150
_SAVE_AS_PDF = "Open it in a browser and save it as PDF"


def read(data: bytes) -> Extraction:
    if data.count(b"<") > MOST_TAGS:
        raise UnreadableDocument(f"it has more than the limit of {MOST_TAGS:,} tags. {_SAVE_AS_PDF}")
    tree = parse(decode_document(data))
    apply_styles(tree)
    extraction = extract(tree, lambda node, _: node.xpath(), is_web_page=True)
    if len(extraction.text.split()) < _SHORT_PAGE:
        _explain_short_page(extraction, tree)
    return extraction


def read_rendered(markup: str) -> Extraction:
    """Read the HTML that another reader has made of its file. A `data-place` attribute gives the locator."""

    def locate(node: HtmlNode, _: int) -> str:
        return next(filter(None, (near.get("data-place") for near in (node, *node.ancestors()))), "")

    return extract(parse(f"<body>{markup}"), locate)


def extract(tree: Tree, locate: Locate, *, is_web_page: bool = False) -> Extraction:
    # Only what is hidden in the document itself is worth a warning, and not the closed menus around it.
    hidden = find_hidden(tree)
    if is_web_page:
        remove_furniture(tree.root)
    hidden_words = remove_hidden(tree.root, hidden)
    join_drop_caps(tree.root)
    pictures = read_pictures(tree.root)
    reader, builder = BlockReader(locate), ExtractionBuilder()
    for draft in reader.read(tree.root):
        builder.add(draft.text, draft.kind, level=draft.level, locator=draft.locator, header=draft.header)
    extraction = builder.build()
    if reader.struck_words and not extraction.blocks:
        raise UnreadableDocument("all of its text is struck through")
    if hidden_words and not extraction.blocks:
        raise UnreadableDocument("all of its text is hidden")
    if reader.struck_words:
        count = counted(reader.struck_words, "word")
        extraction.warnings.append(f"Text that is struck through or marked as deleted ({count}) was left out.")
    if hidden_words:
        extraction.warnings.append(f"Text that the page never shows ({counted(hidden_words, 'word')}) was left out.")
    if pictures:
        pictures.report(extraction)
    if tree.is_cut_short:
        extraction.warnings.append("A tag or comment in the file is never closed, so the text after it was not read.")
        extraction.incomplete = True
    return extraction


def _explain_short_page(extraction: Extraction, tree: Tree) -> None:
    """Refuse or flag a page whose text is somewhere else."""
    nodes = list(tree.root.walk())
    lines = extraction.text.splitlines()
    has_sentence = any(len(line.split()) >= 5 and not _WAITING.search(line) for line in lines)
    is_empty = not has_sentence and len(extraction.text.split()) < _FEW_WORDS
    is_waiting = not lines or bool(_WAITING.search(extraction.text))
    if any(map(_is_frame, nodes)):
        cause, fix = "shows another file in a frame", "Open that file and save it instead"
    elif tree.scripts and (any(map(_is_filled_by_script, nodes)) or (is_empty and is_waiting)):
        cause, fix = "loads its text with JavaScript", _SAVE_AS_PDF
    elif lines:
        return
    elif tree.is_cut_short:
        raise UnreadableDocument("a tag or comment in it is never closed, which hides all of its text")
    elif any(node.tag == "img" for node in nodes):
        raise UnreadableDocument("the page holds pictures but no text. Run text recognition (OCR) on them first")
    else:
        raise UnreadableDocument("the page holds no text, apart from any menus")
    if is_empty:
        raise UnreadableDocument(f"the page {cause}, so the text is not in this file. {fix}")
    extraction.warnings.append(f"The page holds little text and {cause}, so part of the document may be missing.")
    extraction.incomplete = True


def _is_frame(node: HtmlNode) -> bool:
    is_tracker = node.style.get("display") == "none" or node.get("width") in {"0", "1"}
    return node.tag in {"iframe", "frame", "embed", "object"} and not is_tracker


def _is_filled_by_script(node: HtmlNode) -> bool:
    is_mount = node.is_named(_FILLED_BY_SCRIPT) or node.tag == "app-root" or node.get("name") == "termly-embed"
    return is_mount and node.tag in {"div", "main", "app-root"} and node.words < 3
