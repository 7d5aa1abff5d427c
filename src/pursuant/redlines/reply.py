"""Reads the other party's reply: what became of each of our edits, and what else they changed."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Literal

from pydantic import BaseModel, ConfigDict

from pursuant.documents.alignment import Edit, find_edits
from pursuant.documents.alignment_words import Run, compare_words, wording
from pursuant.documents.bundles import unpack
from pursuant.documents.document import Document, Passage, Source
from pursuant.documents.file_types import can_be_marked_up
from pursuant.documents.reading import read_document, read_files
from pursuant.errors import PursuantError, UnreadableDocument
from pursuant.language.words import plain
from pursuant.redlines.edits import Redline
from pursuant.redlines.placement import clause_name
from pursuant.redlines.planning import plan_writing
from pursuant.redlines.splices import accepted, in_order
from pursuant.redlines.word.revisions import RevisionStamp, rejected, revision_stamps

Answered = Literal["accepted", "rejected", "countered"]
_ORDER: list[Answered] = ["countered", "rejected", "accepted"]
_ALIKE, _LEAST_SHARED = 0.5, 0.2


class _Shown(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class EditOutcome(_Shown):
    """What became of one of our edits."""

    requirement: str | None
    title: str
    clause: str
    status: Answered
    original: str
    proposed: str
    theirs: str
    runs: list[Run]
    """From our wording to theirs."""
    untracked: bool = False
    """They countered without tracking it."""


class OtherChange(_Shown):
    clause: str
    old: str
    new: str
    runs: list[Run]
    untracked: bool


class TheirReply(_Shown):
    format: Literal[1] = 1
    edits: list[EditOutcome]
    """Counters first, then rejections."""
    other_changes: list[OtherChange]
    """Untracked ones first."""


def reply_to_file(sent: Source, reply: Source, author: str | None = None) -> TheirReply:
    """Compare a reply with the Word redline that we sent. Our changes are those by `author`, or else the newest."""
    proposed = _read(sent)
    if not can_be_marked_up(sent.name):
        raise PursuantError(f"{sent.name} is no .docx file. Name the redline that was sent, and then the reply.")
    stamps = revision_stamps(sent)
    authors = list(dict.fromkeys(stamp.author for stamp in stamps))
    if not stamps:
        raise PursuantError(f"{sent.name} has no tracked changes. Name the redline that was sent, and then the reply.")
    if author is not None and author not in authors:
        raise PursuantError(f'{sent.name} has no changes by "{author}". Its authors: {", ".join(authors)}.')
    author = stamps[-1].author if author is None else author
    base = _read(rejected(sent, lambda stamp: stamp.author == author))
    return _compared([base], [proposed], [reply], lambda stamp: stamp not in stamps, lambda _: None)


def reply_to_redline(redline: Redline, originals: Sequence[Source], replies: Sequence[Source]) -> TheirReply:
    """Compare a reply with our edits to the original files, in whatever form those were sent."""
    originals = list(unpack(originals))
    base = [_read(source) for source in originals if source.name in redline.texts or len(originals) == 1]
    redline = redline.of_documents(base)
    # What went out as a comment was asked for all the same.
    splices = plan_writing(redline.live).all_splices
    proposed = [accepted(document, in_order(document, splices)) for document in base]
    earlier = {stamp for source in originals if can_be_marked_up(source.name) for stamp in revision_stamps(source)}

    def owner(edit: Edit) -> tuple[str, str] | None:
        changes = [(each, change) for each in redline.live for change in each.changes]
        for each, change in changes if edit.old else []:
            if (
                edit.old
                and change.file == edit.old.file
                and change.start < edit.old.end
                and edit.old.start < change.end
            ):
                return each.requirement, each.title
        added = plain(edit.new.quote) if edit.new else None
        return next(((each.requirement, each.title) for each, it in changes if added and added in plain(it.new)), None)

    return _compared(base, proposed, replies, lambda it: it not in earlier and it.author != redline.author, owner)


def _compared(
    base: Sequence[Document],
    proposed: Sequence[Document],
    replies: Sequence[Source],
    is_theirs: Callable[[RevisionStamp], bool],
    owner: Callable[[Edit], tuple[str, str] | None],
) -> TheirReply:
    replies, read = list(unpack(replies)), read_files(replies)
    if read.errors:
        raise PursuantError(read.errors[0])
    replies = [source for source in replies if any(source.name == each.name for each in read.documents)]
    sent, answered = _passages(proposed), _passages(read.documents)
    if len({wording(each.text) for each in sent} & {wording(each.text) for each in answered}) < _LEAST_SHARED * len(
        sent
    ):
        raise PursuantError(f"{replies[0].name} shares almost no text with what was sent. Is it the right file?")
    # What is left once their tracked changes are rejected differs from what we sent only where they did not track.
    silent = _passages([_read(rejected(each, is_theirs) if can_be_marked_up(each.name) else each) for each in replies])
    untracked = find_edits(sent, silent)
    theirs = find_edits(sent, answered)
    groups: dict[tuple[str | None, str], list[tuple[Edit, Answered, Edit | None]]] = {}
    for ours in find_edits(_passages(base), sent):
        status, answer = _answer(ours, theirs)
        if answer:
            theirs.remove(answer)
        groups.setdefault(owner(ours) or (None, _clause(ours)), []).append((ours, status, answer))
    outcomes = [_outcome(*key, parts, untracked) for key, parts in groups.items()]
    others = [
        OtherChange(
            clause=_clause(each),
            old=_quote(each.old),
            new=_quote(each.new),
            runs=each.own_runs,
            untracked=_is_among(each, untracked),
        )
        for each in theirs
        if any(run.change != "same" for run in each.own_runs)
    ]
    return TheirReply(
        edits=sorted(outcomes, key=lambda each: (not each.untracked, _ORDER.index(each.status))),
        other_changes=sorted(others, key=lambda each: not each.untracked),
    )


def _answer(ours: Edit, theirs: Sequence[Edit]) -> tuple[Answered, Edit | None]:
    """Return what they did with one passage that we changed, and the change of theirs that shows it."""
    old = wording(ours.old.text) if ours.old else ""
    answer = next((each for each in theirs if ours.new and each.old is ours.new), None)
    if ours.new and answer is None:
        return "accepted", None
    if answer is None:
        added = [each for each in theirs if each.old is None and each.new]
        answer = max(added, key=lambda each: _likeness(old, each.new), default=None)
        if answer is None or _likeness(old, answer.new) < _ALIKE:
            return "accepted", None
    return "rejected" if (wording(answer.new.text) if answer.new else "") == old else "countered", answer


def _outcome(
    requirement: str | None, title: str, parts: list[tuple[Edit, Answered, Edit | None]], untracked: Sequence[Edit]
) -> EditOutcome:
    statuses = {status for _, status, _ in parts}
    status = statuses.pop() if len(statuses) == 1 else "countered"
    proposed = " ".join(_quote(ours.new) for ours, *_ in parts).strip()
    theirs = " ".join(_quote((answer or ours).new) for ours, _, answer in parts).strip()
    return EditOutcome(
        requirement=requirement,
        title=title,
        clause=_clause(parts[0][0]),
        status=status,
        original=" ".join(_quote(ours.old) for ours, *_ in parts).strip(),
        proposed=proposed,
        theirs=theirs,
        runs=compare_words(proposed, theirs),
        untracked=any(
            answer and own == "countered" and _is_among(answer, untracked) and not _restores(ours, answer, untracked)
            for ours, own, answer in parts
        ),
    )


def _is_among(edit: Edit, untracked: Sequence[Edit]) -> bool:
    if edit.old:
        return any(each.old is edit.old for each in untracked)
    return any(each.old is None and _likeness(wording(_quote(edit.new)), each.new) >= _ALIKE for each in untracked)


def _restores(ours: Edit, answer: Edit, untracked: Sequence[Edit]) -> bool:
    """Return whether the only untracked step was to reject our change, before they tracked one of their own."""
    steps = [each for each in untracked if each.old is answer.old]
    return any(wording(_quote(each.new)) == wording(_quote(ours.old)) for each in steps)


def _likeness(words: str, passage: Passage | None) -> float:
    return SequenceMatcher(None, words.split(), wording(passage.text).split() if passage else []).ratio()


def _clause(edit: Edit) -> str:
    passage = edit.old or edit.new
    return clause_name(passage) if passage else ""


def _quote(passage: Passage | None) -> str:
    return plain(passage.quote) if passage else ""


def _passages(documents: Sequence[Document]) -> list[Passage]:
    return [passage for document in documents for passage in document.passages]


def _read(source: Source) -> Document:
    try:
        return read_document(source)
    except UnreadableDocument as cause:
        raise PursuantError(f"{source.name}: {cause}.") from cause
