"""Writes the files that are timed, from the privacy policies and samples in the data folder."""

import json
import re
from itertools import cycle, islice
from pathlib import Path

import pypdfium2
import yaml

from pursuant.documents.reading import load_source, read_document


class Inputs:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.scratch, self._data = scratch, data
        files = [data / "documents" / name / "documents.jsonl" for name in ("opp115", "c3pa")]
        self._policies = [json.loads(line)["text"] for file in files for line in file.read_bytes().splitlines()]

    def document(self, words: int) -> Path:
        """Policies one after another, cut off at so many words."""
        path = self.scratch / f"{words}-words.txt"
        path.write_text("".join(re.findall(r"\S+\s*", "\n\n".join(self._policies))[:words]), encoding="utf-8")
        return path

    def documents(self, count: int, step: int = 1) -> Path:
        """Every `step`th of the first hundred policies, again and again if need be."""
        folder = self.scratch / f"{count}-documents"
        folder.mkdir(exist_ok=True)
        for number, text in enumerate(islice(cycle(self._policies[:100:step]), count)):
            (folder / f"{number:04}.txt").write_text(text, encoding="utf-8")
        return folder

    def sentences(self, path: Path) -> Path:
        """Just those that Pursuant encodes: the distinct passages."""
        listed = self.scratch / f"{path.stem}.json"
        listed.write_text(json.dumps(list(dict.fromkeys(text for file in _files(path) for text in _passages(file)))))
        return listed

    def checklist(self, count: int) -> Path:
        """Sentences stand in for requirements with no examples, which are the slow kind."""
        texts = [text for text in _passages(self.document(100_000)) if len(text.split()) > 12][-count:]
        requirements = [{"id": f"r{n}", "category": f"c{n // 10}", "text": text} for n, text in enumerate(texts)]
        path = self.scratch / f"{count}-requirements.yaml"
        path.write_text(yaml.safe_dump({"format": 1, "id": "checklist", "requirements": requirements}))
        return path

    def report(self, pages: int) -> Path:
        """A sustainability report's pages, repeated."""
        source, long = pypdfium2.PdfDocument(self._data / "samples/ct_reit_esg_2022.pdf"), pypdfium2.PdfDocument.new()
        long.import_pages(source, list(islice(cycle(range(len(source))), pages)))
        long.save(path := self.scratch / f"{pages}-pages.pdf")
        return path


def words_in(path: Path) -> int:
    return sum(len(file.read_text(encoding="utf-8").split()) for file in _files(path))


def _files(path: Path) -> list[Path]:
    return sorted(path.iterdir()) if path.is_dir() else [path]


def _passages(file: Path) -> list[str]:
    return list(dict.fromkeys(passage.text for passage in read_document(load_source(file)).passages))
