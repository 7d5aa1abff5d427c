import pytest
from regulation.invented_acts import journal


@pytest.fixture
def act_file(tmp_path):
    path = tmp_path / "beacons.html"
    path.write_text(journal(), encoding="utf-8")
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "beacons.yaml"
