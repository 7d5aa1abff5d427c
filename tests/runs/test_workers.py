import io
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psutil
import pytest
from documents.pdf_files import Pdf
from run_fakes import Obeying, obeying_reader, subject, wait_until

from pursuant.documents.document import Source, Subject
from pursuant.errors import PursuantError
from pursuant.runs import isolated_reading
from pursuant.runs.running import run
from pursuant.runs.settings import RunSettings


def judged(*orders, **settings):
    subjects = [subject(str(number), order) for number, order in enumerate(orders)]
    return list(run(Obeying(), subjects, RunSettings(**settings)))


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_few_small_subjects_start_no_process():
    assert {result.warnings[0] for result in judged("", "", "")} == {str(os.getpid())}


def test_many_subjects_go_to_workers_unasked_and_come_back_in_order_even_from_a_thread():
    results = ThreadPoolExecutor().submit(judged, *["print"] * 100).result()
    assert [result.subject for result in results] == list(map(str, range(100)))
    workers = {int(result.warnings[0]) for result in results}
    assert os.getpid() not in workers and all(map(is_gone, workers))


@pytest.mark.parametrize(
    ("order", "settings", "cause"),
    [
        ("crash", {}, "crashed"),
        ("hang", {"most_seconds": 1}, "limit of 1 s"),
        ("eat", {"most_bytes": 100_000_000}, "limit of 0.1 GB"),
        ("raise", {}, "IndexError: off by one"),
    ],
)
def test_a_bad_subject_costs_only_itself(order, settings, cause):
    first, bad, *rest = judged("", order, "", "", jobs=2, **settings)
    assert cause in bad.errors[0] and bad.errors[0].startswith("1: ")
    assert not any(result.errors for result in [first, *rest])


def test_a_subject_whose_worker_was_killed_is_tried_again(tmp_path):
    assert not any(result.errors for result in judged("", f"crash-once {tmp_path / 'mark'}", jobs=2))
    assert (tmp_path / "mark").exists()


def test_an_error_that_every_subject_would_meet_ends_the_run():
    with pytest.raises(PursuantError, match="No subject"):
        judged("refuse", "", jobs=2)


def test_a_lone_pdf_is_read_apart(monkeypatch):
    monkeypatch.setattr(isolated_reading, "read", obeying_reader)
    (result,) = run(Obeying(), [Subject("a", (Source("a.PDF", b"crash"),))])
    assert "crashed" in result.errors[0]


@pytest.mark.parametrize(("unpacked", "is_risky"), [(100_000, False), (10_000_000, True)])
def test_a_word_file_is_read_apart_by_what_it_unpacks_to(unpacked, is_risky):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * unpacked)
    assert isolated_reading.is_risky(Source("a.docx", file.getvalue())) is is_risky


def test_with_a_language_model_subjects_overlap_in_this_process():
    meeting = Barrier(3, timeout=60)

    class Asking(Obeying):
        asks_llm = True

        def __call__(self, subject):
            meeting.wait()
            return super().__call__(subject)

    results = list(run(Asking(), [subject(name) for name in "abc"]))
    assert [(result.subject, result.warnings) for result in results] == [(name, [str(os.getpid())]) for name in "abc"]


def test_workers_end_when_their_parent_is_killed(tmp_path):
    mark = tmp_path / "pid"
    script = f"from runs.test_workers import judged; judged('', {f'hang {mark}'!r}, jobs=2)"
    with subprocess.Popen(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    ) as parent:
        wait_until(lambda: mark.exists() and mark.read_text())
        parent.kill()
    wait_until(lambda: is_gone(int(mark.read_text())))
    assert is_gone(int(mark.read_text()))


def test_a_script_needs_no_main_guard_and_its_workers_import_nothing_from_the_documents(folder, tmp_path):
    (folder / "4.pdf").write_bytes(Pdf().line("The Recipient shall not copy anything.", 100).data())
    (folder / "psutil.py").write_text("raise SystemExit")
    script = tmp_path / "script.py"
    script.write_text(
        "import pursuant\nprint('once')\n"
        "print([result.errors for result in pursuant.audit(['0.txt', '4.pdf'], 'nda').results])"
    )
    ended = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True, check=True)
    assert (ended.stdout, ended.stderr) == ("once\n[[], []]\n", "")


@pytest.mark.parametrize("command", ["audit", "assess"])
def test_workers_give_the_findings_of_one_process(cli, folder, small, command):
    rulebook = small if command == "audit" else "gdpr"
    alone, spread = (cli(command, folder, "-r", rulebook, "--format", "json", "--no-cache", "-j", n) for n in (1, 2))
    assert alone.returncode == 0 and alone.stdout == spread.stdout


def test_a_mistyped_model_folder_is_refused_and_nothing_is_downloaded(cli, folder):
    ended = cli("audit", folder, "-r", "nda", "--jobs", 2, "--model-dir", folder / "none")
    assert ended.returncode == 2 and "tokenizer.json" in ended.stderr
