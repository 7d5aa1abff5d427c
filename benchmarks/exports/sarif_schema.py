"""Validates SARIF output against the OASIS schema, for documents of every format.

python benchmarks/exports/sarif_schema.py DATA
"""

import json
import sys
from pathlib import Path

import jsonschema

import pursuant
from pursuant.findings import Decision
from pursuant.reports import formats

SAMPLES = [
    "commonpaper_dpa.docx",
    "commonpaper_dpa.md",
    "dropbox_terms_german.txt",
    "opencollective_terms_2024-04.html",
]

if __name__ == "__main__":
    data = Path(sys.argv[1])
    schema = data / "interchange" / "sarif-schema-2.1.0.json"
    # The schema itself stands for a file that cannot be read.
    report = pursuant.audit([*(data / "samples" / name for name in SAMPLES), schema], "gdpr-dpa")
    findings, gap = report.results[0].findings, report.results[0].gaps[0]
    accepted = Decision(action="accept_risk", verdict=gap.verdict, gap=True, reviewer="benchmark", time="2026-01-01")
    findings[findings.index(gap)] = gap.model_copy(update={"decision": accepted})
    log = json.loads(formats.render(report, "sarif"))
    jsonschema.validate(log, json.loads(schema.read_bytes()), format_checker=jsonschema.FormatChecker())
    print(f"Valid, with {len(log['runs'][0]['results'])} results.")
