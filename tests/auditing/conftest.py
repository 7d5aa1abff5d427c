import pytest
import yaml

import pursuant


@pytest.fixture
def audit_text(tmp_path):
    """Audits a text against a built-in rulebook, or against one given as fields. Returns findings by requirement."""

    def audit(text, rulebook, **options):
        if isinstance(rulebook, dict):
            (tmp_path / "rules.yaml").write_text(yaml.safe_dump({"format": 1, "id": "rules", **rulebook}))
            rulebook = tmp_path / "rules.yaml"
        (tmp_path / "subject.md").write_text(text, encoding="utf-8")
        report = pursuant.audit(tmp_path / "subject.md", rulebook, **options)
        return {finding.requirement: finding for finding in report.findings()}

    return audit


@pytest.fixture
def examples(pytestconfig):
    return pytestconfig.rootpath / "examples"


@pytest.fixture
def dpa(examples):
    return (examples / "dpa.md").read_text(encoding="utf-8")
