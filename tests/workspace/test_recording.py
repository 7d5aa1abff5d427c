import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from run_fakes import latest_report

from pursuant.assessing.context.facts_file import FactsFile
from pursuant.database import open_database
from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.documents.reading import read_document
from pursuant.errors import PursuantError
from pursuant.rulebooks.loading import load_rulebook
from pursuant.workspace.rulebooks import load_stored_rulebook, store_rulebook
from pursuant.workspace.schema import MIGRATIONS, is_workspace
from pursuant.workspace.store import Workspace
from pursuant.workspace.subjects import StoredSubject, add_version, all_subjects, rename, versions_of


def test_a_result_comes_back_as_it_was_judged(desk, contract):
    (result,) = desk.results({"acme.txt": contract})
    assert result.documents[0].text == contract
    assert [finding.verdict for finding in result.findings] == ["satisfied", "violated", "unaddressed"]
    assert latest_report(desk.workspace).results == [result]


def test_a_run_that_was_cut_short_carries_on(desk, contract):
    texts = {f"{name}.txt": f"{contract}\n5. Signed by {name}." for name in "abc"}
    next(desk.results(texts))
    assert "not been judged yet: b.txt, c.txt" in latest_report(desk.workspace).warnings[0]
    assert {each.verdict for each in latest_report(desk.workspace).results[2].findings} == {"not_assessed"}
    assert [result.subject for result in desk.results(texts)] == desk.judged == ["a.txt", "b.txt", "c.txt"]


def test_other_bytes_settings_or_requirements_are_judged_again(desk, contract):
    texts = {"acme.txt": contract}
    for _ in range(2):
        list(desk.results(texts))
    assert len(desk.judged) == 1
    list(desk.results(texts, llm_mode="cascade"))
    desk.requirements["fees"] = {"text": "Fees are fixed."}
    list(desk.results(texts, llm_mode="cascade"))
    list(desk.results({"acme.txt": contract + " More."}, llm_mode="cascade"))
    assert len(desk.judged) == 4
    assert [version.number for version in versions_of(desk.workspace, desk.subject().id)] == [1, 2]


def test_what_was_not_assessed_is_tried_again(desk):
    for _ in range(2):
        desk.run(" ")
    assert len(desk.judged) == 2


def test_a_moved_file_keeps_its_decisions_and_a_copy_gets_none(desk, contract, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("acme.txt", "other.txt"):
        (tmp_path / name).write_text(contract)
    desk.run(None)
    desk.decide("audit", "accept_risk", note="For this vendor only.")
    assert desk.run(None, "other.txt")["audit"].decision is None
    (tmp_path / "signed").mkdir()
    (tmp_path / "acme.txt").rename("signed/acme.txt")
    assert desk.run(None, "signed/acme.txt")["audit"].ruling.action == "accept_risk"
    assert [result.subject for result in latest_report(desk.workspace).results] == ["signed/acme.txt", "other.txt"]


@pytest.mark.parametrize("ending", ["", "\n5. Signed by Bravo."])
def test_files_of_one_name_in_two_folders_are_two_subjects(desk, contract, tmp_path, monkeypatch, ending):
    def run_in(folder, text):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "dpa.txt").write_text(text)
        monkeypatch.chdir(tmp_path / folder)
        return desk.run(None, "dpa.txt")["audit"]

    run_in("alpha", contract)
    desk.decide("audit", "accept_risk", "dpa.txt", note="For Alpha only.")
    assert run_in("bravo", contract + ending).decision is None
    rename(desk.workspace, desk.subject("dpa.txt"), "Alpha")
    assert run_in("alpha", f"{contract}\n5. Fees are due.").ruling
    assert [(each.name, each.number) for each in all_subjects(desk.workspace, 1)] == [
        ("Alpha", 2),
        (str(Path("bravo/dpa.txt")), 1),
    ]


def test_a_subject_is_known_after_its_folder_moved_with_the_workspace(desk, contract, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "acme.txt").write_text(contract)
    desk.run(None)
    desk.decide("audit", "confirm")
    desk.workspace.change("UPDATE subjects SET location = ?", str(tmp_path / "last-checkout" / "acme.txt"))
    (tmp_path / "acme.txt").write_text(f"{contract}\n5. Fees are due.")
    assert desk.run(None)["audit"].ruling


def test_a_report_warns_when_its_results_are_of_different_runs(desk, contract):
    list(desk.results({"a.txt": contract}))
    list(desk.results({"b.txt": "An audit is allowed."}, llm_mode="cascade"))
    assert "another rulebook, judge or settings: 1 subject" in latest_report(desk.workspace).warnings[0]


