import sqlite3
from contextlib import closing, suppress
from threading import Event, Thread

import httpx


def test_a_kill_during_a_run_and_a_save_loses_no_acknowledged_decision(start, tmp_path, dpa):
    path, acknowledged, enough = tmp_path / "work.sqlite", [], Event()
    with start(path) as api:
        review, (subject,) = api.audit({"dpa.md": dpa})
        others = {f"{number}.md": f"{dpa}\nCopy {number}." for number in range(40)}
        api.upload("/audit", others, review=review).raise_for_status()

        def keep_deciding():
            with suppress(httpx.TransportError):
                while api.decide(subject, "breach-notice", "confirm", note=str(len(acknowledged))).is_success:
                    acknowledged.append(str(len(acknowledged)))
                    if len(acknowledged) == 5:
                        enough.set()
            enough.set()

        reviewer = Thread(target=keep_deciding)
        reviewer.start()
        enough.wait()
        api.process.kill()
        reviewer.join()

    with start(path) as api:
        notes = [decision["note"] for decision in api.get(f"/subjects/{subject}/decisions").json()]
        assert len(acknowledged) >= 5
        assert notes[: len(acknowledged)] == acknowledged
        waiting = [each["id"] for each in api.settled(review)["subjects"] if each["waiting"]]
        assert "Not judged yet" in api.page(f"/reviews/{review}")
        for each in waiting[1:]:
            api.delete(f"/subjects/{each}")
        api.post(f"/reviews/{review}/runs", json={})
        assert api.settled(review)["jobs"][0]["total"] == 1
        assert api.findings(waiting[0])["breach-notice"]["gap"]
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
