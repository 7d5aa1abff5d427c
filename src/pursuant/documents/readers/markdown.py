"""Markdown, rendered to HTML and read as a page. Where the two differ, what the author typed counts."""

import html
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from pursuant.documents.extraction import TICKED, UNTICKED, Extraction, check_size
from pursuant.documents.line_numbers import blank_line_numbers
from pursuant.documents.readers.html import extract
from pursuant.documents.readers.html.lists import integer
from pursuant.documents.readers.html.styles import apply_styles
from pursuant.documents.readers.html.tree import HtmlNode, parse
from pursuant.documents.readers.text import decode_document
from pursuant.errors import UnreadableDocument

_DEEPEST = 100
_NEW_BLOCK = re.compile(r"\n(?=\n\S|[-*+#|])")
# A document can also open with a rule, so every line must look like a setting.
_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?:#.*\n)*[\w-]+:.*\n(?:(?:[\w\"'-][\w\"' .-]*:.*|[ \t#].*|- .*|[\]}].*|)\n)*?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n[\w-]+ *=.*\n(?:.*\n)*?\+\+\+)[ \t]*$",
    re.MULTILINE,
)
_SITE_MARKUP = re.compile(
    r"\{%[^%\n]{0,200}%\}|\{\{[<%][^{}\n]{0,200}[>%]\}\}|\{(?:#|: ?[.#])[\w .#-]{1,100}\}[ \t]*$"
    r"|(?<=>) ?\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]|^:::+ ?\w*|^\[TOC\]$",
    re.MULTILINE,
)
_BARE_TAG = re.compile(r"(?<!\]\()(?<!\\)<([A-Za-z][\w-]*)((?:[\s,'’][^<>=]{0,200})?)(?<!/)>")
_NEEDS_NO_END = {"br", "hr", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "col"}
_FLAGS = {"open", "hidden", "reversed", "markdown", "selected", "disabled", "nowrap", "async", "defer", "scoped"}
_NOT_MARKUP = re.compile(
    r"(?<![\\_])_{4,}|(?<![\w\\\n])___(?![\w.,])|(?<=\[)\*+(?=\])"  # Blanks and redactions, not emphasis.
    r"|^\[(?!\^)(?=[^\]\n]{1,200}\]:\s*+(?![^\s]*[/#@]|\S+\.\w))",  # "[Company]: Acme" is no link definition.
    re.MULTILINE,
)
# Unicode sets these code points aside for a program's own use.
_HIDE = str.maketrans("<_*[", "\ufdd0\ufdd1\ufdd2\ufdd3")
_SHOW = str.maketrans({"\ufdd0": "&lt;", "\ufdd1": "_", "\ufdd2": "*", "\ufdd3": "["})
_UNPAIRED_BOLD = re.compile(r"(?<!\*)\*\*(?!\*)")
_TASK = re.compile(r"\[([ xX])\](?=\s)")
_OPENING_TAG = re.compile(r"<[a-zA-Z][\w-]*(?=[\s/>])")


