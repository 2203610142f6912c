// Keys, focus and live progress. Every page works without it.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const rows = () => all("[data-row]");
const focusedRow = () => document.activeElement.closest("#rows li");
const ticks = () => all("#rows li input[type=checkbox]");
const isField = (element) => element.matches("textarea, select, input:not([type=checkbox])");
let pressedOn = null; // the row that had the focus when a key pressed a button or opened a menu
let isLeaving = false;

document.documentElement.classList.add("has-script");

function move(among, by) {
  const at = among.findIndex((it) => it === document.activeElement || focusedRow()?.contains(it));
  among[at < 0 ? 0 : Math.min(Math.max(at + by, 0), among.length - 1)]?.focus();
}

// An open menu takes the focus, so a class shows which row it is about.
function pressOn(row) {
  pressedOn?.classList.remove("pressed");
  pressedOn = row;
  row?.classList.add("pressed");
}

function press(control) {
  pressOn(focusedRow());
  if (isField(control)) return control.select();
  control.click();
}

function escape() {
  const menu = document.querySelector("details.menu[open]");
  if (menu) {
    menu.open = false;
    (pressedOn?.querySelector("[data-row]") ?? menu.querySelector("summary")).focus();
    pressOn(null);
  } else if (isField(document.activeElement)) {
    document.activeElement.blur();
  }
  return Boolean(menu) || Boolean(document.querySelector(":popover-open"));
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const form = target.form ?? document.querySelector("[data-sends]")?.form;
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && form && !target.matches("a")) {
    event.preventDefault();
    return form.requestSubmit(form.querySelector("button"));
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Enter" && target.matches("#rows [type=checkbox]")) {
    event.preventDefault();
    return focusedRow()?.querySelector("[data-row]").click();
  }
  if ((key === "Escape" && escape()) || isField(target) || !document.body.classList.contains("uses-keys")) return;
  const menu = document.querySelector("details.menu[open] > div");
  const isCovered = menu || document.querySelector(":popover-open");
  const control = all("[data-key]").find((it) => it.dataset.key === key && (!isCovered || key === "?"));
  const by = { j: 1, k: -1, ...(menu && { ArrowDown: 1, ArrowUp: -1 }) }[key];
  if (by && (menu || !isCovered)) move(menu ? all("button, a", menu) : rows(), by);
  else if (key === "x") focusedRow()?.querySelector("input")?.click();
  // A held key would decide one issue after another.
  else if (control && !event.repeat) press(control);
  else return;
  event.preventDefault();
});

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("#keys:popover-open")) target.querySelector("button").focus();
  const first = target.matches("details.menu[open]") && target.querySelector(":scope > div :is(input, button, a)");
  if (first) first.matches("input") ? first.select() : first.focus();
}, true);

document.addEventListener("click", ({ target }) => {
  for (const menu of all("details.menu[open]")) if (!menu.contains(target)) menu.open = false;
  if (target.id === "tick-all") for (const tick of ticks()) tick.checked = target.checked;
});

document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("details.menu[open]")) pressOn(null);
});

// With nothing ticked, a key decides the row that has the focus. The focus then goes to the row after it.
document.getElementById("rows")?.addEventListener("submit", ({ target }) => {
  const ticked = ticks().filter((it) => it.checked);
  const row = ticked.at(-1)?.closest("li") ?? pressedOn;
  const idOf = (it) => it?.querySelector("[data-row]").dataset.row ?? "";
  target.elements.focused.value = idOf(pressedOn);
  sessionStorage.row = idOf(row?.nextElementSibling ?? all("#rows li").findLast((it) => it !== row && !it.querySelector(":checked")));
});

if (document.getElementById("rows")) {
  if (!document.querySelector("details.menu[open]")) rows().find((it) => it.dataset.row === sessionStorage.row)?.focus();
  sessionStorage.removeItem("row");
} else if (document.querySelector("[data-leaves]")) {
  sessionStorage.row = document.querySelector("[data-leaves]").dataset.leaves;
}

// A form is sent once, and text that was typed into another is not dropped without a word.
document.addEventListener("submit", (event) => {
  if (isLeaving) return event.preventDefault();
  const unsent = all("textarea").some((it) => it.form !== event.target && it.value !== it.defaultValue);
  if (unsent && !confirm("What you typed is not saved. Go on without it?")) return event.preventDefault();
  isLeaving = true;
  setTimeout(() => (isLeaving = false), 5000);
});
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("beforeunload", (event) => {
  if (!isLeaving && all("textarea").some((it) => it.value !== it.defaultValue)) event.preventDefault();
});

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
