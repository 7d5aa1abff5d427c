"""The labelled documents on which the local judge is calibrated and measured.

Each set has an open part, which was read and fitted on, and a sealed part, which was only scored.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from benchmarks.audit.yardstick import FOLDER, Paper, papers
from benchmarks.pair_model.common import digest, is_sealed, json_lines
from benchmarks.pair_model.real_pairs import ENCODER, as_subject, checklist, nda_training_names, untaught_ranker
from pursuant.documents.document import Subject
from pursuant.models.heads import Heads, load_heads
from pursuant.models.weights_file import read_weights
from pursuant.rulebooks.importers import import_checklist
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Requirement, RulebookFile
from pursuant.scoring.ranking import Ranker
from pursuant.training.labelled import Labelled, read_labelled
from pursuant.training.learned import Learned
from pursuant.training.table import Table
from pursuant.training.training import train_heads

READINGS = {"wants": {}, "bans": {"kind": "prohibition", "on_silence": "fine"}, "bounds": {"on_silence": "fine"}}
READ_BLIND = ("gdpr-notice", "hipaa-baa", "nis2-policies", "saas")
CONTRAST = Path(__file__).with_name("contrast")
CONTRACTS = ("hipaa-baa", "dora-contract", "ccpa-contract")
WORK = Path("build", "audit")
CUAD_CONTRACTS = {False: 24, True: 30}
"""How many are used of the open part, and of the sealed part."""
# For each built-in rulebook: the set that is scored, any that are only learned from, and whether they may train.
PUBLIC = {
    "nda": (["contractnli"], True),
    "unfair-terms": (["claudette", "claudette-rationales"], True),
    "gdpr-notice": (["gdpr200"], False),
    "gdpr-dpa": (["dpa"], False),
    "ccpa-notice": (["c3pa"], False),
}


@dataclass(frozen=True, eq=False)
class Trial:
    ranker: Ranker
    subject: Subject
    sealed: bool
    verdicts: dict[str, str] = field(default_factory=dict)
    """By requirement id. `addressed` stands where a set says no more than that."""
    labelled: Labelled | None = None
    says_what_applies: bool = False
    """Its labels use `not_applicable`, so a conditional duty that is `unaddressed` applies and is missing."""


@cache
def builtin_ranker(name: str) -> Ranker:
    rulebook = load_rulebook(name)
    return Ranker(rulebook, load_heads(rulebook, ENCODER), ENCODER)


def imported_ranker(path: Path) -> Ranker:
    return untaught_ranker(Rulebook(import_checklist(path.name, path.read_bytes()).content, [], []))


def vendor_dpas(data: Path) -> Iterator[Trial]:
    return (_on_paper(builtin_ranker("gdpr-dpa"), paper) for paper in papers(data, "gdpr-dpa"))


def dpa_edits(data: Path) -> Iterator[Trial]:
    for paper in papers(data, "gdpr-dpa"):
        for edit in paper.edits:
            verdicts = {edit["requirement"]: "violated" if edit["gap"] else "satisfied"}
            yield Trial(builtin_ranker("gdpr-dpa"), paper.subject(edit), paper.sealed, verdicts)


def written_edits(data: Path) -> Iterator[Trial]:
    """Model-written agreements with one edit at a time. Only `f` was never read."""
    ranker = builtin_ranker("gdpr-dpa")
    ids = {alias: each.id for each in ranker.rulebook.requirements for alias in each.aliases}
    for folder in [data / "contrast", *sorted(CONTRAST.glob("?"))]:
        text = (folder / "dpa.md").read_text(encoding="utf-8")
        for edit in json_lines(folder / "dpa_edits.jsonl"):
            subject = as_subject("dpa.md", text.replace(edit["old"], edit["new"]))
            yield Trial(ranker, subject, folder.name == "f", {ids[f"dpa:{edit['label']}"]: edit["expect"]})


def contract_edits(name: str, _: Path) -> Iterator[Trial]:
    """A model-written agreement that meets the whole rulebook, and then with one clause removed or reversed."""
    ranker, text = builtin_ranker(name), (CONTRAST / name / "agreement.md").read_text(encoding="utf-8")
    edits = list(json_lines(CONTRAST / name / "edits.jsonl"))
    yield Trial(ranker, as_subject("agreement.md", text), True, {each["requirement"]: "satisfied" for each in edits})
    for edit in edits:
        verdict = "unaddressed" if edit["kind"] == "removed" else "violated"
        subject = as_subject("agreement.md", text.replace(edit["old"], edit["new"]))
        yield Trial(ranker, subject, True, {edit["requirement"]: verdict})


def playbook(data: Path) -> Iterator[Trial]:
    ranker = imported_ranker(FOLDER / "playbook.csv")
    return (_on_paper(ranker, paper) for paper in papers(data, "playbook"))


def positions(_: Path) -> Iterator[Trial]:
    """Each clause stands among those that only share the words of its field's twelve positions, or is left out."""
    fields = defaultdict(list)
    for row in json_lines(FOLDER / "positions.jsonl"):
        fields[row["field"]].append(row)
    for number, rows in enumerate(fields.values()):
        own = [
            Requirement(id=f"P{n}", text=row["requirement"], **READINGS[row["reading"]]) for n, row in enumerate(rows)
        ]
        ranker = untaught_ranker(Rulebook(RulebookFile(format=1, id="positions", requirements=own), [], []))
        filler = [row["unrelated"] for row in rows]
        for requirement, row in zip(own, rows, strict=True):
            for key, verdict in (("meets", "satisfied"), ("breaks", "violated"), ("neither", "unaddressed")):
                text = "\n\n".join([*filler[:6], row.get(key, ""), *filler[6:]])
                yield Trial(ranker, as_subject("deal.md", text), number >= 3, {requirement.id: verdict})


