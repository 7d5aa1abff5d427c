"""Everything that `eval` can score on cases, by name."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import Gate, Plan, merged
from pursuant.assessing.law import LawAssessor
from pursuant.assessing.llm.judges import PLAN_LIMIT, AnchorJudge
from pursuant.assessing.local.screening import Screened, Screener
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.errors import PursuantError
from pursuant.findings import Verdict
from pursuant.llm.protocol import Client
from pursuant.models.torch_models import CrossEncoder
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.training.cases.labelled import Case
from pursuant.training.evaluation.cases.ablations import NoAnchoring, RawContext, TextGate, raw_policy
from pursuant.training.evaluation.cases.baselines import LawIndex, PlainPrompt, Retriever
from pursuant.training.evaluation.cases.scores import Prediction
from pursuant.verdicts.rule_links import article_of

Method = Callable[[str], Prediction]

PIPELINES = ("default", "exact", "s1", "s2", "s3", "s4")
PROMPTS = ("plain", "plain-law", "rag-8", "rag-30", "graph-local", "graph-global")
_NAME = re.compile(r"(?P<name>[\w-]+)(?:\+wording(?P<wording>[0-2]))?(?:\+shots(?P<shots>\d))?")
_FREQUENT = 3


@dataclass(frozen=True)
class MethodInputs:
    screener: Screener
    law: Rulebook
    """Where the baselines and S1 take the law's text from."""
    client: Client | None
    cases: Sequence[Case]

    def method(self, spelled: str) -> Method:
        match = _NAME.fullmatch(spelled)
        if not match or (name := match["name"]) not in (*PIPELINES, *PROMPTS, "frequent"):
            names = ", ".join([*PIPELINES, "frequent", *PROMPTS])
            raise PursuantError(
                f'"{spelled}" is no method. The methods: {names}. Add +wording1 or +shots2 to vary one.'
            )
        wording, shots = int(match["wording"] or 0), int(match["shots"] or 0)
        if spelled == "frequent":
            counts = Counter(article for case in self.cases for article in case.articles)
            return lambda text: Prediction(articles=[article for article, _ in counts.most_common(_FREQUENT)])
        if spelled in {"default", "exact"}:
            return partial(predict, self._assessor(exact=name == "exact"))
        if name in {"default", "frequent"}:
            raise PursuantError(f"The method {name} has no variants.")
        if not self.client:
            raise PursuantError(f"The method {spelled} needs --llm.")
        if name in PROMPTS:
            return PlainPrompt(self.client, self.screener.policy, self._retriever(name, self.client), wording, shots)
        judge = AnchorJudge(self.client, self.screener.policy, wording=wording, shots=shots)
        return partial(predict, self._ablated(name, judge))

    def _assessor(self, *, exact: bool) -> LawAssessor:
        return LawAssessor.from_screener(self.screener, AssessSettings(exact=exact), self.client)

    def _ablated(self, name: str, judge: AnchorJudge) -> LawAssessor:
        full, encoder = replace(self._assessor(exact=True), judge=judge), self.screener.encoder
        match name:
            case "s1":
                policy = raw_policy(self.law)
                gate, screener = (
                    TextGate(policy, encoder, CrossEncoder.from_name()),
                    Screener.from_policy(policy, encoder),
                )
                return replace(full, policy=policy, screener=screener, gate=gate, judge=replace(judge, policy=policy))
            case "s2":
                return replace(
                    full, extractor=RawContext(), gate=TextGate(full.policy, encoder, CrossEncoder.from_name())
                )
            case "s3":
                return replace(full, gate=NoAnchoring(full.policy))
            case "s4":
                return replace(full, judge=replace(judge, closure_budget=0))
        return full

    def _retriever(self, name: str, client: Client) -> Retriever:
        retrievers: dict[str, Retriever] = {
            "plain": lambda text: [],
            "plain-law": lambda text: self._index.chunks,
            "rag-8": partial(self._index.nearest, size=8),
            "rag-30": partial(self._index.nearest, size=30),
            "graph-local": self._index.neighbourhood,
            "graph-global": partial(self._index.community_summaries, client=client),
        }
        return retrievers[name]

    @cached_property
    def _index(self) -> LawIndex:
        return LawIndex(self.law, self.screener.encoder)


@dataclass(frozen=True)
class _WatchedGate:
    gate: Gate
    seen: list[Plan] = field(default_factory=list)

    def plans(self, scenario: Scenario, screened: Screened) -> list[Plan]:
        self.seen.extend(self.gate.plans(scenario, screened))
        return self.seen


def predict(assessor: LawAssessor, text: str) -> Prediction:
    gate = _WatchedGate(assessor.gate)
    result = replace(assessor, gate=gate)(typed_scenario(text))
    limit = None if isinstance(assessor.judge, AnchorJudge) else PLAN_LIMIT
    return Prediction(
        articles=[each.article for each in result.articles if each.verdict is Verdict.VIOLATED],
        reasons=[f"{each.citation or each.requirement}: {each.why}" for each in result.gaps],
        planned=[article_of(each) for each in merged(gate.seen, limit)],
        assessed=all(each.verdict is not Verdict.NOT_ASSESSED for each in result.findings),
    )
