import io
from itertools import count
from typing import Literal, get_args, get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from pursuant.errors import RulebookError
from pursuant.rulebooks.excel_export import export_workbook
from pursuant.rulebooks.importers import import_checklist
from pursuant.rulebooks.importers.layout import forms, is_model, label
from pursuant.rulebooks.importers.notation import read_cell, write_cell
from pursuant.rulebooks.loading import builtin_names, load_rulebook
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.saving import save
from pursuant.rulebooks.schema import ExamplesFile, Requirement, RulebookFile

FULL = {
    "format": 1,
    "id": "house",
    "version": "1.10",
    "description": "Two\n\nparagraphs.",
    "document_type": {"name": "contract", "terms": ["agreement", "terms, conditions"]},
    "parties": {"vendor": ["Vendor", "Service Provider"]},
    "scoped_out": {"odd": "Not ours: see the memo; page 2."},
    "graph": {"multipliers": {"category": 0.25}, "neighbours": 3, "alpha": 0.1},
    "requirements": [
        {
            "id": "1.10",
            "text": "The vendor shall:",
            "severity": "high",
            "provision": "art-1",
            "condition": {"all": ["there is a breach", "it is ours"]},
            "references": ["art-1", {"to": "odd", "type": "lifts"}],
            "elements": ["cause", {"name": "remedy", "terms": ["fix", "make good"]}],
            "limits": [{"max": "48 hours", "required": False}],
            "cues": [["without delay", "promptly"], ["may"]],
            "house": False,
            "attributes": {"owner": ["Legal", "IT"]},
            "aliases": ["oscal:ir-6", "dpa:PO1"],
            "examples": {"satisfied": ["We tell you;\nat once.", "=1+1"], "unrelated": ["- A breach of warranty."]},
        },
        {
            "id": "odd",
            "text": '=HYPERLINK("x")',
            "title": "JSON: 1",
            "question": "A bell \x07, a return\r here and _x0041_.",
            "condition": {"any": ["a", {"all": ["b; c", "d"]}]},
            "context": "all: of it",
            "aliases": ["has, a comma"],
        },
    ],
    "provisions": [{"id": "art-1", "type": "article", "number": "01", "text": "Long 😀 text. " * 6000 + "End."}],
    "premises": [{"id": "p", "term": "breach", "text": "#N/A", "provision": "art-1"}],
}
EXAMPLES = {
    "format": 1,
    "requirements": ["1.10"],
    "examples": [{"text": "We report it.", "heading": "2.", "partial": ["1.10"], "violated": ["odd"]}, {"text": "Hi."}],
}


@pytest.fixture
def rulebook(tmp_path):
    save(RulebookFile.model_validate(FULL), tmp_path / "house.yaml")
    save(ExamplesFile.model_validate(EXAMPLES), tmp_path / "house.examples.plain.yaml")
    return load_rulebook(tmp_path / "house.yaml")


@pytest.fixture
def workbook(rulebook):
    return load_workbook(io.BytesIO(export_workbook(rulebook)))


def cell(workbook, sheet, row, name):
    return workbook[sheet].cell(row, [cell.value for cell in workbook[sheet][1]].index(name) + 1)


def reimport(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return import_checklist("edited.xlsx", file.getvalue())


def test_nothing_is_lost(rulebook, tmp_path):
    imported = import_checklist("house.xlsx", export_workbook(rulebook))
    written = imported.save(tmp_path / "again.yaml")
    again = load_rulebook(written[0])
    assert (again.content, again.example_sets) == (rulebook.content, rulebook.example_sets)
    assert written[1].name == "again.examples.plain.yaml"
    assert not imported.warnings


def filled(annotation, numbers, within=(), default=None):
    """A value in which every field, at every depth, differs from its default."""
    form = [form for form in forms(annotation) if form not in within][-1]
    if is_model(form):
        fields = form.model_fields.items()
        return {name: filled(field.annotation, numbers, (*within, form), field.default) for name, field in fields}
    if get_origin(form) is list:
        return [filled(get_args(form)[0], numbers, within) for _ in range(2)]
    if get_origin(form) is dict:
        return {filled(str, numbers): filled(get_args(form)[1], numbers, within) for _ in range(2)}
    if get_origin(form) is Literal:
        return next(value for value in get_args(form) if value != default)
    # A period is valid wherever text is, limits included.
    return {str: f"{next(numbers)} hours", bool: not default, int: 1, float: 0.25}[form]


def test_every_field_of_the_schema_comes_back(tmp_path):
    numbers = count(2)
    content, examples = (model.model_validate(filled(model, numbers)) for model in (RulebookFile, ExamplesFile))
    save(content, tmp_path / "all.yaml")
    save(examples, tmp_path / "all.examples.yaml")
    imported = import_checklist("all.xlsx", export_workbook(Rulebook(content, [], [tmp_path / "all.yaml"])))
    assert (imported.content, imported.examples) == (content, {"": examples})


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_comes_back_with_its_head_keys(cli, tmp_path, name):
    assert cli("rulebook", "export", name, "-o", tmp_path / "out.xlsx").returncode == 0
    assert cli("rulebook", "import", tmp_path / "out.xlsx", "-o", tmp_path / "mine.yaml").returncode == 0
    built_in, mine = load_rulebook(name), load_rulebook(tmp_path / "mine.yaml")
    assert (mine.content, mine.example_sets) == (built_in.content, built_in.example_sets)
    assert [*map(mine.head_key, mine.requirements)] == [*map(built_in.head_key, built_in.requirements)]


def test_what_a_rulebook_extends_is_named_and_still_inherited_from(rulebook, tmp_path):
    (tmp_path / "more.yaml").write_text(
        "format: 1\nid: more\nextends: house.yaml\nrequirements: [{id: soon, text: In a day., tightens: '1.10'}]"
    )
    more = load_rulebook(tmp_path / "more.yaml")
    imported = import_checklist("more.xlsx", export_workbook(more))
    assert [requirement.id for requirement in imported.content.requirements] == ["soon"]
    assert "severity" not in imported.content.requirements[0].model_fields_set
    assert load_rulebook(imported.save(tmp_path / "again.yaml")[0]).content == more.content


def test_the_main_sheet_is_readable_and_holds_only_text(workbook):
    names = [cell.value for cell in workbook.worksheets[0][1]]
    assert set(names) == {label(field) for field in Requirement.model_fields} - {"Examples"}
    shown = {name: cell(workbook, "Requirements", 2, name).value for name in names}
    assert shown["Limits"] == "max: 48 hours | required: no"
    assert shown["Elements"] == "cause\nremedy | terms: fix; make good"
    assert shown["References"] == "art-1\nodd | type: lifts"
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row if cell.value} == {"s"}


