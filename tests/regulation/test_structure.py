import zipfile
from io import BytesIO

import pytest
from regulation.invented_acts import FORMS, act_of, articles, formex, journal, rulebook_of

IDS = """chapter-I art-1 art-2 art-2-1 art-2-2 chapter-II art-3 art-3-1 art-3-1-a art-3-1-b art-3-1-b-i art-3-1-b-ii
art-3-2 art-3-3 art-3a art-3a-a art-3a-b art-4 art-4-1 art-4-2 art-5 art-6"""
LETTERS = "".join(f"<P>({letter}) A pilot must carry item {letter}.</P>" for letter in "bcdefg")
CFR_XML = f"""<DIV5 N="77" TYPE="PART"><HEAD>PART 77—FERRIES</HEAD><AUTH><HED>Authority:</HED><PSPACE>Pub. L. 1-1.</PSPACE></AUTH>
<DIV6 TYPE="SUBPART"><HEAD>Subpart A—Pilots</HEAD>
<DIV8 TYPE="SECTION"><HEAD>§ 77.2 Definitions.</HEAD><P><I>Ferry</I> means a boat that:</P><P>(1) Floats; and</P>
<P>(2) Carries people.</P><P><I>Pilot</I> means a person who steers a ferry.</P></DIV8>
<DIV8 TYPE="SECTION"><HEAD>§ 77.10 Equipment.</HEAD><P>(a) <I>Charts.</I> (1) A pilot must:</P><P>(i) Carry a chart; and</P>
<P>(ii) Mark on it:</P><P>(A) Each wreck.</P><P>(B) Each reef.</P><P>(2) A pilot may fold the chart.</P>{LETTERS}
<P>(h) A pilot must carry a horn.</P><P>(i) No pilot may sail under paragraph (a)(1)(ii) of this section or § 78.3.</P>
<P>(j) A pilot must wash a boat under paragraph (2) of the definition of ferry.</P><CITA>[9 FR 1, May 1, 2090]</CITA></DIV8>
</DIV6></DIV5>"""  # noqa: E501


def texts(act):
    return {node.id: node.text for node in act.nodes}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_provisions_and_rules(name):
    content, reference = rulebook_of(FORMS[name](), name), rulebook_of(journal(), "act.html")
    assert [each.id for each in content.provisions if each.type != "recital"] == IDS.split()
    assert sum(each.type == "recital" for each in content.provisions) == (0 if "consolidated" in name else 2)
    assert content.requirements == reference.requirements
    assert content.title == reference.title


def test_citations_are_written_as_lawyers_write_them():
    citations = {node.id: node.citation for node in act_of(journal(), "act.html").nodes}
    assert citations["art-3-1-b-ii"] == "Art. 3(1)(b)(ii)"
    assert citations["art-3a"] == "Art. 3a"


def test_formex_is_read_from_its_archive_with_its_annex():
    annex = "<ANNEX><TITLE><TI><P>ANNEX I</P></TI></TITLE><CONTENTS><P>Lamps are listed here.</P></CONTENTS></ANNEX>"
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, text in {"L_2.xml": annex, "L_1.xml": formex(), "L_1.doc.xml": "<DOC/>"}.items():
            archive.writestr(name, text)
    assert [unit.id for unit in act_of(packed.getvalue(), "act.zip").units][-2:] == ["art-6", "annex-I"]


def test_flat_cfr_paragraphs_are_nested_and_i_is_a_numeral_or_a_letter():
    nodes = {node.citation: node for node in act_of(CFR_XML, "part.xml").nodes}
    assert nodes["§ 77.10"].type == "article"
    assert nodes["§ 77.10(a)"].title == "Charts"
    assert nodes["§ 77.10(a)(1)(i)"].text == "Carry a chart; and"
    assert nodes["§ 77.10(a)(1)(ii)(B)"].text == "Each reef."
    assert nodes["§ 77.10(i)"].text.startswith("No pilot")
    assert "FR" not in nodes["§ 77.10(j)"].text


def test_cfr_references_stay_inside_the_part():
    provisions = {each.id: each for each in rulebook_of(CFR_XML, "part.xml").provisions}
    assert provisions["sec-77.10-i"].references == ["sec-77.10-a-1-ii"]
    assert provisions["sec-77.10-i"].other_acts == ["§ 78.3"]
    assert provisions["sec-77.10-j"].references == ["sec-77.2-ferry-2"]


