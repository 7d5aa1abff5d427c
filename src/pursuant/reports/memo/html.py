"""The memo as one self-contained HTML file, with no script."""

from pursuant.findings import Report, Verdict
from pursuant.reports.html_page import render_page
from pursuant.reports.memo import picture
from pursuant.reports.memo.content import SCREENING, Memo


def render(report: Report) -> str:
    return render_page(
        "memo.html.jinja",
        ["memo.css"],
        [],
        report=report,
        memos=[Memo.from_result(result, report) for result in report.results],
        screening=SCREENING if report.judge == "local" else "",
        picture=picture,
        Verdict=Verdict,
    )
