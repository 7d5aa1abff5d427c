"""Keeps a scenario's summary in step with a reviewer's corrections."""

from pursuant.findings import ArticleVerdict, Finding, Result, Verdict

# An article is not called satisfied while one of its duties is open.
_WORST_FIRST = [Verdict.VIOLATED, Verdict.PARTIAL, Verdict.NOT_ASSESSED, Verdict.INSUFFICIENT, Verdict.SATISFIED]
_WORST_FIRST += [Verdict.UNADDRESSED, Verdict.NOT_APPLICABLE]


def with_rulings_rolled_up(result: Result) -> Result:
    """Only an article with a corrected verdict is rolled up again, and a question so settled is no longer asked."""
    corrected = [each for each in result.findings if _verdict(each) is not each.verdict]
    if not corrected or not result.articles:
        return result
    touched, settled = {each.article for each in corrected}, {each.requirement for each in corrected}
    articles = [_rolled_up(each.article, result) if each.article in touched else each for each in result.articles]
    articles.sort(key=lambda each: each.verdict is not Verdict.VIOLATED)
    questions = [each for each in result.questions if each.requirement not in settled]
    return result.model_copy(update={"articles": articles, "questions": questions})


def _rolled_up(article: str, result: Result) -> ArticleVerdict:
    own = [finding for finding in result.findings if finding.article == article]
    worst = min(own, key=lambda finding: (_WORST_FIRST.index(_verdict(finding)), -_confidence(finding)))
    verdict = Verdict.VIOLATED if _verdict(worst) is Verdict.PARTIAL else _verdict(worst)
    return ArticleVerdict(
        article=article, verdict=verdict, confidence=_confidence(worst), requirement=worst.requirement
    )


def _verdict(finding: Finding) -> Verdict:
    return (finding.ruling or finding).verdict


def _confidence(finding: Finding) -> float:
    return 1.0 if finding.ruling else finding.confidence
