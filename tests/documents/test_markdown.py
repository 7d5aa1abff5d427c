import pytest

from pursuant.documents.readers.markdown import read
from pursuant.errors import UnreadableDocument


def blocks(source, *fields):
    extraction = read(source.encode())
    return [
        (extraction.text[block.start : block.end], *(getattr(block, field) for field in fields))
        for block in extraction.blocks
    ]


def texts(source):
    return [text for (text,) in blocks(source)]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_blocks_know_their_kind_and_line(newline):
    source = """\
---
title: Terms
tags:
  - legal
---
# Terms {#terms}

You shall not:
(a) copy it.[^1]

- [x] Backups
- [ ] Audits

| Data | Kept |
|---|---|
| Logs | A year |

<div>
<p>We guard it.</p>
</div>

```
First clause.

Second clause.
```

[^1]: Or print it.
[^unused]: Or scan it.
"""
    assert blocks(source.replace("\n", newline), "kind", "locator") == [
        ("Terms", "heading", "line 6"),
        ("You shall not:", "paragraph", "line 8"),
        ("(a) copy it.", "paragraph", "line 9"),
        ("• ☒ Backups", "item", "line 11"),
        ("• ☐ Audits", "item", "line 12"),
        ("Data | Kept", "row", "line 14"),
        ("Logs | A year", "row", "line 16"),
        ("We guard it.", "paragraph", "line 19"),
        ("First clause.", "paragraph", "line 23"),
        ("Second clause.", "paragraph", "line 25"),
        ("Or print it.", "footnote", "line 28"),
        ("Or scan it.", "footnote", "line 29"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "We **never** _sell_ `your` data.",
        "We never sell [your data](https://acme.example/a_b 'Data').![Logo](logo.png)",
        "We never sell [your data][1].\n\n[1]: https://acme.example",
        "We never sell [your data](file:///data).",
        'We <span class="term">never</span> <u>sell</u> your&nbsp;data.<!-- check -->',
        "**We never **sell your data\\.",
        "> [!NOTE]\n> We never sell\n> your data.",
        "{% raw %}We never sell your data.{% endraw %}",
        "+++\ntitle = 'Terms'\n+++\nWe never sell your data.",
        "        We never *sell* your data.",
    ],
)
def test_markup_is_not_text(source):
    assert texts(source) == ["We never sell your data."]


@pytest.mark.parametrize(
    "source",
    [
        "We tell the\nCustomer at once.\nWe then fix it.",
        "We keep it for thirty\n(30) days.",
        "This is subject to Section\n4.2 of the Agreement.",
        "We reply in no more than\n30 Business Days.",
        "The Provider will: (a) tell the Customer at once; and\n(b) fix the fault without delay.",
    ],
)
def test_wrapped_lines_are_one_block(source):
    assert texts(source) == [source.replace("\n", " ")]


@pytest.mark.parametrize(
    "source",
    [
        "You shall not\n(a) copy the information\n(b) sell the information",
        "Definitions\n3.1 Data means any record\n3.2 Law means English law.",
        "It covers:\n    a. names; and\n    b. addresses.",
        "Choose one\n☐ Europe\n☒ Canada",
        "Name: Acme\nCountry: France",
    ],
)
def test_typed_clauses_are_separate_blocks(source):
    assert texts(source) == [line.strip() for line in source.splitlines()]


def test_a_bold_line_is_apart_from_the_text_below_it():
    assert texts("**Retention**\nWe keep it for a year.") == ["Retention", "We keep it for a year."]


def test_nested_clauses_are_numbered_as_they_are_cited():
    source = "4. Breach\n\n    1. Tell us:\n\n        a. fast\n\n5. Audit\n    1. Let us in.\n    1. Help us.\n9. Law"
    assert texts(source) == [
        "4. Breach",
        "4.1 Tell us:",
        "a. fast",
        "5. Audit",
        "5.1 Let us in.",
        "5.2 Help us.",
        "9. Law",
    ]


def test_a_typed_number_replaces_a_bullet():
    assert texts("- (a) copy it\n- 2.5 hours") == ["(a) copy it", "• 2.5 hours"]


@pytest.mark.parametrize(
    "text",
    [
        "<Company name> shall tell <Customer> by <date>.",
        "<Title>",
        "<Address of the Company, with postcode>",
        "<<Party>> and {{party}} and <a party>",
        "Between ____(name) and (name)____, on ___ May.",
        "__________",
        "It costs [***] or [***].",
        "[Company]: Acme",
        "It is <!-- never closed",
    ],
)
def test_placeholders_survive(text):
    assert texts(f"{text}\n\nWe *guard* it.") == [text, "We guard it."]


def test_an_address_in_angle_brackets_is_text():
    assert texts("Write to <dpo@acme.example>.") == ["Write to dpo@acme.example."]


def test_struck_text_is_left_out_with_a_warning():
    extraction = read(b"Within ~~90~~ 30 days.")
    assert extraction.text == "Within 30 days."
    assert extraction.warnings == ["Text that is struck through or marked as deleted (1 word) was left out."]


def test_cells_beyond_the_header_are_kept():
    source = "| Data | Kept |\n|-|-|\n| Logs | A year | unless you object |"
    assert blocks(source, "header")[1] == ("Logs | A year | unless you object", "Data | Kept")


def test_an_empty_header_row_is_no_header():
    assert blocks("| | |\n|-|-|\n| Term | A year |", "header") == [("Term | A year", "")]


def test_rules_are_not_front_matter_or_headings():
    source = "---\nWe keep your data for one year.\n---\nWe guard it."
    assert blocks(source, "kind") == [("We keep your data for one year.", "paragraph"), ("We guard it.", "paragraph")]


def test_deep_lists_are_read():
    source = "".join(f"{'  ' * depth}- Level {depth}\n" for depth in range(25))
    assert texts(source) == [f"• Level {depth}" for depth in range(25)]


def test_nesting_beyond_the_limit_is_reported():
    extraction = read(b"We guard it.\n\n" + b">" * 500 + b" We sell it.")
    assert extraction.incomplete
    assert extraction.warnings == ["Some lists or quotations are nested too deeply to be read."]


def test_a_file_of_markup_alone_gets_its_cause():
    with pytest.raises(UnreadableDocument, match="no text"):
        read(b"---\ntitle: Terms\n---\n<!-- to come -->\n")


def test_no_break_spaces_keep_the_structure():
    source = "# Terms\n\nYou shall not:\n\n1. copy it; or\n   - sell it.\n"
    assert blocks(source.replace(" ", "\u00a0"), "kind", "level") == blocks(source, "kind", "level")
