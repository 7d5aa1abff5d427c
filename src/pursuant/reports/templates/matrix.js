
// The matrix. Without this script, a cell still leads to its finding.
const column = document.getElementById("column");

// A copy of the finding, under the name of its subject.
function listed(cell) {
  const link = cell.querySelector("a");
  const card = document.getElementById(link.hash.slice(1)).cloneNode(true);
  card.removeAttribute("id");
  card.classList.remove("selected");
  for (const part of card.querySelectorAll(".requirement, .fix, .trace")) part.remove();
  for (const inner of card.querySelectorAll("a")) inner.replaceWith(...inner.childNodes);
  const heading = Object.assign(document.createElement("a"), { href: link.hash, textContent: cell.parentNode.cells[0].title });
  card.querySelector("h4").replaceChildren(heading);
  return card;
}

function showColumn(button) {
  const index = button.parentNode.cellIndex;
  const cells = [...button.closest("table").tBodies[0].rows].map((row) => row.cells[index]).filter((cell) => cell?.dataset.rank);
  cells.sort((one, other) => one.dataset.rank - other.dataset.rank);
  column.querySelector("h2").textContent = button.textContent;
  column.querySelector(".requirement").textContent = button.dataset.text;
  column.querySelector(".fix").hidden = !button.dataset.fix;
  column.querySelector(".fix span").textContent = button.dataset.fix;
  column.lastElementChild.replaceChildren(...cells.map(listed));
  column.showModal();
  column.scrollTop = 0;
}

function arriveAt(target) {
  const folded = target.closest(".subject")?.querySelector(".folded");
  if (folded) folded.open = true;
  if (!target.matches(".finding")) return;
  target.scrollIntoView();
  const quote = target.querySelector(".quote");
  select(target, quote);
  if (quote && sideBySide.matches && marksOf(quote).length) scrollPaneTo(marksOf(quote), { alone: true });
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".grid button")) return showColumn(target);
  const link = target.closest(".grid a, .subject-bar a, #column a");
  if (link || target === column || target.matches("#column header button")) column?.close();
  if (link) arriveAt(document.getElementById(link.hash.slice(1)));
});
