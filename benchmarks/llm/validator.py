"""Scores an LLM judge, counts quotes that are not in the source, and counts the calls of a repeated run.

python benchmarks/llm/validator.py OUT/test/contractnli -r RULEBOOK --llm SPEC [--llm-mode cascade]
"""

from pathlib import Path

import typer

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.cli.console import CONSOLE, NOT_ALL_ASSESSED
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import LlmModeOption, RulebookOption, with_options
from pursuant.findings import Result
from pursuant.llm.settings import LlmSettings
from pursuant.rulebooks.loading import load_rulebook
from pursuant.service.llm import open_llm
from pursuant.training.evaluation.documents import score_documents
from pursuant.training.evaluation.lines import document_lines
from pursuant.training.labelled import Labelled, read_labelled


def quotes_are_in_source(labelled: Labelled, result: Result) -> list[bool]:
    """Against the data set's own text, and not the text that the reader made of it."""
    text = labelled.subject.sources[0].data.decode()
    return [text[each.start : each.end] == each.quote for finding in result.findings for each in finding.evidence]


@with_options("llm", llm_options)
def main(data: Path, rulebook: RulebookOption, llm: LlmSettings | None, llm_mode: LlmModeOption = "all") -> None:
    loaded = load_rulebook(rulebook)
    labelled = read_labelled(data, loaded).subjects

    def run() -> tuple[list[Result], int]:
        with open_llm(llm, CONSOLE) as client:
            if client is None:
                raise typer.BadParameter("--llm is needed.")
            auditor = Auditor.from_settings(loaded, AuditSettings(llm_mode=llm_mode), client)
            results = [auditor(each.subject) for each in labelled]
        if client.pending:
            raise typer.Exit(NOT_ALL_ASSESSED)
        return results, client.tally.answered + client.tally.failures.total()

    results, _ = run()
    repeated, calls = run()
    print("\n".join(document_lines(score_documents(labelled, results, loaded))))
    found = [each for pair in zip(labelled, results, strict=True) for each in quotes_are_in_source(*pair)]
    print(f"Quotes that are not in the source: {found.count(False)} of {len(found)}")
    print(f"Calls in a repeated run: {calls}. Its findings are {'the same' if repeated == results else 'different'}.")


if __name__ == "__main__":
    typer.run(main)
