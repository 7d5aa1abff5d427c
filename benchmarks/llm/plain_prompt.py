"""The baseline: one call a document, with its whole text and the data set's own statements.

python benchmarks/llm/plain_prompt.py OUT/test/contractnli DATA/documents/contractnli/labels.json --llm SPEC
"""

import json
from pathlib import Path
from statistics import fmean

import typer

from pursuant.cli.console import CONSOLE, NOT_ALL_ASSESSED
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import with_options
from pursuant.files import read_json_lines
from pursuant.llm.asking import Question, ask
from pursuant.llm.protocol import Request
from pursuant.llm.schemas import choice, record
from pursuant.llm.settings import LlmSettings
from pursuant.service.llm import open_llm

SYSTEM = (
    "For each statement, say whether the contract entails it (satisfied), contradicts it (violated) "
    "or does not mention it (unaddressed)."
)


@with_options("llm", llm_options)
def main(data: Path, labels: Path, llm: LlmSettings | None) -> None:
    statements = {label["id"]: label["description"] for label in json.loads(labels.read_bytes())}
    listed = "\n".join(f"{name}: {text}" for name, text in statements.items())
    schema = record(**dict.fromkeys(statements, choice(["satisfied", "violated", "unaddressed"])))
    documents = [document for _, document in read_json_lines(data / "documents.jsonl")]
    prompts = [f"Contract:\n{document['text']}\n\nStatements:\n{listed}" for document in documents]
    with open_llm(llm, CONSOLE) as client:
        if client is None:
            raise typer.BadParameter("--llm is needed.")
        answers = ask(client, [Question(Request("baseline", SYSTEM, prompt, schema, 600), dict) for prompt in prompts])
    if client.pending:
        raise typer.Exit(NOT_ALL_ASSESSED)
    right = [
        isinstance(answer, dict) and answer[name] == verdict
        for document, answer in zip(documents, answers, strict=True)
        for name, verdict in document["verdicts"].items()
    ]
    print(f"{len(documents)} documents, {len(right)} findings. Accuracy {fmean(right):.3f}")


if __name__ == "__main__":
    typer.run(main)
