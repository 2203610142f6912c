// Parts of a page that follow the work. An update moves no focus, closes no panel and drops no selection.
import { all } from "./keys.js";

const CONTROLS = "a, button, summary, input, [tabindex]";
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
// Counts and ages in a label change, and it is still the same control.
const nameOf = (it) => [it.tagName, it.id, it.getAttribute("href"), it.name, it.matches("button") && it.value, words(it).replace(/\d/g, "")].join();

// The element that will stand in the place of this one, once the page has changed.
function successor(element, selector) {
  const name = nameOf(element);
  const alike = () => all(selector).filter((it) => nameOf(it) === name);
  const at = alike().indexOf(element);
  return () => (element.isConnected ? element : alike()[at]);
}

let restore = null;

document.addEventListener("htmx:beforeRequest", (event) => document.hidden && event.preventDefault());

document.addEventListener("htmx:beforeSwap", (event) => {
  const { target, serverResponse, shouldSwap } = event.detail;
  if (!shouldSwap) return;
  // These ask for their whole page, so only here is it known whether there is news.
  if ("follows" in target.dataset) {
    const fresh = new DOMParser().parseFromString(serverResponse, "text/html").getElementById(target.id);
    const isSelected = !getSelection().isCollapsed && getSelection().containsNode(target, true);
    if (!fresh || isSelected || words(fresh) === words(target)) return (event.detail.shouldSwap = false);
  }
  const panels = all("details[open] > summary").map((it) => successor(it, "summary"));
  const focused = document.activeElement.matches(CONTROLS) && successor(document.activeElement, CONTROLS);
  restore = () => {
    for (const summary of panels.map((find) => find())) if (summary) summary.parentElement.open = true;
    if (focused && document.activeElement === document.body) focused()?.focus({ preventScroll: true });
  };
});

document.addEventListener("htmx:afterSwap", () => restore?.());
