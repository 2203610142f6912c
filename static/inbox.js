// Decisions in the inbox. Each is tied to the rows that were marked when its key was pressed, and the mark moves on at
// once, so no key waits for the server. They are sent in order, and the first that fails stops the rest.
import { all, enterMenu, isCovered, openMenu } from "./keys.js";
import { GLANCE, PAUSE, hint, hold, isField, leave, notices, stay } from "./pace.js";
import { FIRST, bar, choose, chosen, describe, follows, form, isInView, list, liveRows, nameOf, reveal, rowOf, targets, tick, ticked } from "./rows.js";

const PATIENCE = 30_000;
const WARNING_LIFETIME = 15_000;

const queue = []; // the first is on its way
let undoable = null; // what the Undo that is shown would take back
let warnings = []; // which outlast the notices of later decisions
let departure = null; // the link or form that waits for the queue

const isQueued = (row) => queue.some((job) => job.rows.includes(row));
const rowAfter = (job) => liveRows().find((it) => follows(it, job.rows.at(-1)));
const nextPage = () => document.querySelector("#below [rel=next]");
const isOccupied = () => isCovered() || isField(document.activeElement);

// The notices and the list change under the chosen row, which must not be lost from view by that.
function keepingView(change) {
  const wasInView = chosen() && isInView(chosen());
  change();
  if (wasInView && chosen()) reveal(chosen());
}

function show(...shown) {
  notices.replaceChildren(...warnings, ...shown, ...all(".hint", notices));
}

function warn(banner) {
  warnings.push(banner);
  setTimeout(() => (warnings = warnings.filter((it) => it !== banner)), WARNING_LIFETIME);
}

function showSaving() {
  const notice = document.getElementById("saving").content.firstElementChild.cloneNode(true);
  const { undoes, action, rows } = queue.at(-1);
  const doing = undoes ? "Undoing your decision on" : action === "run" ? "Queueing" : "Saving your decision on";
  notice.querySelector("span").textContent = `${doing} ${nameOf(rows)}…`;
  if (!undoable) notice.querySelector("button").remove();
  show(notice);
}

// The row's link stays, since it may have the focus.
function paint(row, fresh) {
  for (const part of [".state", ".meta", ".ends"]) row.querySelector(part).replaceWith(fresh.querySelector(part).cloneNode(true));
  row.querySelector("[data-row]").textContent = fresh.querySelector("[data-row]").textContent;
}

// Other rows stay as they are and where they are. Only the end of the list is filled up.
function refill(page) {
  const fresh = all("#rows li:not([data-unlisted])", page);
  const isShown = (it) => rowOf(it.dataset.issue)?.hidden === false;
  for (const row of fresh.slice(fresh.findLastIndex(isShown) + 1)) {
    rowOf(row.dataset.issue)?.remove();
    list.append(row);
  }
}

function enqueue(job) {
  undoable = job.undoes || job.action === "run" ? null : job;
  queue.push(job);
  showSaving();
  if (queue.length === 1) work();
}

function decide(action) {
  const rows = targets();
  const original = form.elements.original.value;
  const job = { action, rows, original, wasTicked: ticked().length > 0 };
  if (openMenu()) openMenu().open = false;
  form.elements.original.value = "";
  tick(rows, false);
  enqueue(job);
  /^(assign-|run$)/.test(action) ? choose(chosen() ?? rows[0]) : moveOn(job);
}

function moveOn(job) {
  if (!("keepsRows" in form.dataset)) for (const row of job.rows) row.inert = true;
  const next = rowAfter(job);
  job.endsThePage = !next && Boolean(nextPage());
  choose(job.endsThePage ? null : (next ?? liveRows().at(-1)));
  if (!next) hold(GLANCE); // the list has ended, which a hand that is going down it does not expect
}

// The next page's first row has moved up to this one, unless the decided rows stay listed.
function goOn(job) {
  if (chosen() || ticked().length || isOccupied() || departure) return;
  hold(GLANCE);
  if (rowAfter(job) || !nextPage()) return choose(rowAfter(job) ?? liveRows().at(-1));
  sessionStorage.row = FIRST;
  leave();
  nextPage().click();
}

function undo() {
  const { rows } = undoable;
  for (const row of rows) row.inert = row.hidden = false;
  enqueue({ undoes: undoable, rows });
  choose(rows[0]);
}

// Gives the inbox that the server answered with, or else why there is none.
async function send(job) {
  const body = new URLSearchParams({ live: "" });
  for (const name of ["csrfmiddlewaretoken", "list"]) body.set(name, form.elements[name].value);
  if (!job.undoes) {
    job.before = job.rows.map((it) => it.cloneNode(true));
    body.set("action", job.action);
    body.set("original", job.original);
    for (const row of job.rows) {
      body.append("issue", row.dataset.issue);
      body.append("seen", row.querySelector("[name=seen]").value);
    }
  }
  const doubt = `It is not known whether what you did to ${nameOf(job.rows)} was saved`;
  try {
    const address = job.undoes?.undoAddress ?? form.getAttribute("action");
    const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.getElementById("below")) return { page, isDone: response.ok };
    if (response.redirected || response.status === 403) return { fault: "Not done: your sign-in has ended. Reload the page." };
    return { fault: `${doubt}: the server answered with error ${response.status}. Do it again, or reload the page.` };
  } catch {
    return { fault: `${doubt}: the server did not answer. Do it again, or reload the page.` };
  }
}

