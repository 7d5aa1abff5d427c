"""Counts the gaps that a redline closes, by auditing the written Word file with all changes accepted.

    python benchmarks/redlines/closing.py RULEBOOK FILE... [--llm SPEC [--local-judge]] [--out FOLDER]

Each file is first saved as Word. The folder gets the redlines, the cover notes, and the edits for `sendable.py`.
With `--llm batch:FOLDER`, answer the request files and run it again, for as long as it exits with status 3.
"""

import argparse
import json
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from word_copy import word_copy

from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.llm.settings import LlmSettings
from pursuant.redlines.negotiation import AwaitingAnswers
from pursuant.redlines.placement import next_number
from pursuant.redlines.splices import block_at, runs_of
from pursuant.redlines.wording import marked
from pursuant.rulebooks.loading import load_rulebook
from pursuant.service.listener import Listener
from pursuant.service.llm import open_llm
from pursuant.service.redlines import negotiation_of, prepare_redline, render_redline
from pursuant.service.running import build_task


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulebook")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--llm", help="the model that judges and drafts")
    parser.add_argument("--local-judge", action="store_true", help="the model only drafts, in one round of calls")
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    rulebook, total = load_rulebook(arguments.rulebook), Counter()
    with open_llm(LlmSettings(arguments.llm) if arguments.llm else None, Listener(say=print)) as client:
        task = build_task(rulebook, AuditSettings(), None if arguments.local_judge else client)
        for path in arguments.files:
            with suppress(AwaitingAnswers):
                total.update(count_closed(path, rulebook, task, client, arguments.out))
        if client and client.pending:
            sys.exit(3)
    print(f"All: {dict(total)}; share closed {total['closed'] / max(total['gaps'], 1):.2f}")


def count_closed(path, rulebook, task, client, out):
    source = word_copy(path)
    subject = Subject(source.name, (source,))
    # An earlier file that waits for its answers does not hold this one up.
    waiting = client.tally.waiting if client else 0
    negotiation = negotiation_of(
        rulebook,
        subject,
        task(subject),
        lambda: task,
        is_waiting=lambda: bool(client) and client.tally.waiting > waiting,
    )
    redline = prepare_redline(negotiation, client=client)
    content = render_redline(negotiation, redline)
    before = {each.requirement for each in negotiation.result.gaps}
    after = {each.requirement for each in task(replace(subject, sources=(Source(source.name, content),))).gaps}
    negotiation.require_answers()
    counts = Counter(gaps=len(before), closed=len(before - after), opened=len(after - before))
    counts["comment only"] = sum(bool(edit.problem) for edit in redline.live)
    counts["open and not told"] = len(after - {each.requirement for each in redline.remaining})
    print(f"{path.name}: {dict(counts)}; open: {', '.join(sorted(after)) or 'none'}", flush=True)
    if out:
        out.mkdir(parents=True, exist_ok=True)
        stem = out / f"{rulebook.content.id}-{path.stem}"
        Path(f"{stem}.redline.docx").write_bytes(content)
        Path(f"{stem}.note.docx").write_bytes(render_redline(negotiation, redline, "note"))
        lines = [json.dumps(each, ensure_ascii=False) + "\n" for each in shown_edits(negotiation, redline, stem)]
        Path(f"{stem}.edits.jsonl").write_text("".join(lines), encoding="utf-8")
    return counts


def shown_edits(negotiation, redline, stem):
    """Yield each edit in its paragraph, without the method that drafted it or the judge's opinion of it."""
    positions = {each.id: each.text for each in negotiation.rulebook.requirements}
    for edit in redline.live:
        changes = []
        for change in edit.changes:
            document = negotiation.document(change.file)
            block = block_at(document, change.start - (change.like is not None))
            before, after = document.text[block.start : change.start], document.text[change.end : block.end]
            joint = "" if change.like is None else f"\n{next_number(document, change.like, 1)} "
            changes.append({"place": change.clause, "text": before + joint + marked(runs_of(change)) + after})
        name = f"{stem.name}/{edit.requirement}"
        yield {"id": name, "position": positions[edit.requirement], "changes": changes, "comment": edit.comment}


if __name__ == "__main__":
    main()
