from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pursuant.documents.extraction import Extraction, ExtractionBuilder
from pursuant.documents.passages import build_document
from pursuant.documents.readers import markdown
from pursuant.documents.readers.text import read
from pursuant.documents.sentences import MAX_CHARACTERS


def document(*paragraphs):
    return build_document("a.txt", read("\n\n".join(paragraphs).encode()))


def fields(name, *paragraphs):
    return [getattr(passage, name) for passage in document(*paragraphs).passages if not passage.is_heading]


def test_a_list_item_is_judged_with_its_lead_in():
    found = fields("with_lead_in", "3. The Recipient shall not:", "(a) copy it; or", "(b) sell it.", "4. We pay.")
    assert found[1:] == ["The Recipient shall not: copy it; or", "The Recipient shall not: sell it.", "We pay."]


def test_a_long_sentence_is_cut_at_its_items():
    first, second = "copy the files " * 8, "sell the files " * 8
    text = f"5. We shall not (a) {first}or (b) {second}today."
    assert fields("clause", text) == ["5", "5(a)", "5(b)"]
    assert fields("lead_in", text) == ["", "We shall not", "We shall not"]


def test_items_that_lost_their_bullets_keep_their_lead_in():
    found = fields("lead_in", "We collect these data:", "Your name", "your address", "We keep them for a year.")
    assert found == ["", "We collect these data:", "We collect these data:", ""]


def test_a_series_that_resumes_after_bullets_drops_their_lead_in():
    found = document("1. Roles", "(a) We host it.", "The roles are:", "• Admin", "(b) We hold no funds.").passages[-1]
    assert (found.clause, found.lead_in) == ("1(b)", "")


def test_the_words_of_agreement_lead_in_to_nothing():
    assert fields("lead_in", "The parties agree as follows:", "1. We pay.") == ["", ""]


@pytest.mark.parametrize(
    ("markers", "clauses"),
    [
        ("2. 2.1 (a) (i) (ii) (b) 2.2 3.", "2 2.1 2.1(a) 2.1(a)(i) 2.1(a)(ii) 2.1(b) 2.2 3"),
        ("1. (g) (h) (i) (j)", "1 1(g) 1(h) 1(i) 1(j)"),
        ("4. a) • b)", "4 4(a) 4(a) 4(b)"),
        ("C. C.1. C.2. (a) (b) C.2.c. D. D.1", "C C.1 C.2 C.2(a) C.2(b) C.2.c D D.1"),
    ],
)
def test_clause_numbers_nest(markers, clauses):
    assert fields("clause", *(f"{marker} We shall pay." for marker in markers.split())) == clauses.split()


def test_a_clause_may_open_with_its_first_subclause():
    assert fields("clause", "4. (a) We shall pay.", "(b) We shall wait.") == ["4(a)", "4(b)"]


@pytest.mark.parametrize("text", ["2.5 million people use it.", "12 March was the date.", "30 days is the limit."])
def test_a_figure_is_not_a_clause_number(text):
    assert fields("text", text) == [text]


def test_a_title_under_an_article_keeps_its_number():
    builder = ExtractionBuilder()
    for text, kind in [("Article 5", "paragraph"), ("Payment", "heading"), ("1. We shall pay.", "paragraph")]:
        builder.add(text, kind)
    found = build_document("a.pdf", builder.build()).passages[-1]
    assert (found.clause, found.heading) == ("5(1)", "Payment")


@pytest.mark.parametrize(
    "title", ["Return of Materials", "Security Reports", "Governing law", "Your rights and duties"]
)
def test_a_run_in_title_becomes_the_heading(title):
    (found,) = document(f"5.2 {title}. Customer may ask for one.").passages
    assert (found.clause, found.heading, found.quote) == ("5.2", title, "Customer may ask for one.")


@pytest.mark.parametrize("first", ["Vendor encrypts all backups.", "We encrypt backups.", "Fees are final."])
def test_a_short_first_sentence_is_not_a_title(first):
    assert fields("text", f"{first} Keys are changed yearly.") == [first, "Keys are changed yearly."]


@pytest.mark.parametrize(
    ("line", "is_heading"),
    [("Data Retention", True), ("How long we keep it", True), ("[ x ] See Security Policy", False), ("78.5%", False)],
)
def test_which_lines_are_headings(line, is_heading):
    assert document("We are Acme.", line, "We keep logs for a year.").passages[1].is_heading == is_heading


@pytest.mark.parametrize(
    "sentences",
    [
        ["Acme Inc. may share it, e.g. With its auditors.", "See Art. 28 for more."],
        ["It lists their tasks.", "Provider will update it."],
        ["It goes to Messrs. Smith and Jones."],
    ],
)
def test_sentences_end_at_words_and_not_at_abbreviations(sentences):
    assert fields("text", " ".join(sentences)) == sentences


def test_typography_changes_the_quote_and_not_what_is_judged():
    (found,) = document("We keep “conﬁdential”\u00a0data.").passages
    assert (found.quote, found.text) == ("We keep “conﬁdential”\u00a0data.", 'We keep "confidential" data.')


def test_a_very_long_sentence_is_cut_without_loss():
    text = "We keep " + "logs, " * 600 + "and more."
    quotes = fields("quote", text)
    assert " ".join(quotes) == text
    assert max(map(len, quotes)) <= MAX_CHARACTERS


def test_a_contents_line_is_not_judged():
    assert fields("text", "Retention .......... 4", "We keep logs.") == ["We keep logs."]


