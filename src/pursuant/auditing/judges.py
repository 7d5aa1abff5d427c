"""Picks the judge that the settings ask for."""

from pursuant.auditing.settings import LlmMode
from pursuant.errors import PursuantError
from pursuant.judging.local import LocalJudge
from pursuant.judging.protocol import Judge
from pursuant.judging.ranking import Ranker
from pursuant.models.llm.protocol import Client


def choose_judge(ranker: Ranker, mode: LlmMode, client: Client | None) -> Judge:
    if client is not None:
        raise PursuantError(f"audit has no judge for --llm in the mode {mode} yet.")
    return LocalJudge(ranker)
