import json

import pytest
import yaml

from pursuant.graph.graph import RequirementGraph
from pursuant.models.encoder import LazyEncoder
from pursuant.rulebooks.schema import RulebookFile

RULES = [
    {"id": "breach", "category": "Incidents", "text": "The vendor tells us of a data breach within 48 hours."},
    {"id": "forensics", "category": "Incidents", "text": "The vendor keeps logs and investigates the root cause."},
    {"id": "invoices", "category": "Money", "text": "Invoices are payable after 30 days."},
    {"id": "prices", "category": "Money", "text": "Prices rise no more than once a year."},
    {"id": "courts", "category": "Disputes", "text": "The courts of Ireland decide disputes."},
    {"id": "mediation", "category": "Disputes", "text": "The parties try mediation first."},
]
# In-house words, which only labels can tie to a requirement.
JARGON = {"breach": "amber flag", "forensics": "blue folder", "invoices": "green slip", "courts": "grey tower"}
PLACES = ["Oslo", "Lima", "Accra", "Perth", "Kyoto", "Quebec", "Porto", "Tunis", "Delhi"]


@pytest.fixture
def rules():
    return [dict(rule) for rule in RULES]


@pytest.fixture
def write_rulebook(tmp_path):
    def write(requirements, **fields):
        path = tmp_path / "house.yaml"
        path.write_text(yaml.safe_dump({"format": 1, "id": "house", "requirements": requirements, **fields}))
        return path

    return write


@pytest.fixture
def graph_of():
    def build(requirements, **fields):
        content = RulebookFile(format=1, id="house", requirements=requirements, **fields)
        return RequirementGraph.from_rulebook(content, LazyEncoder())

    return build


@pytest.fixture
def write_labelled(tmp_path):
    """Each document is a list of (text, the segment's fields)."""

    def write(documents):
        lines = []
        for number, passages in enumerate(documents):
            text, segments = "", []
            for passage, fields in passages:
                segments.append({"start": len(text), "end": len(text) + len(passage), **fields})
                text += f"{passage}\n\n"
            lines.append(json.dumps({"id": f"document-{number}", "text": text, "segments": segments}))
        path = tmp_path / "documents.jsonl"
        path.write_text("\n".join(lines))
        return path

    return write


@pytest.fixture
def jargon_data(write_labelled):
    return write_labelled(
        [(f"The office in {place} uses the {words}.", {"labels": [label]}) for label, words in JARGON.items()]
        for place in PLACES
    )
