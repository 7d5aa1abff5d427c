"""Times the redline of a 50-page Word file once it is judged, in CPU seconds.

    python benchmarks/redlines/speed.py RULEBOOK FILE

The file is repeated until it has 50 pages of 500 words. The caches start empty, and the audit fills them.
"""

import os
import resource
import sys
import tempfile
import time
from pathlib import Path

from word_copy import word_copy

from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Subject
from pursuant.documents.reading import read_document
from pursuant.folders import HOME_VARIABLE
from pursuant.models.hub import models_folder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.service.redlines import negotiation_of, prepare_redline, render_redline
from pursuant.service.running import build_task

WORDS = 50 * 500


def main(name: str, path: Path) -> None:
    source = word_copy(path, -(-WORDS // len(read_document(word_copy(path)).text.split())))
    rulebook, subject = load_rulebook(name), Subject(source.name, (source,))
    task = build_task(rulebook, AuditSettings())
    result = task(subject)
    started = time.process_time()
    redline = prepare_redline(negotiation_of(rulebook, subject, result, lambda: task))
    checked = time.process_time()
    render_redline(negotiation_of(rulebook, subject, result, lambda: task), redline)
    print(f"{len(result.documents[0].text.split()):,} words, {len(redline.live)} edits")
    print(f"Drafting and checking: {checked - started:.1f} s. Writing: {time.process_time() - checked:.1f} s.")
    print(f"Peak memory, with the audit: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    models = models_folder()
    with tempfile.TemporaryDirectory() as os.environ[HOME_VARIABLE]:
        models_folder().parent.mkdir(parents=True, exist_ok=True)
        models_folder().symlink_to(models)
        main(sys.argv[1], Path(sys.argv[2]))
