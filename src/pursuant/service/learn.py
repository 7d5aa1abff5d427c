"""Trains a rulebook on its examples, on labelled documents or cases, or on a workspace's decisions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pursuant.assessing.policy import Policy
from pursuant.errors import PursuantError
from pursuant.files import check_writable
from pursuant.graph.rankers import fit_rankers, save_rankers
from pursuant.language.printing import counted, first_few
from pursuant.models.encoder import Encoder
from pursuant.models.head import Head
from pursuant.models.heads import load_heads
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.loading import builtin_names, builtin_weights, load_rulebook
from pursuant.rulebooks.rulebook import Rulebook, weights_path
from pursuant.service.listener import SILENT, Listener
from pursuant.training.cases.labelled import as_cases, holds_cases, read_cases
from pursuant.training.cases.learning import check_articles, learn_screening, save_screening
from pursuant.training.decisions import labelled_from_decisions, learn_heads, read_labels_or_decisions
from pursuant.training.evaluation.decisions import compare_learning
from pursuant.training.graph_tuning import tune_for_documents
from pursuant.training.labelled import Labelled, evidence_of
from pursuant.training.learned import Learned, check_destination
from pursuant.training.table import Table
from pursuant.training.training import train_heads
from pursuant.workspace.reviews import Review
from pursuant.workspace.rulebooks import StoredRulebook, load_stored_rulebook, store_rulebook
from pursuant.workspace.schema import is_workspace
from pursuant.workspace.store import Workspace


@dataclass(frozen=True, slots=True)
class LearnSettings:
    thresholds_only: bool = False
    from_scratch: bool = False
    model_dir: Path | None = None


def learn_from_files(
    rulebook: str,
    data: Sequence[Path],
    output: Path | None,
    settings: LearnSettings,
    *,
    force: bool = False,
    listener: Listener = SILENT,
) -> list[Path]:
    """Write a new rulebook to `output`, or else only weights beside the rulebook. Return the paths written."""
    loaded = load_rulebook(rulebook)
    if output:
        check_destination(loaded, output, force=force)
    elif rulebook in builtin_names():
        raise PursuantError(f"{rulebook} is built in. Name the rulebook to write with -o OUT.yaml.")
    else:
        check_writable(weights_path(loaded.paths[0]))
    workspaces = [path for path in data if is_workspace(path)]
    if workspaces and (settings.thresholds_only or len(workspaces) < len(data)):
        raise PursuantError(f"{workspaces[0]} is a workspace, which takes neither other data nor --thresholds-only.")
    if any(map(holds_cases, data)):
        return _learn_cases(loaded, rulebook, data, output, settings, listener)
    return _learn_documents(loaded, data, output, settings, listener)


def learn_from_review(
    workspace: Workspace, review: Review, model_dir: Path | None = None, listener: Listener = SILENT
) -> StoredRulebook:
    """Add to the workspace a rulebook that has learned from its decisions.

    It starts from the rulebook as it came, so that no decision is counted twice, or seen before it is tested on.
    """
    check_learnable(review)
    base = review.rulebook.learned_from or review.rulebook.id
    rulebook, encoder = load_stored_rulebook(workspace, base), document_encoder(model_dir)
    labelled = labelled_from_decisions(workspace, rulebook)
    for warning in labelled.warnings:
        listener.warn(warning)
    earlier = load_heads(rulebook, encoder).by_id
    heads, summary = _learn_decisions(rulebook, labelled.subjects, earlier, encoder, listener)
    with TemporaryDirectory(prefix="pursuant-") as folder:
        path = Path(folder, "learned.yaml")
        Learned(rulebook, heads, encoder.name).save_weights(path)
        return store_rulebook(
            workspace, replace(rulebook, paths=[path, *rulebook.paths]), learned_from=base, note=summary
        )


def check_learnable(review: Review) -> None:
    if review.kind != "audit":
        raise PursuantError("Only decisions on documents can be learned from.")


def _learn_decisions(
    rulebook: Rulebook, decided: Sequence[Labelled], earlier: Mapping[str, Head], encoder: Encoder, listener: Listener
) -> tuple[dict[str, Head], str]:
    """Return the new heads, and a sentence on whether they are better than the `earlier` ones."""
    with listener.progress("Learning") as advance:
        advance(0, len(decided) + 1)
        comparison = compare_learning(rulebook, decided, earlier, encoder, lambda done, total: advance(done, total + 1))
        if not (heads := learn_heads(rulebook, decided, earlier, encoder)):
            raise PursuantError("No decision has evidence to learn from yet.")
    listener.say(comparison.summary)
    return heads, comparison.summary


def _learn_documents(
    rulebook: Rulebook, data: Sequence[Path], output: Path | None, settings: LearnSettings, listener: Listener
) -> list[Path]:
    sets = [read_labels_or_decisions(path, rulebook) for path in data]
    for warning in (warning for each in sets for warning in each.warnings):
        listener.warn(warning)
    labelled = [subject for each in sets for subject in each.subjects]
    encoder, thresholds_only = document_encoder(settings.model_dir), settings.thresholds_only
    earlier = {} if settings.from_scratch else load_heads(rulebook, encoder).by_id
    if any(map(is_workspace, data)):
        has_own_weights = bool({*rulebook.weights_paths} - {*builtin_weights()})
        if has_own_weights and any(head.documents for head in earlier.values()):
            listener.warn(
                "If the rulebook has learned from these decisions before, the test below is unfair. Use the original."
            )
        heads, _ = _learn_decisions(rulebook, labelled, earlier, encoder, listener)
    else:
        with listener.progress("Learning") as advance:
            table = Table.from_labelled(rulebook, labelled, encoder)
            heads = train_heads(rulebook, table, earlier, thresholds_only=thresholds_only, progress=advance)
    _check_heads(rulebook, heads, listener)
    graph = tune_for_documents(rulebook, labelled, encoder) if output else None
    rankers = fit_rankers(rulebook, evidence_of([] if thresholds_only else labelled, rulebook), encoder)
    learned = Learned(rulebook, heads, encoder.name, graph)
    written = learned.save(output) if output else [learned.save_weights(rulebook.paths[0])]
    if rankers or output:
        written += save_rankers(rulebook, rankers, encoder.name, output or rulebook.paths[0])
    source = f"its examples and {counted(len(labelled), 'document')}" if labelled else "its examples"
    listener.say(f"Learned {counted(len(heads), 'head')} from {source}. Wrote {', '.join(map(str, written))}.")
    return written


def _check_heads(rulebook: Rulebook, heads: Mapping[str, Head], listener: Listener) -> None:
    if not heads:
        raise PursuantError(
            f"{rulebook.content.id} has nothing to learn from. Add examples, give documents with labelled segments, "
            "or have a language model write examples with `pursuant rulebook teach`."
        )
    if bare := [each.id for each in rulebook.requirements if (each.tightens or each.id) not in heads]:
        listener.warn(
            f"No examples or labels, and so no head, for {counted(len(bare), 'requirement')}: {first_few(bare, 10)}."
        )


def _learn_cases(
    rulebook: Rulebook,
    given_as: str,
    data: Sequence[Path],
    output: Path | None,
    settings: LearnSettings,
    listener: Listener,
) -> list[Path]:
    encoder = document_encoder(settings.model_dir)
    policy, cases = Policy(rulebook), as_cases(each for path in data for each in read_cases(path))
    for warning in check_articles(policy, cases):
        listener.warn(warning)
    weights = learn_screening(policy, cases, encoder, thresholds_only=settings.thresholds_only)
    written = list(save_screening(weights, policy, given_as, output))
    what = "the screening's thresholds" if settings.thresholds_only else "the screening"
    listener.say(f"Learned {what} from {counted(len(cases), 'case')}. Wrote {', '.join(map(str, written))}.")
    return written
