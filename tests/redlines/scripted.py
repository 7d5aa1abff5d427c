"""Builds Word files, and negotiations whose judge follows a script."""

import re
from io import BytesIO

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from pursuant.auditing.reading import read_subject
from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.findings import Result, Trace, Verdict
from pursuant.redlines.negotiation import Negotiation
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import RulebookFile
from pursuant.verdicts.finding import cite, judged_document, make_finding
from pursuant.verdicts.limits import check_limits, shortfall, shown_values
from pursuant.verdicts.tiers import judge_positions

THEIRS = 'w:id="7" w:author="Vendor" w:date="2024-01-01T00:00:00Z"'


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def field(text):
    marks = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")]
    return f'{marks[0]}<w:r><w:instrText> QUOTE "{text}" </w:instrText></w:r>{marks[1]}{run(text)}{marks[2]}'


def inserted(text):
    return f"<w:ins {THEIRS}>{run(text)}</w:ins>"


def deleted(text):
    return f'<w:del {THEIRS}><w:r><w:delText xml:space="preserve">{text}</w:delText></w:r></w:del>'


def paragraph(*parts, style=""):
    content = "".join(part if part.startswith("<") else run(part) for part in parts)
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}{content}</w:p>"


def heading(text):
    return paragraph(text, style="Heading1")


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    grid = '<w:gridCol w:w="3000"/>' * len(rows[0])
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def word(*blocks, name="terms.docx", pages=1):
    document = docx.Document()
    xml = "".join(block if block.startswith("<") else paragraph(block) for block in blocks)
    for block in list(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>")):
        document.element.body.sectPr.addprevious(block)
    properties = next(part for part in document.part.package.iter_parts() if part.partname.endswith("app.xml"))
    properties._blob = properties.blob.replace(b"<Pages>1<", b"<Pages>%d<" % pages)
    file = BytesIO()
    document.save(file)
    return Source(name, file.getvalue())


def negotiation(source, *positions, name="subject", pages=(), **book):
    """Each position has two patterns besides its fields: `topic` finds its clauses, and `bad` those against it.

    `sure` is the judge's confidence.
    """
    scripts = {each["id"]: each for each in positions}
    requirements = [{key: each[key] for key in each.keys() - {"topic", "bad", "sure"}} for each in positions]
    fields = {"format": 1, "id": "book", "side": "customer", "requirements": requirements}
    content = RulebookFile.model_validate(fields | book)
    rulebook = Rulebook(content, [], [])

    def judge(subject, only=None):
        reading = read_subject(subject, rulebook)
        findings = judge_positions(
            lambda some: {each.id: _finding(each, scripts[each.id], reading) for each in some},
            reading,
            content.requirements,
            reading.side,
        )
        documents = [judged_document(each) for each in reading.documents]
        return Result(subject=subject.name, side=reading.side, findings=[*findings.values()], documents=documents)

    subject = Subject(name, tuple(source) if isinstance(source, list) else (source,), SubjectOptions(pages=pages))
    return Negotiation(rulebook, subject, judge(subject), judge)


def _finding(requirement, script, reading):
    found = [each for each in reading.passages if re.search(script["topic"], each.text) and not each.is_heading]
    bad = [each for each in found if re.search(script.get("bad", "$^"), each.text)]
    checks = check_limits(requirement, found) if found else []
    fault = shortfall(checks)
    verdict = (
        Verdict.VIOLATED if bad else fault.verdict if fault else Verdict.SATISFIED if found else Verdict.UNADDRESSED
    )
    # Like a real judge, it quotes only the worst clause.
    against = bad[:1] or ([fault.passage] if fault and fault.passage else [])
    evidence = [cite(each, "contradicts") for each in against] or [cite(each, "supports") for each in found]
    trace, sure = Trace(method="script"), script.get("sure", 0.9)
    return make_finding(requirement, verdict, sure, "The script says so.", trace, evidence, values=shown_values(checks))
