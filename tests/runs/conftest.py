import pytest

CLAUSES = [
    "The Recipient shall keep the Confidential Information secret and use it only for the Purpose.",
    "The Recipient may keep copies after this Agreement ends.",
    "On request, the Recipient shall return or destroy all Confidential Information.",
    "Nothing in this Agreement grants a licence to the Recipient.",
]


@pytest.fixture
def folder(tmp_path):
    """Four short agreements."""
    (folder := tmp_path / "agreements").mkdir()
    for number, clause in enumerate(CLAUSES):
        (folder / f"{number}.txt").write_text(clause)
    return folder
