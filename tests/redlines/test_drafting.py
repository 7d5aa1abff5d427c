import json
import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from redlines.scripted import field, heading, negotiation, paragraph, run, word

from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.errors import PursuantError
from pursuant.llm.protocol import Answer, Failure
from pursuant.redlines.edits import load_redline, save_redline
from pursuant.service.listener import Listener
from pursuant.service.redlines import EditChoices, prepare_redline, redline_warnings, render_redline

OPENING = (heading("Service Terms"), "Provider shall serve Client well. Client shall pay Provider on time.")
LONG = "host the data for Client" + ", and keep it safe from fire and from flood" * 6
BREACH = {
    "id": "breach",
    "text": "The vendor reports a breach within 48 hours.",
    "fix": "The Vendor shall report a breach to the Customer within 48 hours.",
    "fallbacks": ["72 hours"],
    "topic": "breach",
}
EXPORT = {"id": "export", "title": "Export on exit", "text": "The vendor exports the data.", "topic": "export"}
EXPORT |= {"fix": "The Vendor shall export the data for the Customer.", "bad": "may|except|never"}
SELLING = {
    "id": "selling",
    "text": "No sale.",
    "kind": "prohibition",
    "on_silence": "fine",
    "topic": "sell",
    "bad": "may",
}


def accepted_text(case, choices=None, **options):
    redline = prepare_redline(case, choices=choices, **options)
    return read_document(Source("r.docx", render_redline(case, redline))).text.splitlines()[2:], redline


def comments(content):
    return [each.text for each in docx.Document(BytesIO(content)).comments]


@pytest.mark.parametrize(
    ("clause", "position", "method", "expected"),
    [
        ("Provider shall report a breach within thirty (30) days.", BREACH, "value", "within forty-eight (48) hours."),
        (
            "Provider shall report a breach without undue delay.",
            BREACH,
            "value",
            "delay and in any event within 48 hours.",
        ),
        (
            "Provider may, in its sole discretion, export the data.",
            EXPORT,
            "promise",
            "Provider shall export the data.",
        ),
        ("Provider shall export the data, except for logs.", EXPORT, "carve-out", "Provider shall export the data."),
        ("Provider shall report a breach within 9 (nine) days.", BREACH, "value", "within 48 (forty-eight) hours."),
        (
            "Client shall return the files, and shall not keep a copy.",
            {
                "id": "copy",
                "text": "A copy may be kept.",
                "kind": "permission",
                "fix": "The Customer may keep one copy.",
            }
            | {"topic": "copy", "bad": "not keep"},
            "replace",
            "Client shall return the files. Client may keep one copy.",
        ),
        ("There is never an export.", EXPORT, "replace", "Provider shall export the data for Client."),
        ("Fees are due. Provider may sell the data. So be it.", SELLING, "strike", "Fees are due. So be it."),
        ("4.1 Provider may sell the data.", SELLING, "strike", "4.1 Not used."),
        ("4.1 Provider may sell the data.", SELLING | {"fix": "Only [what] is sold."}, "strike", "4.1 Not used."),
        (
            f"Provider shall: (a) {LONG}; and (b) sell it as it may like to anyone who asks for it in any place.",
            SELLING,
            "strike",
            f"Provider shall: (a) {LONG}.",
        ),
        (
            "The laws of the State of Texas govern these terms.",
            {"id": "law", "text": "Governing law", "allowed": ["Ireland"], "topic": "laws"},
            "value",
            "The laws of Ireland govern these terms.",
        ),
        (
            "Provider may terminate at any time.",
            {"id": "end", "text": "We may terminate at any time.", "topic": "terminate"},
            "mutual",
            "Either party may terminate at any time.",
        ),
        (
            "Provider may show the logo of Client.",
            SELLING | {"text": "No use of the logo without our consent.", "topic": "logo", "bad": "may show"},
            "condition",
            "Provider may, with Client's prior written consent, show the logo of Client.",
        ),
        (
            "Provider may suspend for late payment, with or without notice. However, it will ask. Fees are due.",
            SELLING | {"text": "No suspension without notice.", "topic": "suspend", "bad": "without"},
            "condition",
            "for late payment, after prior written notice. Fees are due.",
        ),
    ],
)
def test_the_smallest_edit_that_works(clause, position, method, expected):
    (text,), redline = accepted_text(negotiation(word(*OPENING, clause), position))
    assert text.endswith(expected)
    assert [(each.method, each.closes) for each in redline.edits] == [(method, True)]
    assert not redline.remaining


