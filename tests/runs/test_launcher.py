"""On Windows, a virtual environment's `python.exe` only starts the real one as its child, and waits."""

import os
import shlex
import sys

import psutil
import pytest
from run_fakes import Obeying, subject, wait_until

from pursuant.runs.settings import RunSettings
from pursuant.runs.workers import WorkerLost, Workers

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The launcher here is a shell script.")


@pytest.fixture(autouse=True)
def launcher(tmp_path, monkeypatch):
    script = tmp_path / "python"
    script.write_text(f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@"\nexit $?\n')
    script.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(script))


def started(**settings):
    """Return workers, and the process behind the launcher."""
    workers = Workers.from_function(Obeying(), RunSettings(**settings))
    process = psutil.Process(int(workers(subject("first")).warnings[0]))
    assert process.parent().ppid() == os.getpid()
    return workers, process


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("order", "settings", "cause"),
    [("hang", {"most_seconds": 1}, "limit of 1 s"), ("eat", {"most_bytes": 100_000_000}, "limit of 0.1 GB")],
)
def test_the_limits_hold_behind_a_launcher(order, settings, cause):
    workers, process = started(**settings)
    with pytest.raises(WorkerLost, match=cause):
        workers(subject("bad", order))
    wait_until(lambda: has_ended(process))


def test_closing_ends_a_process_that_no_longer_listens():
    workers, process = started()
    process.suspend()
    workers.close()
    wait_until(lambda: has_ended(process))
