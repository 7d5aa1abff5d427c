"""Has the pair model read rules against their evidence windows, and gathers what is known about each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pursuant.assessing.context.clauses import without_citations
from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.shortlist import FAINT
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import Policy
from pursuant.assessing.silence import is_raised, raised_terms
from pursuant.findings import Evidence, Role
from pursuant.language.words import plain
from pursuant.metrics import logit
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.scorer import Pair, PairScorer, Stance
from pursuant.verdicts.finding import cite
from pursuant.verdicts.rule_links import article_of, binds

Floats = NDArray[np.floating]

WINDOW_WORDS = 110
"""About the longest scenario that the pair model was trained on."""
_EXCEPTIONS_READ, _SENTENCES_TRIED = 2, 3
_SUREST = 0.999


def evidence_window(relevance: Floats, lengths: Sequence[int], size: int = WINDOW_WORDS) -> list[int]:
    """Return W: the sentences that speak of a rule, in their order, up to `size` words.

    A sentence also counts for its neighbours, since "we will do that later" names no topic.
    """
    padded = np.pad(relevance, 1)
    scores = relevance + padded[:-2] / 2 + padded[2:] / 4
    window: list[int] = []
    for row in np.argsort(-scores, kind="stable").tolist():
        if lengths[row] and (not window or lengths[row] <= size):
            window.append(row)
            size -= lengths[row]
    return sorted(window)


@dataclass(frozen=True, eq=False)
class RuleReadings:
    """The readings of one scenario. With `answer_to`, they are of the answer to that requirement's question alone."""

    policy: Policy
    scorer: PairScorer
    scenario: Scenario
    screened: Screened
    answer_to: str | None = None
    stances: dict[str, Floats] = field(default_factory=dict)
    """For each rule that has been read, the probability of each `Stance`."""

    def read(self, rules: Sequence[Requirement]) -> None:
        """Read the rules, and then the nearest exceptions to those that the text may be about."""
        self._score(rules)
        self._score(other for each in rules if self._is_at_issue(each) for other in self.nearest_exceptions(each))

    def _is_at_issue(self, rule: Requirement) -> bool:
        stance = self.stances[rule.id].argmax()
        if not binds(rule):
            return bool(stance == Stance.MEETS or self.nearness(rule) >= 2 * FAINT)
        is_pleaded = any(self.nearness(each) > self.nearness(rule) for each in self.nearest_exceptions(rule))
        is_asked = is_raised(rule, self.policy, raised_terms(self.policy, self.scenario, {}))
        return bool(stance != Stance.UNRELATED or is_pleaded or is_asked)

    def _score(self, rules: Iterable[Requirement]) -> None:
        unread = {each.id: each for each in rules if each.id not in self.stances}
        pairs = [Pair(plain(each.text), self._text(self.window(each))) for each in unread.values()]
        self.stances.update(zip(unread, self.scorer.score(pairs), strict=True))

    def nearest_exceptions(self, rule: Requirement) -> list[Requirement]:
        """Return the exceptions that are worth a reading."""
        exceptions = sorted(self.policy.exceptions(rule), key=lambda each: -self.nearness(each))
        return [each for each in exceptions[:_EXCEPTIONS_READ] if self.nearness(each) >= FAINT]

    def nearness(self, rule: Requirement) -> float:
        column = self.policy.column[rule.id]
        if self.answer_to:
            return float(rule.id == self.answer_to or self.screened.relevance[self.positions, column].max())
        return float(self.screened.nearness[column])

    def signals(self, rule: Requirement) -> dict[str, float]:
        """Return what the calibration weighs, for a rule that has been read."""
        own = self.stances[rule.id]
        exceptions = [self.stances[each.id] for each in self.nearest_exceptions(rule) if each.id in self.stances]
        meets, _, fails, _ = np.max(exceptions, axis=0) if exceptions else np.zeros(len(Stance))
        window, column = self.window(rule), self.policy.column[rule.id]
        weights = self._relevance(rule)[window] + FAINT
        leanings, concerns = self.screened.stance[window, column], self.policy.concerns(rule)
        chances = np.array([own[Stance.MEETS], own[Stance.GOES_AGAINST] + own[Stance.CUTS_DOWN]])
        own_meets, against = logit(chances.clip(1 - _SUREST, _SUREST)).tolist()
        columns = [self.policy.column[each.id] for each in [rule, *self.policy.exceptions(rule)]]
        of_sentences = self.screened.relevance[np.ix_(window, columns)].max(axis=1)
        rivals = [self.nearness(each) for each in self.policy.rivals(rule)]
        return {
            "meets": own_meets,
            "goes_against": against,
            "fits": against if binds(rule) else own_meets,
            "exception_meets": float(meets),
            "exception_fails": float(fails),
            "nearness": min(self.nearness(rule), 1) ** 0.5,
            "leaning": float(np.average(leanings, weights=weights)),
            "failing": float((weights * leanings).max(initial=0) ** 0.5),
            "keeping": float((weights * -leanings).max(initial=0) ** 0.5),
            "sentence_nearness": float(min(of_sentences.max(), 1) ** 0.5),
            "sentence_leaning": float(leanings[of_sentences.argmax()]),
            "off_topic": float(bool(concerns) and self.scenario.terms.isdisjoint(concerns)),
            **({"rival_nearness": min(max(rivals), 1) ** 0.5} if rivals else {}),
        }

    def window(self, rule: Requirement) -> list[int]:
        """Return the positions of the passages that the rule is read against."""
        positions = self.positions
        lengths = [len(self.scenario.wording(position).split()) for position in positions]
        return [positions[row] for row in evidence_window(self._relevance(rule)[positions], lengths)]

    def quotes(self, rule: Requirement, role: Role) -> list[Evidence]:
        """Return the sentence of the window that speaks most to the rule, and the next if it comes close.

        Against a rule, the likeliest sentences are also read one by one.
        """
        if role == "supports" and rule.kind == "prohibition":
            # What is prohibited is no proof that the ban is kept. The ground that the scenario gives is.
            ground = next(iter(self.nearest_exceptions(rule)), None)
            if ground and not binds(ground) and self.nearness(ground) >= self.nearness(rule) / 2:
                rule = ground
        window = self.window(rule)
        window = [each for each in window if not self.scenario.passages[each].is_heading] or window
        leaning = self.screened.stance[window, self.policy.column[rule.id]].clip(-0.9, 0.9)
        sign = {"contradicts": 1, "supports": -1}.get(role, 0)
        strengths = (self._relevance(rule)[window] + FAINT) * (1 + sign * leaning)
        rows = np.argsort(-strengths, kind="stable")[:_SENTENCES_TRIED]
        strengths = strengths[rows] / strengths.max()
        if role == "contradicts" and len(rows) > 1:
            alone = self.scorer.score([Pair(plain(rule.text), self._text([window[row]])) for row in rows])
            strengths = strengths / 2 + alone[:, Stance.GOES_AGAINST]
        order = np.argsort(-strengths, kind="stable")[:2]
        first, *others = (window[rows[at]] for at in order if strengths[at] > strengths.max() / 2)
        # Any admission reads as going against any rule, so a second one must be on the topic, or follow the first.
        relevance = self._relevance(rule)
        others = [each for each in others if each == first + 1 or relevance[each] >= relevance[window].max() / 3]
        return [cite(self.scenario.passages[each], role) for each in [first, *others]]

    def rests_on_a_correction(self, rule: Requirement) -> bool:
        """Return whether the user has corrected the sentence that speaks most of the rule."""
        relevance = self.screened.relevance[:, self.policy.column[rule.id]]
        return max(self.positions, key=relevance.__getitem__) in self.scenario.reworded

    @property
    def positions(self) -> list[int]:
        return list(self.scenario.answered[self.answer_to]) if self.answer_to else self.scenario.own_positions

    def _relevance(self, rule: Requirement) -> Floats:
        """Return how far each passage speaks of the rule, its exceptions, or less so the rest of its article."""
        own = [self.policy.column[each.id] for each in [rule, *self.policy.exceptions(rule)]]
        article = [self.policy.column[each.id] for each in self.policy.articles[article_of(rule)]]
        relevance = self.screened.relevance
        combined: Floats = np.maximum(relevance[:, own].max(axis=1), relevance[:, article].max(axis=1) / 2)
        return combined

    def _text(self, positions: Sequence[int]) -> str:
        sentences = [self.scenario.wording(position) for position in positions]
        question = [self.scenario.questions[self.answer_to]] if self.answer_to else []
        stopped = (each + "." * each[-1:].isalnum() for each in [*question, *sentences])
        return without_citations(plain(" ".join(stopped)))
