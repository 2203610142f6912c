// Forms and live progress. Every page works without any script.
import { all } from "./keys.js";
import { leave, stay } from "./pace.js";

let isSent = false;

document.documentElement.classList.add("has-script");

// A form is sent once, and text that was typed into another is not dropped without a word.
document.addEventListener("submit", (event) => {
  if (isSent) return event.preventDefault();
  const unsent = all("textarea").some((it) => it.form !== event.target && it.value !== it.defaultValue);
  if (unsent && !confirm("What you typed is not saved. Go on without it?")) return event.preventDefault();
  isSent = true;
  setTimeout(() => (isSent = false), 10_000);
  leave();
  if (event.target.dataset.undoes) sessionStorage.row = event.target.dataset.undoes;
});

document.addEventListener("click", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (isPlain && event.target.closest("a[data-key], a[data-row]")) leave();
});

// Where the clipboard is refused, as over plain HTTP, the link opens the text instead.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-copies]");
  if (!link || !navigator.clipboard || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  // Safari allows only a write that starts with the click, so it is given the text as a promise.
  const text = fetch(link.href, { redirect: "error" }).then(async (answer) => {
    if (!answer.ok) throw new Error(answer.statusText);
    return new Blob([await answer.text()], { type: "text/plain" });
  });
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  } catch {
    return location.assign(link.href);
  }
  link.dataset.copies ||= link.textContent;
  link.textContent = document.getElementById("announcer").textContent = "Copied";
  setTimeout(() => (link.textContent = link.dataset.copies), 3000);
});

addEventListener("beforeunload", (event) => {
  if (isSent || all("textarea").every((it) => it.value === it.defaultValue)) return;
  event.preventDefault();
  stay();
});

// The inbox chooses the row of the issue that was open last.
function arrive() {
  isSent = false;
  const crumb = document.querySelector("[data-leaves]");
  if (crumb) sessionStorage.row = crumb.dataset.leaves;
}

arrive();
addEventListener("pageshow", ({ persisted }) => persisted && arrive());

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
