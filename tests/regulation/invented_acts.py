"""One invented regulation, written in each form in which acts are published. Nothing in it is a real law's wording."""

import textwrap
from dataclasses import dataclass, field
from io import BytesIO

from pursuant.documents.document import Source
from pursuant.regulation.compiling import compile_act, read_act


@dataclass
class Entry:
    number: str
    text: str
    points: list = field(default_factory=list)


@dataclass
class Article:
    number: str
    title: str
    entries: list
    chapter: tuple | None = None


TITLE = "REGULATION (EU) 2091/17 of 3 May 2091 on the keeping of beacons"
RECITALS = ["Ships rely on beacons that somebody keeps lit.", "Directive 2088/4/EU has not been enough for that."]
QUOTED = ["‘Article 9", "Buoys", "1. The owner shall paint each buoy.’"]
ARTICLES = [
    Article("1", "Scope", [Entry("", "This Regulation applies to beacons that stand on a coast.")], ("I", "General")),
    Article("2", "Definitions", [Entry("", "In this Regulation:", [
        Entry("(1)", "‘keeper’ means a natural or legal person who runs a beacon;"),
        Entry("(2)", "‘outage’ means a time in which a beacon is dark."),
    ])]),
    Article("3", "Logs", [
        Entry("1.", "The keeper shall enter in a log:", [
            Entry("(a)", "the hour at which the lamp was lit;"),
            Entry("(b)", "the fuel that was used, measured in:", [
                Entry("(i)", "litres; and"),
                Entry("(ii)", "hours of burning."),
            ]),
        ]),
        Entry("2.", "The keeper shall report an outage to the harbour authority within 48 hours."),
        Entry("3.", "Paragraph 1 shall not apply to a keeper with fewer than 3 lamps, unless one marks a reef."),
    ], ("II", "Duties")),
    Article("3a", "Wardens", [Entry("", "The keeper shall appoint a warden where:", [
        Entry("(a)", "the beacon stands on an island; or"),
        Entry("(b)", "the beacon is listed under Article 3 of Directive 2088/4/EU."),
    ])]),
    Article("4", "Supervision", [
        Entry("1.", "The harbour authority shall check each year that Articles 3 to 3a are obeyed."),
        Entry("2.", "The harbour authority may publish the log referred to in point (a) of Article 3(1)."),
    ]),
    Article("5", "Amendment of Directive 2088/4/EU", [
        Entry("", "In Directive 2088/4/EU, the following Article is inserted:"),
    ]),
    Article("6", "Entry into force", [Entry("", "This Regulation shall enter into force on 1 June 2091.")]),
]  # fmt: skip


def _page(body):
    return f'<html><head><meta charset="utf-8"><title>Act</title></head><body>{body}</body></html>'


def _each_article(write_chapter, write_article):
    return "".join((write_chapter(*each.chapter) if each.chapter else "") + write_article(each) for each in ARTICLES)


def journal(prefix="oj-"):
    def p(text, kind="normal"):
        return f'<p class="{prefix}{kind}">{text}</p>'

    def listed(entry):
        inner = p(entry.text) + "".join(map(listed, entry.points))
        return f"<table><tbody><tr><td>{p(entry.number)}</td><td>{inner}</td></tr></tbody></table>"

    def article(each):
        body = "".join(p(f"{e.number}&#160;&#160;{e.text}") + "".join(map(listed, e.points)) for e in each.entries)
        quoted = p(QUOTED[0], "ti-art") + p(QUOTED[1], "sti-art") + p(QUOTED[2]) if each.number == "5" else ""
        body = body.replace("2088/4/EU.", '2088/4/EU<a href="#ntr1-L">(<span>1</span>)</a>.')
        return p(f"Article {each.number}", "ti-art") + p(each.title, "sti-art") + body + quoted

    recitals = "".join(listed(Entry(f"({number})", text)) for number, text in enumerate(RECITALS, 1))
    articles = _each_article(lambda n, title: p(f"CHAPTER {n}", "ti-section-1") + p(title, "ti-section-2"), article)
    return _page(p(TITLE, "doc-ti") + p("Whereas:") + recitals + articles + p("(1) OJ L 1, 1.1.2088, p. 1.", "note"))


def consolidated():
    def listed(entry):
        inner = f'<p class="norm">{entry.text}</p>' + "".join(map(listed, entry.points))
        return f'<div class="grid-container grid-list"><div><span>{entry.number} </span></div><div>{inner}</div></div>'

    def paragraph(entry):
        text = entry.text.replace("48 hours", '<span><a href="#m">►M1</a></span> 48 hours <span>◄</span>')
        inner = f'<div class="norm inline-element"><p>{text}</p>{"".join(map(listed, entry.points))}</div>'
        return f'<p class="modref">▼M1</p><div class="norm"><span class="no-parag">{entry.number} </span>{inner}</div>'

    def article(each):
        quoted = "".join(f'<p class="norm">{line}</p>' for line in QUOTED) if each.number == "5" else ""
        heading = (
            f'<p class="title-article-norm">Article {each.number}</p><p class="stitle-article-norm">{each.title}</p>'
        )
        return heading + "".join(map(paragraph, each.entries)) + quoted

    def chapter(number, title):
        return f'<p class="title-division-1">CHAPTER {number}</p><p class="title-division-2">{title}</p>'

    return _page(f'<p class="title-doc-first">{TITLE}</p>' + _each_article(chapter, article))


