import json
import shutil

import pytest
from documents.pdf_files import Pdf
from run_fakes import json_lines, latest_report

from pursuant.auditing.auditor import Auditor
from pursuant.reports import formats
from pursuant.reports.saved import load_report
from pursuant.runs import spool
from pursuant.workspace.store import Workspace


@pytest.fixture
def audit(cli, folder, small, monkeypatch):
    """Returns the names of the files that were judged."""
    names, judge = [], Auditor.__call__
    monkeypatch.setattr(Auditor, "__call__", lambda self, each: names.append(each.name[-5:]) or judge(self, each))

    def audit(*options, rulebook=small, status=0):
        names.clear()
        ended = cli("audit", folder, "-r", rulebook, *options)
        assert ended.returncode == status, ended.stderr
        return list(names)

    return audit


@pytest.fixture
def out(folder):
    """Among the documents, where it must not be taken for one."""
    return folder / "out.jsonl"


def test_json_lines_hold_the_report_and_then_one_result_a_line(cli, audit, folder, small, out):
    report = json.loads(cli("audit", folder, "-r", small, "--format", "json").stdout)
    header, *results = map(json.loads, cli("audit", folder, "-r", small, "--format", "jsonl").stdout.splitlines())
    assert header["results"] == [] and header | {"results": results} == report
    audit("-o", out)
    assert load_report(out).model_dump(mode="json") == report


@pytest.mark.parametrize(
    ("lines", "extra", "again"), [(0, 0, 4), (0, 9, 4), (3, 0, 2), (3, 99, 2), (5, -1, 1), (5, 0, 0)]
)
def test_a_run_carries_on_wherever_it_was_cut(audit, out, lines, extra, again):
    audit("-o", out)
    whole = out.read_bytes()
    out.write_bytes(whole[: len(b"".join(whole.splitlines(keepends=True)[:lines])) + extra])
    assert len(audit("-o", out)) == again
    assert out.read_bytes() == whole


def test_a_pdf_is_judged_again_once_tesseract_is_installed(audit, folder, out, monkeypatch):
    monkeypatch.setattr("pursuant.runs.isolated_reading.is_risky", lambda source: False)
    (folder / "4.pdf").write_bytes(Pdf().line("The Recipient shall not copy anything.", 100).data())
    monkeypatch.setattr(shutil, "which", lambda name: None)
    audit("-o", out)
    assert audit("-o", out) == []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert audit("-o", out) == ["4.pdf"]


def test_only_what_is_changed_new_or_unread_is_judged_again(audit, folder, out, tmp_path):
    (folder / "5.txt").write_text("")
    audit("-o", out, status=3)
    (folder / "1.txt").write_text("The Recipient shall keep no copies.")
    (folder / "1a.txt").write_text("The Recipient shall not reverse engineer any sample.")
    assert audit("-o", out, "--no-cache", status=3) == ["1.txt", "a.txt", "5.txt"]
    carried_on = shutil.move(out, tmp_path / "carried-on.jsonl")
    audit("-o", out, status=3)
    assert out.read_bytes() == carried_on.read_bytes()


def test_results_that_are_carried_over_count_for_the_exit_status(audit, out):
    audit("-o", out)
    assert audit("-o", out, "--fail-on", "gap", status=1) == []


def test_other_settings_or_an_edited_rulebook_start_afresh_and_keep_the_old_file(audit, out, small, tmp_path):
    rulebook = tmp_path / "house.yaml"
    rulebook.write_text(f"format: 1\nid: house\nextends: {small.name}\n")
    audit("-o", out, rulebook=rulebook)
    first = out.read_bytes()
    rulebook.write_text(f"format: 1\nid: house\nextends: {small.name}\nversion: 2\n")
    assert len(audit("-o", out, rulebook=rulebook)) == 4
    assert out.with_name("out.jsonl.old").read_bytes() == first
    assert len(audit("-o", out, "--pages", "1", rulebook=rulebook)) == 4


def test_a_run_with_a_wrong_option_in_between_loses_nothing(audit, out):
    audit("-o", out)
    first = out.read_bytes()
    assert len(audit("-o", out, "--pages", "1")) == 4
    assert audit("-o", out) == [] and out.read_bytes() == first


def test_a_subject_that_is_gone_leaves_the_file(audit, folder, out):
    audit("-o", out)
    (folder / "0.txt").unlink()
    assert audit("-o", out) == []
    assert len(json_lines(out)) == 4 and len(json_lines(out.with_name("out.jsonl.old"))) == 5


def test_a_workspace_records_a_run_and_skips_what_it_has(audit, folder):
    path = folder / "work.sqlite"
    assert len(audit("--workspace", path)) == 4
    (folder / "2.txt").write_text("The Recipient need not return anything.")
    assert audit("--workspace", path, "--no-cache") == ["2.txt"]
    with Workspace.from_path(path) as workspace:
        assert "need not" in latest_report(workspace).results[2].documents[0].text
    assert audit("--workspace", path, "-o", path, "--format", "json", status=2) == []


@pytest.mark.parametrize("name", ["text", "html", "md", "csv", "sarif"])
def test_results_that_wait_on_disk_give_the_same_report(cli, folder, small, monkeypatch, name):
    in_memory = cli("audit", folder, "-r", small, "--format", name)
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 1)
    assert cli("audit", folder, "-r", small, "--format", name).stdout == in_memory.stdout != ""


def test_every_format_can_be_written_from_disk(audit, monkeypatch, tmp_path):
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 1)
    for name in ("xlsx", "docx", "oscal"):
        audit("-o", path := tmp_path / f"report{formats.named(name).extension}")
        assert path.stat().st_size


def test_the_cache_can_be_shown_and_cleared_and_changes_no_finding(cli, folder, small, empty_cache):
    audit = ("audit", folder, "-r", small, "--format", "json")
    fresh = cli(*audit, "--no-cache").stdout
    assert "Size: 0.0 MB" in cli("cache").stdout
    (folder / "long.txt").write_text("".join(f"Rule {number} binds.\n\n" for number in range(70)))
    cli(*audit)
    assert "Size: 0.0 MB" not in cli("cache").stdout
    (folder / "long.txt").unlink()
    assert cli(*audit).stdout == fresh
    assert cli("cache", "clear").returncode == 0 and "Size: 0.0 MB" in cli("cache").stdout
