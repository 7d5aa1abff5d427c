"""A task that misbehaves on request, and the command as a process of its own. Workers import this by name."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from pursuant.documents.document import Source, Subject
from pursuant.errors import PursuantError
from pursuant.findings import Report, Result, RulebookSummary

COMMAND = [sys.executable, "-c", "from pursuant.cli import main; main()"]


def pursuant(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "timeout": 240} | options
    return subprocess.run([*COMMAND, *map(str, arguments)], check=False, **options)


def subject(name, order=""):
    return Subject(name, (Source(f"{name}.txt", order.encode()),))


def latest_report(workspace, review=None):
    # Imported here, so that the workers of other tests start quickly.
    from pursuant.workspace.results import report_of
    from pursuant.workspace.reviews import named_review
    from pursuant.workspace.subjects import all_subjects

    return report_of(workspace, all_subjects(workspace, named_review(workspace, review).id))


def json_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def wait_until(condition, seconds=120):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)


def obey(order):
    verb, _, rest = order.partition(" ")
    if verb == "crash" or (verb == "crash-once" and not Path(rest).exists()):
        if rest:
            Path(rest).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    if verb == "hang":
        if rest:
            Path(rest).write_text(str(os.getpid()))
        time.sleep(600)
    if verb == "eat":
        held = b"x" * 200_000_000
        time.sleep(len(held))
    if verb == "print":
        print("noise", flush=True)
    if verb == "raise":
        raise IndexError("off by one")
    if verb == "refuse":
        raise PursuantError("No subject can be judged.")


def obeying_reader(source):
    obey(source.data.decode())
    return source


class Obeying:
    """Does what a subject's text says, and gives as a warning the process that it ran in."""

    header = Report(rulebook=RulebookSummary(id="fake", version="1", title="Fake"), judge="fake")
    asks_llm = False

    def __call__(self, subject):
        source = subject.sources[0]
        obey(source.data.decode())
        return Result(
            subject=subject.name, warnings=[str(os.getpid())], errors=filter(None, [source.error]), findings=[]
        )

    def failed(self, subject, errors):
        return Result(subject=subject, errors=errors, findings=[])
