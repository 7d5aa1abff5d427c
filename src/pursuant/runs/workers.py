"""Calls a function in other processes, which are stopped if a call hangs or eats memory.

They are plain subprocesses, for `multiprocessing` imports the caller's script again, and cannot start from a daemon
such as a Dask worker. On Windows, a virtual environment's `python.exe` is a launcher, and its child does the work.
"""

import os
import pickle
import subprocess
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any, Generic, Self, TypeVar

import psutil

from pursuant.errors import PursuantError, is_debugging
from pursuant.runs.settings import RunSettings

Given = TypeVar("Given")
Made = TypeVar("Made")

_CHECKS_A_SECOND = 5


class WorkerLost(Exception):
    """A call gave no answer. The message is the cause alone."""


class _Died(Exception):
    pass


class Workers(Generic[Given, Made]):
    """A process for each thread that calls at one time. A pickled copy starts its own, wherever it is."""

    def __init__(self, pickled_function: bytes, settings: RunSettings) -> None:
        self._function, self._settings = pickled_function, settings
        self._idle: list[_Worker] = []
        self._started: set[_Worker] = set()
        self._lock = Lock()
        self._kill_all = weakref.finalize(self, _kill_workers, self._started)

    @classmethod
    def from_function(cls, function: Callable[[Given], Made], settings: RunSettings) -> Self:
        return cls(pickle.dumps(function), settings)

    def __reduce__(self) -> tuple[type[Self], tuple[bytes, RunSettings]]:
        return type(self), (self._function, self._settings)

    def __call__(self, given: Given) -> Made:
        # A process can be killed through no fault of its subject, so that gets a second try.
        for afresh in (False, True):
            with suppress(_Died):
                made: Made = self._call(given, afresh)
                return made
        raise WorkerLost("it crashed the process that worked on it, twice. The file may be damaged, or memory short")

    def close(self) -> None:
        with self._lock:
            self._kill_all()

    def _call(self, given: Given, afresh: bool) -> Any:
        with self._lock:
            if not self._kill_all.alive:
                raise WorkerLost("the run was stopped")
            worker = self._idle.pop() if self._idle and not afresh else _Worker(self._settings)
            self._started.add(worker)
        try:
            reply = worker.call(self._function, given)
        except BaseException:
            worker.kill()
            raise
        self._idle.append(worker)
        if isinstance(reply, PursuantError):
            raise reply
        return reply


class _Worker:
    def __init__(self, settings: RunSettings) -> None:
        self._settings = settings
        self._bytes_at_rest = 0
        self._own_processes: list[psutil.Process] = []
        """The one that was started and, if that is a launcher, its child. Not the programs that a call starts."""
        self._stopped_for: str | None = None
        modules = os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
        try:
            self._process = subprocess.Popen(
                # -P: import nothing from a folder of documents.
                [sys.executable, "-P", "-m", "pursuant.runs.worker_main"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if is_debugging() else subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": modules, "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for the caller alone.
            )
        except OSError as error:
            raise PursuantError(f"A worker process could not be started ({error.strerror}).") from error

    def call(self, pickled_function: bytes, given: object) -> object:
        done, self._stopped_for = Event(), None
        try:
            if not self._own_processes:
                self._bytes_at_rest = self._exchange(pickled_function)
                self._own_processes = self._process_tree()
            Thread(target=self._watch, args=[done], daemon=True).start()
            return self._exchange(pickle.dumps(given))
        except (OSError, EOFError, pickle.UnpicklingError):
            raise (WorkerLost(self._stopped_for) if self._stopped_for else _Died()) from None
        finally:
            done.set()

    def kill(self) -> None:
        _kill_processes(self._process_tree())
        self._process.wait()
        for pipe in filter(None, [self._process.stdin, self._process.stdout]):
            with suppress(OSError):
                pipe.close()

    def _exchange(self, message: bytes) -> Any:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        pickle.dump(message, requests)
        requests.flush()
        return pickle.load(replies)

    def _process_tree(self) -> list[psutil.Process]:
        """List the process that was started and all its descendants, unless it has ended."""
        with suppress(psutil.NoSuchProcess):
            if self._process.poll() is None:  # Or its id may be another's by now.
                started = psutil.Process(self._process.pid)
                return [started, *started.children(recursive=True)]
        return []

    def _watch(self, done: Event) -> None:
        """Watch a call's time and memory. Count checks, so that sleep costs nothing. OCR has its own time limit."""
        settings, own, seconds = self._settings, self._own_processes, 0
        with suppress(psutil.Error):
            for check in count(1):
                if done.wait(1 / _CHECKS_A_SECOND):
                    return
                seconds += check % _CHECKS_A_SECOND == 0 and set(self._process_tree()) <= set(own)
                used = max((each.memory_info().rss for each in own), default=0) - self._bytes_at_rest
                if used > settings.most_bytes:
                    self._stopped_for = f"it needs more than the limit of {settings.most_bytes / 1e9:g} GB of memory"
                elif seconds >= settings.most_seconds:
                    self._stopped_for = f"it took longer than the limit of {settings.most_seconds} s. See --timeout"
                if self._stopped_for:
                    _kill_processes(self._process_tree())
                    return


def _kill_processes(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _kill_workers(workers: set[_Worker]) -> None:
    for worker in workers:
        worker.kill()
