"""Writes results in any format, without judging again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pursuant.documents.document import Source
from pursuant.documents.drafts import without_notes_and_unticked
from pursuant.documents.file_types import can_be_marked_up
from pursuant.documents.reading import load_source
from pursuant.errors import PursuantError
from pursuant.files import write_whole
from pursuant.findings import Report
from pursuant.language.printing import first_few
from pursuant.reports import formats
from pursuant.reports.outgoing import cautions, only_open_gaps
from pursuant.reports.saved import load_report
from pursuant.workspace.results import report_of
from pursuant.workspace.reviews import Review, named_review
from pursuant.workspace.schema import is_workspace
from pursuant.workspace.store import NotFound, Workspace
from pursuant.workspace.subjects import SubjectRecord, all_subjects, judged_files, versions_of

_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class LoadedResults:
    report: Report
    """As it is to be written."""
    judged: Report
    """Before it was cut down for the other party. The exit status follows from this."""
    inputs: list[Path]
    """The judged files, which an output must not replace."""
    original: Source | None = None
    """The judged file, if the format needs it and it is not to be read from where it was judged."""
    from_workspace: bool = False
    is_waiting: bool = False
    """Some subject's newest version has not been judged."""
    warnings: Sequence[str] = ()
    """What the sender should know. A file for the other party holds none of them."""


@dataclass(frozen=True, slots=True)
class Export:
    content: bytes
    warnings: Sequence[str]
    """What the sender should know before using it. Every front end shows them."""
    name: str = ""
    """A name to suggest for the file."""


def render_report(report: Report, format: str, original: Source | None = None) -> Export:
    """Write a report. If the format needs the judged file and none is given, read it from where it was judged."""
    if not formats.named(format).needs_original:
        return Export(formats.render(report, format), [])
    if not original:
        file = formats.only_word_file([each.file for result in report.results for each in result.documents], format)
        source = load_source(Path(file))
        if source.error:
            raise PursuantError(f"{file}: {source.error}. If it has moved, give it to `pursuant export` as --original.")
        original = Source(file, source.data)
    return Export(formats.render(report, format, original), export_warnings(report, format))


def save_report(report: Report, path: Path, format: str | None = None) -> Sequence[str]:
    """Write a report to a file, and return the warnings for its sender. With no format, the extension decides."""
    export = render_report(report, formats.choose_format(path, format, formats.judged_files(report)))
    write_whole(path, export.content)
    return export.warnings


def cut_for_other_party(report: Report) -> tuple[Report, list[str]]:
    """Return the open gaps with none of our working, and the warnings for their sender."""
    return only_open_gaps(report), list(cautions(report, to_other_party=True))


def load_results(
    path: Path,
    format: str,
    *,
    review: str | None = None,
    subject: str | None = None,
    original: Path | None = None,
    only_gaps: bool = False,
) -> LoadedResults:
    """Read from a saved result or a workspace what `render_report` needs for this format."""
    if original and not formats.named(format).needs_original:
        copies = [each for each in formats.FORMATS.values() if each.needs_original]
        names, extensions = " or ".join(each.name for each in copies), " or ".join(each.extension for each in copies)
        raise PursuantError(f"--original is for a {names} copy. End the output's name in {extensions}.")
    if is_workspace(path):
        loaded = _from_workspace(path, review, subject, None if original else format)
    elif review is not None:
        raise PursuantError(f"--review is for a workspace, and {path} is none.")
    else:
        loaded = _from_saved(path, subject, with_text=only_gaps or formats.named(format).needs_text)
    if original:
        source = load_source(original)
        if source.error:
            raise PursuantError(f"{source.name}: {source.error}.")
        loaded = replace(loaded, original=source)
    report, is_private = loaded.report, only_gaps or formats.named(format).needs_original
    own = report.warnings if is_private or (loaded.from_workspace and format != "text") else []
    warnings = [*own, *export_warnings(report, format, only_gaps=only_gaps)]
    return replace(loaded, report=_to_send(report, format, only_gaps), warnings=warnings)


