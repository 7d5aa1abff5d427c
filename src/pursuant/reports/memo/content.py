"""What a memo says, whatever it is written in."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from pursuant.assessing.arguable import is_arguable
from pursuant.findings import Fact, Finding, Report, RequirementSummary, Result, TriedException, Verdict
from pursuant.language.printing import counted
from pursuant.reports.reading_order import bare, standing

SCREENING = (
    "This is a screening by a small local model. It misreads some facts and misses others, so check each finding "
    "against its quote. A language model (--llm) judges far better."
)


@dataclass(frozen=True, slots=True)
class Item:
    finding: Finding
    rule: RequirementSummary

    @property
    def label(self) -> str:
        return self.finding.citation or self.rule.id

    @property
    def verdict(self) -> Verdict:
        """A reviewer may give an audit's verdicts. To meet a rule in part is to infringe it."""
        verdict = self.finding.verdict
        return {Verdict.PARTIAL: Verdict.VIOLATED, Verdict.UNADDRESSED: Verdict.INSUFFICIENT}.get(verdict, verdict)

    def rests_on(self, fact: Fact) -> bool:
        place = (fact.evidence.file, fact.evidence.start)
        return any((each.file, each.start) == place and each.role != "nearest" for each in self.finding.evidence)


@dataclass(frozen=True, slots=True)
class Memo:
    result: Result
    items: list[Item]
    titles: dict[str, str]

    @classmethod
    def from_result(cls, result: Result, report: Report) -> Self:
        rules = {each.id: each for each in report.rulebook.requirements}
        items = [
            Item(standing(each), rules.get(each.requirement) or bare(each.requirement)) for each in result.findings
        ]
        return cls(result, items, {name: rule.title for name, rule in rules.items()})

    def exception_names(self, item: Item, tried: list[TriedException]) -> list[str]:
        """One that stands in the rule's own paragraph goes by its title."""
        names = [
            each.citation
            if each.citation and each.citation != item.label
            else self.titles.get(each.requirement, each.requirement)
            for each in tried
        ]
        return list(dict.fromkeys(names))

    def having(self, verdict: Verdict) -> list[Item]:
        return [item for item in self.items if item.verdict is verdict]

    @property
    def infringed(self) -> dict[str, list[Item]]:
        """By article, the surest first."""
        articles = defaultdict(list)
        for item in sorted(self.having(Verdict.VIOLATED), key=lambda item: -item.finding.confidence):
            articles[f"Article {item.finding.article}" if item.finding.article else item.label].append(item)
        return dict(articles)

    @property
    def arguable(self) -> list[Item]:
        """Read as infringed, though a regulator would probably not rest its decision on them."""
        return [item for item in self.items if is_arguable(item.finding)]

    @property
    def linked(self) -> list[Item]:
        """The findings that rest on facts."""
        return [*(item for own in self.infringed.values() for item in own), *self.having(Verdict.SATISFIED)]

    @property
    def decided(self) -> list[Item]:
        """The findings with a decision, but for infringements, which show their own."""
        return [item for item in self.items if item.finding.decision and item.verdict is not Verdict.VIOLATED]

    @property
    def summary(self) -> str:
        failed, questions = self.having(Verdict.NOT_ASSESSED), len(self.result.questions)
        if failed and not self.infringed:
            return f"Not assessed. {failed[0].finding.why}"
        if self.infringed:
            names = ", ".join(name.removeprefix("Article ") for name in self.infringed)
            found = f"{counted(len(self.infringed), 'article')} infringed: {names}."
        else:
            found = "No infringement was found" + (", which is not a finding of compliance." if questions else ".")
        found += f" Arguable: {', '.join(_articles(self.arguable))}." if self.arguable else ""
        found += f" {counted(len(failed), 'rule')} could not be assessed." if failed else ""
        return f"{found} The answers to {counted(questions, 'question')} could change that." if questions else found

    @property
    def unknown(self) -> list[str]:
        """The articles on which the scenario leaves something open, besides those asked about."""
        asked = {question.requirement for question in self.result.questions}
        return _articles([item for item in self.having(Verdict.INSUFFICIENT) if item.rule.id not in asked])

    @property
    def left_out(self) -> list[tuple[str, list[str]]]:
        """Each reason why rules were not judged, with their articles. Reasons of the rulebook's own count as one."""
        reasons = defaultdict(list)
        for item in [*self.having(Verdict.NOT_ASSESSED), *self.having(Verdict.NOT_APPLICABLE)]:
            method = item.finding.trace.method
            if item.finding.ruling:
                reasons["Ruled out by a reviewer."].append(item)
            elif method == "rulebook":
                reasons["Scoped out by the rulebook, or binding an authority."].append(item)
            elif method != "llm" or item.finding.evidence or item.verdict is Verdict.NOT_ASSESSED:
                reasons[item.finding.why].append(item)
            else:
                reasons["Judged not to apply."].append(item)
        return [(f"{why} ({counted(len(own), 'rule')})", _articles(own)) for why, own in reasons.items()]


def _articles(items: list[Item]) -> list[str]:
    return list(dict.fromkeys(item.finding.article or item.rule.id for item in items))
