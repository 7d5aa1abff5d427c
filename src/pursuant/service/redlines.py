"""Drafts, checks and writes the redline of one judged subject."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal

from pursuant.auditing.auditor import Auditor
from pursuant.documents.document import Source, Subject
from pursuant.documents.drafts import without_notes_and_unticked
from pursuant.documents.reading import load_source
from pursuant.errors import PursuantError
from pursuant.findings import Result, Verdict
from pursuant.language.printing import counted
from pursuant.language.sides import UNKNOWN_SIDES
from pursuant.llm.protocol import Client
from pursuant.redlines import outward
from pursuant.redlines.drafting import check_redline, draft_redline, is_open
from pursuant.redlines.edits import Redline, load_redline
from pursuant.redlines.negotiation import Negotiation
from pursuant.redlines.planning import plan_writing
from pursuant.redlines.reply import TheirReply, reply_to_file, reply_to_redline
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.runs.task import Task
from pursuant.service.listener import SILENT, Listener

Form = Literal["redline", "table", "note", "note-text"]
"""What can be sent: their Word file with tracked changes, a table of the changes, and a cover note in Word or text."""


@dataclass(frozen=True, slots=True)
class EditChoices:
    """What the reviewer has decided about the edits. Each goes by its requirement's id."""

    fallbacks: Mapping[str, int] = field(default_factory=dict)
    """The fallback to offer, or 0 for the position itself. The edit is drafted again."""
    wording: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The new text of each of the edit's changes."""
    comments: Mapping[str, str] = field(default_factory=dict)
    dropped: Mapping[str, bool] = field(default_factory=dict)
    author: str | None = None


def negotiation_of(
    rulebook: Rulebook,
    subject: Subject,
    result: Result,
    task: Callable[[], Task],
    *,
    is_same_judge: bool = True,
    is_waiting: Callable[[], bool] = lambda: False,
) -> Negotiation:
    """Pair a result with its subject. The judge is made by `task` on first use, for writing a file needs none."""
    task = cache(task)

    def rejudge(edited: Subject, only: Collection[str] | None) -> Result:
        auditor = task()
        if not isinstance(auditor, Auditor):
            raise PursuantError("A redline is of an audited document, and this is a scenario.")
        content = rulebook.content
        others = {each.id: "Not edited." for each in content.requirements if only is not None and each.id not in only}
        narrowed = content.model_copy(update={"scoped_out": content.scoped_out | others})
        return replace(auditor, rulebook=replace(rulebook, content=narrowed))(edited)

    return Negotiation(rulebook, subject, result, rejudge, is_same_judge, is_waiting)


def prepare_redline(
    negotiation: Negotiation,
    earlier: Redline | None = None,
    choices: EditChoices | None = None,
    client: Client | None = None,
    listener: Listener = SILENT,
) -> Redline:
    """Draft the edits that `earlier` lacks, apply the reviewer's choices, and judge the text as accepted."""
    choices, rulebook = choices or EditChoices(), negotiation.rulebook.content.id
    if earlier and earlier.rulebook != rulebook:
        raise PursuantError(f"These edits were drafted for {earlier.rulebook}, and not for {rulebook}.")
    redline = draft_redline(negotiation, earlier, choices.fallbacks, client, listener.warn)
    return check_redline(negotiation, with_choices(redline, choices))


def with_choices(redline: Redline, choices: EditChoices) -> Redline:
    """Apply the choices that need no drafting. An edit with new wording is unchecked until it is judged again."""
    for name, texts in choices.wording.items():
        edit = redline.edit_for(name)
        if len(texts) != len(edit.changes):
            raise PursuantError(f'The edit for "{name}" has {counted(len(edit.changes), "change")}, not {len(texts)}.')
        changes = [change.model_copy(update={"new": new}) for change, new in zip(edit.changes, texts, strict=True)]
        if changes != edit.changes:
            redline = redline.with_edit(edit.model_copy(update={"changes": changes, "method": "own", "closes": None}))
    for name, comment in choices.comments.items():
        redline = redline.with_edit(redline.edit_for(name).model_copy(update={"comment": comment}))
    for name, dropped in choices.dropped.items():
        redline = redline.with_edit(redline.edit_for(name).model_copy(update={"dropped": dropped}))
    author = (choices.author or "").strip()
    return redline.model_copy(update={"author": author}) if author else redline


