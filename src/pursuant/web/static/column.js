import { onKey } from "./app.js";
import { $, $$ } from "./page.js";

function select(card) {
  if (!card) return;
  for (const each of $$(".finding")) each.classList.toggle("selected", each === card);
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
}

onKey("j", () => select($(".selected").nextElementSibling));
onKey("k", () => select($(".selected").previousElementSibling));
onKey("Enter", ({ target }) => target.matches(".finding") && $("h2 a", target).click());
for (const key of "cxa") onKey(key, ({ repeat }) => void (repeat || $(`.selected [data-card-key=${key}]`)?.click()));

document.addEventListener("click", ({ target }) => target.matches("a, button") || select(target.closest(".finding")));
document.addEventListener("decided", ({ detail }) => {
  const card = document.getElementById(detail);
  select(card?.nextElementSibling ?? card ?? $(".finding"));
});
select($(".finding"));