def formex():
    def listed(points):
        items = (
            f"<ITEM><NP><NO.P>{e.number}</NO.P><TXT>{e.text}</TXT><P>{listed(e.points)}</P></NP></ITEM>" for e in points
        )
        return f"<LIST>{''.join(items)}</LIST>" if points else ""

    def article(each):
        body = "".join(
            f"<PARAG><NO.PARAG>{e.number}</NO.PARAG><ALINEA><P>{e.text}</P>{listed(e.points)}</ALINEA></PARAG>"
            for e in each.entries
        ).replace("2088/4/EU.", "2088/4/EU<NOTE><P>OJ L 1.</P></NOTE>.")
        quoted = f"<QUOT.S><ARTICLE><TI.ART>{QUOTED[0]}</TI.ART><P>{QUOTED[1]}</P><P>{QUOTED[2]}</P></ARTICLE></QUOT.S>"
        body += quoted if each.number == "5" else ""
        return f"<ARTICLE><TI.ART>Article {each.number}</TI.ART><STI.ART>{each.title}</STI.ART>{body}</ARTICLE>"

    def chapter(number, title):
        return f"</DIVISION><DIVISION><TITLE><TI><P>CHAPTER {number}</P></TI><STI><P>{title}</P></STI></TITLE>"

    recitals = "".join(f"<CONSID><NP><NO.P>({n})</NO.P><TXT>{t}</TXT></NP></CONSID>" for n, t in enumerate(RECITALS, 1))
    return (
        f"<ACT><TITLE><TI><P>{TITLE}</P></TI></TITLE><PREAMBLE><P>Whereas:</P>{recitals}</PREAMBLE>"
        f"<ENACTING.TERMS><DIVISION>{_each_article(chapter, article)}</DIVISION></ENACTING.TERMS></ACT>"
    )


def akoma_ntoso():
    def entry(each, tag="point"):
        listed = f"<list><intro><p>{each.text}</p></intro>{''.join(map(entry, each.points))}</list>"
        inner = listed if each.points else f"<content><p>{each.text}</p></content>"
        return f"<{tag}><num>{each.number}</num>{inner}</{tag}>"

    def article(each):
        body = "".join(entry(inner, "paragraph") for inner in each.entries)
        quoted = f"<quotedStructure><article>{''.join(f'<p>{line}</p>' for line in QUOTED)}</article></quotedStructure>"
        body += quoted if each.number == "5" else ""
        return f"<article><num>{each.number}</num><heading>{each.title}</heading>{body}</article>"

    body = _each_article(lambda n, title: f"</chapter><chapter><num>{n}</num><heading>{title}</heading>", article)
    recitals = "".join(f"<recital><num>({n})</num><p>{text}</p></recital>" for n, text in enumerate(RECITALS, 1))
    return (
        f'<akomaNtoso xmlns="urn:example:akn"><act><preface><longTitle><p>{TITLE}</p></longTitle></preface>'
        f"<preamble><recitals>{recitals}</recitals></preamble><body><chapter>{body}</chapter></body></act></akomaNtoso>"
    )


def lines(contents=False):
    def entry(each):
        return [f"{each.number} {each.text}".strip(), *(line for point in each.points for line in entry(point))]

    found = [TITLE, *(f"Article {each.number} {each.title}" for each in ARTICLES if contents), "Whereas:"]
    found += [f"({number}) {text}" for number, text in enumerate(RECITALS, 1)]
    for each in ARTICLES:
        found += [f"CHAPTER {each.chapter[0]}", each.chapter[1]] if each.chapter else []
        found += [f"Article {each.number}", each.title, *(line for inner in each.entries for line in entry(inner))]
        found += QUOTED if each.number == "5" else []
    return found


def markdown():
    return "\n\n".join(f"## {line}" if line.startswith(("Article", "CHAPTER")) else line for line in lines())


def word():
    import docx

    document, saved = docx.Document(), BytesIO()
    for line in lines():
        document.add_paragraph(line)
    document.save(saved)
    return saved.getvalue()


def pdf(texts=None):
    from reportlab.lib.styles import getSampleStyleSheet
    from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer

    saved, style = BytesIO(), getSampleStyleSheet()["Normal"]
    story = [part for line in texts or lines() for part in (Paragraph(line, style), Spacer(1, 9))]
    SimpleDocTemplate(saved).build(story)
    return saved.getvalue()


FORMS = {
    "new.xhtml": journal,
    "old.html": lambda: journal(prefix=""),
    "oldest.html": lambda: _page(f'<div id="TexteOnly">{"".join(f"<p>{line}</p>" for line in lines())}</div>'),
    "consolidated.html": consolidated,
    "other.html": lambda: _page("".join(f"<p>{line}</p>" for line in lines())),
    "formex.xml": formex,
    "akn.xml": akoma_ntoso,
    "plain.txt": lambda: "\n\n".join(lines(contents=True)),
    "wrapped.txt": lambda: "\r\n".join(part for line in lines() for part in textwrap.wrap(line, 64)),
    "act.md": markdown,
    "act.docx": word,
    "act.pdf": pdf,
}


def act_of(content, name="act.txt"):
    return read_act([Source(name, content if isinstance(content, bytes) else content.encode())])


def rulebook_of(content, name="act.txt", **options):
    return compile_act(act_of(content, name), "act", **options).content


def articles(*texts):
    """Plain text with one article for each text. A bar separates its lines."""
    return "".join(f"Article {n}\n\nHeading\n\n{text.replace('|', chr(10) * 2)}\n\n" for n, text in enumerate(texts, 1))


def rules_of(*texts):
    return {requirement.id: requirement for requirement in rulebook_of(articles(*texts)).requirements}


def lifted(requirement):
    return [reference.to for reference in requirement.references if reference.type == "lifts"]
