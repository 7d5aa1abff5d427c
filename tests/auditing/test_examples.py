import html
import re

import docx
import lxml.html
import pytest
from markdown_it import MarkdownIt
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

import pursuant

PLANTED = {
    ("dpa.md", "gdpr-dpa"): {
        "subprocessor-liability": ("violated", "6.4"),
        "breach-notice": ("violated", "8.1"),
        "audits": ("partial", "9.2"),
        "unlawful-instruction": ("unaddressed", None),
    },
    ("nda.md", "nda"): {
        "marking": ("violated", "1.2"),
        "technical-only": ("violated", "1.1"),
        "share-with-advisers": ("violated", "2.4"),
        "copies": ("violated", "2.5(a)"),
        "retained-copies": ("violated", "5.2"),
    },
    ("terms.md", "unfair-terms"): {
        "content-removal": ("violated", "6.4"),
        "unilateral-change": ("violated", "10.1"),
        "liability": ("violated", "12.2"),
        "jurisdiction": ("violated", "13.3"),
    },
    ("ccpa-notice.md", "ccpa-notice"): {
        "right-correct": ("unaddressed", None),
        "retention": ("violated", "6.1"),
        "right-non-discrimination": ("violated", "7.6"),
        "last-updated": ("violated", None),
    },
    ("privacy-notice.md", "gdpr-notice"): {
        "right-withdraw-consent": ("violated", "4.5"),
        "retention": ("violated", "8.1"),
        "right-portability": ("unaddressed", None),
        "right-complaint": ("unaddressed", None),
    },
    ("baa.md", "hipaa-baa"): {
        "breach-notice": ("violated", "3.3"),
        "subcontractors": ("violated", "4.1"),
        "books-and-records": ("unaddressed", None),
    },
    ("ccpa-contract.md", "ccpa-contract"): {
        "no-sale": ("partial", None),
        "no-combining": ("violated", "2.4"),
        "cannot-comply": ("unaddressed", None),
    },
    ("ict-contract.md", "dora-contract"): {
        "location-changes": ("violated", "2.2"),
        "contingency-plans": ("partial", None),
        "penetration-testing": ("unaddressed", None),
    },
    ("security-policy.md", "nis2-policies"): {
        "multi-factor": ("violated", "2.5"),
        "early-warning": ("violated", "5.2"),
        "supply-chain": ("unaddressed", None),
    },
}


def clause_at_fault(finding):
    return next((each.clause for each in finding.evidence if each.role in {"contradicts", "limits"}), None)


@pytest.mark.parametrize(("name", "rulebook"), PLANTED)
def test_finds_the_planted_gaps(examples, name, rulebook):
    """How many false gaps the judge raises is measured on real paper, in `benchmarks/audit`."""
    planted, gaps = PLANTED[name, rulebook], pursuant.audit(examples / name, rulebook).results[0].gaps
    found = {gap.requirement: (gap.verdict, clause_at_fault(gap)) for gap in gaps if gap.requirement in planted}
    assert found == planted


def paragraphs(markdown):
    """The rank of each paragraph if it is a heading, and its text."""
    for block in markdown.strip().split("\n\n"):
        marks, text = re.fullmatch(r"(#*) ?(.*)", " ".join(block.replace("**", "").split())).groups()
        yield len(marks), text


def write_txt(markdown, path):
    path.write_bytes("\r\n\r\n".join(text for _, text in paragraphs(markdown)).encode("cp1252"))


def write_html(markdown, path):
    path.write_text(f"<!doctype html><meta charset=utf-8><body>{MarkdownIt().render(markdown)}", encoding="utf-8")


def write_docx(markdown, path):
    document = docx.Document()
    for rank, text in paragraphs(markdown):
        document.add_paragraph(text, f"Heading {rank}" if rank else None)
    document.save(path)


def write_pdf(markdown, path):
    styles = getSampleStyleSheet()
    story = [
        Paragraph(html.escape(text), styles[f"Heading{rank}" if rank else "BodyText"])
        for rank, text in paragraphs(markdown)
    ]
    SimpleDocTemplate(str(path)).build(story)


@pytest.mark.parametrize("write", [write_txt, write_html, write_docx, write_pdf])
def test_every_format_gets_the_same_verdicts(dpa, examples, tmp_path, write):
    path = tmp_path / f"dpa.{write.__name__.removeprefix('write_').upper()}"
    write(dpa, path)
    reports = [pursuant.audit(each, "gdpr-dpa") for each in (path, examples / "dpa.md")]
    converted, original = ([finding.verdict for finding in report.findings()] for report in reports)
    assert converted == original


def test_a_passage_that_is_only_related_is_not_marked_as_a_gap(examples, tmp_path):
    report = pursuant.audit(examples / "dpa.md", "gdpr-dpa")
    report.save(tmp_path / "report.html")
    page = lxml.html.parse(tmp_path / "report.html")
    captions = [caption.text_content() for caption in page.xpath("//figure[@class='quote gap']/figcaption")]
    assert any(evidence.related for gap in report.results[0].gaps for evidence in gap.evidence)
    assert captions
    assert not [caption for caption in captions if "Related" in caption]
