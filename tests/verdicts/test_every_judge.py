"""The steps that follow any judge: languages, document types, exceptions, pointers and figures."""

import re
from types import SimpleNamespace

import pytest
from llm_fakes import ScriptedClient

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.llm.validator import Validator
from pursuant.auditing.reading import read_subject
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.findings import Report, Verdict
from pursuant.language.foreign import is_foreign
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import RulebookFile
from pursuant.service.outcomes import fails_on, is_assessed

GERMAN = "Wir können diese Bedingungen jederzeit ohne Ankündigung ändern, und Ihr Konto wird dann gelöscht.\n\n"
BREACH = {"id": "breach", "text": "The provider must notify a personal data breach within 48 hours."}
BAN = {"id": "arbitration", "text": "No forced arbitration.", "kind": "prohibition", "on_silence": "fine"}
IN_TIME = "8.1 The Provider shall notify the Customer of a personal data breach within 24 hours.\n\n"


def verdicts(report):
    return [each.verdict for each in report.findings()]


def by_a_model(text, verdict, cites="", context_tokens=100_000):
    """Audits for BREACH with a model that gives this verdict, if it is shown a passage with the words cited."""

    def answer(request):
        cited = [
            int(number) for number, line in re.findall(r"(?m)^\[(\d+)\] (.*)", request.user) if cites and cites in line
        ]
        roles = {"supports": [], "limits": [], "contradicts": []}
        roles["contradicts" if verdict == "violated" else "supports"] = cited
        said = {"requirement": "R1", "reason": "So it says.", "confidence": 75, "missing_document": "", **roles}
        return {"findings": [said | {"verdict": verdict if cited else "unaddressed"}]}

    client = ScriptedClient(answer, context_tokens)
    rulebook = Rulebook(RulebookFile.model_validate({"format": 1, "id": "rules", "requirements": [BREACH]}), [], [])
    in_order = SimpleNamespace(best=lambda count: [0])
    ranker = SimpleNamespace(rulebook=rulebook, rank=lambda *_: {"breach": in_order})
    header = Report(rulebook=rulebook.summary(), judge="llm")
    auditor = Auditor(rulebook, Validator(ranker, client), AuditSettings(), header, asks_llm=True)
    return auditor(Subject("a", (Source("a.md", text.encode()),))).findings[0], client


@pytest.mark.parametrize(
    ("sentence", "foreign"),
    [
        (GERMAN, True),
        ("Nous pouvons modifier les conditions à tout moment et sans préavis.", True),
        ("Wij kunnen deze voorwaarden op elk moment wijzigen of uw account voor altijd sluiten.", True),
        ("Podemos cambiar las condiciones en cualquier momento y sin aviso por escrito.", True),
        ("Мы можем изменить эти условия в любое время.", True),
        ("当社は、いつでも本規約を変更することができます。", True),
        ("Brieftaube Versand GmbH | Email delivery | München, Germany", False),
        ("names, postal addresses, telephone numbers, frame numbers, repair histories, payment references", False),
        ("Complain to the Commission nationale de l'informatique et des libertés, which is our authority.", False),
    ],
)
def test_tells_another_language_from_english_names_and_lists(sentence, foreign):
    assert is_foreign(sentence) is foreign


def test_the_local_judge_does_not_assess_another_language(judged):
    report = judged(GERMAN, requirements=[BAN, BREACH])
    assert verdicts(report) == [Verdict.NOT_ASSESSED] * 2
    assert "--llm" in report.results[0].errors[0]


@pytest.mark.parametrize("texts", [[IN_TIME, GERMAN], [IN_TIME + GERMAN]])
def test_english_beside_another_language_is_judged_but_its_silence_is_not(judged, texts):
    report = judged(*texts, requirements=[BAN, BREACH])
    assert verdicts(report) == [Verdict.NOT_ASSESSED, Verdict.SATISFIED]
    assert not is_assessed(report.results[0])


@pytest.mark.parametrize("name", ["message.txt", "message.html"])
def test_a_short_cover_note_in_another_language_leaves_nothing_unread(name):
    sources = (Source(f"a.eml/{name}", GERMAN.encode()), Source("a.eml/dpa.md", IN_TIME.encode()))
    rulebook = Rulebook(RulebookFile(format=1, id="rules"), [], [])
    assert read_subject(Subject("a.eml", sources), rulebook).errors == []


