"""The formats that a report can be saved in. Each writer is imported on use, for it brings its own library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pursuant.errors import PursuantError
from pursuant.files import check_writable, write_whole

if TYPE_CHECKING:
    from pursuant.findings import Report

_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    title: str
    extension: str
    media_type: str
    writer: str
    """`module:function` under `reports`, from a report to text or bytes."""

    @property
    def is_binary(self) -> bool:
        return self.media_type in {_EXCEL, _WORD}

    @property
    def needs_text(self) -> bool:
        """Whether its writer reads the text of the documents, beyond the quotes."""
        return self.name in {"json", "jsonl", "html", "commented", "sarif"}


FORMATS = {
    each.name: each
    for each in [
        Format("text", "Plain text", ".txt", "text/plain", "terminal:render"),
        Format("json", "JSON", ".json", "application/json", "saved:render"),
        Format("jsonl", "JSON Lines", ".jsonl", "application/jsonl", "saved:render_lines"),
        Format("html", "HTML report", ".html", "text/html", "html:render"),
        Format("md", "Markdown", ".md", "text/markdown", "markdown:render"),
        Format("csv", "CSV", ".csv", "text/csv", "sheets.delimited:render"),
        Format("xlsx", "Excel matrix", ".xlsx", _EXCEL, "sheets.excel:render"),
        Format("docx", "Word memo", ".docx", _WORD, "word.memo:render"),
        Format("commented", "Word copy with comments", ".commented.docx", _WORD, "word.comments:render"),
        Format("sarif", "SARIF", ".sarif", "application/sarif+json", "sarif:render"),
        Format("oscal", "OSCAL assessment results", ".oscal.json", "application/json", "oscal:render"),
        Format("ciso-assistant", "CISO Assistant audit", ".ciso.xlsx", _EXCEL, "sheets.ciso_assistant:render"),
    ]
}


def choose_format(
    path: Path, name: str | None = None, inputs: Sequence[Path] = (), among: Mapping[str, Format] = FORMATS
) -> str:
    """Refuses an output before the work starts. With no `name`, the longest extension that fits decides."""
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


def render(report: "Report", name: str) -> bytes:
    """`commented` reads the judged Word file from disk. To supply its bytes, call `commented_copy`."""
    module, _, function = named(name).writer.partition(":")
    content: str | bytes = getattr(import_module(f"{__package__}.{module}"), function)(report)
    return content.encode() if isinstance(content, str) else content


def commented_copy(report: "Report", file: str, original: bytes) -> bytes:
    """The Word file with a comment on each clause at fault. It is refused unless its text is what was judged."""
    from pursuant.reports.word.comments import add_comments

    return add_comments(report, file, original)


def save(report: "Report", path: Path, name: str | None = None) -> None:
    write_whole(path, render(report, choose_format(path, name, judged_files(report))))


def judged_files(report: "Report") -> list[Path]:
    return [Path(document.file) for result in report.results for document in result.documents]


def only_word_file(files: Sequence[str]) -> str:
    """The file that a commented copy is made of."""
    found = list(dict.fromkeys(file for file in files if file.lower().endswith(".docx")))
    if not found:
        raise PursuantError("A commented copy needs a .docx subject, and there is none. For a memo, use -o NAME.docx.")
    if len(found) > 1:
        raise PursuantError(
            f"A commented copy is of one Word file, and there are {len(found)}. "
            f"Save the result as JSON, and name one: pursuant export RESULT.json --original {found[0]}"
        )
    return found[0]


def named(name: str) -> Format:
    if name not in FORMATS:
        raise PursuantError(f'"{name}" is no format. The formats: {", ".join(FORMATS)}.')
    return FORMATS[name]