def read(data: bytes) -> Extraction:
    # After "#" or "-", a no-break space from a web page would not count as a space.
    source = re.sub(r"\r\n?", "\n", decode_document(data)).replace("\u00a0", " ")
    check_size(len(source), len(_NEW_BLOCK.findall(source)))
    source = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), source)
    source = blank_line_numbers(source)
    parser = _parser()
    tokens = parser.parse(_hide_placeholders(_SITE_MARKUP.sub("", source)))
    _number_as_typed(tokens)
    tree = parse(f"<body>{parser.renderer.render(list(_with_lines(tokens)), parser.options, {})}".translate(_SHOW))
    apply_styles(tree)
    extraction = extract(tree, _locate)
    if not extraction.blocks:
        raise UnreadableDocument("it holds markup but no text")
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        extraction.warnings.append("Some lists or quotations are nested too deeply to be read.")
        extraction.incomplete = True
    return extraction


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accept every link. None is followed, and a refused one would leave its target in the text."""
        return True


def _parser() -> MarkdownIt:
    # With no rule for indented code, an indented clause is read like any other.
    parser = _Parser("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"]).disable("code")
    footnote_plugin(parser, inline=False, move_to_end=False)
    parser.add_render_rule("footnote_ref", lambda *_: "")
    parser.core.ruler.after("block", "repair", _repair)
    return parser


def _hide_placeholders(source: str) -> str:
    """Keep "<Company name>" and "____" from being read as markup."""
    closed = set(re.findall(r"</([\w-]+)", source))

    def hide_unless_tag(tag: re.Match[str]) -> str:
        is_tag = (tag[1] in closed or tag[1].lower() in _NEEDS_NO_END) and _FLAGS.issuperset(tag[2].split())
        return tag[0] if is_tag else tag[0].translate(_HIDE)

    source = _NOT_MARKUP.sub(lambda blank: blank[0].translate(_HIDE), _BARE_TAG.sub(hide_unless_tag, source))
    closed_part, end, rest = source.rpartition("-->")
    return closed_part + end + rest.replace("<!--", "<!--".translate(_HIDE))


def _repair(state: StateCore) -> None:
    """Repair the block tokens, before the text inside them is parsed."""
    tokens, lines = state.tokens, state.src.split("\n")
    row_start = 0
    for index, token in enumerate(tokens):
        if token.type == "tr_open":
            row_start = index
        elif token.type == "tr_close" and (span := tokens[row_start].map):
            # Markdown discards the cells for which the header has no column.
            cells = escapedSplit(lines[span[0]].lstrip("> \t").removeprefix("|"))
            surplus = [cell for cell in cells[(index - row_start) // 3 :] if cell.strip()]
            tokens[index - 2].content = " |".join([tokens[index - 2].content, *surplus])
        elif token.type == "inline" and index > 1 and tokens[index - 2].type == "list_item_open":
            if task := _TASK.match(token.content):
                token.content = (UNTICKED if task[1] == " " else TICKED) + token.content[task.end() :]
        elif token.type == "heading_open" and token.markup == "-":
            # A rule straight after a paragraph makes a heading of it.
            text = tokens[index + 1].content
            if "\n" in text or (text.endswith(".") and len(text.split()) > 5):
                token.tag = tokens[index + 2].tag = "p"


def _number_as_typed(tokens: list[Token]) -> None:
    """Give each item the number it was typed with, except in lists that repeat one number throughout."""
    previous: dict[int, str] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            previous.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info and previous.get(token.level) != token.info:
            token.attrSet("value", token.info)
            previous[token.level] = token.info


def _with_lines(tokens: list[Token]) -> Iterator[Token]:
    """Return the same tokens, set to render with the number of their line in a `data-line` attribute."""
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.type == "fence":
            token = _raw(f'<pre data-line="{line + 1}">{html.escape(token.content)}</pre>')
        elif token.type == "html_block":
            parts = enumerate(token.content.split("\n"), line)
            token.content = "\n".join(_OPENING_TAG.sub(rf'\g<0> data-line="{number}"', part) for number, part in parts)
        elif token.type == "footnote_reference_open":
            token = _raw('<div role="doc-footnote">')
        elif token.type == "footnote_reference_close":
            token = _raw("</div>")
        elif token.children:
            token.children = list(_inline(token.children, line))
        elif line:
            token.attrSet("data-line", line)
            token.hidden = False
        elif token.type == "paragraph_close":
            token.hidden = False
        yield token


def _inline(tokens: list[Token], line: int) -> Iterator[Token]:
    for token in tokens:
        line += token.content.count("\n")
        if token.type == "text":
            # Converters leave "**Title. **Text", which Markdown does not take for bold.
            token.content = _UNPAIRED_BOLD.sub("", token.content)
        elif token.type in {"softbreak", "hardbreak"}:
            line += 1
            token = _raw(f'<br data-line="{line}"{" data-wrap" if token.type == "softbreak" else ""}>')
        yield token


def _raw(markup: str) -> Token:
    return Token("html_inline", "", 0, content=markup)


def _locate(node: HtmlNode, lines_below: int) -> str:
    line = next((near.get("data-line") for near in (node, *node.ancestors()) if near.get("data-line")), "")
    return f"line {integer(line, 1) + lines_below}"
