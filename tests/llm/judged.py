"""A small rulebook, and a stand-in model that answers by looking for given words in the prompt."""

import re

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.models.encoder import LazyEncoder
from pursuant.models.heads import load_heads
from pursuant.rulebooks.loading import load_rulebook
from pursuant.scoring.ranking import Ranker

RULES = """\
format: 1
id: house
requirements:
  - {id: breach, text: The vendor reports a data breach within 48 hours.}
  - {id: audit, text: The vendor allows audits of its premises., question: "May we audit?"}
  - {id: penalty, text: The contract must not impose penalties., kind: prohibition, on_silence: fine}
"""
LABELS = {"R1": "breach", "R2": "audit", "R3": "penalty"}
BREACH = "The Vendor shall report each data breach within 24 hours."
AUDIT = "The Vendor shall allow audits of its premises."


def rulebook_file(folder, text=RULES):
    (folder / "house.yaml").write_text(text)
    return folder / "house.yaml"


def audit(folder, client, *texts, mode="all", rules=RULES):
    """The findings by requirement, for one subject of these documents."""
    sources = tuple(Source(f"private/file-{number}.txt", text.encode()) for number, text in enumerate(texts, 1))
    rulebook = load_rulebook(rulebook_file(folder, rules) if "\n" in rules else rules)
    ranker = Ranker(rulebook, load_heads(rulebook, LazyEncoder()), LazyEncoder())
    result = Auditor.from_ranker(ranker, AuditSettings(llm_mode=mode), client)(Subject("private", sources))
    return {finding.requirement: finding for finding in result.findings}


def filler(count):
    return [f"Crate number {number} of the spring delivery is painted green at the depot." for number in range(count)]


def asked(request):
    return request.schema["properties"]["findings"]["items"]["properties"]["requirement"]["enum"]


def shown(request):
    return {int(number): text for number, text in re.findall(r"(?m)^\[(\d+)\] (.*)", request.user)}


def model(**says):
    """For a requirement's id: fields of its finding, with words in place of passage numbers.

    Where no passage shown has any of the words, the requirement is unaddressed.
    """

    def answer(request):
        return {"findings": [finding(label, shown(request)) for label in asked(request)]}

    def finding(label, passages):
        own = says.get(LABELS.get(label), {})
        roles = {
            role: [number for number, text in passages.items() if own.get(role) and own[role] in text]
            for role in ("supports", "limits", "contradicts")
        }
        silent = {"requirement": label, "reason": "So it reads.", "verdict": "unaddressed", "confidence": 90}
        return silent | {"missing_document": ""} | (own if any(roles.values()) else {}) | roles

    return answer


def satisfied(words, **more):
    return {"verdict": "satisfied", "supports": words, **more}
