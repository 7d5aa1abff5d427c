"""A JSON Lines file that is written as a run goes, so that a run that was cut short can be carried on.

The first line is the report with no results, and each other line a result. Each has a `digest` of what it came from.
"""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO

from pursuant.files import whole_file, write_errors
from pursuant.findings import Report, Result
from pursuant.runs.fingerprint import Fingerprinted, is_complete, is_lasting, result_fingerprint, with_options
from pursuant.runs.task import JudgeAll, Loadable


@dataclass(frozen=True, slots=True)
class _JournalLine:
    start: int
    length: int
    digest: str | None
    """None where the result is not worth keeping."""


class Journal:
    """In the end, the file is what a run from scratch would have written."""

    def __init__(
        self, path: Path, header: Report, run: str, subjects: Sequence[Loadable], tell: Callable[[str], None]
    ) -> None:
        self._path, self._run, self._subjects, self._tell = path, run, subjects, tell
        # Other options count as another run, so that a mistyped one sets the file aside and does not overwrite it.
        self._header = _line(header, with_options(run, (subject.options for subject in subjects)))
        self._kept = path.with_name(f"{path.name}.old")

    def results(self, judge: JudgeAll) -> Iterator[Result]:
        """Yield one result a subject, in order. `judge` gets those that changed or have no full result in the file."""
        subjects = self._subjects
        lines = self._carry_over(subjects)
        remaining = {at: Fingerprinted(subject, self._run) for at, subject in enumerate(subjects) if at not in lines}
        if lines:
            self._tell(f"{self._path} has {len(lines):,} of the {len(subjects):,} results already.")
        fresh = judge(list(remaining.values())) if remaining else iter(())
        for place in range(len(subjects)):
            if place in lines:
                with write_errors(self._path), self._path.open("rb") as stream:
                    result = Result.model_validate_json(_read(stream, lines[place]))
            else:
                result = next(fresh)
                lines[place] = self._append(result, remaining.pop(place).fingerprint)
            yield result
        self._arrange(lines)

    def _carry_over(self, subjects: Sequence[Loadable]) -> dict[int, _JournalLine]:
        """Leave in the file only the lines that still hold, and return them by their subjects' places."""
        earlier = self._lines_in(self._path)
        if earlier is None and (older := self._lines_in(self._kept)):
            self._swap()  # So that a run with a wrong option in between costs nothing.
            earlier = older
        known = earlier or {}
        lines = {
            place: line
            for place, subject in enumerate(subjects)
            if (line := known.get(subject.name)) and line.digest == result_fingerprint(self._run, subject.load())
        }
        if earlier is None or earlier.keys() - {subject.name for subject in subjects}:
            why = "another rulebook, judge, release or settings" if earlier is None else "other subjects too"
            with write_errors(self._kept):
                self._path.replace(self._kept)
            self._tell(f"{self._path} was written with {why}. It is kept as {self._kept}.")
            return self._copy(self._kept, lines)
        return self._arrange(lines)

    def _swap(self) -> None:
        aside = self._path.with_name(f".{self._path.name}.part")
        with write_errors(self._path):
            for source, target in [(self._path, aside), (self._kept, self._path), (aside, self._kept)]:
                source.replace(target)

    def _lines_in(self, path: Path) -> dict[str, _JournalLine] | None:
        """Index a file's sound lines by subject. Return None if the file is of another run."""
        if not path.exists():
            return {}
        with write_errors(path), path.open("rb") as stream:
            if (first := stream.readline(len(self._header))) != self._header:
                return {} if self._header.startswith(first) else None
            lines, start = {}, len(first)
            for text in stream:
                with suppress(ValueError, KeyError):
                    result = Result.model_validate(fields := json.loads(text))
                    is_kept = text.endswith(b"\n") and is_complete(result) and is_lasting(result)
                    lines[result.subject] = _JournalLine(start, len(text), fields["digest"] if is_kept else None)
                start += len(text)
        return lines

    def _arrange(self, lines: dict[int, _JournalLine]) -> dict[int, _JournalLine]:
        """Leave just these lines in the file, in order. Mostly it is enough to cut off a torn end."""
        if not lines or lines != self._packed(lines):
            return self._copy(self._path, lines)
        with write_errors(self._path):
            os.truncate(self._path, len(self._header) + sum(line.length for line in lines.values()))
        return lines

    def _copy(self, source: Path, lines: dict[int, _JournalLine]) -> dict[int, _JournalLine]:
        with whole_file(self._path) as copy:
            copy.write(self._header)
            if lines:
                with source.open("rb") as stream:
                    copy.writelines(_read(stream, lines[place]) for place in sorted(lines))
        return self._packed(lines)

    def _packed(self, lines: dict[int, _JournalLine]) -> dict[int, _JournalLine]:
        places = sorted(lines)
        starts = accumulate((lines[place].length for place in places), initial=len(self._header))
        return {
            at: _JournalLine(start, lines[at].length, lines[at].digest)
            for at, start in zip(places, starts, strict=False)
        }

    def _append(self, result: Result, digest: str) -> _JournalLine:
        with write_errors(self._path), self._path.open("ab") as stream:
            return _JournalLine(stream.tell(), stream.write(_line(result, digest)), digest)


def _line(record: Report | Result, digest: str) -> bytes:
    return f'{record.model_dump_json().removesuffix("}")},"digest":"{digest}"}}\n'.encode()


def _read(stream: BinaryIO, line: _JournalLine) -> bytes:
    stream.seek(line.start)
    return stream.read(line.length)
