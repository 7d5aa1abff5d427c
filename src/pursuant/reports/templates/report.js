// Links findings and clauses both ways. Without this script, the links in a finding still jump to the clause.
"use strict";

const sideBySide = matchMedia("(min-width: 60rem)");
const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
const back = document.getElementById("back");
const quotes = new Map([...document.querySelectorAll(".quote")].map((quote) => [quote.dataset.highlight, quote]));

const findingOf = (quote) => quote.closest(".finding");
const isNearest = (quote) => quote.classList.contains("nearest");
const marksOf = (quote) => [...document.querySelectorAll(`mark[data-highlights~="${quote.dataset.highlight}"]`)];
const proofAt = (mark) => mark.dataset.highlights.split(" ").map((id) => quotes.get(id)).filter((quote) => !isNearest(quote));

function select(finding, quote) {
  for (const element of document.querySelectorAll(".selected")) element.classList.remove("selected");
  for (const mark of document.querySelectorAll("[data-selected]")) delete mark.dataset.selected;
  finding.classList.add("selected");
  if (!quote) return;
  quote.classList.add("selected");
  const tone = ["gap", "cited", "nearest"].find((name) => quote.classList.contains(name));
  for (const mark of marksOf(quote)) mark.dataset.selected = tone;
}

function scrollPaneTo(marks, { alone = false } = {}) {
  const pane = marks[0].closest(".pane");
  const frame = pane.getBoundingClientRect();
  const top = marks[0].getBoundingClientRect().top;
  const height = marks.at(-1).getBoundingClientRect().bottom - top;
  const clearOfKey = 2 * pane.querySelector(".key").offsetHeight;
  pane.scrollBy({ top: top - frame.top - Math.max(clearOfKey, (frame.height - height) / 3), behavior });
  // At the start and the end of a subject, part of the pane is off the screen.
  if (!alone) scrollBy({ top: frame.top - parseFloat(getComputedStyle(pane).top), behavior });
}

function showClause(finding, quote) {
  select(finding, quote);
  const marks = quote ? marksOf(quote) : [];
  if (!marks.length) return;
  if (sideBySide.matches) {
    scrollPaneTo(marks);
  } else {
    marks[0].scrollIntoView();
    back.href = `#${finding.id}`;
    back.hidden = false;
  }
}

// A clause can be cited by several findings; each click moves on to the next.
function showFinding(mark) {
  const citing = proofAt(mark);
  const quote = citing[(citing.findIndex((each) => each.classList.contains("selected")) + 1) % citing.length];
  select(findingOf(quote), quote);
  quote.closest("details")?.setAttribute("open", "");
  findingOf(quote).scrollIntoView({ block: "nearest", behavior });
}

for (const mark of document.querySelectorAll("mark:not(.nearest)")) {
  const titles = proofAt(mark).map((quote) => findingOf(quote).querySelector("h4").textContent.replace(/\s+/g, " ").trim());
  mark.title = [...new Set(titles)].join("\n");
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a");
  if (link === back) back.hidden = true;
  // Someone who is selecting words to copy does not want the page to move.
  if (target.closest("summary, .trace") || (!link && !getSelection().isCollapsed)) return;
  if (target.matches("mark[title]")) return showFinding(target);

  const finding = target.closest(".finding");
  const quote = target.closest(".quote");
  if (!finding || finding.closest("dialog") || !(link || quote || sideBySide.matches)) return;
  event.preventDefault();
  showClause(finding, quote ?? finding.querySelector(".quote"));
});
