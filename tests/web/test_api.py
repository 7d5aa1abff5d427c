import io
import json
from urllib.parse import unquote

import docx
import pytest
from llm_fakes import FakeServer

from pursuant.findings import Report
from pursuant.reports.formats import FORMATS
from pursuant.reports.matrix import Matrix
from pursuant.service.reviews import switch_rulebook
from pursuant.service.rulebooks import chosen
from pursuant.workspace.reviews import find_review
from pursuant.workspace.store import Workspace


def test_the_api_describes_itself(api):
    description = api.get("/openapi.json").json()
    wanted = ["audit", "assess", "subjects/{subject_id}/findings", "subjects/{subject_id}/decisions"]
    assert {f"/api/v1/{path}" for path in wanted} <= description["paths"].keys()
    assert description["components"]["securitySchemes"]["HTTPBearer"]["scheme"] == "bearer"


def test_each_folder_is_a_vendor_and_a_bad_file_costs_only_its_own(api, dpa):
    files = {"all/acme/dpa.md": dpa, "all/acme/annexes/one.txt": "Backups are encrypted.", "all/beta/dpa.pdf": "junk"}
    review, (acme, _) = api.audit(files, grouping="folder")
    assert [each["name"] for each in api.settled(review)["subjects"]] == ["acme", "beta"]
    assert [each["file"] for each in api.result(acme)["documents"]] == ["annexes/one.txt", "dpa.md"]
    assert api.findings(acme)["breach-notice"]["gap"]
    assert "dpa.pdf: it is not a PDF" in api.page(f"/reviews/{review}")


def test_a_name_that_comes_again_is_never_guessed_at(api, dpa):
    review, first = api.audit({"dpa.md": dpa})
    other = {"dpa.md": dpa + "\nSigned."}
    assert api.audit({"dpa.md": dpa}, review=review)[1] == first
    assert api.upload("/audit", other, review=review).status_code == 409
    api.audit(other, review=review, same_name="separate")
    api.audit({"dpa.md": dpa + "\nSealed."}, review=review, same_name="version")
    subjects = [(each["name"], each["version"]) for each in api.settled(review)["subjects"]]
    assert subjects == [("dpa.md", 2), ("dpa.md (2)", 1)]


def test_a_version_can_keep_some_files_and_replace_others(api, dpa):
    review, (subject,) = api.audit({"dpa.md": dpa, "annex.txt": "Backups are encrypted."}, grouping="bundle")
    api.upload(
        f"/subjects/{subject}/versions", {"final.md": dpa.replace("ten business days", "24 hours")}, keep="annex.txt"
    )
    api.settled(review)
    assert [each["file"] for each in api.result(subject)["documents"]] == ["annex.txt", "final.md"]
    changes = api.get(f"/subjects/{subject}/diff").json()["changes"]
    assert [each["requirement"] for each in changes if each["kind"] == "closed"] == ["breach-notice"]


def test_a_file_that_cannot_be_read_is_dropped_without_an_upload(api, tiny):
    review, (subject,) = api.audit({"a.txt": "Fees are due.", "b.pdf": "junk"}, grouping="bundle", rulebook=tiny)
    assert "b.pdf: it is not a PDF" in api.page(f"/reviews/{review}")
    assert api.upload(f"/subjects/{subject}/versions", {}, keep=[""]).status_code == 400
    api.upload(f"/subjects/{subject}/versions", {}, keep=["a.txt", ""]).raise_for_status()
    api.settled(review)
    assert api.result(subject)["errors"] == []


