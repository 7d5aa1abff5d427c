"""Compiles Article 28 of the GDPR, audits a real agreement with it, and prints the findings to be read."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from acts import data_folder, path_of

from pursuant.rulebooks.loading import load_rulebook


def pursuant(*arguments: object) -> str:
    command = [Path(sys.executable).with_name("pursuant"), *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


with tempfile.TemporaryDirectory() as folder:
    rulebook = Path(folder, "article-28.yaml")
    pursuant("compile", path_of("gdpr.oj-new.xhtml"), "--articles", 28, "-o", rulebook)
    printed = pursuant("audit", data_folder() / "samples" / "commonpaper_dpa.docx", "-r", rulebook, "--format", "json")
    requirements = {requirement.id: requirement for requirement in load_rulebook(rulebook).requirements}
for finding in json.loads(printed)["results"][0]["findings"]:
    requirement = requirements[finding["requirement"]]
    print(f"{requirement.id} ({requirement.kind}) {requirement.title}\n  {finding['verdict']}, {finding['confidence']}")
    for evidence in finding["evidence"][:2]:
        print(f"  {evidence['role']}: {evidence['quote'][:200]}")
