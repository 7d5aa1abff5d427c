"""Times Pursuant beside stock sentence-transformers and the bare encoder. See docs/speed.md.

python benchmarks/speed/run.py DATA [ROW ...] [--stock-python PYTHON]
"""

import argparse
import os
import re
import sys
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from inputs import Inputs, words_in
from measuring import Measured, measure

from pursuant.models.encoder import MODEL_FOLDER_VARIABLE, model_folder, usable_cores

HERE = Path(__file__).parent
PURSUANT = Path(sys.executable).with_name("pursuant")
ROWS = ("one", "hundred", "tenfold", "pdf", "many", "help")
STOCK_SAMPLE = 10


class Table:
    def __init__(self, inputs: Inputs, options: argparse.Namespace) -> None:
        self._inputs, self._options = inputs, options

    def one(self) -> None:
        sentences = self._inputs.sentences(self._inputs.document(5_000))
        bare = self._bare(sentences, self._options.repeats)
        print(f"One 5,000-word document: Pursuant {self._one}; bare encoder {bare}")
        if stock := self._stock(sentences):
            print(f"  stock {stock}: Pursuant is {stock.seconds / self._one.seconds:.1f} times as fast (target 10),")
            print(f"  and the bare encoder {stock.seconds / bare.seconds:.1f} times")

    def hundred(self) -> None:
        folder, own = self._inputs.documents(100), self._hundred
        words, sentences = words_in(folder), self._inputs.sentences(folder)
        bare = self._bare(sentences)
        print(f"100 documents, {words:,} words: Pursuant {own}, {words / own.seconds:,.0f} words a second")
        print(f"  bare encoder {bare}, {words / bare.seconds:,.0f} words a second")
        print(f"  Pursuant reaches {bare.seconds / own.seconds:.0%} of it (target 80%)", end="; ")
        print(f"by CPU time {bare.cpu_seconds / own.cpu_seconds:.0%}")
        print(f"  a million such documents: {own.seconds * usable_cores() * 10_000 / 3600:,.0f} core-hours")
        sample = self._inputs.sentences(self._tenth)
        if stock := self._stock(sample):
            seconds = stock.seconds + float(stock.printed) * (sentences.stat().st_size / sample.stat().st_size - 1)
            print(f"  stock {stock} for {STOCK_SAMPLE} of them; {seconds:.0f} s with its encoding scaled to all:")
            print(f"  Pursuant is {seconds / own.seconds:.1f} times as fast (target 20),", end=" ")
            print(f"and the bare encoder {seconds / bare.seconds:.1f} times")

    def tenfold(self) -> None:
        document = self._inputs.document(5_000)
        few, many = (self._audit(document, self._inputs.checklist(count)) for count in (100, 1_000))
        pairs = {
            "5,000 to 50,000 words": (self._one, self._audit(self._inputs.document(50_000))),
            "10 to 100 documents": (self._audit(self._tenth), self._hundred),
            "100 to 1,000 requirements": (few, many),
        }
        for name, (small, large) in pairs.items():
            print(f"{name}: {small} to {large}, {large.seconds / small.seconds:.1f} times (target 12 at most)")

    def pdf(self) -> None:
        run = self._audit(self._inputs.report(300), "esrs", watch_memory=True)
        print(f"A 300-page PDF against esrs: {run.megabytes:.0f} MB (target 1,000), {run}")

    def many(self) -> None:
        """The documents repeat, and their vectors are cached, which saves time and no memory."""
        for extension in self._options.formats:
            out = self._inputs.scratch / f"many.{extension}"
            command = (PURSUANT, "audit", self._inputs.documents(2_000), "-r", "gdpr-notice", "-o", out)
            run = measure(*command, watch_memory=True)
            print(f"2,000 documents to .{extension}: {run.megabytes:.0f} MB (target 1,000), {run}")

    def help(self) -> None:
        print(f"pursuant --help: {measure(PURSUANT, '--help', repeats=11)} (target 0.3 s)")

    def warm_up(self) -> None:
        """So that Python has its bytecode, as it has after `pip install`."""
        self._audit(self._inputs.documents(2), "gdpr-notice", "--jobs", 2)

    @cached_property
    def _one(self) -> Measured:
        return self._audit(self._inputs.document(5_000), repeats=self._options.repeats)

    @cached_property
    def _hundred(self) -> Measured:
        return self._audit(self._inputs.documents(100))

    @cached_property
    def _tenth(self) -> Path:
        return self._inputs.documents(STOCK_SAMPLE, step=100 // STOCK_SAMPLE)

    def _audit(self, path: Path, rulebook: object = "gdpr-notice", *options: object, **how: int) -> Measured:
        return measure(PURSUANT, "audit", path, "-r", rulebook, "--no-cache", "--format", "json", *options, **how)

    def _bare(self, sentences: Path, repeats: int = 1) -> Measured:
        return measure(sys.executable, HERE / "bare.py", sentences, model_folder(), usable_cores(), repeats=repeats)

    def _stock(self, sentences: Path) -> Measured | None:
        python = self._options.stock_python
        if python and not self._options.stock_is_warm:  # It may have to download its model.
            measure(python, HERE / "stock.py", self._inputs.sentences(self._inputs.document(20)))
            self._options.stock_is_warm = True
        return measure(python, HERE / "stock.py", sentences) if python else None


def describe_machine() -> str:
    cpu = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    name = re.search(r"model name\s*: (.*)", cpu)
    vnni = "with" if "vnni" in cpu else "without"
    named = f"{name[1]}, {vnni} VNNI" if name else "Unknown CPU"
    return f"{named}, {usable_cores()} cores, load {os.getloadavg()[0]:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", default=ROWS, help=f"of {', '.join(ROWS)}")
    parser.add_argument("--stock-python", help="an interpreter that has sentence-transformers")
    parser.add_argument("--repeats", type=int, default=5, help="for the one document")
    parser.add_argument("--formats", nargs="+", default=["jsonl", "xlsx"], help="extensions, for the 2,000 documents")
    parser.set_defaults(stock_is_warm=False)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    for variable in ("PYTHONDONTWRITEBYTECODE", "OMP_NUM_THREADS"):  # Either would hold one side back.
        os.environ.pop(variable, None)
    print(describe_machine())
    with TemporaryDirectory() as scratch:
        os.environ |= {MODEL_FOLDER_VARIABLE: str(model_folder()), "PURSUANT_HOME": f"{scratch}/home"}
        table = Table(Inputs(options.data, Path(scratch)), options)
        table.warm_up()
        for row in options.rows:
            getattr(table, row)()


if __name__ == "__main__":
    main()