def test_a_saved_ecfr_page_is_read_without_the_site_around_it():
    page = """<html><body><nav><h4>§ 1.1 Menu</h4></nav><div class="section"><h4 data-hierarchy-metadata="">§ 77.4 Horns.
    </h4><p class="indent-1"><span class="paragraph-hierarchy">(a)</span> <em>Standard</em> — <em>Sound.</em> A pilot must:</p>
    <p class="indent-2">(1) Sound the horn.</p><p class="citation">[9 FR 1]</p></div></body></html>"""  # noqa: E501
    assert texts(act_of(page, "page.html")) == {
        "sec-77.4": "",
        "sec-77.4-a": "A pilot must:",
        "sec-77.4-a-1": "Sound the horn.",
    }


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("§ 240.10b-5 Horns.", "sec-240.10b-5"), ("52.204-21 Horns.", "sec-52.204-21"), ("§ 7.1a Horns.", "sec-7.1a")],
)
def test_other_numbers_of_the_cfr(heading, expected):
    section = f'<DIV8 TYPE="SECTION"><HEAD>{heading}</HEAD><P>A pilot must carry a horn.</P></DIV8>'
    appendix = "<DIV9><HEAD>Appendix to Part 7—Forms</HEAD><P>A form follows here.</P></DIV9>"
    assert [unit.id for unit in act_of(f"<DIV5>{section}{appendix}</DIV5>", "a.xml").units] == [expected, "appendix"]


def test_a_cfr_part_as_text_keeps_its_subparts_and_loses_its_notes():
    text = "PART 7—BOATS\nSubpart A—Oars\nSource:\n9 FR 1, May 1, 2090.\n§ 7.1 Oars.\nA pilot must carry two oars.\n"
    act = act_of(f"{text}[9 FR 2, May 2, 2090]\nSubpart B—Sails\n§ 7.5 Sails.\nA pilot must mend each sail.\n")
    assert [node.id for node in act.nodes] == ["part-7", "part-7-subpart-A", "sec-7.1", "part-7-subpart-B", "sec-7.5"]
    assert act.articles[0].text == "A pilot must carry two oars."


@pytest.mark.parametrize("line", ["Article 2 shall be obeyed at night.", "Article 2\nof this Regulation at night."])
def test_a_line_that_merely_starts_with_an_article_is_text(line):
    act = act_of(articles(f"The keeper shall do all that is listed in\n{line}", "The keeper shall rest by day."))
    assert [article.number for article in act.articles] == ["1", "2"]
    assert act.articles[0].text.endswith("at night.")


def test_a_quotation_with_no_closing_mark_ends_at_the_next_amendment_or_article():
    amending = (
        "Directive 2088/4/EU is amended as follows:|(1) Article 8 is replaced by the following:|‘1. Paint it red."
        "|(2) in Article 9, the following paragraph is added:|‘2. Paint it green."
    )
    found = texts(act_of(articles(amending, "The keeper shall mind the owners’ boats.")))
    assert list(found) == ["art-1", "art-1-1", "art-1-2", "art-2"]


def test_words_broken_by_pdf_extraction_are_mended():
    broken = "The super visor y author ity may be ask ed for ever y recor d of the sur vey that is necessar y to it."
    mended = "The supervisory authority may be asked for every record of the survey that is necessary to it."
    assert act_of(articles(broken)).articles[0].text == mended


def test_page_headers_do_not_enter_a_sentence():
    text = "The keeper shall light the lamp of the beacon before the sun has set and\n"
    text += "3.5.2091 EN Official Journal of the European Union L 17/2\n\nput it out at dawn."
    assert act_of(articles(text)).articles[0].text.endswith("set and put it out at dawn.")


def test_gaps_in_the_numbering_are_reported():
    text = articles("1. It is lit at dusk.|3. It is out at dawn.", "It has a red door.", "It has a blue roof.")
    [warning] = act_of(text.replace("Article 3", "Article 5")).warnings
    assert "no Articles 3 to 4" in warning
    assert "before Art. 1(3)" in warning
