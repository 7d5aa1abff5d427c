"""Runs one of UCVE's experiments: python benchmarks/ucve/run.py EXPERIMENT DATA"""

import argparse
from pathlib import Path

import experiments
from measures import recall
from sets import PAPER_K
from stored import StoredEncoder
from trial import Trial

from pursuant.folders import cache_folder
from pursuant.models.encoder import DEFAULT_MODEL

TABLES = {
    "methods": experiments.methods,
    "cross-encoder": experiments.cross_encoder,
    "ablations": experiments.ablations,
    "sensitivity": experiments.sensitivity,
    "wording": experiments.wording,
    "weights": experiments.weights,
    "built-in": experiments.built_in,
}


def plot_curves(trials: list[Trial], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.2 * len(trials) + 1.5, 3.8), layout="constrained")
    for axes, trial in zip(figure.subplots(1, len(trials), sharey=True, squeeze=False)[0], trials, strict=True):
        for name, scores in experiments.every_method(trial).items():
            curve = recall(scores, trial.passages.labels).mean(axis=0)[:20]
            style = ":" if name in {"random", "most frequent"} else "--" if name.endswith("no learn") else "-"
            axes.plot(range(1, len(curve) + 1), curve, style, label=name, linewidth=1.3)
        axes.set(title=trial.folder.name, xlabel="K", xticks=[1, 5, 10, 15, 20], ylim=(0, 1))
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("Recall per passage")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=[*TABLES, "curves"])
    parser.add_argument("data", type=Path, help="the folder that holds documents/")
    parser.add_argument("--sets", nargs="+", choices=PAPER_K, default=list(PAPER_K))
    parser.add_argument("--encoder", default=DEFAULT_MODEL, help="any other needs pursuant[torch]")
    parser.add_argument("--documents", type=int, help="take a seeded sample of each set")
    parser.add_argument("--plot", type=Path, default=Path("recall.png"), help="where `curves` draws")
    parser.add_argument(
        "--store",
        type=Path,
        default=cache_folder() / "ucve-benchmark",
        help="keeps vectors and each fold's weights; delete its .npz files after a change to training",
    )
    options = parser.parse_args()
    encoder = StoredEncoder(options.encoder, options.store / "store.db")
    names = ["esrs"] if options.experiment == "built-in" else options.sets
    trials = [Trial(options.data / "documents" / name, encoder, options.store, options.documents) for name in names]
    if options.experiment == "curves":
        plot_curves(trials, options.plot)
        return
    for trial in trials:
        sizes = f"{len(trial.documents)} documents, {len(trial.passages.texts)} labelled passages"
        print(f"## {trial.folder.name}, {encoder.name}: {sizes}\n")
        TABLES[options.experiment](trial)


if __name__ == "__main__":
    main()
