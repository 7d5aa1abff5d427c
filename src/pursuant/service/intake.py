"""Adds documents to a workspace's reviews. Files come as names and bytes, and never as paths."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files
from typing import Any

from pursuant.documents.bundles import unpack
from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.documents.page_ranges import parse_pages
from pursuant.errors import PursuantError
from pursuant.language.printing import first_few
from pursuant.service.grouping import UploadGrouping
from pursuant.service.intake_plan import PlannedSubject, SameName, Upload, plan_intake
from pursuant.service.rulebooks import chosen
from pursuant.workspace.placements import place
from pursuant.workspace.reviews import Kind, Review, find_review, start_review
from pursuant.workspace.rulebooks import content_of
from pursuant.workspace.store import Conflict, Workspace, digest
from pursuant.workspace.subjects import StoredSubject, SubjectRecord, add_subject, add_version, find_subject


@contextmanager
def receiving_review(
    workspace: Workspace, kind: Kind, rulebook: str | None, review_id: int | None, title: str = ""
) -> Iterator[Review]:
    """Start a review under a rulebook, or find the one to add to. If the block fails, no empty review is left."""
    if bool(rulebook) == (review_id is not None):
        raise PursuantError("Give either a rulebook, to start a review, or the review to add to.")
    stored = chosen(workspace, rulebook) if rulebook else None
    with workspace.transaction():
        yield (
            start_review(workspace, title, kind, stored) if stored else review_of_kind(workspace, review_id or 0, kind)
        )


def review_of_kind(workspace: Workspace, review_id: int, kind: Kind) -> Review:
    review = find_review(workspace, review_id)
    if review.kind != kind:
        raise PursuantError(f'The review "{review.name}" is of {"documents" if kind == "assess" else "scenarios"}.')
    return review


def add_documents(
    workspace: Workspace,
    review: Review,
    sources: Sequence[Source],
    grouping: UploadGrouping,
    same_name: SameName = "refuse",
    *,
    subjects: Sequence[str] = (),
    answers: Mapping[str, SameName] | None = None,
    pages: str = "",
    side: str = "",
) -> list[SubjectRecord]:
    """Group the files into subjects as `plan_intake` does, and add all of them or none.

    `subjects` names each file's subject. `answers` say for single subjects what `same_name` says for all.
    """
    if subjects and len(subjects) != len(sources):
        raise PursuantError(f"Name a subject for each file: there are {len(sources)} files and {len(subjects)} names.")
    names = subjects or [""] * len(sources)
    uploads = [Upload(source.name, digest(source.data), name) for source, name in zip(sources, names, strict=True)]
    options = {"pages": parse_pages(pages) if pages else (), "side": side}
    given = {name: value for name, value in options.items() if value}
    with workspace.transaction():
        planned = plan_intake(workspace, review.id, uploads, grouping)
        said = {each.name: (answers or {}).get(each.name, same_name) for each in planned}
        # "DPA.pdf" again may be a new version or another vendor's, and only its sender knows which.
        if unsaid := [each.name for each in planned if each.change == "differs" and said[each.name] == "refuse"]:
            raise Conflict(
                f"This review already has {first_few(unsaid)}, "
                "with other content. Say whether that is a new version or a separate subject."
            )
        return [_store(workspace, review, each, sources, said[each.name], given) for each in planned]


def files_at(sources: Sequence[Source], paths: Sequence[str]) -> list[Source]:
    """Pick these paths, in order, from the uploads and from the archives among them that are not picked whole."""
    waiting: dict[str, list[Source]] = {}
    for source in sources:
        for each in [source] if source.name in paths else unpack([source]):
            waiting.setdefault(each.name, []).append(each)
    if missing := Counter(paths) - Counter({name: len(own) for name, own in waiting.items()}):
        raise PursuantError(f'"{min(missing)}" is not among the files that were sent.')
    return [waiting[path].pop(0) for path in paths]


def archive_contents(sources: Sequence[Source]) -> list[Upload]:
    """List what archives hold, since one may hold the papers of many parties."""
    return [Upload(each.name, digest(each.data)) for each in unpack(sources)]


def add_example(workspace: Workspace) -> list[SubjectRecord]:
    """Start a review of the two invented agreements that come with Pursuant."""
    examples = sorted((files("pursuant.service") / "examples").iterdir(), key=lambda each: each.name)
    sources = [Source(each.name, each.read_bytes()) for each in examples]
    with receiving_review(workspace, "audit", "gdpr-dpa", None, "Example: two invented vendors") as review:
        return add_documents(workspace, review, sources, "file")


def add_document_version(
    workspace: Workspace, subject: SubjectRecord, sources: Sequence[Source], keep: Collection[str] = ()
) -> SubjectRecord:
    """Store a subject's next version: these files, and those that `keep` names. Its parties and pages stay."""
    review_of_kind(workspace, subject.review, "audit")
    last, sources = StoredSubject.of(workspace, subject).load(), unpack(sources)
    earlier = {source.name: source for source in last.sources}
    if unknown := set(keep) - earlier.keys():
        raise PursuantError(f'"{min(unknown)}" cannot be kept: the newest version has {", ".join(earlier)}.')
    kept = [earlier[name] for name in set(keep) - {source.name for source in sources}]
    return add_version(workspace, subject.id, replace(last, sources=_distinct([*kept, *sources])))


def change_options(
    workspace: Workspace, subject: SubjectRecord, parties: Mapping[str, Sequence[str]], pages: str, side: str = ""
) -> SubjectRecord:
    """Store the same files as a next version, with these names for the parties and these pages."""
    review = review_of_kind(workspace, subject.review, "audit")
    roles = content_of(workspace, review.rulebook.id).parties
    names = {role: own for role, given in parties.items() if (own := [each.strip() for each in given if each.strip()])}
    if unknown := names.keys() - roles.keys():
        raise PursuantError(
            f'"{min(unknown)}" is no party of this rulebook. Its parties: {", ".join(roles) or "none"}.'
        )
    last = StoredSubject.of(workspace, subject).load()
    options = replace(last.options, parties=names, pages=parse_pages(pages) if pages.strip() else (), side=side)
    return add_version(workspace, subject.id, replace(last, options=options))


def _store(
    workspace: Workspace,
    review: Review,
    planned: PlannedSubject,
    sources: Sequence[Source],
    same_name: SameName,
    options: Mapping[str, Any],
) -> SubjectRecord:
    own = _distinct([replace(sources[each.position], name=each.name) for each in planned.files if not each.is_repeat])
    if planned.existing is None or (planned.change == "differs" and same_name == "separate"):
        record = add_subject(workspace, review.id, Subject(planned.name, own, SubjectOptions(**options)))
    else:
        record = find_subject(workspace, planned.existing)
        last = StoredSubject.of(workspace, record).load()
        staying = set() if same_name == "replace" else set(planned.others) - {each.name for each in own}
        kept = [each for each in last.sources if each.name in staying]
        own = last.sources if planned.change == "same" else _distinct([*kept, *own])
        record = add_version(workspace, record.id, Subject(record.name, own, replace(last.options, **options)))
    for file in planned.files:
        place(workspace, review.id, file.path, file.proposed, record.id)
    return record


def _distinct(sources: Sequence[Source]) -> tuple[Source, ...]:
    """Unpack and sort a subject's files. Evidence names its file, so no two may share a name."""
    sources = list(dict.fromkeys(unpack(sources)))
    names = [source.name for source in sources]
    if twice := next((each for each in names if names.count(each) > 1), None):
        raise PursuantError(f'Two different files of one subject are called "{twice}". Rename one.')
    return tuple(sorted(sources, key=lambda source: source.name))