def export_warnings(report: Report, format: str, *, only_gaps: bool = False) -> list[str]:
    """Warn of reopened decisions and, before a file goes to the other party, of findings that nobody has decided."""
    is_copy = formats.named(format).needs_original
    return [*cautions(report, to_other_party=only_gaps or is_copy), *(_about_drafting_notes(report) if is_copy else ())]


def subject_export_warnings(workspace: Workspace, subject: SubjectRecord) -> list[str]:
    """Say what to settle before a subject's gaps go to the other party, for a front end that offers the formats."""
    report = report_of(workspace, [subject])
    return [*cautions(report, to_other_party=True), *_about_drafting_notes(report)]


def export_review(workspace: Workspace, review: Review, format: str) -> Export:
    """Write the newest result of each subject, with its decisions. It reads no file but the workspace."""
    report = report_of(workspace, all_subjects(workspace, review.id))
    return Export(formats.render(report, format), [*report.warnings, *export_warnings(report, format)], review.name)


def export_subject(
    workspace: Workspace, subject: SubjectRecord, format: str, *, file: str = "", only_gaps: bool = False
) -> Export:
    """Write a subject's newest result. `file` picks the original among several."""
    report = report_of(workspace, [subject])
    original = _stored_original(workspace, subject, format, file)
    # A subject's name is our own, so a file for the other party is named after theirs.
    theirs = next((Path(each.file).name for result in report.results for each in result.documents), "")
    name = original.name if original else f"gaps {theirs}".strip() if only_gaps else subject.name
    warnings = [*report.warnings, *export_warnings(report, format, only_gaps=only_gaps)]
    return Export(formats.render(_to_send(report, format, only_gaps), format, original), warnings, name)


def _about_drafting_notes(report: Report) -> list[str]:
    documents = (each for result in report.results for each in result.documents if can_be_marked_up(each.file))
    texts = (each.text[block.start : block.end] for each in documents for block in each.blocks)
    warning = "The document holds drafting notes or options to tick, and a commented copy keeps them. Are they ours?"
    return [warning] if any(without_notes_and_unticked(text) != text for text in texts) else []


def _to_send(report: Report, format: str, only_gaps: bool) -> Report:
    return only_open_gaps(report) if only_gaps and not formats.named(format).needs_original else report


def _stored_original(workspace: Workspace, subject: SubjectRecord, format: str, file: str = "") -> Source | None:
    if not formats.named(format).needs_original:
        return None
    originals = judged_files(workspace, subject)
    file = file or formats.only_word_file(list(originals), format)
    if file not in originals:
        raise NotFound(f'{subject.name} has no file "{file}".')
    return Source(file, originals[file])


def _from_saved(path: Path, subject: str | None, *, with_text: bool) -> LoadedResults:
    report = load_report(path, with_text=with_text)
    inputs = formats.judged_files(report)
    if subject is not None:
        only = report.results[_position(subject, [each.subject for each in report.results])]
        report = report.model_copy(update={"results": [only]})
    return LoadedResults(report, report, inputs)


def _from_workspace(path: Path, review: str | None, subject: str | None, original_for: str | None) -> LoadedResults:
    with Workspace.from_path(path) as workspace:
        subjects = all_subjects(workspace, named_review(workspace, review).id)
        inputs = [Path(file) for each in subjects for file in versions_of(workspace, each.id)[-1].files]
        if subject is not None:
            subjects = [subjects[_position(subject, [each.name for each in subjects])]]
        report = report_of(workspace, subjects)
        original = _stored_original(workspace, subjects[0], original_for) if original_for and not subjects[1:] else None
    is_waiting = any(each.is_waiting for each in subjects)
    return LoadedResults(report, report, inputs, original, from_workspace=True, is_waiting=is_waiting)


def _position(name: str, names: Sequence[str]) -> int:
    found = [each for each in names if Path(each) == Path(name)]
    found = found or [each for each in names if name in (Path(each).name, Path(each).stem)]
    if len(found) != 1:
        listed = first_few(found or names, _MOST_NAMED)
        raise PursuantError(f'--subject "{name}" fits {len(found) or "no"} subjects. Choose from {listed}.')
    return names.index(found[0])