def render_redline(
    negotiation: Negotiation, redline: Redline, form: Form = "redline", file: str = "", *, as_table: bool = False
) -> bytes:
    """Write a file for the other party. A subject with no Word file to mark up gets the table as its redline."""
    redline = redline.of_documents(negotiation.reading.documents)
    chosen = "" if as_table or form == "table" else word_file_for(negotiation, redline, file)
    if form in {"note", "note-text"}:
        note = outward.cover_note(negotiation, redline, is_tracked=bool(chosen))
        return outward.note_as_word(note, redline.author) if form == "note" else outward.note_as_text(note).encode()
    return outward.tracked_copy(negotiation, redline, chosen) if chosen else outward.change_table(negotiation, redline)


def word_file_for(negotiation: Negotiation, redline: Redline, file: str = "") -> str:
    """Name the Word file to mark up: the one asked for, or the one with most changes. Empty if there is none."""
    names = list(negotiation.word_files)
    if file:
        found = [name for name in names if file in (name, Path(name).name)]
        if len(found) != 1:
            raise PursuantError(f'"{file}" is not one of the .docx files: {", ".join(names) or "there are none"}.')
        return found[0]
    changed = [change.file for edit in redline.live for change in edit.changes]
    best = max(names, key=changed.count, default="")
    return best if best in changed or not changed else ""


def redline_warnings(negotiation: Negotiation, redline: Redline, file: str | None) -> list[str]:
    """Say what the sender should know first. `file` is the Word file that is marked up, or None for the table."""
    problems = plan_writing(redline.live, negotiation.obstacle if file else lambda _: None).problems
    form = "is only a comment" if file else "needs a look"
    warnings = [f"{redline.edit_for(name).title}: the edit {form}, because {why}." for name, why in problems.items()]
    if any(blank in UNKNOWN_SIDES for edit in redline.live for change in edit.changes for blank in change.blanks):
        warnings.append('The wording says "we" or "the other side". Say which party we are (--side), and draft again.')
    for gap in redline.remaining:
        state = "our edits open this gap" if gap.is_new else "still a gap once all is accepted"
        warnings.append(f"{gap.title}: {state}. {gap.why}")
    return [*warnings, *_undecided(negotiation, redline), *(_about_file(negotiation, redline, file) if file else ())]


def read_reply(sent: Path, replies: Sequence[Path], author: str | None = None) -> TheirReply:
    """Compare a reply with the Word redline that was sent, or with the edits file that it was written from."""
    answers = [_loaded(path) for path in replies]
    if sent.suffix.lower() in {".yaml", ".yml"}:
        redline = load_redline(sent)
        beside = {
            file: Path(file) if Path(file).exists() else sent.with_name(Path(file).name) for file in redline.texts
        }
        return reply_to_redline(redline, [replace(_loaded(beside[file]), name=file) for file in beside], answers)
    if len(answers) > 1:
        raise PursuantError("A Word redline has one reply. For several files, name the edits file in its place.")
    return reply_to_file(_loaded(sent), answers[0], author)


def _undecided(negotiation: Negotiation, redline: Redline) -> Iterator[str]:
    findings, edited = negotiation.result.findings, {edit.requirement for edit in redline.live}
    reopened = sum(bool(each.decision and not each.ruling) for each in findings)
    unsure = sum(each.needs_review and not each.decision for each in findings if each.requirement in edited)
    unread = sum(each.outcome.verdict is Verdict.NOT_ASSESSED for each in findings)
    drafted = {edit.requirement for edit in redline.edits}
    for finding in findings:
        if is_open(finding) and finding.requirement not in drafted:
            yield f'"{finding.requirement}" is a gap that has no edit yet. Draft the redline again.'
        elif finding.requirement in edited and not is_open(finding) and finding.tier != "fallback":
            yield f"{redline.edit_for(finding.requirement).title}: this is no open gap any more. Drop the edit?"
    if reopened:
        yield f"Reopened and not yet decided again: {counted(reopened, 'finding')}."
    if unsure:
        yield f"The judge is unsure of the gap behind {counted(unsure, 'edit')}, and nobody has decided. Read them."
    if unread:
        yield f"Not assessed, and so not edited: {counted(unread, 'requirement')}."


def _about_file(negotiation: Negotiation, redline: Redline, file: str) -> Iterator[str]:
    others = sorted({change.file for edit in redline.live for change in edit.changes} - {file})
    if others:
        yield f"This redline is of {file}. There are edits to {', '.join(others)} too: write each, or the table."
    document = negotiation.document(file)
    if any(without_notes_and_unticked(line) != line for line in document.text.splitlines()):
        yield "The document holds drafting notes or options to tick, and the redline keeps them. Are they ours?"
    if negotiation.subject.options.pages:
        yield "The redline is the whole file, with the pages that were not judged. The table leaves them out."


def _loaded(path: Path) -> Source:
    source = load_source(path)
    if source.error:
        raise PursuantError(f"{source.name}: {source.error}.")
    return source
