from contextlib import closing

import pytest

from pursuant.database import open_database
from pursuant.errors import PursuantError

FIRST = ["CREATE TABLE notes (text TEXT)", "INSERT INTO notes VALUES ('kept')"]
SECOND = ["ALTER TABLE notes ADD COLUMN author TEXT"]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new" / "notes.sqlite"
    open_database(path, [FIRST]).close()
    return path


def test_only_new_migrations_run(path):
    with closing(open_database(path, [FIRST, SECOND])) as connection:
        assert list(map(dict, connection.execute("SELECT * FROM notes"))) == [{"text": "kept", "author": None}]
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("migrations", "message"), [([], "its format is 1.*Upgrade"), ([FIRST, [*SECOND, "NONSENSE"]], "cannot be used")]
)
def test_a_newer_format_or_a_failed_migration_leaves_the_file_untouched(path, migrations, message):
    before = path.read_bytes()
    with pytest.raises(PursuantError, match=message):
        open_database(path, migrations)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_named(path):
    path.write_text("Dear diary, " * 100)
    with pytest.raises(PursuantError, match=r"notes\.sqlite: the database cannot be used \(file is not a database"):
        open_database(path, [FIRST])
