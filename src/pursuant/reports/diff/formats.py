"""The formats that a diff can be written in."""

from pursuant.errors import PursuantError
from pursuant.reports import formats
from pursuant.reports.diff import layout, terminal
from pursuant.reports.diff.changes import Diff
from pursuant.reports.html_page import render_page
from pursuant.reports.terminal_page import captured

FORMATS = {name: formats.FORMATS[name] for name in ("text", "json", "html")}


def render(diff: Diff, name: str) -> bytes:
    if name == "text":
        return captured(lambda console: terminal.show(diff, console)).encode()
    if name == "json":
        return diff.model_dump_json().encode() + b"\n"
    if name == "html":
        styles = ["page.css", "findings.css", "diff.css", "print.css"]
        return render_page("diff.html.jinja", styles, [], diff=diff, layout=layout).encode()
    raise PursuantError(f'"{name}" is no format for a diff. The formats: {", ".join(FORMATS)}.')
