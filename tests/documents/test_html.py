import pytest

from pursuant.documents.readers.html import read
from pursuant.errors import UnreadableDocument

PROMISE = "We delete your data within 30 days of the day on which you close your account with us."
LINKS = '<a href="/">Home</a> <a href="/pricing">Pricing</a> <a href="/blog">Blog</a>'


def blocks(markup, *fields):
    extraction = read(markup.encode())
    return [
        (extraction.text[block.start : block.end], *(getattr(block, field) for field in fields))
        for block in extraction.blocks
    ]


def texts(markup):
    return [text for (text,) in blocks(markup)]


def test_blocks_have_their_kind_level_and_xpath():
    page = "<title>Acme</title><h2>1.<br>Scope</h2><p>One</p><p>We <b>never</b> <a href='/x'>se</a>ll\n it.</p>"
    assert blocks(page, "kind", "level", "locator") == [
        ("1. Scope", "heading", 2, "/html[1]/body[1]/h2[1]"),
        ("One", "paragraph", 0, "/html[1]/body[1]/p[1]"),
        ("We never sell it.", "paragraph", 0, "/html[1]/body[1]/p[2]"),
    ]


@pytest.mark.parametrize(
    "furniture",
    [
        "<script>track('<p>x</p>')</script><style>p {color: red}</style><!-- <p>An old clause.</p> -->",
        f"<nav>{LINKS}</nav>",
        f"<header>Acme {LINKS}</header>",
        f'<div class="main-menu">{LINKS}</div>',
        f'<div id="footer">{LINKS} Made in Leeds</div>',
        "<footer>© 2024 Acme Ltd. All rights reserved.</footer>",
        '<div class="cookie-notice">We use cookies to improve this site. <button>Accept all</button></div>',
        '<div role="dialog">This site uses cookies. <a href="#">Got it</a></div>',
        '<div id="cookie-banner">We use cookies.</div>',
        '<div id="onetrust-consent-sdk"><h2>Your choices</h2></div>',
        '<div class="comments-area"><p>Do you sell my data?</p></div>',
        '<a href="#main">Skip to content</a><svg><title>Logo</title></svg>',
        "<noscript>Please enable JavaScript.</noscript><template><p>Saved</p></template>",
        '<form><input type="email" placeholder="Your email"><button>Subscribe</button></form>',
    ],
)
def test_the_site_around_the_document_stays_out(furniture):
    assert texts(f"<body>{furniture}<p>{PROMISE}</p></body>") == [PROMISE]


def test_a_header_and_footer_beside_the_main_text_stay_out():
    page = f"<header>Acme</header><main><p>{PROMISE}</p></main><footer>Acme Ltd, Leeds</footer>"
    assert texts(page) == [PROMISE]


@pytest.mark.parametrize(
    "wrapper",
    [
        "<form>{}</form>",
        '<div class="has-sidebar menu-open">{}</div>',
        '<div class="has-cookie-banner">{}</div>',
        '<div class="page-header">{}</div>',
        "<article><header>{}</header></article>",
        "<article><footer>{}</footer></article>",
        "<footer>{}</footer>",
        "<aside>{}</aside>",
        "<nav>{}",
        '<section id="cookie-notice"><h2>Cookies</h2>{}</section>',
        '<section id="comments">{}</section>',
        '<div hidden aria-hidden="true" class="collapse" style="display: none">{}</div>',
        '<div role="dialog">{}</div>',
        '<template x-if="open">{}</template>',
        "<noscript>{}</noscript>",
        "<table>{}<tr><td>Cell</td></tr></table>",
        "<svg>{}",
        "</body></html>{}",
    ],
)
def test_text_stays_whatever_wraps_it(wrapper):
    other = "<p>This notice explains how Acme uses the personal data of people who visit its shops or order online.</p>"
    assert PROMISE in texts(other * 3 + wrapper.format(f"<p>{PROMISE}</p>"))


def test_a_list_of_linked_recipients_is_no_menu():
    recipients = '<ul id="data-sharing"><li><a href="https://pay.example">Pay Ltd</a></li></ul>'
    assert texts(f"<p>{PROMISE}</p>{recipients}") == [PROMISE, "• Pay Ltd"]