def test_every_export_comes_from_the_workspace_with_its_decisions(api, dpa):
    word, content = docx.Document(), io.BytesIO()
    for paragraph in dpa.split("\n\n")[1:]:
        word.add_paragraph(" ".join(paragraph.split()))
    word.save(content)
    review, (subject,) = api.audit({"Müller “DPA”.docx": content.getvalue()})
    api.decide(subject, "breach-notice", "accept_risk", note="Until renewal.").raise_for_status()
    for name in FORMATS:
        response = api.get(f"/subjects/{subject}/report", params={"format": name}).raise_for_status()
        assert response.headers["content-disposition"].endswith(f"M%C3%BCller-DPA{FORMATS[name].extension}")
    for name in ("json", "html", "csv", "md"):
        assert "Until renewal." in api.get(f"/reviews/{review}/report", params={"format": name}).text
    for name in ("docx", "commented"):
        sent = api.get(f"/subjects/{subject}/report", params={"format": name, "only_gaps": True}).raise_for_status()
        assert not any("Until renewal." in each.text for each in docx.Document(io.BytesIO(sent.content)).paragraphs)
        assert "that no reviewer has decided will be sent" in unquote(sent.headers["pursuant-warning"])


def test_the_command_line_shares_a_workspace_and_an_accepted_risk_fails_nothing(start, cli, tmp_path):
    workspace, document = tmp_path / "work.sqlite", tmp_path / "dpa.txt"
    document.write_text("The Processor shall notify the Controller of a personal data breach within ten days.")
    command = ["audit", document, "-r", "gdpr-dpa", "--workspace", workspace, "--fail-on", "violated"]
    assert cli(*command).returncode == 1
    with start(workspace) as api:
        for name, finding in api.findings(1).items():
            if finding["verdict"] == "violated":
                api.decide(1, name, "accept_risk", note="Until renewal.").raise_for_status()
        assert cli(*command).returncode == 0
        exported = cli("export", workspace, "--format", "csv", "--fail-on", "violated")
        assert (exported.returncode, "Until renewal." in exported.stdout) == (0, True)
        document.write_text(document.read_text().replace("ten", "ninety"))
        assert cli(*command).returncode == 1


def test_filters_leave_only_what_was_asked_for(api, dpa):
    review, (late, _) = api.audit({"late.md": dpa, "prompt.md": dpa.replace("ten business days", "24 hours")})
    grid = api.page(f"/reviews/{review}")
    assert grid.index("late.md") < grid.index("prompt.md")
    api.decide(late, "breach-notice", "accept_risk", note="Until renewal.")
    accepted = api.page(f"/reviews/{review}?show=accepted")
    assert ("late.md" in accepted, "prompt.md" in accepted, accepted.count("column?")) == (True, False, 1)
    assert "requirement=breach-notice" not in api.page(f"/reviews/{review}?show=gaps")
    assert "late.md" not in api.page(f"/reviews/{review}?name=PROMPT")


def test_a_subject_can_be_renamed_and_removed(api, tiny):
    review, (first, second) = api.audit({"a.txt": "Fees are due.", "b.txt": "Fees are fixed."}, rulebook=tiny)
    assert api.patch(f"/subjects/{first}", json={"name": "b.txt"}).status_code == 409
    api.delete(f"/subjects/{second}")
    api.patch(f"/subjects/{first}", json={"name": "Acme"})
    assert [result["subject"] for result in api.get(f"/reviews/{review}/report").json()["results"]] == ["Acme"]


def test_house_positions_join_a_review_and_decisions_stay(api, dpa):
    review, (subject,) = api.audit({"dpa.md": dpa})
    api.decide(subject, "breach-notice", "confirm")
    checklist = {"house.csv": "Ref;Requirement\r\nH/1;The processor has a penetration test done every year.\r\n"}
    rulebook = api.upload("/rulebooks", checklist, extends="gdpr-dpa").json()["rulebook"]
    api.post(f"/reviews/{review}/runs", json={"rulebook": rulebook})
    api.settled(review)
    assert api.findings(subject)["breach-notice"]["decision"]["reopened"] is None
    house = api.page(f"/reviews/{review}?source=house")
    # gdpr-dpa has three house positions of its own.
    assert (house.count("column?"), "penetration test" in house, "=breach-notice" in house) == (4, True, False)


