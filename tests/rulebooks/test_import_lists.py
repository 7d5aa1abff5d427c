import pytest

from pursuant.errors import RulebookError
from pursuant.rulebooks.importers import import_checklist

FIRST = "The vendor encrypts our data at rest and in transit with keys that we control."
SECOND = "Does the vendor test its backups?"


def imported(text, name="list.md"):
    return import_checklist(name, text.encode())


def read(text, *fields):
    requirements = imported(text).content.requirements
    return [tuple(getattr(entry, field) for field in fields) if fields else entry.text for entry in requirements]


@pytest.mark.parametrize(
    "form",
    [
        "{}\n{}",
        "{}\r\n\r\n{}\r\n",
        "- {}\n- {}",
        "•\t{}\n•\t{}",
        "1. {}\n2. {}",
        "99) {}\n100) {}",
        "(a) {}\n(b) {}",
        "* [ ] {}\n* [x] {}",
        "☐ {}\n☐ {}",
        "---\ntitle: Checks\n---\n# Vendor checks\n\n<!-- draft -->\n- **{}**\n- [{}](backups.md)\n\n---\n",
        "| Requirement |\n|---|\n| {} |\n| {} |",
        "Requirement\tOwner\n{}\tAnn\n{}\tBo",
    ],
)
def test_every_way_to_type_a_list_gives_the_same_requirements(form):
    assert (
        imported(form.format(FIRST, SECOND)).content.requirements == imported(f"{FIRST}\n{SECOND}").content.requirements
    )


@pytest.mark.parametrize(("bullet", "indent"), [("- ", "  "), ("- ", ""), ("", "")])
def test_a_wrapped_line_is_one_requirement(bullet, indent):
    wrapped = FIRST.replace(" keys", f"\n{indent}keys")
    assert read(f"{bullet}{wrapped}\n{bullet}{SECOND}") == [FIRST, SECOND]


@pytest.mark.parametrize(
    "lines",
    [
        ["MFA enforced", "Backups tested yearly", "Data encrypted"],
        ["the vendor encrypts our data at rest and in transit with its keys", "the vendor tests its backups"],
        ["24 Hour support is offered.", "Article 28 Terms are included.", "99.9% uptime is promised."],
        ["Describe your retention policy:", "List your sub-processors:", "Attach your last audit report"],
        ["Write to <privacy team> within ____ days, at 2 * 3 sites."],
    ],
)
def test_bare_lines_stay_whole_and_apart(lines):
    assert read("\n".join(lines)) == lines


def test_made_ids_survive_an_inserted_row():
    before = dict(read(f"1. {FIRST}\n2. {SECOND}", "text", "id"))
    after = dict(read(f"1. {FIRST.replace('at rest and ', '')}\n2. {FIRST}\n3. {SECOND}", "text", "id"))
    assert before.items() < after.items()
    assert len(set(after.values())) == 3
    assert before[SECOND].startswith("vendor-test-backups-")


@pytest.mark.parametrize(
    ("start", "id_"),
    [("1.10 ", "1.10"), ("- R12: ", "R12"), ("[AC-2] ", "AC-2"), ("PO1 - ", "PO1"), ("- **B.2.** ", "B.2")],
)
def test_typed_ids_are_kept(start, id_):
    assert read(start + FIRST, "id", "text") == [(id_, FIRST)]


def test_a_bold_name_is_the_title():
    assert read(f"- **Encryption:** {FIRST}", "title", "text") == [("Encryption", FIRST)]


@pytest.mark.parametrize("heading", ["## {}", "{}\n-----", "**{}**", "{}:", "{}"])
def test_headings_are_categories(heading):
    text = f"{heading.format('Security')}\n- {FIRST}\n\n{heading.format('Recovery')}\n- {SECOND}"
    assert read(text, "category", "text") == [("Security", FIRST), ("Recovery", SECOND)]


@pytest.mark.parametrize(
    "form",
    [
        "- {}\n  - {}\n  - {}\n    - {}\n  - {}\n- {}",
        "1. {}\n(a) {}\n(b) {}\n(i) {}\n(c) {}\n2. {}",
        "{}\n\ta) {}\n\tb) {}\n\t\t- {}\n\tc) {}\n{}",
    ],
)
def test_items_keep_every_lead_in(form):
    text = form.format("The vendor shall:", "train its staff;", "help us with:", "audits; and", "delete data.", SECOND)
    assert read(text) == [
        "The vendor shall train its staff.",
        "The vendor shall help us with audits.",
        "The vendor shall delete data.",
        SECOND,
    ]


def test_a_whole_sentence_stays_a_requirement_beside_its_items():
    assert read("- Data is encrypted.\n  - at rest") == ["Data is encrypted.", "Data is encrypted: at rest."]


def test_tables_under_headings():
    table = "## {}\n\n| ID | Requirement |\n|--|--|\n| {} | {} |\n\n"
    text = (
        "# Checks\n\n" + table.format("Security", "1.1", FIRST) + table.format("Recovery", "1.10", r"A \| B is kept.")
    )
    assert read(text, "id", "category", "text") == [("1.1", "Security", FIRST), ("1.10", "Recovery", "A | B is kept.")]


def test_whatever_is_left_out_or_doubtful_is_named():
    result = imported(
        f"Use this for each new vendor.\n\n- {FIRST}\n- {FIRST}\n- It must:\n  - return data; or\n  - wipe it"
    )
    assert len(result.content.requirements) == 3
    either, around, repeats = result.warnings
    assert "line 6" in either and "one_of" in either
    assert "line 1" in around
    assert "line 4 (as line 3)" in repeats


def test_a_heading_that_states_something_and_heads_nothing_is_a_requirement():
    assert read(f"# Checks\n## {FIRST}\n## Recovery\n- {SECOND}") == [FIRST, SECOND]


def test_a_guessed_heading_gets_a_warning():
    assert imported(f"Security\n{FIRST}\n{SECOND}").warnings == ['Read as headings, not requirements: "Security".']


def test_one_question_under_two_headings_is_two_requirements():
    assert len(set(read(f"## Mail\n- {SECOND}\n## Files\n- {SECOND}", "id"))) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"R1: {FIRST}\nR1: {SECOND}", 'line 2: the id "R1" is used twice, first in line 1'),
        ("# Title\n", "no requirements"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(RulebookError, match=message):
        imported(text)


def test_a_note_under_an_entry_does_not_take_its_place():
    text = "- [ ] Audit right\n  - Note: ask the legal team first\n- [ ] ~~Insurance~~"
    assert read(text) == ["Audit right", "Insurance"]
    left_out, struck = sorted(imported(text).warnings)
    assert "ask the legal team" in left_out
    assert "line 3" in struck


def test_fragments_keep_the_name_that_they_stand_under():
    text = "- Subcontractors\n  - prior consent\n  - same terms"
    assert read(text) == ["Subcontractors: prior consent.", "Subcontractors: same terms."]


def test_a_numbered_heading_heads_its_decimals():
    assert read(f"1.\tSecurity\n1.1\t{FIRST}\n1.2\t{SECOND}", "id", "category") == [
        ("1.1", "Security"),
        ("1.2", "Security"),
    ]
