"""The formats that a report can be saved in. Each writer is imported on use, for it brings its own library."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pursuant.documents.file_types import can_be_marked_up
from pursuant.errors import PursuantError
from pursuant.files import check_writable

if TYPE_CHECKING:
    from pursuant.documents.document import Source
    from pursuant.findings import Report, Result

_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
REDLINE = ".redline.docx"
"""The ending of a redline. It is no report, since the judge has to check its edits, and so is not in `FORMATS`."""


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    title: str
    extension: str
    media_type: str
    writer: str
    """`module:function` under `reports`, from a report to text or bytes."""
    is_binary: bool = False
    """Whether it is kept from a terminal."""
    needs_text: bool = False
    """Whether the writer reads the text of the documents, beyond the quotes."""
    needs_original: bool = False
    """Whether it is a marked-up copy of one judged Word file, for the other party.

    Its writer also takes that file's name and bytes. It is given the whole report, and leaves our working out itself.
    """
    streamer: str = ""
    """`module:function` from a header and results to pieces of text, if it can be written while a run goes on."""


FORMATS = {
    each.name: each
    for each in [
        Format("text", "Plain text", ".txt", "text/plain", "terminal:render"),
        Format(
            "json", "JSON", ".json", "application/json", "saved:render", needs_text=True, streamer="saved:json_pieces"
        ),
        Format(
            "jsonl",
            "JSON Lines",
            ".jsonl",
            "application/jsonl",
            "saved:render_lines",
            needs_text=True,
            streamer="saved:json_lines",
        ),
        Format("html", "HTML report", ".html", "text/html", "html:render", needs_text=True),
        Format("md", "Markdown", ".md", "text/markdown", "markdown:render", needs_text=True),
        Format("csv", "CSV", ".csv", "text/csv", "sheets.delimited:render"),
        Format("xlsx", "Excel matrix", ".xlsx", _EXCEL, "sheets.excel:render", is_binary=True),
        Format("docx", "Word memo", ".docx", _WORD, "word.memo:render", is_binary=True, needs_text=True),
        Format(
            "commented",
            "Word copy with comments",
            ".commented.docx",
            _WORD,
            "word.comments:add_comments",
            is_binary=True,
            needs_text=True,
            needs_original=True,
        ),
        Format("sarif", "SARIF", ".sarif", "application/sarif+json", "sarif:render", needs_text=True),
        Format("oscal", "OSCAL assessment results", ".oscal.json", "application/json", "oscal:render"),
        Format(
            "ciso-assistant",
            "CISO Assistant audit",
            ".ciso.xlsx",
            _EXCEL,
            "sheets.ciso_assistant:render",
            is_binary=True,
        ),
    ]
}


def choose_format(
    path: Path, name: str | None = None, inputs: Sequence[Path] = (), among: Mapping[str, Format] = FORMATS
) -> str:
    """Name an output's format, or refuse it before the work starts. With no `name`, the extension decides."""
    if is_redline(path, name):
        raise PursuantError(f"{path}: a redline is no report. `pursuant redline` drafts and checks one.")
    fitting = [each for each in among.values() if path.name.lower().endswith(each.extension)]
    if not name and not fitting:
        extensions = ", ".join(each.extension for each in among.values())
        raise PursuantError(f"{path}: unknown format. End the name in {extensions}, or give --format.")
    try:
        check_writable(path)
        is_input = path.exists() and any(each.exists() and path.samefile(each) for each in inputs)
    except OSError as error:
        raise PursuantError(f"{path}: cannot be written ({error.strerror}).") from error
    if is_input:
        raise PursuantError(f"{path} is one of the inputs. Name another file.")
    return named(name).name if name else max(fitting, key=lambda each: len(each.extension)).name


def is_redline(path: Path, name: str | None = None) -> bool:
    return name == "redline" if name else path.name.lower().endswith(REDLINE)


def render(report: "Report", name: str, original: "Source | None" = None) -> bytes:
    """Write the report in a format. `original` is the judged file, for a format that needs it."""
    chosen = named(name)
    if not chosen.needs_original:
        content: str | bytes = _function(chosen.writer)(report)
    elif original:
        content = _function(chosen.writer)(report, original.name, original.data)
    else:
        raise PursuantError(f"A {name} copy is of one Word file. Ask for the report of its subject.")
    return content.encode() if isinstance(content, str) else content


def stream(header: "Report", results: Iterable["Result"], name: str) -> Iterator[bytes]:
    """Write results as they come, in a format that has a `streamer`."""
    return (piece.encode() for piece in _function(named(name).streamer)(header, results))


def judged_files(report: "Report") -> list[Path]:
    return [Path(document.file) for result in report.results for document in result.documents]


def only_word_file(files: Sequence[str], name: str) -> str:
    """Pick the original for the format with this name."""
    found = list(dict.fromkeys(filter(can_be_marked_up, files)))
    if not found:
        raise PursuantError(
            f"A {name} copy needs a .docx subject, and there is none. "
            "Save another kind of Word file as .docx, and audit that. For a memo, use -o NAME.docx."
        )
    if len(found) > 1:
        raise PursuantError(
            f"A {name} copy is of one Word file, and there are {len(found)}. "
            f"Save the result as JSON, and name one: pursuant export RESULT.json --original {found[0]}"
        )
    return found[0]


def named(name: str) -> Format:
    if name not in FORMATS:
        raise PursuantError(f'"{name}" is no format. The formats: {", ".join(FORMATS)}.')
    return FORMATS[name]


def _function(reference: str) -> Any:
    module, _, function = reference.partition(":")
    return getattr(import_module(f"{__package__}.{module}"), function)