def test_a_small_edit_that_does_not_work_gives_way():
    text, _ = accepted_text(negotiation(word(*OPENING, "Provider may export the data, but never in full."), EXPORT))
    assert text == ["Provider shall export the data for Client."]


def test_a_sentence_that_meets_another_position_is_added_to_and_not_replaced():
    backups = {"id": "backups", "text": "The vendor keeps backups.", "topic": "backups"}
    clause = "Provider keeps backups and may sell them."
    (text,), _ = accepted_text(
        negotiation(word(*OPENING, clause), SELLING | {"fix": "The Vendor shall not sell."}, backups)
    )
    assert text == f"{clause} Notwithstanding anything to the contrary, Provider shall not sell."


def test_a_sentence_on_another_matter_is_not_replaced():
    clause = "Client may not log in after the last day."
    text, _ = accepted_text(negotiation(word(*OPENING, clause), EXPORT | {"topic": "log in|export"}))
    assert text == [clause, "Provider shall export the data for Client."]


@pytest.mark.parametrize(
    ("clause", "position"),
    [
        ("Provider will never export the data to any party.", EXPORT),
        ("Provider shall report a breach within 9 days.", BREACH),
    ],
)
def test_a_sentence_is_kept_where_the_judge_doubts_that_it_is_at_fault(clause, position):
    (kept, added), _ = accepted_text(negotiation(word(*OPENING, clause), position | {"sure": 0.6}))
    assert kept == clause
    assert added.startswith("Notwithstanding anything to the contrary, Provider shall")


def test_a_sentence_that_only_qualifies_a_struck_one_goes_with_it():
    source = word(*OPENING, "Fees are due. Provider may sell logs. Such sales are final. Tax is extra.")
    assert accepted_text(negotiation(source, SELLING))[0] == ["Fees are due. Tax is extra."]


def test_the_words_that_open_a_list_are_not_struck():
    clause = f"Provider may sell the data in order to (a) {LONG} and (b) pay for all of the rest of it."
    (text,), _ = accepted_text(negotiation(word(*OPENING, clause), SELLING | {"fix": "The Vendor shall not sell."}))
    assert text.startswith(clause)


def test_a_sentence_that_defines_a_term_is_not_replaced():
    clause = 'There is never an export of the logs (the "Records").'
    (text,), _ = accepted_text(negotiation(word(*OPENING, clause), EXPORT))
    assert text.startswith(clause)


def test_a_definition_is_replaced_by_ours_and_never_doubled():
    position = EXPORT | {"fix": "Export means all files.", "topic": "Export"}
    (text,), _ = accepted_text(
        negotiation(word(*OPENING, 'Here "Export" means files, except logs.'), position | {"bad": "Here"})
    )
    assert text == "Export means all files."


def test_a_discretion_of_ours_is_not_struck():
    clause = "Provider shall export the files that are chosen by Client, at its sole discretion."
    _, redline = accepted_text(negotiation(word(*OPENING, clause), EXPORT | {"bad": "discretion"}))
    assert redline.edits[0].method != "carve-out"


@pytest.mark.parametrize(
    ("fix", "expected"),
    [
        ("The Vendor shall export our data for us.", "Provider shall export Client's data for Client."),
        ("The other side shall export it for the Customer.", "Provider shall export it for Client."),
    ],
)
def test_wording_that_names_one_role_tells_our_side(fix, expected):
    parties = {"vendor": ["Provider"], "customer": ["Client"]}
    case = negotiation(word(*OPENING, "There is never an export."), EXPORT | {"fix": fix}, side=None, parties=parties)
    assert accepted_text(case)[0] == [expected]


def test_we_is_never_written_into_their_paper_while_our_side_is_unknown():
    position = EXPORT | {"fix": "The other side shall export the data for us."}
    case = negotiation(word(*OPENING, "There is never an export."), position, side=None)
    text, redline = accepted_text(case)
    assert text == ["There is never an export."]
    assert any("--side" in each for each in redline_warnings(case, redline, "terms.docx"))


def test_a_model_chooses_the_section_of_a_new_clause():
    answer = {"edits": [], "new_clause": "Provider shall export it.", "section": "S2", "comment": ""}
    sections = heading("Fees"), "Fees are due on the first day of each month.", heading("Exit"), OPENING[1]
    text, _ = accepted_text(negotiation(word(*OPENING, *sections), EXPORT), client=Drafter(Answer(json.dumps(answer))))
    assert text[2:4] == [answer["new_clause"], "Exit"]


