// Drop zones. Each keeps its own list, because a dropped folder's paths are lost in an <input>.

import { $, $$, element } from "./page.js";

const chosen = new WeakMap();
const isClutter = (path) => /(^|\/)(\.|~\$|__MACOSX|thumbs\.db$|desktop\.ini$)/i.test(path);

export const filesOf = (zone) => chosen.get(zone) ?? [];

export function setFiles(zone, files) {
  chosen.set(zone, files);
  const items = files.map((file) => {
    const remove = element("button", { type: "button", className: "quiet", ariaLabel: `Leave out ${file.path}` }, "✕");
    remove.onclick = () => setFiles(zone, files.filter((other) => other !== file));
    return element("li", {}, element("span", {}, file.path), remove);
  });
  $("ul", zone).replaceChildren(...items);
  $(".count", zone).textContent = files.length > 1 ? `${files.length} files` : "";
}

function add(zone, files) {
  const all = [...filesOf(zone), ...files.filter(({ path }) => !isClutter(path))];
  setFiles(zone, all.sort((one, other) => one.path.localeCompare(other.path, undefined, { numeric: true })));
  const grouping = $("[name=grouping]", zone.closest("form"));
  const folders = new Set(filesOf(zone).map(({ path }) => path.split("/").slice(0, -1).join("/")));
  if (grouping && folders.size > 1) grouping.value = "folder";
}

async function filesIn(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise((...to) => entry.file(...to)) }];
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((...to) => reader.readEntries(...to))).length; ) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return files;
}

document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  add(target.closest(".drop"), [...target.files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  target.value = "";
});

// A file that misses the zone would take the browser away from the page, so the whole window catches it.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  const zone = $(".drop", $$("dialog[open]").at(-1) ?? document);
  if (!zone) return;
  zone.closest("dialog:not([open])")?.showModal();
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : [{ path: file.name, file }];
  });
  add(zone, (await Promise.all(found)).flat());
});
