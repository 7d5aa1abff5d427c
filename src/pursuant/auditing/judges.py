"""Picks the judge that the settings ask for."""

from pursuant.auditing.settings import LlmMode
from pursuant.judging.local import LocalJudge
from pursuant.judging.protocol import Judge
from pursuant.judging.ranking import Ranker
from pursuant.models.llm.protocol import Client


def choose_judge(ranker: Ranker, mode: LlmMode, client: Client | None) -> Judge:
    if client is None:
        return LocalJudge(ranker)
    # Imported late, so that a local audit does not wait for the prompts' machinery.
    from pursuant.judging.llm.cascade import Cascade
    from pursuant.judging.llm.passages import PassageValidator
    from pursuant.judging.llm.validator import Validator

    if mode == "cascade":
        return Cascade(ranker, client)
    return PassageValidator(ranker, client) if mode == "passages" else Validator(ranker, client)
