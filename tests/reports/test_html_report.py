from base64 import b64encode
from hashlib import sha256

import lxml.html

from pursuant.findings import Trace, ValueCheck
from pursuant.reports.html import render


def parse(report):
    return lxml.html.fromstring(render(report))


def words(element):
    return " ".join(element.text_content().split())


def highlighted(page, link):
    """The document's text under the highlight that a link leads to."""
    target = link.get("href").removeprefix("#")
    return [mark.text for mark in page.iter("mark") if target in mark.get("data-highlights").split()]


def test_summary(build, result):
    report = build.report(result.model_copy(update={"warnings": ["Page 3 is a scan."]}), warnings=["Stale weights."])
    text = words(parse(report).body)
    for part in ["dpa, version 2", "2024", "not legal advice", "2 Gaps", "Vendor", "is a scan", "Stale weights"]:
        assert part in text


def test_a_gap_shows_its_values_place_and_fix(build, result):
    card = parse(build.report(result)).find_class("finding")[0]
    assert words(card.find_class("status")[0]) == "violated Gap, high severity Confidence 90%"
    assert words(card.find("h4")) == "Breach notice Art. 33(2)"
    assert [words(cell) for cell in card.find_class("value")[0].iter("dd")] == ["72 hours", "at most 48 hours", "no"]
    assert words(card.find(".//figcaption")) == "Contradicts clause 2, page 2 (printed ii)"
    assert words(card.find_class("fix")[0]) == "Suggested wording Be quick."


def test_other_findings_get_no_fix_and_silence_may_be_no_gap(build, result):
    *_, satisfied, silent = parse(build.report(result)).find_class("finding")
    assert not satisfied.find_class("fix")
    assert words(satisfied.find_class("lead-in")[0]) == "The Vendor shall not:"
    assert words(silent.find_class("status")[0]) == "unaddressed Not a gap Confidence 90%"


def test_overlapping_quotes_after_an_emoji_are_marked_exactly(build):
    result = build.result(
        build.finding("notice", "violated", build.evidence("a breach within 72 ho", "contradicts")),
        build.finding("audit", "satisfied", build.evidence("within 72 hours, unless")),
    )
    page = parse(build.report(result))
    first, second = page.xpath("//article/h4/a")
    assert highlighted(page, first) == ["a breach ", "within 72 ho"]
    assert highlighted(page, second) == ["within 72 ho", "urs, unless"]
    assert [mark.get("class") for mark in page.iter("mark")] == ["gap", "gap", "cited"]
    paragraph = page.find_class("paragraph")[1]
    assert paragraph.text_content() == "The Vendor reports a breach within 72 hours, unless it is busy."


def test_a_quote_can_cross_blocks(build):
    page = parse(build.report(build.result(build.finding("copies", "satisfied", build.evidence("not:\n(a) copy")))))
    assert highlighted(page, page.find(".//figcaption/a")) == ["not:", "(a) copy"]


def test_rows_become_a_table_and_pages_are_shown(build, result):
    pane = parse(build.report(result)).find_class("pane")[0]
    assert [[words(cell) for cell in row] for row in pane.iter("tr")] == [["Data", "Kept for"], ["Logs", "", "30 days"]]
    assert [words(marker) for marker in pane.find_class("page")] == ["Page 1", "Page 2"]


def test_nearest_passages_do_not_look_like_proof(build, result):
    page = parse(build.report(result))
    caption = page.find_class("finding")[1].find(".//figcaption")
    assert words(caption).startswith("Nearest, not evidence")
    assert {mark.get("class") for mark in page.xpath("//td/mark")} == {"nearest"}


def test_a_quote_is_marked_in_its_own_file_of_a_bundle(build):
    annex = build.document([("paragraph", "Audits are yearly.", None)], "annex.txt")
    finding = build.finding("audit", "satisfied", build.evidence("Audits", document=annex))
    page = parse(build.report(build.result(finding, subject="acme", documents=[build.document(), annex])))
    link = page.find(".//figcaption/a")
    assert (link.text, highlighted(page, link)) == ("annex.txt", ["Audits"])


def test_every_link_has_one_target(build, result):
    without_text = result.model_copy(update={"documents": []})
    page = parse(build.report(result, build.unreadable(), result, without_text))
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {href.removeprefix("#") for href in page.xpath("//@href")} <= set(ids)
    assert page.xpath("//nav[@class='overview']//th//@href") == ["#s2", "#s1", "#s3", "#s4"]


def test_an_unreadable_subject_gives_its_cause_once(build, result):
    page = parse(build.report(result, build.unreadable()))
    assert words(page.body).count("is encrypted") == 1
    assert not page.get_element_by_id("s2").find_class("finding")


def test_users_text_stays_text(build):
    markup = '"><script>alert(1)</script><img src=x>{{ 7 * 7 }}'
    document = build.document([(kind, markup, None) for kind in ("heading", "paragraph", "row")], markup)
    finding = build.finding(
        markup,
        "violated",
        build.evidence(markup, document=document, heading=markup, lead_in=markup),
        why=markup,
        question=markup,
        citation=markup,
        values=[ValueCheck(wanted=markup, found=markup, met=None)],
        trace=Trace(method=markup, steps=[markup], scores={markup: 1}),
    )
    result = build.result(finding, subject=f"\u202e{markup}", documents=[document], parties={markup: [markup]})
    page = parse(build.report(result, result, warnings=[markup]))
    assert (len(page.xpath("//script")), page.xpath("//img")) == (1, [])
    assert page.find(".//blockquote").text == page.find(".//section//h2").text == markup


def test_the_policy_allows_only_the_reports_own_style_and_script(build, result):
    page = parse(build.report(result))
    (policy,) = page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    assert policy.startswith("default-src 'none';")
    for tag in ("style", "script"):
        digest = b64encode(sha256(page.find(f".//{tag}").text.encode()).digest()).decode()
        assert f"{tag}-src 'sha256-{digest}';" in policy
    assert not page.xpath("//@src | //@style | //link")
