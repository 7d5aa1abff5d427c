"""The GDPR's references between articles, its best-known exceptions, and the paper's Listing 1."""

import json

from acts import compiled, path_of, report

from pursuant.rulebooks.schema import Condition, Requirement, RulebookFile

LIFTS = {"9-2": {"9-1"}, "17-3": {"17-1", "17-2"}, "30-5": {"30-1", "30-2"}, "34-3": {"34-1"}}


def article_edges(content: RulebookFile) -> set[tuple[str | None, str | None]]:
    articles = {provision.id: provision.article for provision in content.provisions}
    return {(provision.article, articles[to]) for provision in content.provisions for to in provision.references}


def rules_in(content: RulebookFile, paragraph: str) -> list[Requirement]:
    return [requirement for requirement in content.requirements if requirement.id.startswith(f"art-{paragraph}-")]


def lifts_exactly(content: RulebookFile, exception: str, lifted: set[str]) -> bool:
    rules = [rule for paragraph in lifted for rule in rules_in(content, paragraph)]
    duties = {rule.id for rule in rules if rule.kind in {"duty", "prohibition"}}
    exceptions = [rule for rule in rules_in(content, exception) if rule.kind == "permission"]
    targets = [{link.to for link in rule.references if link.type == "lifts"} for rule in exceptions]
    return bool(duties and targets) and all(found == duties for found in targets)


def is_listing_1(rule: Requirement) -> bool:
    cases = rule.condition.any if isinstance(rule.condition, Condition) else []
    fields = (rule.subject, rule.constraint, rule.context, [link.to for link in rule.references])
    topics = ["public authority", "systematic monitoring", "special categories"]
    return (
        fields == ("controller and processor", "shall designate a data protection officer", None, ["art-9", "art-10"])
        and len(cases) == len(topics)
        and all(topic in str(case) for topic, case in zip(topics, cases, strict=True))
        and set(rule.spans) == {"subject", "condition", "constraint"}
    )


listed = json.loads(path_of("gdpr.structure.json").read_bytes())["article_edges"]
known = {(str(source), str(target)) for source, target in listed}
for name in ("gdpr.oj-new.xhtml", "gdpr.from-pdf.txt"):
    print(name)
    content = compiled(name).content
    missed = sorted(known - article_edges(content))
    recall = 1 - len(missed) / len(known)
    report("recall of article edges", f"{recall:.3f}, without {missed}", recall >= 0.97)
    for exception, lifted in LIFTS.items():
        report(f"{exception} lifts", sorted(lifted), lifts_exactly(content, exception, lifted))
    report("30-5 has its own unless", bool(unless := rules_in(content, "30-5")[0].unless), bool(unless))
    report("37-1 is Listing 1", is_met := [is_listing_1(rule) for rule in rules_in(content, "37-1")], is_met == [True])
