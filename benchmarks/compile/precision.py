"""The precision of references, and of subject and kind, on a seeded sample of DORA and HIPAA.

`labels.json` is model-labelled. It holds each sampled output as it was judged, so an output that has changed since
counts as wrong until it is labelled again. With `--show`, this prints the sample to be labelled.
"""

import json
import re
import sys
from pathlib import Path
from random import Random

from acts import compiled, report

from pursuant.regulation.references.linking import link_act

ACTS = ("dora.xhtml", "hipaa-164.ecfr.html")
SEED, EACH = 90417, 50
TARGETS = {"references": 0.97, "rules": 0.90}
Sample = dict[str, str]
"""From an output to the words that it is judged by."""


def references(name: str) -> Sample:
    """Those that are linked to this act. A bare "this Article" is too easy to count."""
    links = [link for found in link_act(compiled(name).act).values() for link in found if link.leads == "here"]
    links = [link for link in links if not re.fullmatch(r"(?i)this \w+", link.span.text)]
    sample = {}
    for link in Random(SEED).sample(links, EACH):
        span, targets = link.span, " ".join(target.node.id for target in link.targets)
        before, after = span.node.text[max(span.start - 40, 0) : span.start], span.node.text[span.end :][:70]
        sample[f"{span.node.id} {span.start}: {targets}"] = f"{before}[{span.text}]{after}"
    return sample


def rules(name: str) -> Sample:
    return {
        f"{rule.id}: {rule.kind}, {rule.subject}{', an authority' * ('addressee' in rule.attributes)}": rule.text
        for rule in Random(SEED).sample(compiled(name).content.requirements, EACH)
    }


samples = {
    draw.__name__: {key: words for name in ACTS for key, words in draw(name).items()} for draw in (references, rules)
}
if "--show" in sys.argv:
    print(json.dumps(samples, indent=1, ensure_ascii=False))
else:
    labels = json.loads(Path(__file__).with_name("labels.json").read_bytes())
    for name, sample in samples.items():
        right = sum(labels[name].get(output) == "right" for output in sample)
        unlabelled = len(sample.keys() - labels[name].keys())
        report(name, f"{right} of {len(sample)} right, {unlabelled} not labelled", right >= TARGETS[name] * len(sample))
