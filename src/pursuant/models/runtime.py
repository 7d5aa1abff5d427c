"""Runs ONNX models: one text a call, and one call a core."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

Item = TypeVar("Item", bound=Hashable)
Output = TypeVar("Output")

_MOST_THREADS = 8
_threads: ContextVar[int | None] = ContextVar("threads", default=None)


def open_session(model: Path | bytes) -> Any:
    # Its official builds report to Microsoft, unless they are told otherwise before they start.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # For Windows builds that do not read the variable.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # It would keep a plan, and its memory, for each length of text.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def in_parallel(function: Callable[[Item], Output], items: Iterable[Item]) -> dict[Item, Output]:
    """Apply the function once to each distinct item."""
    distinct = list(dict.fromkeys(items))
    with ThreadPoolExecutor(min(_threads.get() or usable_cores(), _MOST_THREADS)) as pool:
        return dict(zip(distinct, pool.map(function, distinct), strict=True))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def encoding_threads(count: int) -> Iterator[None]:
    """Limit the threads of the models that the calling thread runs meanwhile."""
    token = _threads.set(count)
    try:
        yield
    finally:
        _threads.reset(token)
