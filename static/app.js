// Keys, focus and live progress. Every page works without it.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const rows = () => all("[data-row]");
const focusedRow = () => document.activeElement.closest("#rows li");
const ticks = () => all("#rows li input[type=checkbox]");
const isField = (element) => element.matches("textarea, select, input:not([type=checkbox])");
let lastRow = null;

document.documentElement.classList.add("has-script");

function move(among, by) {
  const at = among.findIndex((it) => it === document.activeElement || focusedRow()?.contains(it));
  among[at < 0 ? 0 : Math.min(Math.max(at + by, 0), among.length - 1)]?.focus();
}

function press(control) {
  if (isField(control)) return control.select();
  control.click();
}

function escape() {
  const menu = document.querySelector("details.menu[open]");
  if (menu) {
    menu.open = false;
    (lastRow?.querySelector("[data-row]") ?? menu.querySelector("summary")).focus();
  } else if (isField(document.activeElement)) {
    document.activeElement.blur();
  }
  return Boolean(menu) || Boolean(document.querySelector(":popover-open"));
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && target.form) return target.form.requestSubmit();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ((key === "Escape" && escape()) || isField(target) || !document.body.classList.contains("uses-keys")) return;
  const menu = document.querySelector("details.menu[open] > div");
  const control = all("[data-key]").find((it) => it.dataset.key === key);
  const by = { j: 1, k: -1, ...(menu && { ArrowDown: 1, ArrowUp: -1 }) }[key];
  if (by) move(menu ? all("button, a", menu) : rows(), by);
  else if (key === "x") focusedRow()?.querySelector("input")?.click();
  // A held key would decide one issue after another.
  else if (control && !event.repeat) press(control);
  else return;
  event.preventDefault();
});

document.addEventListener("focusin", () => (lastRow = focusedRow() ?? lastRow));

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("#keys:popover-open")) target.querySelector("button").focus();
  const first = target.matches("details.menu[open]") && target.querySelector(":scope > div :is(input, button, a)");
  if (first) first.matches("input") ? first.select() : first.focus();
}, true);

document.addEventListener("click", ({ target }) => {
  for (const menu of all("details.menu[open]")) if (!menu.contains(target)) menu.open = false;
  if (target.id === "tick-all") for (const tick of ticks()) tick.checked = target.checked;
});

// With nothing ticked, a decision is about the row that has the focus, and the focus stays at that place in the list.
document.getElementById("rows")?.addEventListener("submit", () => {
  if (lastRow && !ticks().some((it) => it.checked)) lastRow.querySelector("input").checked = true;
  sessionStorage.place = ticks().findIndex((it) => it.checked);
});

if (document.getElementById("rows")) {
  const { left, place } = sessionStorage;
  const byPlace = place && rows()[Math.min(Math.max(Number(place), 0), rows().length - 1)];
  if (!document.querySelector("details.menu[open]")) (byPlace || rows().find((it) => it.dataset.row === left))?.focus();
  sessionStorage.clear();
} else if (document.querySelector("[data-leaves]")) {
  sessionStorage.left = document.querySelector("[data-leaves]").dataset.leaves;
}

document.addEventListener("htmx:afterSettle", () => {
  const announcer = document.getElementById("announcer");
  const stage = document.querySelector(".verdict h2")?.textContent;
  if (stage && stage !== announcer.textContent) announcer.textContent = stage;
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("offline").hidden = detail.successful === true;
});

// A poll that was sent to the sign-in page must not put that page inside this one.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (new URL(event.detail.xhr.responseURL).pathname.startsWith("/login/")) {
    event.preventDefault();
    location.reload();
  }
});

setInterval(() => all("[data-seconds]").forEach((it) => (it.textContent = ++it.dataset.seconds)), 1000);