def test_learning_gives_a_rulebook_that_says_how_it_fared(api):
    rules = "format: 1\nid: tapes\nrequirements:\n- {id: tulip, text: Rule Tulip of the handbook is followed.}\n"
    rulebook = api.upload("/rulebooks", {"tapes.yaml": rules}).json()["rulebook"]
    texts = {f"{n}.txt": f"Backup tapes go to a vault every {n} days.\n\nFees are due in advance." for n in range(2, 8)}
    review, (unseen, *subjects) = api.audit(texts, rulebook=rulebook)
    for subject, name in zip(subjects, list(texts)[1:], strict=True):
        api.decide(subject, "tulip", "correct", verdict="satisfied", evidence=[{"file": name, "start": 0, "end": 40}])
    assert api.findings(unseen)["tulip"]["verdict"] == "unaddressed"
    api.post(f"/reviews/{review}/learning")
    api.settled(review)
    learned = api.get("/rulebooks").json()[0]
    assert "5 decisions that it had not seen" in learned["note"]
    api.post(f"/reviews/{review}/runs", json={"rulebook": learned["rulebook"]})
    api.settled(review)
    assert api.findings(unseen)["tulip"]["verdict"] == "satisfied"


def test_a_model_named_at_the_start_can_be_chosen(start, tmp_path):
    with FakeServer() as server, start(tmp_path / "work.sqlite", *server.options()) as api:
        spec = server.options()[1]
        assert spec in api.page("/")
        review, _ = api.audit({"a.txt": "The processor reports a breach at once."}, judge=spec)
        assert "127.0.0.1" in api.settled(review)["jobs"][0]["messages"][0]
        assert api.get(f"/reviews/{review}/report").json()["judge"] != "local"


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "/subjects/99999999999999999999999/findings", None, 404),
        ("GET", "/reviews/first", None, 422),
        ("POST", "/assess", {"text": " ", "rulebook": "gdpr"}, 422),
        ("POST", "/assess", {"text": "A plan \ud800", "rulebook": "gdpr"}, 422),
        ("POST", "/assess", {"text": "A plan."}, 400),
        ("POST", "/assess", {"text": "A plan.", "review": 10**6}, 404),
        ("POST", "/audit", {}, 422),
    ],
)
def test_a_bad_request_gets_one_line(api, method, path, body, status):
    content = json.dumps(body) if body is not None else None
    response = api.request(method, path, content=content, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert isinstance(response.json()["detail"], str)


def test_parties_pages_and_scope_outlast_judging_again_and_a_new_version(api, tiny, two_pages):
    review, (subject,) = api.audit({"a.pdf": two_pages}, rulebook=tiny, pages="1")
    api.put(f"/subjects/{subject}/options", json={"parties": {"processor": ["Acme"]}, "pages": "1"}).raise_for_status()
    assert api.put(f"/reviews/{review}/scoping", json={"scoped_out": {"Security": ""}}).status_code == 400
    api.put(f"/reviews/{review}/scoping", json={"scoped_out": {"Security": "No data is shared."}}).raise_for_status()
    api.upload(f"/subjects/{subject}/versions", {"b.pdf": two_pages})
    api.post(f"/reviews/{review}/runs", json={"rulebook": tiny})
    api.settled(review)
    findings = api.findings(subject)
    assert "Acme" in api.result(subject)["parties"]["processor"]
    assert "No data is shared." in findings["breach"]["why"]
    assert {each["page"] for each in findings["audit"]["evidence"]} <= {1}


def test_verdicts_under_an_old_wording_are_marked_on_every_page_and_export(start, tmp_path):
    rules = "format: 1\nid: own\nrequirements:\n- {id: fees, text: Fees are %s.}\n"
    with start(tmp_path / "work.sqlite") as api:
        old, new = (api.upload("/rulebooks", {"a.yaml": rules % each}).json()["rulebook"] for each in ("due", "fixed"))
        review, (subject,) = api.audit({"a.txt": "Fees are due."}, rulebook=old)
        with Workspace.from_path(tmp_path / "work.sqlite") as workspace:  # As if Judge again had been stopped at once.
            switch_rulebook(workspace, find_review(workspace, review), chosen(workspace, new))
        assert "earlier rulebook" in api.page(f"/reviews/{review}")
        for path in (f"/reviews/{review}/column?requirement=fees", f"/subjects/{subject}"):
            assert "Not judged since the requirement changed" in api.page(path)
        for format in ("json", "csv", "md", "html", "sarif", "oscal"):
            assert "Not judged since the" in api.get(f"/reviews/{review}/report", params={"format": format}).text, (
                format
            )


def test_changes_skip_an_unreadable_version_and_uncited_edits_need_a_look(api, tiny):
    text = "The vendor shall report a breach within 24 hours.\n\nThe vendor shall allow audits."
    review, (subject,) = api.audit({"a.txt": text}, rulebook=tiny)
    for requirement in ("breach", "audit"):
        api.decide(subject, requirement, "correct", verdict="not_applicable", note="Read it.").raise_for_status()
    for files in ({"a.pdf": "junk"}, {"a.txt": f"{text}\n\nPrices may double each winter."}):
        api.upload(f"/subjects/{subject}/versions", files)
        api.settled(review)
    assert "From version 1 to version 3" in api.page(f"/subjects/{subject}/changes")
    assert any("Nobody has looked" in each for each in api.result(subject)["warnings"])
    assert "Nobody has looked" not in api.get(f"/subjects/{subject}/diff").raise_for_status().text
    assert "1 edit to look at" in api.page(f"/reviews/{review}?show=look")
    result = api.get(f"/subjects/{subject}/findings").json()["revisions"]["audit"].split(".")[0]
    api.post(f"/subjects/{subject}/edit-checks", json={"result": result, "reviewer": "Legal"}).raise_for_status()
    assert "<b>0</b> To look at" in api.page(f"/reviews/{review}")


def test_the_grid_ranks_as_the_exports_do_and_search_ignores_accents(api, tiny):
    names = ["Ångström.txt", "b.txt", "c.txt", "d.txt"]
    review, subjects = api.audit({name: f"Fees are due to {name}" for name in names}, rulebook=tiny)
    for subject, gaps in zip(subjects, [[], ["breach"], ["breach", "audit"], ["audit"]], strict=True):
        for name in ("breach", "audit"):
            api.decide(subject, name, "correct", verdict="violated" if name in gaps else "satisfied", note="Read it.")
    exported = Matrix.from_report(Report.model_validate(api.get(f"/reviews/{review}/report").json()))
    shown = sorted(names, key=api.page(f"/reviews/{review}").index)
    assert shown == [row.result.subject for row in exported.rows] == ["c.txt", "d.txt", "b.txt", "Ångström.txt"]
    found = api.page(f"/reviews/{review}?name=+angstrom++")
    assert ("Ångström.txt" in found, "c.txt" in found, "… allow audits." in found) == (True, False, True)


def test_a_review_is_renamed_and_erased(api, tiny):
    review, (first, _) = api.audit({"a.txt": "Fees are due.", "b.txt": "Fees are fixed."}, rulebook=tiny)
    api.patch(f"/reviews/{review}", json={"name": "Spring renewals"}).raise_for_status()
    assert "Spring renewals" in api.page("/")
    api.delete(f"/subjects/{first}")
    assert "a.txt was removed" in api.page(f"/reviews/{review}/settings")
    api.delete(f"/reviews/{review}/subjects/{first}").raise_for_status()
    assert "a.txt" not in api.page(f"/reviews/{review}/settings")
    api.delete(f"/reviews/{review}").raise_for_status()
    assert (api.get(f"/reviews/{review}").status_code, "Spring renewals" in api.page("/")) == (404, False)