def test_a_rulebook_outlives_its_files(desk, tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("format: 1\nid: own\nextends: nda\nrequirements:\n- {id: fees, text: Fees are fixed.}\n")
    rulebook = load_rulebook(path)
    stored = store_rulebook(desk.workspace, rulebook)
    path.unlink()
    copy = load_stored_rulebook(desk.workspace, stored.id)
    assert (copy.summary(), copy.examples) == (rulebook.summary(), rulebook.examples)
    assert store_rulebook(desk.workspace, copy) == stored


def test_the_caches_copies_of_learned_weights_go_when_erasing_or_clearing(desk, contract, tmp_path, monkeypatch, cli):
    list(desk.results({"acme.txt": contract}))
    monkeypatch.setenv("PURSUANT_HOME", str(tmp_path / "own home"))
    (tmp_path / "learned.weights.npz").write_bytes(b"learned from decisions")
    learned = replace(load_rulebook("nda"), paths=[tmp_path / "learned.yaml"])
    stored = store_rulebook(desk.workspace, learned, learned_from=1)
    for command in (["cache", "clear"], ["erase", desk.workspace.path, "--subject", "acme.txt", "--yes"]):
        copy = load_stored_rulebook(desk.workspace, stored.id).paths[0].with_suffix(".weights.npz")
        assert copy.read_bytes() == b"learned from decisions"
        assert cli(*command).returncode == 0
        assert not copy.exists()


def test_a_workspace_from_a_newer_release_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "work.sqlite"
    with Workspace.from_path(path) as workspace:
        workspace.change("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(PursuantError, match="its format is 99"):
        Workspace.from_path(path)
    assert is_workspace(path)
    assert path.read_bytes() == before


def test_other_files_are_not_taken_for_workspaces(tmp_path):
    (tmp_path / "notes.txt").write_text("Call the vendor.")
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as other:
        other.execute("CREATE TABLE notes (text)")
    for path in (tmp_path / "notes.txt", tmp_path / "other.sqlite"):
        before = path.read_bytes()
        with pytest.raises(PursuantError, match="not a Pursuant workspace"):
            Workspace.from_path(path)
        assert path.read_bytes() == before
    assert not is_workspace(tmp_path)


def test_a_pdf_is_judged_again_once_tesseract_is_installed(desk, contract, monkeypatch):
    monkeypatch.setattr(
        "pursuant.documents.reading.read_document", lambda source: read_document(replace(source, name="a.txt"))
    )
    for path in (None, None, "tesseract"):
        monkeypatch.setattr("shutil.which", lambda name, path=path: path)
        list(desk.results({"acme.txt": contract, "scan.pdf": contract}))
    assert desk.judged == ["acme.txt", "scan.pdf", "scan.pdf"]


def test_other_options_are_a_new_version_that_keeps_them(desk, contract):
    options = {"parties": {"processor": ["Acme"]}, "pages": (range(1, 3), range(7, 8))}
    for chosen in ({}, options, options):
        list(desk.results({"acme.txt": contract}, **chosen))
    assert (len(desk.judged), desk.subject().number) == (2, 2)
    assert StoredSubject.of(desk.workspace, desk.subject()).load().options == SubjectOptions(**options)


@pytest.mark.parametrize("kind", ["assess", "audit"])
def test_corrections_that_format_1_kept_as_a_file_move_to_the_scenario(tmp_path, kind):
    path, corrections = tmp_path / "old.sqlite", FactsFile(answers=[{"answer": "We ask first."}]).model_dump_json()
    sources = (Source("scénario.txt", b"We film our staff."), Source("corrections.json", corrections.encode()))
    with Workspace(path, open_database(path, MIGRATIONS[:1])) as old:
        subject = old.insert("subjects", review=old.insert("reviews", name="", kind=kind, rulebook=1), name="Cameras")
        for number in (1, 2):
            files = json.dumps([(each.name, old.keep(each.data), None) for each in sources[:number]])
            old.insert("versions", subject=subject, number=number, time="", content="", files=files)
    moved = Subject("Cameras", sources[:1], SubjectOptions(corrections=corrections))
    with Workspace.from_path(path) as workspace:
        first, second = (StoredSubject("Cameras", workspace, version).load() for version in (1, 2))
        assert first == Subject("Cameras", sources[:1])
        assert second == (moved if kind == "assess" else Subject("Cameras", sources))
        assert add_version(workspace, subject, second).number == 2
