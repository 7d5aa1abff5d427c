from dataclasses import replace

import numpy as np
import pytest
import yaml

from pursuant.assessing.assessor import Assessor
from pursuant.assessing.context.facts_file import FactsFile
from pursuant.assessing.gate.shortlist import ShortlistGate
from pursuant.assessing.law import LawAssessor
from pursuant.assessing.local.calibration import LogisticModel, ScenarioCalibration
from pursuant.assessing.local.judge import LocalScenarioJudge
from pursuant.assessing.local.screening import Screener
from pursuant.assessing.policy import Policy
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.models.encoder import LazyEncoder
from pursuant.models.torch_models import CrossEncoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.scoring.scorer import Stance

KENNEL = {
    "format": 1,
    "id": "kennel",
    "title": "Kennel rules",
    "edition": "Spring edition",
    "premises": [{"id": "dog", "text": "A dog of any breed.", "instances": ["poodle", "terrier"]}],
    "requirements": [
        {
            "id": "leash",
            "article": "1",
            "subject": "owner",
            "text": "The owner keeps the dog on a leash.",
            "examples": {"violated": ["He let it run loose."]},
        },
        {
            "id": "guide",
            "article": "1",
            "kind": "permission",
            "text": "A guide dog may go free.",
            "references": [{"to": "leash", "type": "lifts"}],
        },
        {"id": "water", "article": "2", "text": "The dog is given fresh water.", "references": ["leash"]},
        {"id": "licence", "article": "3", "text": "The owner holds a licence.", "unless": "The dog is a puppy."},
    ],
}


class WordOverlap:
    """Stands in for the cross-encoder, which needs torch."""

    def predict(self, pairs, **options):
        return [len({*query.lower().split()} & {*passage.lower().split()}) for query, passage in pairs]


@pytest.fixture(autouse=True)
def without_torch(monkeypatch):
    monkeypatch.setattr(CrossEncoder, "from_name", lambda: CrossEncoder(WordOverlap()))


@pytest.fixture(scope="package")
def encoder(downloaded_model):
    return LazyEncoder(downloaded_model)


@pytest.fixture(scope="package")
def gdpr(encoder):
    """The local assessor, with the shipped models."""
    return LawAssessor.from_screener(Screener.from_policy(Policy(load_rulebook("gdpr")), encoder), AssessSettings())


class ScriptedScorer:
    """Reads a pair as the first line of its script that fits: a rule's text, words of the window, and a stance."""

    name = "scripted"

    def __init__(self, script):
        self.script, self.pairs = script, []

    def score(self, pairs):
        self.pairs += pairs
        rows = np.zeros((len(pairs), len(Stance)))
        for row, pair in zip(rows, pairs, strict=True):
            fitting = (stance for rule, words, stance in self.script if rule == pair.requirement and words in pair.text)
            row[next(fitting, Stance.UNRELATED)] = 1
        return rows


PLAIN_CALIBRATION = ScenarioCalibration(
    broken=LogisticModel(weights={"goes_against": 1, "exception_meets": -20}, bias=0),
    holds=LogisticModel(weights={"meets": 1}, bias=0),
    shown=LogisticModel(weights={"fits": 1}, bias=0),
    role=LogisticModel(weights={"fits": 1}, bias=0),
    violated_from=0.6,
    violated_in_a_case_from=0.6,
    doubtful_from=0.4,
    holds_from=0.5,
    sure_from=0.5,
)


def with_script(assessor, script):
    """Return the assessor with a scripted pair model. The script names its rules by id."""
    policy = assessor.policy
    scorer = ScriptedScorer([(policy.by_id[name].text, *rest) for name, *rest in script if name in policy.by_id])
    judge = LocalScenarioJudge(policy, scorer, PLAIN_CALIBRATION, assessor.screener.thresholds)
    return replace(assessor, gate=ShortlistGate(policy), judge=judge)


def assessed(assessor, text, **corrections):
    assessor.check(options := FactsFile(**corrections).as_options())
    return assessor(replace(typed_scenario(text), options=options))


@pytest.fixture
def assess(gdpr):
    """Assess under gdpr, with a scripted pair model."""
    return lambda text, *script, **corrections: assessed(with_script(gdpr, script), text, **corrections)


@pytest.fixture(scope="package")
def both_laws(downloaded_model):
    return Assessor.from_settings(load_rulebook("gdpr-ai-act"), AssessSettings(model_dir=downloaded_model, cache=False))


@pytest.fixture
def assess_both(both_laws):
    """Assess under gdpr and ai-act together, with a scripted pair model."""

    def assess(text, *script, **corrections):
        return assessed(Assessor([with_script(each, script) for each in both_laws.assessors]), text, **corrections)

    return assess


@pytest.fixture
def report_of(gdpr):
    return lambda result: gdpr.header.model_copy(update={"results": [result]})


@pytest.fixture
def kennel(tmp_path):
    (tmp_path / "kennel.yaml").write_text(yaml.safe_dump(KENNEL))
    return tmp_path / "kennel.yaml"


@pytest.fixture
def at_kennel(kennel, encoder):
    """Returns findings by requirement."""

    def assess(text, client=None, *, exact=False, **corrections):
        screener = Screener.from_policy(Policy(load_rulebook(str(kennel))), encoder)
        assessor = LawAssessor.from_screener(screener, AssessSettings(exact), client)
        result = assessed(assessor if client else with_script(assessor, []), text, **corrections)
        return {finding.requirement: finding for finding in result.findings}

    return assess


@pytest.fixture
def examples(pytestconfig):
    return pytestconfig.rootpath / "examples"
