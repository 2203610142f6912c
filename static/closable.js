// The cards of what can be closed. As in the inbox, an action is about the ticked ones, or else the chosen one.
import { hint } from "./pace.js";
import { FIRST, follows, form, isInView, liveRows, reveal, targets, tick, ticked } from "./rows.js";

form?.addEventListener("submit", (event) => {
  const rows = targets();
  const isUnseen = rows.length && !ticked().length && !isInView(rows[0]);
  if (!rows.length || isUnseen) {
    event.preventDefault();
    event.stopPropagation();
    return isUnseen ? reveal(rows[0]) : hint("Choose an issue first, with j and k, or tick some.");
  }
  // The hand goes on from the next card.
  const next = liveRows().find((it) => follows(it, rows.at(-1)));
  sessionStorage.row = next?.dataset.issue ?? FIRST;
  if (ticked().length) return;
  tick(rows, true);
  form.addEventListener("formdata", () => tick(rows, false), { once: true });
});