@pytest.mark.parametrize(
    ("paragraphs", "judged"),
    [
        (["☐ We sell data.", "☒ We encrypt data."], ["We encrypt data."]),
        (["Audits are allowed: [ ] Yes [x] No"], ["Audits are allowed: No"]),
        (["We sell data ☐", "We pay."], ["We pay."]),
        (["Encryption | ☐", "We pay."], ["We pay."]),
        (["☐ We hold these reports:", "(a) an audit report.", "We pay."], ["We pay."]),
        (["☐ We hold these reports:", "☒ We encrypt data."], ["We encrypt data."]),
        (["☐ Other:", "1. We pay."], ["We pay."]),
        (["We keep logs. [Drafting note: promise encryption.]"], ["We keep logs."]),
        (["Note to drafter: promise encryption.", "We pay."], ["We pay."]),
    ],
)
def test_unticked_options_and_drafting_notes_are_not_judged(paragraphs, judged):
    assert fields("text", *paragraphs) == judged


@pytest.mark.parametrize(("box", "blank"), [("☐", "no box is ticked"), ("☒", "")])
def test_the_opening_of_a_choice_is_a_blank_until_a_box_is_ticked(box, blank):
    paragraphs = ["The vendor processes these data:", "☐ Names of staff", f"{box} Health records", "Fees are due."]
    assert fields("placeholder", *paragraphs)[0] == blank


@pytest.mark.parametrize(
    "blank", ["[number]", "[ ]", "____", "TBD", "<Company name>", "<amount>", "{customer_name}", "{{days}}", "<<Days>>"]
)
def test_a_blank_is_a_placeholder(blank):
    assert fields("placeholder", f"We pay within {blank} days.") == [blank]


@pytest.mark.parametrize(
    "text",
    ["[1]", "[***]", "[sic]", "<dpo@example.org>", "<https://example.org>", "<5 and >2", "<TABLE>", "{00123.DOC}"],
)
def test_other_brackets_are_not_placeholders(text):
    assert fields("placeholder", f"We write {text} in the notice.") == [""]


def test_the_title_of_a_cited_clause_is_no_blank():
    texts = ["We pay as Section 9.3 [Indemnity] says.", "We pay under Section 9.3 [Insert amount] a year."]
    assert fields("placeholder", *texts) == ["", "[Insert amount]"]


def test_a_blank_for_a_party_leaves_the_promise_whole():
    assert fields("placeholder", "<Company name> shall encrypt all data.") == [""]


def test_only_an_unfilled_template_gets_a_warning():
    (warning,) = document("{vendor} pays <amount> by [date].", "☐ We sell data.").warnings
    assert "3 placeholders, 1 unticked box" in warning
    assert not document("We pay.", "Signed: ________", "☒ Yes ☐ No").warnings


FRAGMENTS = st.sampled_from(
    [
        *["\n", "\n\n", "\r\n", "\f", " ", "1. ", "2.1 ", "(a) ", "(b) ", "(i) ", "• ", "Article 3", " | ", ":", ". "],
        *["☐ ", "☒ ", "[", "]", "[Note: ", "<name>", "We shall pay", "Title", "and more words " * 15, "“", "ﬁ"],
    ]
)
TEXTS = st.lists(FRAGMENTS | st.text(max_size=5), max_size=30).map("".join)


def assert_true_quotes(extraction: Extraction):
    passages = build_document("a", extraction).passages
    for passage in passages:
        assert passage.quote == extraction.text[passage.start : passage.end]
        assert passage.quote.strip()
        assert passage.text
    assert all(before.end <= after.start for before, after in pairwise(passages))


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(TEXTS)
def test_quotes_are_ordered_slices_of_any_text(text):
    text = "Terms\n" + text.replace("\0", "")
    extraction = read(text.encode())
    assert extraction.text == text
    assert_true_quotes(extraction)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.tuples(TEXTS, st.sampled_from(["paragraph", "heading", "item", "row", "footnote"])), max_size=6))
def test_quotes_are_ordered_slices_of_any_blocks(drafts):
    builder = ExtractionBuilder()
    for text, kind in drafts:
        builder.add(text, kind)
    assert_true_quotes(builder.build())


def test_a_numbered_section_resumes_after_lettered_headings():
    text = "## 8. Services\n\n#### Overview\n\nWe host.\n\n### b. Shops\n\nWe sell.\n\n## 9. Fees\n\nYou pay.\n"
    passages = build_document("a.md", markdown.read(text.encode())).passages
    assert passages[-1].clause == "9"


@pytest.mark.parametrize(
    "lines",
    [
        ["See the Annual Report [AR].", "See the Staff Report [SR].", "See the Code [Gesetzbuch]."],
        ["You may cancel.", "[Go to top of page]"] * 5,
        ["We use [Pay Ltd](https://a.example), [Ads Ltd](https://b.example) and [Mail Ltd](https://c.example)."],
        ["Fees are due monthly [Note: all prices include tax]."],
        ["We keep [your data for a year.", "You may object.", "We reply] in a week to [email address]."],
        ["You may cancel.", "Model withdrawal form", "Ordered on [date] by [your name] of [your address]."],
    ],
)
def test_live_terms_with_stray_brackets_are_no_template(lines):
    assert not document(*lines).warnings


def test_a_few_blanks_do_not_make_a_long_report_a_template():
    blanks = ["Write to [name].", "Pay [amount].", "Sign by [date]."]
    assert document(*blanks).warnings
    assert not document(*blanks, *["Emissions fell again this year. " * 100] * 40).warnings
