import json

import pytest
import yaml

from pursuant.errors import RulebookError
from pursuant.rulebooks.importers import import_checklist


def insert(name):
    return f"{{{{ insert: param, {name} }}}}"


def statement(prose, **more):
    return [{"name": "statement", "prose": prose, **more}, {"name": "guidance", "prose": "Some advice."}]


LOGS = {
    "id": "lg-1",
    "title": "Logs",
    "props": [{"name": "label", "value": "LG-01", "class": "zero-padded"}, {"name": "label", "value": "LG-1"}],
    "links": [{"href": f"#{target}", "rel": "related"} for target in ("lg-1.1", "lg-2", "absent")],
    "params": [
        {"id": "period", "values": ["90 days"]},
        {"id": "who", "label": "roles"},
        {"id": "how", "select": {"how-many": "one-or-more", "choice": ["by mail", f" to {insert('who')} "]}},
    ],
    "parts": statement(
        "For each [system](#abc):",
        parts=[
            {
                "name": "item",
                "props": [{"name": "label", "value": "a."}],
                "prose": f"Keep logs {insert('period')} ; and",
            },
            {"name": "item", "props": [{"name": "label", "value": "b."}], "prose": f"Send them {insert('how')}."},
        ],
    ),
    "controls": [{"id": "lg-1.1", "title": "Review", "parts": statement(f"Have {insert('who')} read them.")}],
}
WITHDRAWN = {"id": "lg-2", "title": "Old", "props": [{"name": "status", "value": "withdrawn"}]}
CATALOG = {
    "catalog": {
        "metadata": {"title": "House controls", "version": "2"},
        "groups": [{"title": "Logging", "controls": [LOGS, WITHDRAWN]}],
    }
}
LIBRARY = """
name: House framework
version: 3
objects:
  framework:
    name: House framework
    requirement_nodes:
    - {urn: "urn:x:risk:req_node:h:1", assessable: false, ref_id: 1, name: Vendors, description: Vendors are managed.}
    - {urn: "urn:x:risk:req_node:h:1.10", parent_urn: "urn:x:risk:req_node:h:1", assessable: true, ref_id: 1.10,
       name: Register, description: A register is kept., implementation_groups: [basic]}
    - {urn: "urn:x:risk:req_node:h:2", parent_urn: "urn:x:risk:req_node:h:1", assessable: false,
       description: "The vendor shall:"}
    - {urn: "urn:x:risk:req_node:h:2a", parent_urn: "urn:x:risk:req_node:h:2", assessable: true, ref_id: a,
       description: report breaches;}
    - {urn: "urn:x:risk:req_node:h:3a", assessable: true, ref_id: a, name: Yearly audit, description: null}
"""


@pytest.mark.parametrize(("name", "dump"), [("c.json", json.dumps), ("c.yaml", yaml.safe_dump)])
def test_an_oscal_catalog(name, dump):
    imported = import_checklist(name, dump(CATALOG).encode())
    assert (imported.content.title, imported.content.edition) == ("House controls", "2")
    assert imported.content.model_dump(exclude_defaults=True)["requirements"] == [
        {
            "id": "lg-1",
            "text": "For each system: a. Keep logs 90 days; and "
            "b. Send them [one or more of: by mail; to [organization-defined roles]].",
            "title": "Logs",
            "category": "Logging",
            "citation": "LG-1",
            "references": [{"to": "lg-1.1"}],
            "aliases": ["oscal:lg-1"],
        },
        {
            "id": "lg-1.1",
            "text": "Have [organization-defined roles] read them.",
            "title": "Review",
            "category": "Logging",
            "parent": "lg-1",
            "aliases": ["oscal:lg-1.1"],
        },
    ]
    assert "1 group, 1 control and 1 enhancement" in imported.notes[0]
    assert "withdrawn: lg-2" in imported.notes[-1]


def test_a_parameter_that_inserts_itself_ends():
    control = {"id": "a", "params": [{"id": "p", "values": [insert("p")]}], "parts": statement(f"Do {insert('p')}.")}
    content = import_checklist("c.json", json.dumps({"catalog": {"controls": [control]}}).encode()).content
    assert content.requirements[0].text == "Do [p]."


def test_a_ciso_assistant_library():
    content = import_checklist("library.yaml", LIBRARY.encode()).content
    register, breaches, audit = content.requirements
    assert (content.title, content.version) == ("House framework", "3")
    assert (register.id, register.title, register.category) == ("1.10", "Register", "Vendors")
    assert (register.context, register.attributes) == ("Vendors are managed.", {"implementation_groups": ["basic"]})
    assert register.aliases == ["ciso-assistant:urn:x:risk:req_node:h:1.10"]
    assert (breaches.id, breaches.text, breaches.category) == ("2a", "The vendor shall report breaches.", "Vendors")
    assert (audit.id, audit.text) == ("3a", "Yearly audit")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{\n"catalog": ', "a.json, line 2: not valid JSON"),
        ("a.json", "[1]", "neither an OSCAL catalog"),
        ("a.json", '{"profile": {}}', "profile only selects controls"),
        ("a.json", '{"catalog": {"controls": [{"title": "x"}]}}', "at catalog/controls/0/id: Field required"),
        ("a.json", '{"catalog": {}}', "no requirements"),
        ("a.json", "[" * 100_000, "nested over the limit"),
        ("a.yaml", "[" * 200 + "]" * 200, "nested over the limit"),
        ("a.yaml", "a: b: c", "line 1: not valid YAML"),
        ("a.yaml", "format: 1\nid: x", "a rulebook already"),
        ("a.yaml", "objects:\n  threats: []", "holds no framework"),
        ("a.yaml", "objects:\n  framework:\n    requirement_nodes:\n    - name: x", 'line 4: "urn" is missing'),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_catalog(name, text, message):
    with pytest.raises(RulebookError, match=message):
        import_checklist(name, text.encode())