def blind_reading(name: str, data: Path) -> Iterator[Trial]:
    """Real documents against a built-in rulebook. A folder's files are joined."""
    for paper in papers(data, name):
        yield replace(_on_paper(builtin_ranker(name), paper), says_what_applies=name != "saas")


def cuad(data: Path) -> Iterator[Trial]:
    """Its labels say only whether a row is a gap: that is `violated` under a ban or a bound, and silence otherwise."""
    folder = data / "documents" / "cuad"
    ranker = imported_ranker(folder / "playbook.csv")
    rows = sorted(json_lines(folder / "documents.jsonl"), key=lambda row: digest("measured", row["id"]))
    for sealed, count in CUAD_CONTRACTS.items():
        for row in [row for row in rows if is_sealed(row["id"]) == sealed][:count]:
            verdicts = {name: "gap" if gap else "no gap" for name, gap in row["gaps"].items() if gap is not None}
            yield Trial(ranker, as_subject(row["id"], row["text"]), sealed, verdicts)


def public_set(name: str, data: Path) -> Iterator[Trial]:
    """Each document is ranked by heads that never saw it. The sealed part has not set their thresholds either."""
    (folders, may_train), rulebook = PUBLIC[name], load_rulebook(name)
    sets = [read_labelled(data / "documents" / folder, rulebook).subjects for folder in folders]
    trained_on = nda_training_names(data) if name == "nda" else set()
    scored = [each for each in sets[0] if each.subject.name not in trained_on]
    # The CLAUDETTE sets name a document by its provider, so this splits them by provider.
    folds = {each.subject.name.lower(): _fold(each.subject.name, may_train) for each in scored}
    # The pair model has learned from CLAUDETTE's open part. It has seen none of the NDAs that are scored.
    sealed = {1, 3} if name == "nda" else {1}
    for fold in sorted(set(folds.values()) & {0, 2, *sealed}):
        seen = [each for subjects in sets for each in subjects if folds.get(each.subject.name.lower()) != (fold or 1)]
        ranker = Ranker(rulebook, _heads_of_fold(rulebook, fold or 1, seen, may_train), ENCODER)
        for each in (each for each in scored if folds[each.subject.name.lower()] == fold):
            verdicts = {
                key: "addressed" if verdict == "satisfied" and not may_train else verdict.value
                for key, verdict in each.verdicts.items()
            }
            yield Trial(ranker, each.subject, fold in sealed, verdicts, each)


def _fold(name: str, may_train: bool) -> int:
    """1 is the sealed third, and 2 and 3 are halves of the rest. 0 is a rest that needs no heads of its own."""
    return 1 if is_sealed(name) else (2 + digest(name) % 2) * may_train


def bare_checklist(folder: str, data: Path) -> Iterator[Trial]:
    """A set's own descriptions of its labels, as a checklist with no examples."""
    labels = json.loads((data / "documents" / folder / "labels.json").read_text(encoding="utf-8"))
    ranker = untaught_ranker(checklist({label["id"]: label["description"] or label["name"] for label in labels}))
    for each in read_labelled(data / "documents" / folder, ranker.rulebook).subjects:
        yield Trial(ranker, each.subject, is_sealed(each.subject.name), labelled=each)


def _on_paper(ranker: Ranker, paper: Paper) -> Trial:
    verdicts = {name: label["verdict"] for name, label in paper.verdicts.items()}
    return Trial(ranker, paper.subject(), paper.sealed, verdicts)


def _heads_of_fold(rulebook: Rulebook, fold: int, seen: list[Labelled], may_train: bool) -> Heads:
    """They are kept under `WORK`, until what they learn from changes."""
    keys = {each.id: rulebook.head_key(each) for each in rulebook.requirements}
    path = WORK / f"{rulebook.content.id}-{fold}-{sha256(repr(keys).encode()).hexdigest()[:8]}.weights.npz"
    if not path.exists():
        WORK.mkdir(parents=True, exist_ok=True)
        heads = train_heads(rulebook, Table.from_labelled(rulebook, seen, ENCODER), {}, thresholds_only=not may_train)
        Learned(rulebook, heads, ENCODER.name).save_weights(path.with_name(path.name.replace(".weights.npz", ".yaml")))
    found = read_weights(path, set(keys.values()), ENCODER.name)
    return Heads(rulebook, {name: found[key] for name, key in keys.items() if key in found})
