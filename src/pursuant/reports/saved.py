"""Results as JSON and JSON Lines: the two formats that can be read back."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pursuant.errors import PursuantError
from pursuant.files import decode
from pursuant.findings import Report, Result

EXTENSIONS = (".json", ".jsonl")
_VERSION = Report.model_fields["format"].default
_NEXT_VALUE = re.compile(r"\S")
_HINT = "Make one with `pursuant audit ... -o RESULT.json`."


def render(report: Report) -> str:
    return report.model_dump_json() + "\n"


def render_lines(report: Report) -> str:
    """The report with no results, and then one result a line."""
    header = report.model_copy(update={"results": []})
    return "".join(record.model_dump_json() + "\n" for record in [header, *report.results])


def load_report(path: Path) -> Report:
    """Reads either format, whatever the file's extension."""
    values = _values(path)
    header = next(values, None)
    if not isinstance(header, dict) or not {"format", "rulebook", "judge"} <= header.keys():
        raise PursuantError(f"{path}: this is not a saved result. {_HINT}")
    if isinstance(version := header["format"], int) and version > _VERSION:
        raise PursuantError(f"{path}: it is in format {version}, and this release reads {_VERSION}. Upgrade Pursuant.")
    if lines := list(values):
        if header.get("results"):
            raise PursuantError(f"{path}: more follows the end of the report. Keep one run in a file.")
        header["results"] = lines
    try:
        report = Report.model_validate(header)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise PursuantError(f"{path}: the saved result is damaged at {field}: {first['msg']}.") from error
    if not report.results:
        raise PursuantError(f"{path}: it holds no results.")
    return report


def _values(path: Path) -> Iterator[Any]:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise PursuantError(f"{path}: cannot be read ({error.strerror}).") from error
    if text is None or not text.lstrip().startswith("{"):
        return
    decoder, position = json.JSONDecoder(object_hook=_as_result), 0
    while start := _NEXT_VALUE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, getattr(error, "pos", start.start())) + 1
            raise PursuantError(f"{path}, line {line}: not valid JSON. The file may be cut short.") from error
        yield value


def _as_result(fields: dict[str, Any]) -> object:
    """Building each result as it is parsed halves the memory. One that fails is reported after the version check."""
    if "findings" in fields:
        with suppress(ValidationError):
            return Result.model_validate(fields)
    return fields