def test_rows_are_tall_enough_for_their_text(workbook):
    assert workbook["Requirements"].row_dimensions[2].height >= 2 * 15


def test_export_says_that_learned_weights_stay_behind(cli, rulebook, tmp_path):
    (tmp_path / "house.weights.npz").touch()
    assert "holds no weights" in cli("rulebook", "export", rulebook.paths[0], "-o", tmp_path / "a.xlsx").stderr


def test_a_lawyers_edits(workbook):
    cell(workbook, "Requirements", 2, "Severity").value = "Low"
    cell(workbook, "Requirements", 2, "References").value = None
    cell(workbook, "Requirements", 4, "Text").value = "The vendor insures itself."
    workbook["Requirements"].delete_rows(3)
    workbook["Requirements"]["BA1"], workbook["Requirements"]["BA2"] = "My notes", "Ask Bo"
    workbook["Requirements"].insert_rows(1)
    workbook["Requirements"]["A1"] = "Draft 2"
    next(row for row in workbook["Rulebook"] if row[0].value == "Scoped out")[1].value = None
    imported = reimport(workbook)
    first, added = imported.content.requirements
    assert (first.severity, first.references) == ("low", [])
    assert added.id.startswith("vendor-insures-itself")
    assert imported.examples["plain"].examples[0].requirement_ids == ["1.10"]
    assert '"My notes"' in imported.warnings[0]
    assert "left out: odd" in imported.warnings[1]


@pytest.mark.parametrize(
    ("sheet", "name", "value", "message"),
    [
        ("Requirements", "Severity", "urgent", "\"urgent\" in \"Severity\" should be 'low', 'medium' or 'high'"),
        ("Requirements", "Text", None, '"Text" is empty'),
        ("Requirements", "References", "art-2", 'no requirement or provision has the id "art-2"'),
        ("Requirements", "Limits", "48 hours", 'in "Limits", .*name: value'),
        ("Examples", "Set", "../x", "names a file"),
        ("Examples", "Satisfied", "1.10", "names a requirement twice"),
        ("Own examples", "Verdict", "fine", "needs a requirement, a text and a verdict"),
        ("Rulebook", "Value", "2", "format 2 is from a newer Pursuant"),
    ],
)
def test_a_bad_edit_is_named_with_its_sheet_and_row(workbook, sheet, name, value, message):
    cell(workbook, sheet, 2, name).value = value
    with pytest.raises(RulebookError, match=f'edited.xlsx, sheet "{sheet}", row 2: .*{message}'):
        reimport(workbook)


awkward = (
    st.lists(st.sampled_from([*"a:;,|\n\r\x00 ", "all", "terms", "JSON: ", "_x000D_"])).map("".join).filter(str.strip)
)
several = st.lists(awkward, max_size=2)


@settings(max_examples=100, deadline=None, database=None, derandomize=True)
@given(awkward, several, st.dictionaries(awkward, several, max_size=2))
def test_any_value_survives_its_cell(text, texts, attributes):
    values = {"text": text, "condition": text, "aliases": texts, "cues": [texts], "attributes": attributes}
    requirement = Requirement(id="a", elements=[{"name": text, "terms": texts}], **values)
    dumped = requirement.model_dump(mode="json", exclude_defaults=True)
    cells = {field: write_cell(value, Requirement, field) for field, value in dumped.items()}
    assert Requirement(**{field: read_cell(cell, Requirement, field) for field, cell in cells.items()}) == requirement


def test_export_refuses_another_extension_and_an_existing_file(cli, tmp_path):
    (tmp_path / "mine.xlsx").write_text("my edits")
    assert "End its name in .xlsx" in cli("rulebook", "export", "nda", "-o", tmp_path / "a.csv").stderr
    assert "--force" in cli("rulebook", "export", "nda", "-o", tmp_path / "mine.xlsx").stderr
    assert (tmp_path / "mine.xlsx").read_text() == "my edits"