function takeIn(job, page, isDone) {
  job.rows.forEach((row, at) => {
    const fresh = rowOf(row.dataset.issue, page);
    // A row that came back was seen as it was before, so a decision that is typed ahead is held to that.
    if (fresh && isDone) paint(row, job.undoes ? job.undoes.before[at] : fresh);
    // Likewise, a refusal that may go unread must not make the next try succeed.
    else if (fresh && !isOccupied()) paint(row, fresh);
    const isInUse = isQueued(row) || row === chosen() || ticked().includes(row);
    if (!fresh && row === chosen()) choose(null);
    if (!fresh) tick([row], false);
    row.hidden = !fresh || (isDone && !isInUse && "unlisted" in fresh.dataset);
    if (!isQueued(row)) row.inert = false;
  });
  refill(page);
  for (const id of ["tabs", "below"]) document.getElementById(id).replaceWith(page.getElementById(id));
  describe();
}

function succeed(job, page) {
  job.undoAddress = page.querySelector("[data-undoes]")?.getAttribute("action");
  if (!job.undoAddress && undoable === job) undoable = null;
  if (!job.undoAddress && queue[0]?.undoes === job) queue.shift(); // it changed nothing
  all("#notices .banner", page).forEach(warn);
  queue.length ? showSaving() : show(...all("#notices > :not(.banner)", page));
}

// Goes back to the rows that it was about, unless the user is in the middle of a menu or a field.
function fail(job, page, fault) {
  const dropped = queue.splice(0);
  for (const row of [job, ...dropped].flatMap((it) => it.rows)) row.inert = false;
  undoable = departure = null;
  stay();
  const banner = page?.querySelector("#notices .banner") ?? document.createElement("p");
  banner.className = "banner refusal";
  banner.role = "alert";
  banner.append(fault ?? "");
  const later = [...new Set(dropped.flatMap((it) => it.rows))].filter((it) => !job.rows.includes(it));
  if (later.length) banner.append(` What you then did to ${nameOf(later)} was not sent.`);
  if (isOccupied()) {
    banner.prepend(`${nameOf(job.rows)}: `);
    warn(banner);
    return keepingView(show);
  }
  show(banner);
  const rows = job.rows.filter((it) => !it.hidden);
  tick(ticked(), false);
  tick(rows, Boolean(job.wasTicked));
  choose(rows[0]);
  const asksAgain = rows.length && page?.querySelector(".bulk details[open]");
  hold(asksAgain ? GLANCE : PAUSE);
  if (job.action === "duplicate") form.elements.original.value = job.original;
  if (asksAgain) {
    form.elements.original.closest("details").open = true;
    enterMenu();
  }
}

async function work() {
  while (queue.length) {
    const { page, isDone, fault } = await send(queue[0]);
    const job = queue.shift();
    keepingView(() => {
      if (page) takeIn(job, page, isDone);
      if (isDone) succeed(job, page);
    });
    if (!isDone) fail(job, page, fault);
    else if (job.endsThePage) goOn(job);
  }
  const depart = departure;
  departure = null;
  depart?.();
}

// Why a control of the bar must not be pressed now, if so. A click that is not trusted came from a shortcut.
function refusePress(control, isByKey) {
  const rows = targets();
  const unseen = rows.filter((it) => !isInView(it));
  const opensAMenu = control.matches("summary");
  if (!rows.length) {
    hint("Nothing was done. Choose a row with j, or tick some.");
  } else if (unseen.length && ticked().length && isByKey) {
    const which = rows.length === 1 ? `${nameOf(rows)} is ticked, and` : `${unseen.length} of the ${rows.length} ticked rows`;
    hint(`Nothing was done: ${which} cannot be seen. Press Enter to go on all the same, or Esc to untick.`);
    control.focus({ preventScroll: true });
    hold(opensAMenu ? PAUSE : GLANCE);
  } else if (unseen.length && !ticked().length) {
    if (!opensAMenu) hint(`Nothing was done, because ${nameOf(rows)} was out of view. Here it is.`);
    choose(rows[0]);
    if (opensAMenu) return false;
    hold(GLANCE);
  } else {
    return false;
  }
  return true;
}

function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}

function departLater(event, go) {
  stop(event);
  leave();
  departure = () => {
    stay();
    go();
  };
}

function onClick(event) {
  const control = event.target.closest(".bulk > button:not(.unseen), .bulk > details:not([open]) > summary");
  const link = event.target.closest("a[href]");
  if (control && refusePress(control, !event.isTrusted)) {
    stop(event);
  } else if (undoable && event.target.closest("#notices button")) {
    stop(event);
    undo();
  } else if (link && queue.length && !(event.ctrlKey || event.metaKey || event.shiftKey || link.matches(".skip"))) {
    departLater(event, () => (link.isConnected ? link.click() : location.assign(link.href)));
  }
}

function onSubmit(event) {
  const { target, submitter } = event;
  if (target !== form) return queue.length && departLater(event, () => target.requestSubmit(submitter));
  stop(event);
  if (targets().length && (submitter.value !== "duplicate" || openMenu())) decide(submitter.value);
}

if (bar) {
  document.addEventListener("click", onClick, true);
  document.addEventListener("submit", onSubmit, true);
  addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
}
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  leave();
  location.reload();
});
