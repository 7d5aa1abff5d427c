"""Single edits to agreements that meet every duty. Usage: python benchmarks/audit/edits.py DATA

The agreements and edits in `contrast/` are model-written and model-labelled, by a model that saw only the rulebook.
`a` to `e` were read while the rules were written, as were those in DATA. `f` was not.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.files import read_json_lines
from pursuant.rulebooks.loading import load_rulebook

OWN = Path(__file__).parent / "contrast"
GROUPS = {"DATA": [Path(sys.argv[1], "contrast")]}
GROUPS |= {", ".join(names): [OWN / name for name in names] for names in ("abcde", "f")}
rulebook = load_rulebook("gdpr-dpa")
auditor = Auditor.from_settings(rulebook, AuditSettings())


def verdict(text: str, label: str) -> str:
    findings = auditor(Subject("dpa.md", (Source("dpa.md", text.encode()),))).findings
    found = next(f for f, each in zip(findings, rulebook.requirements, strict=True) if f"dpa:{label}" in each.aliases)
    return "violated" if found.verdict == "partial" else found.verdict


for title, folders in GROUPS.items():
    outcomes = defaultdict(list)
    for folder in folders:
        agreement = (folder / "dpa.md").read_text(encoding="utf-8")
        for _, edit in read_json_lines(folder / "dpa_edits.jsonl"):
            is_right = verdict(agreement.replace(edit["old"], edit["new"]), edit["label"]) == edit["expect"]
            outcomes["all"].append(is_right)
            outcomes[edit["expect"]].append(is_right)
    print(title, *(f"{name} {fmean(own):.3f} of {len(own)}" for name, own in sorted(outcomes.items())), sep=" | ")