def test_a_model_reads_all_of_another_language_and_its_silence_counts():
    text = "".join(f"Absatz {number}: {GERMAN}" for number in range(150))
    finding, client = by_a_model(text, "unaddressed", context_tokens=6000)
    assert len(client.requests) > 1
    assert all(any(f"Absatz {number}:" in each.user for each in client.requests) for number in range(150))
    assert (finding.verdict, finding.gap, finding.confidence) == (Verdict.UNADDRESSED, True, 0.75)


def test_a_document_of_the_wrong_type_does_not_pass_on_its_silence(judged):
    terms = {"name": "set of terms", "terms": ["terms", "account"]}
    recipe, right = (judged(text, requirements=[BAN], document_type=terms) for text in ("Fry it.", "Our terms apply."))
    assert [is_assessed(each.results[0]) for each in (recipe, right)] == [False, True]


def test_a_gap_stays_in_a_document_of_doubtful_type_that_answers_something(judged):
    result = judged(IN_TIME, document_type={"name": "set of terms", "terms": ["account"]}).results[0]
    assert fails_on(result, "gap")
    assert all(each.needs_review for each in result.gaps)


@pytest.mark.parametrize(
    ("text", "verdict", "found"),
    [
        (IN_TIME, Verdict.SATISFIED, "24 hours"),
        (IN_TIME.replace("24", "twenty-four (96)"), Verdict.PARTIAL, "twenty-four (96) hours"),
        (IN_TIME.replace("24 hours", "2 1/2 days"), Verdict.VIOLATED, "2 1/2 days"),
        (f"{IN_TIME}11.4 The Provider may take 30 days to give notice of a breach.", Verdict.VIOLATED, "30 days"),
        (f"{IN_TIME}11.4 The Provider shall notify any new price list within 30 days.", Verdict.SATISFIED, "24 hours"),
        (f'{IN_TIME}11.4 In clause 8.1, "24 hours" is replaced by "30 days".', Verdict.VIOLATED, "30 days"),
    ],
)
def test_a_models_pass_is_held_to_the_limit(text, verdict, found):
    finding, _ = by_a_model(text, "satisfied", "personal data breach")
    assert (finding.verdict, finding.values[0].found) == (verdict, found)


def test_a_model_does_not_read_a_deleted_clause_as_in_force():
    finding, client = by_a_model(f"{IN_TIME}9.1 Fees are due.\n\n11.4 Clause 8.1 is deleted.", "satisfied", "breach")
    assert "24 hours" not in client.requests[0].user
    assert (finding.verdict, [each.clause for each in finding.proof]) == (Verdict.VIOLATED, ["8.1", "11.4"])


def test_the_pointer_rule_leaves_a_models_verdict_alone():
    finding, _ = by_a_model("Breach notices are described in the Incident Policy.", "violated", "Breach")
    assert (finding.verdict, finding.gap) == (Verdict.VIOLATED, True)


def test_audit_tries_a_rules_unless_and_does_not_report_it():
    def answer(request):
        silent = {"reason": "So.", "confidence": 90, "missing_document": "", "limits": [], "contradicts": []}
        duty = silent | {"requirement": "R1", "verdict": "unaddressed", "supports": []}
        return {"findings": [duty, silent | {"requirement": "R2", "verdict": "satisfied", "supports": [1]}]}

    requirements = [BREACH | {"unless": "The provider holds no personal data."}]
    rulebook = Rulebook(RulebookFile.model_validate({"format": 1, "id": "r", "requirements": requirements}), [], [])
    auditor = Auditor.from_settings(rulebook, AuditSettings(), ScriptedClient(answer))
    (finding,) = auditor(Subject("a", (Source("a.md", b"The Provider holds no personal data."),))).findings
    assert (finding.verdict, finding.gap, finding.needs_review) == (Verdict.NOT_APPLICABLE, False, True)
    assert [(each.requirement, each.holds) for each in finding.exceptions] == [("breach-unless", True)]
