"""The provisions of every act, in every form, against the counts that come with the data."""

import json
from collections import Counter

from acts import path_of, report

from pursuant.documents.reading import load_source
from pursuant.regulation.compiling import read_act
from pursuant.rulebooks.importers import Choices, import_checklist

CONSOLIDATED = {"chapter": 11, "article": 99, "paragraph": 372, "recital": 0}
GDPR_FORMS = ["oj-new.xhtml", "oj-old.html", "formex.xml", "akn.xml", "pdf", "from-pdf.txt", "fr.xhtml"]
EXPECTED = {
    **{f"gdpr.{form}": CONSOLIDATED | {"recital": 173} for form in GDPR_FORMS},
    "gdpr.consolidated.html": CONSOLIDATED,
    "gdpr.consolidated.formex.xml": CONSOLIDATED,
    "ai_act.xhtml": {"chapter": 13, "article": 113, "recital": 180, "annex": 13},
    "dora.xhtml": {"chapter": 9, "article": 64, "recital": 106},
    "hipaa-164.ecfr.html": {"§": 39},
    "cfr-title1.ecfr.xml": {"§": 288},
    "ccpa.pdf": {"§": 45},  # The entries of its own table of contents.
    "esrs.md": {"requirement": 82},
}

for name, expected in EXPECTED.items():
    counts = Counter(node.word for node in read_act([load_source(path_of(name))]).nodes)
    found = {word: counts[word] for word in expected}
    report(name, found, found == expected)

# A catalog of controls is no act, and goes through `rulebook import`.
catalog = path_of("nist-800-53r5-privacy.oscal.json")
controls = import_checklist(catalog.name, catalog.read_bytes(), Choices((), None, {})).content.requirements
enhancements = sum("." in control.id for control in controls)
found = {"families": len({control.category for control in controls}), "controls": len(controls) - enhancements}
found["enhancements"] = enhancements
report(catalog.name, json.dumps(found), list(found.values()) == [16, 81, 21])
