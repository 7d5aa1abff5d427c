import json
import re

from llm_fakes import batch_requests, fitting
from openpyxl import load_workbook
from run_fakes import latest_report

from pursuant.llm.task_pages import PAGE_BYTES
from pursuant.workspace.store import Workspace


def finding(label, verdict, **passages):
    return {"requirement": label, "reason": "So it reads.", "verdict": verdict, "confidence": 90, **passages}


BREACH, DELETION = finding("R1", "violated", contradicts=[2]), finding("R2", "satisfied", supports=[3])
AUDIT = finding("R3", "unaddressed")


def report(workspace):
    with Workspace.from_path(workspace) as opened:
        return latest_report(opened)


def verdicts(workspace):
    return [each.verdict for each in report(workspace).findings()]


def started(assistant, path="acme.md"):
    assistant("audit", paths=[path], rulebook=assistant.rulebook())
    return assistant.task()[0]


def test_a_review_is_begun_in_the_current_protocol_and_finished_with_the_older_handshake(connect, folder, workspace):
    with connect("auto") as assistant:
        assert assistant.client.protocol_version == "2026-07-28"
        assert "goes to your provider" in assistant.client.instructions
        assert [each["path"] for each in assistant.items("list_files")] == ["acme.md"]
        task = started(assistant)
        assert "Still open: R2, R3" in assistant.submit(task, BREACH)
    assert verdicts(workspace) == ["violated", "not_assessed", "not_assessed"]

    with connect("legacy") as assistant:
        assert assistant.client.protocol_version < "2026"
        assert "get_task(subject=1)" in assistant("list_reviews", review=1)
        again, text = assistant.task()
        assert again == task
        assert "Still to answer: R2, R3" in text
        assert "no open task" in assistant.submit(task, DELETION, AUDIT, model="Model B")
        assistant("export", review=1, path="matrix.xlsx")

    judged = report(workspace)
    breach, deletion, audit = judged.findings()
    assert (judged.judge, judged.model) == ("assistant", "Model A, Model B")
    assert "Judged by the assistant Model A." in breach.trace.steps
    assert "Judged by the assistant Model B." in deletion.trace.steps
    assert "within 72 hours" in breach.evidence[0].quote
    assert breach.evidence[0].quote in (folder / "acme.md").read_text()
    assert audit.gap
    cells = [cell for sheet in load_workbook(folder / "matrix.xlsx") for row in sheet.values for cell in row]
    assert "acme.md" in cells


def test_a_bad_finding_is_explained_and_loses_no_other(assistant, workspace):
    task = started(assistant)
    assistant.submit(task, AUDIT)
    faults = {
        "no passage 99": finding("R2", "satisfied", supports=[99]),
        "needs a passage in supports": finding("R2", "satisfied"),
        "Its labels are R1, R2, R3": finding("R9", "unaddressed"),
        "is not one of": finding("R2", "compliant", supports=[3]),
        "'limit' was unexpected": finding("R2", "satisfied", supports=[3], limit=[4]),
        "confidence": {**DELETION, "confidence": 0.9},
    }
    for told, wrong in faults.items():
        assert told in assistant.submit(task, BREACH, wrong)
        assert verdicts(workspace) == ["violated", "not_assessed", "unaddressed"]


def test_a_finding_can_be_revised_but_a_bad_revision_leaves_it(assistant, workspace):
    task = started(assistant)
    assistant.submit(task, BREACH, DELETION, AUDIT)
    assistant.submit(task, finding("R2", "partial", limits=[3]), finding("R1", "satisfied", supports=[99]))
    assert verdicts(workspace) == ["violated", "partial", "unaddressed"]


def test_the_checks_of_any_model_overrule_a_figure_and_unquote_invented_words(assistant, workspace):
    invented = {**DELETION, "reason": 'It says "erase everything at once".'}
    assistant.submit(started(assistant), finding("R1", "satisfied", supports=[2]), invented)
    breach, deletion, _ = report(workspace).findings()
    assert breach.verdict == "violated"
    assert '"' not in deletion.why


def test_wrong_ids_say_where_to_find_the_right_ones(assistant):
    started(assistant)
    answer = {"findings": [BREACH]}
    assert "get_task(subject=1)" in assistant.error("submit_answer", task="1-abc", model="M", answer=answer)
    assert "is no task id" in assistant.error("submit_answer", task="first", model="M", answer=answer)
    assert "no subject 7" in assistant.error("get_task", subject=7)
    assert "no page 9" in assistant.error("get_task", subject=1, page=9)
    assert "list_rulebooks" in assistant.error("get_findings", review=1, requirement="nothing")


def test_a_task_for_a_text_that_has_changed_is_refused(assistant, folder):
    task = started(assistant)
    (folder / "acme.md").write_text("The supplier may keep the data for ever.")
    assistant("audit", paths=["acme.md"], review=1)
    assert "may have changed" in assistant.error("submit_answer", task=task, model="M", answer={"findings": [AUDIT]})


def test_a_long_text_comes_in_small_pages_and_must_be_fetched_whole(assistant, folder):
    clauses = [f"{number}. The supplier keeps register number {number} in good order." for number in range(1, 400)]
    (folder / "long.md").write_text("\n\n".join(clauses))
    assistant("audit", paths=["long.md"], rulebook=assistant.rulebook())
    first = assistant("get_task", subject=1)
    assert len(first) < PAGE_BYTES + 500
    task = re.match(r"Task (\S+), page 1 of 3", first)[1]
    assert "page 2" in assistant.error("submit_answer", task=task, model="M", answer={"findings": [AUDIT]})
    assert "register number 399" in assistant.task()[1]
    assert "Accepted and saved: R3" in assistant.submit(task, AUDIT)


