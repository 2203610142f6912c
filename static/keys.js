// Shortcuts and menus. A shortcut presses the control that has its key.
import { isField } from "./pace.js";

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const openMenu = () => document.querySelector("details.menu[open]");
export const isCovered = () => Boolean(openMenu() || document.querySelector(":popover-open"));
export const isShortcut = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || isField(event.target)) && document.body.classList.contains("uses-keys");

function move(among, by) {
  const row = document.activeElement.closest(".rows li");
  const at = among.findIndex((it) => it === document.activeElement || row?.contains(it));
  among[at < 0 ? 0 : Math.min(Math.max(at + by, 0), among.length - 1)]?.focus();
}

export function enterMenu() {
  const menu = openMenu();
  const first = menu?.querySelector(":scope > div :is(input, button, a)");
  if (!first || menu.querySelector(":scope > div :focus")) return;
  first.focus();
  first.select?.();
}

function press(control) {
  if (isField(control)) {
    control.focus();
    return control.select();
  }
  control.click();
  enterMenu(); // now, since the toggle event can come after the next key
}

function escape() {
  const menu = openMenu();
  const wasCovered = isCovered();
  if (menu) {
    menu.open = false;
    (menu.closest("form")?.querySelector(".chosen [data-row]") ?? menu.querySelector("summary")).focus({ preventScroll: true });
  } else if (isField(document.activeElement)) {
    document.activeElement.blur();
    return true;
  }
  return wasCovered;
}

// The button that has the focus, or else the main one of the menu or form that has it.
function sender(target) {
  if (target.matches("a, button")) return target.type === "submit" && target.form ? target : null;
  const form = target.form ?? target.closest("form") ?? document.querySelector("[data-sends]")?.form;
  const menu = target.closest("details.menu");
  if (!form || (form.matches("#rows, #decisions") && !(menu && isField(target)))) return null;
  const buttons = all("button", menu ?? document).filter((it) => it.form === form && it.type === "submit");
  return buttons.find((it) => it.matches("[data-sends], .primary")) ?? (buttons.length === 1 || isField(target) ? buttons[0] : null);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && !target.matches("a")) {
    if (target.closest("[role=search]")) return target.form?.requestSubmit();
    event.preventDefault();
    return event.repeat || sender(target)?.click();
  }
  if ((key === "Escape" && escape()) || !isShortcut(event)) return;
  const menu = openMenu()?.querySelector(":scope > div");
  const control = all("[data-key]").find((it) => it.dataset.key === key && (!isCovered() || key === "?"));
  const by = { j: 1, k: -1, ...(menu && { ArrowDown: 1, ArrowUp: -1 }) }[key];
  if (by && (menu || !isCovered())) move(menu ? all("button, a", menu) : all("[data-row]"), by);
  // A held key would decide one issue after another.
  else if (control && !event.repeat) press(control);
  else return;
  event.preventDefault();
});

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("#keys:popover-open")) target.querySelector("button").focus();
  if (target === openMenu()) enterMenu();
}, true);

document.addEventListener("click", ({ target }) => {
  for (const menu of all("details.menu[open]")) if (!menu.contains(target) && !target.matches(".unseen")) menu.open = false;
});

enterMenu();
