"""The formats that a report can be saved in."""

from collections.abc import Sequence
from pathlib import Path

from pursuant.errors import PursuantError
from pursuant.files import check_writable, write_whole
from pursuant.findings import Report

_BY_EXTENSION = {".json": "json", ".html": "html"}


def choose_format(path: Path, name: str | None = None, inputs: Sequence[Path] = ()) -> str:
    """Refuses an output before the work starts. With no `name`, the extension decides."""
    chosen = name or _BY_EXTENSION.get(path.suffix.lower())
    if chosen not in _BY_EXTENSION.values():
        raise PursuantError(f"{path}: unknown format. End the name in {', '.join(_BY_EXTENSION)}.")
    check_writable(path)
    if path.exists() and any(map(path.samefile, inputs)):
        raise PursuantError(f"{path} is one of the inputs. Name another file.")
    return chosen


def render(report: Report, name: str) -> bytes:
    if name == "html":
        from pursuant.reports import html

        return html.render(report).encode()
    return report.model_dump_json().encode() + b"\n"


def save(report: Report, path: Path, name: str | None = None) -> None:
    write_whole(path, render(report, choose_format(path, name)))
