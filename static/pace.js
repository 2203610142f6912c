// A key is meant for what was on the screen when the hand set out. So when the page changes by itself, keys that were
// typed ahead are ignored until the typing pauses: the digits of an issue's number must never become decisions.

export const GLANCE = 400; // less than it takes to see what is new, and act on it
export const PAUSE = 1000;
const LONGEST_WAIT = 10_000; // after which a page that was asked for may never come

const DECIDING = ".bulk, #decisions";
const IGNORED = "Keys were ignored, because the page was changing as you typed. Pause, look, and go on.";

export const notices = document.getElementById("notices");
let heldUntil = 0;
let ignoredUntil = 0;
let leavesUntil = 0;
let wasKeyLast = false;

// A hint lasts until the next key or click that counts.
export function hint(text) {
  if ([...notices.children].some((it) => it.textContent === text)) return;
  notices.append(Object.assign(document.createElement("p"), { className: "banner hint", textContent: text }));
}

function dropHints() {
  notices.querySelectorAll(".hint").forEach((it) => it.remove());
}

// For this long, no key decides.
export function hold(milliseconds) {
  heldUntil = performance.now() + milliseconds;
}

export function leave() {
  leavesUntil = performance.now() + LONGEST_WAIT;
}

export function stay() {
  leavesUntil = 0;
}

function ignoreKeys() {
  ignoredUntil = performance.now() + PAUSE;
  hint(IGNORED);
}

export const isField = (element) => element.matches("textarea, select, input:not([type=checkbox])");

addEventListener("keydown", (event) => {
  const { key, target, timeStamp } = event;
  const isLeaving = timeStamp < leavesUntil;
  wasKeyLast = true;
  if (key === "Escape" && !isLeaving) heldUntil = ignoredUntil = 0;
  const isTyped = ["Enter", "Escape"].includes(key) || (key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey));
  if (!isTyped || (isField(target) && !target.closest(DECIDING))) return;
  const decides = /^[0-9ha]$/.test(key) || (target.closest(DECIDING) && !"jk".includes(key));
  if (isLeaving || timeStamp < ignoredUntil || (decides && timeStamp < heldUntil)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    ignoreKeys();
  } else {
    dropHints();
  }
}, true);

addEventListener("pointerdown", () => {
  wasKeyLast = false;
  ignoredUntil = 0;
}, true);

// The second half of a double click would be about the next issue.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest(`:is(${DECIDING}, #notices) button, [form=decisions]`)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.detail) {
    dropHints();
  }
}, true);

addEventListener("pagehide", () => {
  if (leavesUntil && wasKeyLast) sessionStorage.typing = notices.textContent.includes(IGNORED) ? "ahead" : "maybe";
});

function arrive() {
  stay();
  if (sessionStorage.typing && document.querySelector(DECIDING)) {
    hold(notices.querySelector(".refusal") && !document.querySelector("details.menu[open]") ? PAUSE : GLANCE);
    if (sessionStorage.typing === "ahead") ignoreKeys();
  }
  sessionStorage.removeItem("typing");
}

arrive();
addEventListener("pageshow", ({ persisted }) => persisted && arrive());

new ResizeObserver(() => document.documentElement.style.setProperty("--notices", `${notices.offsetHeight}px`)).observe(notices);
