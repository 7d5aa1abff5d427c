from datetime import date

import pytest
from run_fakes import subject

from pursuant.documents.reading import read_document
from pursuant.findings import Report, Result, Trace, Verdict
from pursuant.rulebooks.loading import load_rulebook
from pursuant.runs.journal import Journal
from pursuant.runs.recorded import record_run
from pursuant.verdicts.dates import check_age
from pursuant.verdicts.finding import make_finding
from pursuant.workspace.store import Workspace

POLICY = subject("policy", "This policy was last updated on 1 March 2030.")


@pytest.mark.parametrize("kept_in", ["journal", "workspace"])
def test_a_pass_that_rests_on_a_recent_date_is_not_reused(tmp_path, kept_in):
    (path := tmp_path / "rules.yaml").write_text(
        "{format: 1, id: r, requirements: [{id: dated, text: The policy is dated., max_age: 12 months}]}"
    )
    rulebook = load_rulebook(path)
    header, rule = Report(rulebook=rulebook.summary(), judge="fake"), rulebook.requirements[0]
    passed = make_finding(rule, Verdict.SATISFIED, 1.0, "It is dated.", Trace(method="fake"))

    def verdict_in(year):
        finding = check_age(rule, passed, read_document(POLICY.sources[0]).passages, date(year, 6, 1))

        def judge(remaining):
            return (Result(subject=each.load().name, findings=[finding]) for each in remaining)

        if kept_in == "journal":
            (result,) = Journal(tmp_path / "out.jsonl", header, "run", [POLICY], print).results(judge)
        else:
            with Workspace.from_path(tmp_path / "work.sqlite") as workspace:
                (result,) = record_run(workspace, rulebook, header, "run", [POLICY], judge)
        return result.findings[0].verdict

    assert [verdict_in(2030), verdict_in(2032)] == [Verdict.SATISFIED, Verdict.VIOLATED]
