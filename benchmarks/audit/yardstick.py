"""Real documents as a frontier model labelled them, blind to Pursuant's output. The labels hold offsets and no text."""

from dataclasses import dataclass
from pathlib import Path

from pursuant.documents.document import Source, Subject
from pursuant.files import read_json_lines

FOLDER = Path(__file__).parent / "yardstick"


@dataclass(frozen=True)
class Paper:
    name: str
    text: str
    sealed: bool
    """It was never read, and nothing was fitted on it."""
    verdicts: dict[str, dict]
    edits: list[dict]

    def subject(self, edit: dict | None = None) -> Subject:
        text = self.text[: edit["start"]] + edit["new"] + self.text[edit["end"] :] if edit else self.text
        return Subject(self.name, (Source(self.name, text.encode()),))


def papers(data: Path, labels: str) -> list[Paper]:
    found = []
    for _, row in read_json_lines(FOLDER / f"{labels}.jsonl"):
        path = data / row["document"]
        if path.is_file():
            name, text = path.name, path.read_bytes().decode()
        elif path.is_dir():
            name, text = f"{path.name}.md", "\n\n".join(each.read_bytes().decode() for each in sorted(path.iterdir()))
        else:
            lines = (line for _, line in read_json_lines(path.parent / "documents.jsonl"))
            name, text = f"{path.name}.txt", next(line["text"] for line in lines if line["id"] == path.name)
        found.append(Paper(name, text, row["sealed"], row["verdicts"], row.get("edits", [])))
    return found