def test_the_assistant_is_asked_what_a_batch_is_asked_and_gets_the_text_once(assistant, cli, folder, tmp_path):
    cli("audit", folder / "acme.md", "-r", "gdpr-dpa", "--llm", f"batch:{tmp_path / 'batch'}")
    assistant("audit", paths=["acme.md"], rulebook="gdpr-dpa")
    handed = ""
    for _ in batch_requests(tmp_path / "batch"):
        task, text = assistant.task()
        handed += text
        labels = re.search(r"Still to answer: (.*)\.", text)[1].split(", ")
        assistant.submit(task, *(finding(label, "unaddressed") for label in labels))
    assert "no open task" in assistant("get_task", subject=1)
    assert handed.count("The fees are due monthly") == 1
    for request in batch_requests(tmp_path / "batch"):
        assert all(line in handed for line in request["body"]["messages"][1]["content"].splitlines())


def test_a_second_version_goes_to_the_assistant_before_it_is_compared(assistant, folder):
    assistant.submit(started(assistant), BREACH, DELETION, AUDIT)
    (folder / "acme-2.md").write_text((folder / "acme.md").read_text().replace("72", "24"))
    assert "get_task(subject=1)" in assistant("compare", subject=1, new=["acme-2.md"])
    assistant.submit(assistant.task()[0], finding("R1", "satisfied", supports=[2]), DELETION, AUDIT)
    (change,) = assistant.items("compare", subject=1)
    assert (change["change"], change["before"], change["after"]) == ("closed", "violated", "satisfied")


def test_the_assistant_judges_a_plan(assistant, workspace):
    assistant("assess", text="We will sell our users' health records to advertisers.", rulebook=assistant.rulebook())
    task, text = assistant.task()
    assert "sell our users' health records" in text
    assert "Accepted and saved: nothing" in assistant("submit_answer", task=task, model="M", answer={"verdict": "fine"})
    answer = fitting(json.loads(re.search(r"JSON Schema:\n(.*)", text)[1]))
    assert "no open task" in assistant("submit_answer", task=task, model="M", answer=answer)
    assert (report(workspace).judge, report(workspace).model) == ("assistant", "M")


def test_a_german_text_is_judged_against_english_positions_and_its_silence_counts(assistant, folder, workspace):
    (folder / "vertrag.txt").write_text(
        "Der Anbieter meldet dem Kunden jede Verletzung der Sicherheit innerhalb von 24 Stunden nach ihrer Entdeckung."
        "\n\nNach dem Ende des Vertrags löscht der Anbieter sämtliche Daten des Kunden, sofern kein Gesetz ihre "
        "Aufbewahrung verlangt.\n\nDie Gebühren sind monatlich im Voraus fällig und auf das Konto zu überweisen."
    )
    met = [finding(f"R{number}", "satisfied", supports=[number]) for number in (1, 2)]
    assistant.submit(started(assistant, "vertrag.txt"), *met, AUDIT)
    breach, deletion, audit = report(workspace).findings()
    assert (breach.verdict, audit.verdict, audit.gap, audit.needs_review) == ("satisfied", "unaddressed", True, False)
    assert "löscht der Anbieter" in deletion.evidence[0].quote


def add_clauses(folder, *clauses):
    numbered = "".join(f"\n{number}. {clause}\n" for number, clause in enumerate(clauses, 4))
    (folder / "acme.md").write_text((folder / "acme.md").read_text() + numbered)


def test_an_override_that_shares_only_defined_terms_with_a_gap_opens_no_second_task(assistant, folder, workspace):
    add_clauses(
        folder,
        "Audits are excluded as far as Data Protection Laws allow.",
        "Notwithstanding anything else, backups are kept as Data Protection Laws demand.",
        *(f"The {who} follow Data Protection Laws." for who in ("staff", "agents", "owners", "affiliates")),
    )
    receipt = assistant.submit(started(assistant), BREACH, DELETION, finding("R3", "violated", contradicts=[5]))
    assert "no open task" in receipt
    assert verdicts(workspace) == ["violated", "satisfied", "violated"]


def test_a_follow_up_on_an_overridden_clause_is_explained_and_cannot_hide_the_gap(assistant, folder, workspace):
    add_clauses(folder, "Despite clause 1, the supplier shall tell the customer of a security breach within 24 hours.")
    receipt = assistant.submit(started(assistant), BREACH, DELETION, AUDIT)
    assert re.search(r"R1 .* not_assessed until you answer a follow-up task. First judged violated.*overrides", receipt)
    assert "get_task(subject=1)" in receipt
    task, text = assistant.task()
    assert "This is not the whole text" in text and "This is the whole text" not in text
    assert re.search(r"R1 .* is violated", assistant.submit(task, finding("R1", "unaddressed")))
    assert verdicts(workspace)[0] == "violated"


def test_a_lowered_confidence_is_explained(assistant):
    receipt = assistant.submit(started(assistant), finding("R3", "not_applicable", supports=[4]))
    assert "confidence 0.7" in receipt and "0.9 was lowered" in receipt