def test_a_title_in_the_page_header_stays_and_its_menu_goes():
    page = f"<header><nav>{LINKS}</nav><h1>Privacy notice</h1><p>Updated in May</p></header><main>{PROMISE}</main>"
    assert texts(page) == ["Privacy notice", "Updated in May", PROMISE]


@pytest.mark.parametrize(
    "panel",
    [
        "<details><summary>Retention</summary>{}</details>",
        '<button aria-expanded="false">Retention<i class="material-icons">add</i></button><div hidden>{}</div>',
        '<div class="card-header"><h3><button aria-expanded="false">Retention</button></h3></div><div>{}</div>',
        '<div class="header"><a href="#" data-toggle="collapse">Retention</a></div><div>{}</div>',
        '<div class="accordion"><input type="checkbox"><label class="accordion-title">Retention</label>{}</div>',
        '<nav><button role="tab" aria-controls="a">Retention</button></nav><div role="tabpanel" id="a">{}</div>',
    ],
)
def test_a_panel_follows_its_title(panel):
    assert blocks(panel.format(PROMISE), "kind") == [("Retention", "heading"), (PROMISE, "paragraph")]


def test_a_button_in_a_sentence_is_part_of_it():
    assert texts('<p>Open <button aria-controls="x">Settings</button> to object.</p>') == ["Open Settings to object."]


def test_a_contents_list_is_a_note():
    page = '<nav><ol><li><a href="#a">Retention</a><li><a href="#b">Your rights</a></ol></nav>'
    assert blocks(page + PROMISE, "kind")[:2] == [("1. Retention", "note"), ("2. Your rights", "note")]


@pytest.mark.parametrize(
    ("opening", "markers"),
    [
        ("<ul>", ["•", "•"]),
        ('<ol start="9">', ["9.", "10."]),
        ("<ol reversed>", ["2.", "1."]),
        ('<ol type="A" start="26">', ["Z.", "AA."]),
        ('<ol style="list-style-type: lower-roman" start="4">', ["iv.", "v."]),
        ('<ol class="list-lower-alpha">', ["a.", "b."]),
        (
            "<style>.a > ol {list-style: upper-roman} p ol {list-style: disc}</style><div class=a><ol>",
            ["I.", "II."],
        ),
        ('<style>li::before {content: "(" counter(item, lower-alpha) ") "}</style><ol>', ["(a)", "(b)"]),
        ('<ol start="many">', ["1.", "2."]),
    ],
)
def test_list_items_get_their_numbers(opening, markers):
    assert texts(f"{opening}<li>Copy<li>Sell") == [f"{markers[0]} Copy", f"{markers[1]} Sell"]


def test_nested_lists_are_numbered_as_they_are_cited():
    page = """<ol><li value="4"><h2>Breach</h2>
      <ol><li><p>Tell us.</p><p>Do so:</p><ol type="a"><li>fast</ol><li>Fix it.</li></ol></li><li>Audit</ol>"""
    assert blocks(page, "kind", "level") == [
        ("4. Breach", "heading", 2),
        ("4.1 Tell us. Do so:", "item", 2),
        ("a. fast", "item", 3),
        ("4.2 Fix it.", "item", 2),
        ("5. Audit", "item", 1),
    ]


def test_counters_carry_across_the_flat_lists_of_google_docs():
    page = """<style>.l0>li:before{content:"" counter(c0,decimal) ". "}
      .l1>li:before{content:"" counter(c0,decimal) "." counter(c1,decimal) "\\0000a0 "}</style>
      <ol class="l0" start="3"><li>Term</ol><ol class="l1"><li>It lasts a year.</ol>"""
    assert texts(page) == ["3. Term", "3.1 It lasts a year."]


