"""The time and memory that the command takes for the AI Act, start-up included."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from acts import path_of, report

with tempfile.TemporaryDirectory() as folder:
    command = [Path(sys.executable).with_name("pursuant"), "compile", path_of("ai_act.xhtml"), "-o", f"{folder}/a.yaml"]
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    seconds = time.perf_counter() - started
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
report("time", f"{seconds:.1f} s, {used.ru_utime + used.ru_stime:.1f} s of CPU", seconds <= 10)
report("memory", f"{megabytes:.0f} MB", megabytes <= 500)
