// Turns the answers and the corrected facts on the page into the API's `corrections`.

import "./app.js";
import { $, $$, toast } from "./page.js";

const form = $("#scenario");
const isChanged = (control) => !(control.selectedOptions?.[0].defaultSelected ?? control.checked);

function answers() {
  return $$(".answer")
    .map((box) => ({
      requirement: box.dataset.requirement || null,
      question: box.dataset.question,
      answer: $("textarea", box).value.trim(),
      met: JSON.parse($("select", box)?.value ?? "null"),
    }))
    .filter(({ answer, met }) => answer || met !== null);
}

function sentence(box) {
  const facts = $$(".fact", box).map((fact) => ({ ...JSON.parse(fact.dataset.fact), status: $("select", fact).value }));
  return { quote: box.dataset.quote, facts: facts.filter(({ status }) => status) };
}

function entity(box) {
  return { ...box.dataset, hypernyms: $$("input:checked", box).map(({ value }) => value) };
}

// Earlier corrections stay, for what they left out is no longer on the page.
function merged(earlier, selector, read, key) {
  const changed = $$(selector).filter((box) => $$("select, input", box).some(isChanged));
  return [...new Map([...earlier, ...changed.map(read)].map((each) => [each[key], each])).values()];
}

form?.addEventListener("sending", ({ detail: body }) => {
  const earlier = JSON.parse(form.dataset.corrections);
  if (form.elements.text.value === form.elements.text.defaultValue) delete body.text;
  body.corrections = {
    answers: answers(),
    sentences: merged(earlier.sentences, ".sentence", sentence, "quote"),
    entities: merged(earlier.entities, ".entity", entity, "name"),
  };
});

$("#copy-questions")?.addEventListener("click", ({ target }) => {
  const lines = JSON.parse(target.dataset.text).map((question, index) => `${index + 1}. ${question}`);
  navigator.clipboard.writeText(lines.join("\n")).then(
    () => toast("The questions are copied."),
    () => toast("The browser does not allow copying. The Word memo has the questions too."),
  );
});