@pytest.mark.parametrize(
    "clause",
    [
        "<ol><li>(a) Keep it safe.</li></ol>",
        "<ul><li>(a) Keep it safe.</li></ul>",
        "<div><div>(a)</div><div><p>Keep it safe.</p></div></div>",
        "<table><tr><td></td><td>(a)</td><td>Keep it safe.</td></tr></table>",
        "<dl><dt>(a)</dt><dd>Keep it safe.</dd></dl>",
        "<p><span>(a)</span><span>Keep it safe.</span></p>",
    ],
)
def test_a_typed_number_starts_its_clause_once(clause):
    assert texts(clause) == ["(a) Keep it safe."]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("You shall not:<br>(a) copy it<br>(b) sell it", ["You shall not:", "(a) copy it", "(b) sell it"]),
        ("We keep it for thirty<br>(30) days and no<br>longer.", ["We keep it for thirty (30) days and no longer."]),
        ("Acme Ltd<br>10 High Street<br>dpo@acme.example", ["Acme Ltd 10 High Street dpo@acme.example"]),
        ("<b>Retention</b><br>One year", ["Retention", "One year"]),
        ("We keep it.<br>We guard it<br><br>and more", ["We keep it.", "We guard it", "and more"]),
        ('<span style="white-space: pre-line">We keep it.\nWe guard it.</span>', ["We keep it.", "We guard it."]),
    ],
)
def test_line_breaks(lines, expected):
    assert texts(f"<p>{lines}</p>") == expected


def test_preformatted_text_is_read_as_a_text_file():
    wrapped = "1. The Recipient shall keep the information secret and\n   shall not copy it.\n2. It <b>ends</b> in May."
    assert texts(f"<pre>{wrapped}</pre>") == [
        "1. The Recipient shall keep the information secret and shall not copy it.",
        "2. It ends in May.",
    ]


def test_definition_lists():
    page = f"<dl><dt>“Data”<dd>means any record.<dt>Period<dd>30 days<dt>How long?<dd>{PROMISE}<dt>Last</dl>"
    assert blocks(page, "kind") == [
        ("“Data” means any record.", "paragraph"),
        ("Period | 30 days", "row"),
        ("How long?", "heading"),
        (PROMISE, "paragraph"),
        ("Last", "paragraph"),
    ]


def test_rows_line_up_under_their_header():
    page = """<table><caption>Retention</caption>
      <thead><tr><th rowspan="2">Data<th colspan="2">Kept<tr><th>EU<th>US</thead>
      <tbody><tr><td rowspan="2">Logs<td>30 days<td>60 days<tr><td><td>90 days
      <tr><td colspan="2">Orders<td>7 years<tr><td colspan="3">Other data</tbody></table>"""
    header = "Data | Kept EU | Kept US"
    assert blocks(page, "kind", "header") == [
        ("Retention", "paragraph", ""),
        ("Data | Kept", "row", ""),
        ("Data | EU | US", "row", ""),
        ("Logs | 30 days | 60 days", "row", header),
        ("Logs | | 90 days", "row", header),
        ("Orders | | 7 years", "row", header),
        ("Other data", "paragraph", ""),
    ]


@pytest.mark.parametrize(
    ("first_row", "header"),
    [("<td><b>Data</b><td><b>Kept</b>", "Data | Kept"), ("<th>Data<td>Kept", ""), ("<td>Data<td>Kept", "")],
)
def test_only_a_real_header_is_one(first_row, header):
    assert blocks(f"<table><tr>{first_row}<tr><td>Logs<td>A year</table>", "header")[1] == ("Logs | A year", header)


def test_a_rich_row_gives_ordinary_blocks():
    page = """<table><tr><th>Purpose<th>Data<th>Basis
      <tr><td>Marketing<td><ul><li>Name<li>Email</ul><td>Consent
      <tr><td>Region<td><input type="checkbox" checked>EU<br><input type="radio">US</table>"""
    assert blocks(page, "kind", "header")[1:] == [
        ("Marketing", "heading", ""),
        ("• Name", "item", ""),
        ("• Email", "item", ""),
        ("Consent", "row", "Basis"),
        ("Region", "heading", ""),
        ("☒ EU", "paragraph", ""),
        ("☐ US", "paragraph", ""),
    ]


def test_a_box_in_the_last_column_stays_in_its_row():
    page = "<table><tr><td>Encryption<td><input type=checkbox><tr><td>Backups<td><input type=checkbox checked></table>"
    assert texts(page) == ["Encryption | ☐", "Backups | ☒"]


def test_form_fields_give_their_values():
    page = """<p><input value="Acme"> tells <input placeholder="Customer"> in <input> days by
      <select><option>post<option selected>email</select> <input type="hidden" value="x"></p>"""
    assert texts(page) == ["Acme tells [Customer] in ____ days by email"]