def test_clauses_that_the_judge_quotes_later_are_struck_too():
    source = word(*OPENING, "Provider may sell logs. Fees are due.", "Tax is extra. Provider may sell names.")
    assert accepted_text(negotiation(source, SELLING))[0] == ["Fees are due.", "Tax is extra."]


def test_a_missing_clause_follows_the_numbers_and_titles_of_its_section():
    clause = paragraph(
        "<w:r><w:t>2.1</w:t><w:tab/></w:r>",
        run("Last Day. ", "<w:b/>"),
        "The service ends on the last day of the term.",
    )
    source = word(*OPENING, heading("2. Exit"), clause, heading("3. General"), "3.1 Notices are given in writing.")
    case = negotiation(
        source,
        EXPORT,
        EXPORT | {"id": "help", "title": "Help on exit", "topic": "assist", "fix": "The Vendor shall assist."},
    )
    text, redline = accepted_text(case)
    assert text[2:5] == [
        "2.2 Export on Exit. Provider shall export the data for Client.",
        "2.3 Help on Exit. Provider shall assist.",
        "3. General",
    ]
    body = docx.Document(BytesIO(render_redline(case, redline))).element.body
    assert body.xpath(".//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["Export on Exit.", "Help on Exit."]


def test_a_missing_clause_is_numbered_at_the_level_where_its_section_ends():
    clauses = [f"{number} The service ends on the last day of the term." for number in ("2.1.1", "2.1.2", "2.2")]
    source = word(*OPENING, heading("2. Exit"), *clauses)
    assert accepted_text(negotiation(source, EXPORT))[0][-1] == "2.3 Provider shall export the data for Client."


def test_a_reserved_right_is_not_made_into_a_promise():
    case = negotiation(word(*OPENING, "Provider may charge for an export of the data."), EXPORT)
    assert "shall charge" not in " ".join(accepted_text(case)[0])


def test_a_missing_clause_continues_lettered_numbers():
    source = word(*OPENING, heading("C. Exit"), "C.1. The service ends on the last day of the term.")
    assert accepted_text(negotiation(source, EXPORT))[0][-1] == "C.2. Provider shall export the data for Client."


def test_word_numbers_a_new_clause_where_it_numbers_the_others():
    clauses = [paragraph(f"The service ends on day {day} of the last month.", style="ListNumber") for day in (1, 2)]
    text, _ = accepted_text(negotiation(word(*OPENING, heading("Exit"), *clauses), EXPORT))
    assert text[-1] == "3. Provider shall export the data for Client."


def test_the_reviewer_chooses_a_fallback_rewords_and_drops():
    case = negotiation(word(*OPENING, "Provider shall report a breach within 9 days."), BREACH)
    (text,), redline = accepted_text(case, EditChoices({"breach": 1}))
    assert ("72 hours" in text, redline.edits[0].closes) == (True, True)
    weaker = prepare_redline(case, redline, EditChoices(wording={"breach": [text.replace("72 hours", "8 days")]}))
    assert (weaker.edits[0].closes, [each.requirement for each in weaker.remaining]) == (False, ["breach"])
    (text,), _ = accepted_text(case, EditChoices(dropped={"breach": True}), earlier=redline)
    assert "9 days" in text
    with pytest.raises(PursuantError, match="no fallback 2"):
        prepare_redline(case, choices=EditChoices({"breach": 2}))


def test_a_clause_at_a_fallback_is_left_unless_asked():
    case = negotiation(word(*OPENING, "Provider shall report a breach within 72 hours."), BREACH)
    assert "72 hours" in accepted_text(case)[0][0]
    assert "48 hours" in accepted_text(case, EditChoices({"breach": 0}))[0][0]


def test_a_gap_that_our_edit_opens_is_told():
    backups = {"id": "backups", "text": "The vendor keeps backups.", "topic": "backups"}
    case = negotiation(word(*OPENING, "Provider keeps backups and may sell them."), SELLING, backups)
    warnings = redline_warnings(case, prepare_redline(case), "terms.docx")
    assert any(each.startswith("backups: our edits open this gap") for each in warnings)


@pytest.mark.parametrize(
    ("clause", "position", "cause", "comment"),
    [
        (paragraph("Provider shall report a breach within ", field("9 days"), "."), BREACH, "field", "48 hours"),
        (
            "Provider shall keep the service up all day and night.",
            EXPORT | {"fix": "An export takes [30] days."},
            "blank",
            "to be filled in",
        ),
        (
            "Provider shall keep the service up all day and night.",
            EXPORT | {"fix": None},
            "no wording",
            "exports the data",
        ),
    ],
)
def test_what_cannot_be_written_becomes_a_comment(clause, position, cause, comment):
    case = negotiation(word(*OPENING, clause), position)
    redline = prepare_redline(case)
    content = render_redline(case, redline)
    assert read_document(Source("r.docx", content)).text == case.reading.documents[0].text
    assert comment in comments(content)[0]
    assert cause in redline_warnings(case, redline, "terms.docx")[0]
    assert len(redline.remaining) == 1


def test_another_format_gets_a_table():
    case = negotiation(Source("t.md", b"# Terms\n\n8.1 Provider shall report a breach within 9 days."), BREACH)
    rows = docx.Document(BytesIO(render_redline(case, prepare_redline(case)))).tables[0].rows
    assert [cell.text for cell in rows[1].cells][:3] == [
        "Clause 8.1 (Terms)",
        "Provider shall report a breach within 9 days.",
        "Provider shall report a breach within 48 hours.",
    ]


def test_a_changed_file_is_refused(tmp_path):
    case = negotiation(word(*OPENING, "Provider shall report a breach within 9 days."), BREACH)
    save_redline(redline := prepare_redline(case), tmp_path / "edits.yaml")
    assert load_redline(tmp_path / "edits.yaml") == redline
    other = negotiation(word(*OPENING, "Provider shall report a breach within 8 days."), BREACH)
    for stale in (other, replace(case, subject=other.subject)):
        with pytest.raises(PursuantError, match="no longer what was judged"):
            render_redline(stale, redline)


class Drafter:
    name, context_tokens = "fake", 10_000

    def __init__(self, reply):
        self.reply, self.prompts = reply, []

    def complete(self, requests):
        self.prompts += [each.user for each in requests]
        return [self.reply for _ in requests]


def test_a_model_drafts_to_fit_and_never_sees_a_fallback():
    edit = {"passage": "P3", "new_text": "Provider shall report any breach within 24 hours."}
    client = Drafter(
        Answer(json.dumps({"edits": [edit], "new_clause": "", "section": "none", "comment": "We need it sooner."}))
    )
    case = negotiation(word(*OPENING, "Provider shall report a breach within 9 days."), BREACH)
    text, redline = accepted_text(case, client=client)
    assert (text, redline.edits[0].comment) == ([edit["new_text"]], "We need it sooner.")
    assert "72" not in client.prompts[0]


def test_a_model_that_fails_is_told_of():
    case, said = negotiation(word(*OPENING, "Provider shall report a breach within 9 days."), BREACH), []
    text, _ = accepted_text(case, client=Drafter(Failure("it is down")), listener=Listener(warn=said.append))
    assert "48 hours" in text[0]
    assert "it is down" in said[0]


@pytest.mark.parametrize("form", ["redline", "table", "note", "note-text"])
def test_nothing_of_ours_leaves(form):
    ours = {
        "fallbacks": [{"text": "MARKER within 5 days", "fix": "MARKER within 5 days."}],
        "walk_away": {"text": "MARKER", "fix": "MARKER."},
        "context": "MARKER",
        "attributes": {"owner": "MARKER"},
        "violated_when": "MARKER",
    }
    # A tracked copy is the other party's own file, and keeps all that is in it.
    own = "" if form == "redline" else " [Drafting note: MARKER]"
    second_page = paragraph("<w:r><w:lastRenderedPageBreak/></w:r>", f"Provider may sell{own and ' MARKER'} data.")
    source = word(
        *OPENING, f"Provider shall report a breach{own} within 9 days.", second_page, name="MARKER.docx", pages=2
    )
    positions = [each | ours | {"id": f"MARKER-{each['id']}"} for each in (BREACH, EXPORT, SELLING)]
    case = negotiation(source, *positions[:2], SELLING, name="MARKER", pages=(range(1, 2),))
    redline = prepare_redline(case)
    content = render_redline(case, redline, form)
    if form != "note-text":
        archive = ZipFile(BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    assert len(redline.live) == 2
    assert not re.findall(b".{0,60}(?:MARKER|script says|Pursuant|closes)", content)
