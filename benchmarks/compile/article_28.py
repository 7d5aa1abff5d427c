"""Compiles Article 28 of the GDPR, audits a real agreement with it, and scores its 17 duties and prohibitions."""

import subprocess
import sys
import tempfile
from pathlib import Path

from acts import data_folder, path_of, report

import pursuant
from pursuant.rulebooks.loading import load_rulebook

# Model-labelled. The agreement meets the other rules, or its silence on them is no gap.
GAPS = {
    "art-28-3-a-r3": "It need not say beforehand that a law makes it process.",
    "art-28-3-b-r1": "Nothing binds its staff to confidentiality.",
    "art-28-3-c-r1": "It points to a security policy, and promises no measures.",
    "art-28-3-h-r1": "Audits are confined to reports and questionnaires.",
    "art-28-3-r2": "It reports instructions that it cannot follow, and not those that it thinks unlawful.",
}

with tempfile.TemporaryDirectory() as folder:
    rulebook = Path(folder, "article-28.yaml")
    arguments = ["compile", path_of("gdpr.oj-new.xhtml"), "--articles", "28", "-o", rulebook]
    subprocess.run([Path(sys.executable).with_name("pursuant"), *arguments], check=True, capture_output=True)
    binding = {each.id for each in load_rulebook(rulebook).requirements if each.kind in {"duty", "prohibition"}}
    findings = pursuant.audit(data_folder() / "samples" / "commonpaper_dpa.docx", rulebook).results[0].findings
wrong = [each for each in findings if each.requirement in binding and each.gap != (each.requirement in GAPS)]
for finding in wrong:
    print(f"{finding.requirement}: {finding.verdict}, {finding.confidence}. {GAPS.get(finding.requirement, 'No gap.')}")
report("Same answer on whether it is a gap", f"{len(binding) - len(wrong)} of {len(binding)}", len(wrong) <= 1)