def test_an_address_hidden_by_cloudflare_is_read():
    scrambled = bytes([7, *(byte ^ 7 for byte in b"dpo@acme.example")]).hex()
    assert texts(f'Write to <span data-cfemail="{scrambled}">[email protected]</span>.') == [
        "Write to dpo@acme.example."
    ]


def test_struck_text_is_left_out_with_a_warning():
    extraction = read(
        b"""<style>.old {text-decoration: line-through}</style><p>Within <del>90</del><ins>30</ins> days
        <span class="old">or never</span></p><s><p>We sell it.</p></s>"""
    )
    assert extraction.text == "Within 30 days"
    assert extraction.warnings == ["Text that is struck through or marked as deleted (6 words) was left out."]


def test_a_page_saved_by_word():
    page = """<html xmlns:o="urn:o"><head><!--[if gte mso 9]><xml><o:Author>A</o:Author></xml><![endif]--></head>
      <p class=MsoTitle>Agreement<o:p></o:p></p><p class=MsoToc1>Term 2</p>
      <p style='mso-list:l0 level2 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>3.2<span>&nbsp;&nbsp;
      </span></span><![endif]>It costs £5.<a href="#_ftn1"><span>[1]</span></a><span
      class=MsoCommentReference><a href="#_msocom_1">[A1]</a></span></p><p><o:p>&nbsp;</o:p></p>
      <p style='mso-list:l1 level1 lfo2'><span style='font-family:Wingdings'>§<span>&nbsp;</span></span>Backups</p>
      <p><span style='font-family:Wingdings'>¨</span> Audit by <span class=MsoPlaceholderText>Enter a name</span></p>
      <p class=MsoFootnoteText><a href="#_ftnref1">[1]</a> Tax is extra.</p>
      <div style='mso-element:comment-list'><p>Too low?</p></div>"""
    assert blocks(page, "kind", "level") == [
        ("Agreement", "heading", 1),
        ("Term 2", "note", 0),
        ("3.2 It costs £5.", "item", 2),
        ("• Backups", "item", 1),
        ("☐ Audit by [Enter a name]", "paragraph", 0),
        ("Tax is extra.", "footnote", 0),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_bytes_outrank_a_wrong_declaration(encoding):
    page = '<?xml version="1.0" encoding="koi8-r"?><meta charset="koi8-r"><p>It’s £5 <![CDATA[& <more>]]></p>'
    assert read(page.encode(encoding)).text == "It’s £5 & <more>"


@pytest.mark.parametrize("tag", ["<div>", "<font>", "<table><tr><td>", "<blockquote>"])
def test_deep_nesting_loses_nothing(tag):
    page = "".join(f"{tag}<p>Clause number {number}.</p>" for number in range(2500)) + "<script>x</script>"
    assert texts(page) == [f"Clause number {number}." for number in range(2500)]


@pytest.mark.parametrize("opening", ["<!--", "<script>", "<style>"])
def test_text_hidden_by_broken_markup_is_reported(opening):
    extraction = read(f"<p>{PROMISE}</p>{opening}<p>We never sell it.</p>\n".encode())
    assert extraction.incomplete
    assert "never closed" in extraction.warnings[0]


def test_a_short_page_that_scripts_fill_in_is_incomplete():
    extraction = read(f'<p>{PROMISE}</p><div class="otnotice"></div><script src="notice.js"></script>'.encode())
    assert extraction.incomplete
    assert "JavaScript" in extraction.warnings[0]


def test_a_short_page_with_a_script_is_complete():
    extraction = read(f'<div id="root"><p>{PROMISE}</p></div><script src="app.js"></script>'.encode())
    assert (extraction.text, extraction.warnings, extraction.incomplete) == (PROMISE, [], False)


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (
            b'<noscript>Enable JavaScript to run this app.</noscript><div id="root"></div><script></script>',
            "JavaScript",
        ),
        (b"<h1>Acme</h1><p>Loading...</p><script src='app.js'></script>", "JavaScript"),
        (b'<h1>Privacy</h1><iframe src="policy.html"></iframe>', "frame"),
        (b'<img src="scan.png">', "pictures"),
        (b"<del>We sell it.</del>", "struck through"),
        (b"<!-- nothing -->", "no text"),
        (b"", "no text"),
        (b"PK\x03\x04\x00\x00\x81\x8d\x00", "not text"),
    ],
)
def test_a_page_without_text_gets_its_cause(page, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        read(page)
