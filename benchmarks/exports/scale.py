"""Times `pursuant export` on 500 subjects by the requirements of ESRS, from a saved result.

python benchmarks/exports/scale.py DATA FOLDER [EXTENSION...]

One real report is judged. Each subject is a copy of that result under its own name, text and quotes included.
"""

import os
import sys
import time
from pathlib import Path

SUBJECTS = 500


def copy_of(result, name):
    """No two copies share a quote, so that no cache makes the work lighter than it would be."""

    def requoted(finding):
        evidence = [each.model_copy(update={"quote": f"{each.quote} {name}"}) for each in finding.evidence]
        return finding.model_copy(update={"evidence": evidence})

    return result.model_copy(update={"subject": name, "findings": list(map(requoted, result.findings))})


def write_result(data, path):
    import pursuant

    report = pursuant.audit(data / "samples" / "ct_reit_esg_2022.pdf", "esrs")
    (result,) = report.results
    results = [copy_of(result, f"report-{number:03}") for number in range(SUBJECTS)]
    report.model_copy(update={"results": results}).save(path)
    print(f"{SUBJECTS} subjects by {len(result.findings)} requirements", flush=True)


def time_export(result, output):
    command = [sys.executable, "-c", "from pursuant.cli import main; main()", "export", result, "-o", output]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    print(
        f"{result.name} ({result.stat().st_size / 1e6:.0f} MB) to "
        f"{output.name} ({output.stat().st_size / 1e6:.1f} MB): "
        f"{time.perf_counter() - started:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, "
        f"{usage.ru_maxrss / 1024:.0f} MB at most, exit status {os.waitstatus_to_exitcode(status)}"
    )


if __name__ == "__main__":
    from multiprocessing import Process

    data, folder = map(Path, sys.argv[1:3])
    folder.mkdir(parents=True, exist_ok=True)
    saved = folder / "result.json"
    if not saved.exists():
        # In a process of its own, so that its memory is not counted as the export's.
        writer = Process(target=write_result, args=(data, saved))
        writer.start()
        writer.join()
    for extension in sys.argv[3:] or ["xlsx"]:
        time_export(saved, folder / f"report.{extension}")
