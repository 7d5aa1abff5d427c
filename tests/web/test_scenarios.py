from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from playwright.sync_api import expect

PLAN = "We plan to collect the heart rate of our users in France. We keep the data indefinitely."


def test_a_scenario_follows_answers_and_corrections(api):
    started = api.post("/assess", json={"text": PLAN, "rulebook": "gdpr"}).json()
    review, (subject,) = started["review"], started["subjects"]
    api.settled(review)
    first, second = (each["requirement"] for each in api.result(subject)["questions"][:2])
    change = {"version": 1, "corrections": {"answers": [{"requirement": first, "answer": "We do.", "met": True}]}}
    api.put(f"/subjects/{subject}/scenario", json=change).raise_for_status()
    assert api.put(f"/subjects/{subject}/scenario", json=change).status_code == 409
    api.settled(review)
    assert api.findings(subject)[first]["verdict"] == "satisfied"
    corrected = api.decide(subject, second, "correct", verdict="violated", note="Asked the team.").json()["finding"]
    result = api.result(subject)
    assert {each["article"]: each["verdict"] for each in result["articles"]}[corrected["article"]] == "violated"
    assert {first, second}.isdisjoint(each["requirement"] for each in result["questions"])


def started(api, name):
    answer = api.post("/assess", json={"text": PLAN, "rulebook": "gdpr", "name": name}).json()
    api.settled(answer["review"])
    return answer["review"], answer["subjects"][0]


def changed(api, review, subject, version=1, **change):
    (saved,) = api.put(f"/subjects/{subject}/scenario", json={"version": version, **change}).json()["subjects"]
    api.settled(review)
    return saved


def test_any_open_question_can_be_answered_and_variants_compared(api):
    review, subject = started(api, "First")
    asked = {each["requirement"] for each in api.result(subject)["questions"]}
    other = next(name for name, each in api.findings(subject).items() if each["question"] and name not in asked)
    assert f'data-requirement="{other}"' not in api.page(f"/subjects/{subject}/scenario")
    assert f'data-requirement="{other}"' in api.page(f"/subjects/{subject}/scenario?ask={other}")
    answers = [{"requirement": other, "answer": "We do not.", "met": False}]
    variant = changed(api, review, subject, variant="Second", corrections={"answers": answers}, reviewer="Legal")
    for opened_from in (subject, variant):
        compared = api.page(f"/subjects/{opened_from}/compared")
        assert "From First to Second" in compared
        assert api.findings(variant)[other]["citation"] in compared.partition("Gaps opened")[2]
        assert "Answered by Legal" in compared


def test_a_variant_keeps_the_decisions(api):
    review, subject = started(api, "Undated")
    api.decide(subject, "art-42-6", "correct", verdict="violated", note="The certifier was kept out.")
    variant = changed(api, review, subject, variant="Dated", text=f"{PLAN} The date is 1 May.")
    assert api.findings(variant)["art-42-6"]["decision"]["reopened"] is None
    assert "art-42-6" in {each["requirement"] for each in api.result(variant)["recommendation"]["conditions"]}
    assert "requirement=art-42-6" not in api.page(f"/subjects/{variant}/compared")
    assert "Holds" in api.page(f"/subjects/{variant}/scenario")


def test_new_wording_drops_the_corrections_that_no_longer_fit(api):
    review, subject = started(api, "Reworded")
    changed(api, review, subject, corrections={"sentences": [{"quote": "We keep the data indefinitely."}]})
    changed(api, review, subject, 2, text=PLAN.replace("indefinitely", "for a year"))
    assert (api.result(subject)["warnings"], api.result(subject)["corrections"]) == ([], [])


def test_a_model_that_fails_on_an_unchanged_plan_shows_progress_and_then_the_failure(start, tmp_path):
    asked, release = Event(), Event()

    class Refusing(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.set()
            release.wait(60)
            self.send_error(401)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        options = ["--llm", "openai:any", "--llm-url", f"http://127.0.0.1:{server.server_port}/v1"]
        with start(tmp_path / "work.sqlite", *options) as api:
            review, subject = started(api, "Unchanged")
            api.put(f"/subjects/{subject}/scenario", json={"version": 1, "judge": "openai:any"}).raise_for_status()
            assert asked.wait(60)
            during = api.page(f"/subjects/{subject}/scenario")
            release.set()
            api.settled(review)
            after, exported = api.page(f"/subjects/{subject}/scenario"), api.result(subject)
        server.shutdown()
    assert "<progress" in during
    assert "Recommendation" not in during
    assert "key" in after.partition('id="jobs"')[2].partition("<main")[0]
    assert exported["recommendation"]["why"] in after


def test_the_page_keeps_what_is_typed_and_takes_corrections_back(page):
    page.fill("#new-scenario textarea", "We plan to collect the heart rate of our users in France. We like it.")
    page.click("text=Assess it")
    expect(page.locator("#facts")).to_contain_text("heart rate")
    asked = page.locator(".answer").first
    requirement = asked.get_attribute("data-requirement")
    asked.locator("textarea").fill("The team has seen to that.")
    asked.locator("select").select_option("true")
    page.reload()
    expect(asked.locator("textarea")).to_have_value("The team has seen to that.")
    page.locator(".fact select").last.select_option("")
    page.locator(".entity input[value='data concerning health']").uncheck()
    page.click("text=Assess again")
    expect(page.locator("#questions")).to_contain_text("Answered")
    expect(page.locator(".correction")).to_contain_text(["Corrected by Legal", "data concerning health"])
    expect(page.locator("#facts")).not_to_contain_text("We like it")

    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    for box in page.locator(".correction input").all():
        box.check()
    page.click("text=Assess again")
    expect(page.locator("#facts")).to_contain_text("We like it")
    expect(page.locator(".entity input[value='data concerning health']")).to_be_checked()
    page.goto(page.url.replace("/scenario", f"?requirement={requirement}"))
    expect(page.locator(".case .verdict")).to_have_text("satisfied")
    expect(page.locator("mark[data-selected]")).to_have_text("The team has seen to that.")
