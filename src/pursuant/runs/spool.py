"""Holds the results of a long run on disk, so that memory does not grow with the run."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import overload

from pursuant.files import write_errors
from pursuant.findings import Result

_MOST_IN_MEMORY = 50


class Spool(Sequence[Result]):
    """Stands in for a report's list of results. The file has no name, and is gone when it is closed."""

    def __init__(self) -> None:
        self._entries: list[Result | tuple[int, int]] = []

    def append(self, result: Result) -> None:
        if len(self._entries) < _MOST_IN_MEMORY:
            self._entries.append(result)
            return
        with write_errors(Path(gettempdir())):
            if len(self._entries) == _MOST_IN_MEMORY:
                self._file = TemporaryFile()  # noqa: SIM115
            start = self._file.seek(0, 2)
            self._entries.append((start, self._file.write(zlib.compress(result.model_dump_json().encode(), 1))))
            self._file.flush()

    def close(self) -> None:
        if len(self._entries) > _MOST_IN_MEMORY:
            self._file.close()

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, place: int) -> Result: ...

    @overload
    def __getitem__(self, place: slice) -> list[Result]: ...

    def __getitem__(self, place: int | slice) -> Result | list[Result]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        if isinstance(entry := self._entries[place], Result):
            return entry
        self._file.seek(entry[0])
        return Result.model_validate_json(zlib.decompress(self._file.read(entry[1])))
