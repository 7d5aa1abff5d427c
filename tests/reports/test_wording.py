import pytest

from pursuant.language.printing import printable
from pursuant.reports.wording import location, percent


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("one\r\ntwo\tthree\u2028four", "one two three four"),
        ("\x1b[2Jgone\x9b0m\x07", "\ufffd[2Jgone\ufffd0m\ufffd"),
        ("nda\u202efdp.txt\u2066", "ndafdp.txt"),
        ("caf\udce9", "caf\ufffd"),
        ("[bold]Müller :smile: שלום 📄", "[bold]Müller :smile: שלום 📄"),
    ],
)
def test_printable(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"clause": "4.2", "heading": "Notice", "page": 7}, "clause 4.2 (Notice), page 7"),
        ({"page": 7, "end_page": 8, "page_label": "v"}, "pages 7–8 (printed v)"),
        ({"clause": "Article 3"}, "Article 3"),
        ({"heading": "Notice", "locator": "line 12"}, "Notice, line 12"),
        ({"locator": "/html/body/p[2]"}, ""),
    ],
)
def test_location(build, fields, shown):
    assert location(build.evidence("72 hours", **fields), build.result()) == shown


def test_location_names_the_file_in_a_bundle(build):
    assert location(build.evidence("72 hours", page=2), build.result(subject="acme")) == "dpa.pdf, page 2"


def test_confidence_is_not_rounded_up_to_certainty():
    assert [percent(confidence) for confidence in (0.614, 0.998, 1)] == ["61%", "over 99%", "100%"]
