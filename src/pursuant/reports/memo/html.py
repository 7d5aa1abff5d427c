"""The memo as one self-contained HTML file, with no script."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pursuant.findings import Report, Verdict
from pursuant.language.printing import printable
from pursuant.reports import wording
from pursuant.reports.memo import picture
from pursuant.reports.memo.content import SCREENING, Memo


def render(report: Report) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style = (files(__package__) / "templates" / "memo.css").read_text(encoding="utf-8")
    return environment.get_template("memo.html.jinja").render(
        report=report,
        memos=[Memo.from_result(result, report) for result in report.results],
        style=Markup(style),
        style_hash=b64encode(sha256(style.encode()).digest()).decode(),
        screening=SCREENING if report.judge == "local" else "",
        picture=picture,
        wording=wording,
        Verdict=Verdict,
    )
