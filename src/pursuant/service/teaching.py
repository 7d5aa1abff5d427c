"""Has a language model write examples for a rulebook, and trains the local judge on them."""

from pathlib import Path

from pursuant.errors import PursuantError
from pursuant.language.printing import counted, first_few
from pursuant.llm.settings import SPEC_FORMS, LlmSettings
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.service.listener import SILENT, Listener
from pursuant.service.llm import open_llm
from pursuant.training.learned import check_destination
from pursuant.training.teaching import lessons
from pursuant.training.teaching.writing import write_examples


def teach_rulebook(
    name: str,
    output: Path,
    llm: LlmSettings | None,
    *,
    model_dir: Path | None = None,
    force: bool = False,
    listener: Listener = SILENT,
) -> bool:
    """Write the taught rulebook. Return whether every call to the model gave examples."""
    rulebook = load_rulebook(name)
    if not (lacking := lessons.lacking_examples(rulebook)):
        raise PursuantError(
            f"{rulebook.content.id} needs no teaching: each requirement has {lessons.ENOUGH_EXAMPLES} examples or "
            "more. To train on them, use `pursuant learn`."
        )
    check_destination(lessons.with_examples(rulebook, lacking, []), output, force=force)
    with open_llm(llm, listener) as client:
        if client is None:
            raise PursuantError(f"teach needs a model to write the examples. Add --llm with {SPEC_FORMS}.")
        written = write_examples(client, rulebook.content, lacking)
    if written.is_pending:
        listener.say(f"{output} will be written once every answer is in.")
        return False
    if not written.examples:
        raise PursuantError(f"{client.name} wrote no usable examples: {written.failures[0].reason}.")
    taught = lessons.with_examples(rulebook, lacking, written.examples)
    with listener.progress("Learning") as advance:
        learned = lessons.learn_lessons(rulebook, taught, document_encoder(model_dir), advance)
    paths = ", ".join(map(str, lessons.save_lessons(learned, output, client.name)))
    listener.say(f"Learned from {counted(len(written.examples), 'new example')}. Wrote {paths}.")
    if still := [requirement.id for requirement in lessons.lacking_examples(taught)]:
        listener.warn(f"Still few examples for {counted(len(still), 'requirement')}: {first_few(still, 10)}.")
    if failures := written.failures:
        listener.warn(f"{len(failures)} of {written.calls} calls gave no examples: {failures[0].reason}.")
    return not failures
