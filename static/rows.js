// The inbox's rows: which is chosen, which are ticked, and whether they can be seen.
import { all, isCovered, isShortcut, openMenu } from "./keys.js";
import { notices } from "./pace.js";

export const FIRST = "first"; // in place of the id of the row to choose on arrival

export const form = document.getElementById("rows");
export const list = form?.querySelector(".rows");
export const bar = form?.querySelector(".bulk");

export const rowOf = (id, within = document) => all("#rows li", within).find((it) => it.dataset.issue === id);
export const chosen = () => list.querySelector(".chosen");
export const ticked = () => all("li:has(:checked)", list);
export const targets = () => (ticked().length ? ticked() : all(".chosen", list));
export const nameOf = (rows) => (rows.length === 1 ? rows[0].dataset.name : `${rows.length} issues`);

export const liveRows = () => all("li:not([hidden], [inert])", list);
const idsOf = (rows) => rows.map((it) => it.dataset.issue);
const linkOf = (row) => row.querySelector("[data-row]");
export const follows = (row, other) => Boolean(other.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING);

// The part of the window that neither the bar nor the notices cover.
function view() {
  const top = Math.max(bar?.getBoundingClientRect().bottom ?? 0, 0);
  return { top, bottom: notices.offsetHeight ? notices.getBoundingClientRect().top : innerHeight };
}

export function isInView(row) {
  const [{ top, bottom }, title] = [view(), linkOf(row).getBoundingClientRect()];
  return title.top + 4 >= top && title.top + 20 <= bottom;
}

export function reveal(row) {
  scrollBy(0, Math.max(row.getBoundingClientRect().bottom + 8 - view().bottom, 0));
  scrollBy(0, Math.min(row.getBoundingClientRect().top - (bar?.offsetHeight ?? 0), 0));
}

// The bar and its menus name what a decision would be about.
export function describe() {
  if (!bar) return;
  const [count, row] = [ticked().length, chosen()];
  const subject = count ? `${count} ticked` : (row?.dataset.name ?? "No row is chosen");
  document.getElementById("subject").textContent = subject;
  for (const menu of all("[data-subject]", bar)) menu.dataset.subject = `For ${count || row ? nameOf(targets()) : "no issue"}`;
  const tickAll = document.getElementById("tick-all");
  tickAll.checked = count > 0 && !liveRows().some((it) => it.querySelector("[type=checkbox]:not(:checked)"));
  tickAll.indeterminate = count > 0 && !tickAll.checked;
}

function mark(row) {
  chosen()?.classList.remove("chosen");
  row?.classList.add("chosen");
  describe();
}

export function choose(row) {
  mark(row);
  if (!row) return form.contains(document.activeElement) && document.activeElement.blur();
  linkOf(row).focus({ preventScroll: true });
  reveal(row);
}

export function tick(some, checked) {
  for (const box of some.flatMap((it) => all("[type=checkbox]", it))) box.checked = checked;
  describe();
}

function move(by) {
  const among = liveRows();
  if (!chosen()) return choose(among.find(isInView) ?? among[0]);
  choose(among[among.indexOf(chosen()) + by] ?? chosen());
}

function onKey(event) {
  const { key, target } = event;
  const isOnARow = target === document.body || target.matches("#rows [type=checkbox]");
  if (key === "Enter" && isOnARow && !(event.ctrlKey || event.metaKey)) chosen() && linkOf(chosen()).click();
  else if (!isShortcut(event) || isCovered()) return;
  else if (key === "j" || key === "k") move(key === "j" ? 1 : -1);
  else if (key === "Escape" && ticked().length) tick(ticked(), false);
  else if (key === "x" && chosen()) {
    if (!event.repeat) tick([chosen()], !ticked().includes(chosen()));
    choose(chosen());
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

// Back and a reload keep the place: the same row, or else the nearest after it that is still listed.
// Ticks last until another list is shown.
function keepPlace() {
  const place = liveRows().filter((it) => chosen() && !follows(chosen(), it));
  sessionStorage[`place ${location.search}`] = idsOf(place).join();
  if (bar) sessionStorage.ticks = JSON.stringify({ [form.elements.list.value]: idsOf(ticked()) });
}

function findPlace() {
  const isReturning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const place = isReturning ? (sessionStorage[`place ${location.search}`] ?? "").split(",") : [];
  const row = sessionStorage.row === FIRST ? liveRows()[0] : [sessionStorage.row, ...place].map((id) => rowOf(id)).find(Boolean);
  sessionStorage.removeItem("row");
  const ticks = JSON.parse(sessionStorage.ticks ?? "{}")[form.elements.list?.value] ?? [];
  tick(liveRows().filter((it) => ticks.includes(it.dataset.issue)), true);
  openMenu() ? mark(row) : choose(row);
  addEventListener("pageshow", () => chosen() && reveal(chosen())); // after the browser's own scrolling
}

if (form) {
  document.addEventListener("keydown", onKey, true);
  list.addEventListener("focusin", ({ target }) => {
    if (openMenu()) openMenu().open = false;
    mark(target.closest("li"));
  });
  form.addEventListener("change", ({ target }) => (target.id === "tick-all" ? tick(liveRows(), target.checked) : describe()));
  addEventListener("pagehide", keepPlace);
  findPlace();
}
