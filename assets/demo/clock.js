// The demo's clock, which can be moved forward so that nobody has to wait for Friday.

import { byId, element } from "./dom.js";

/** @import { View } from "./api.js" */

/** @type {[string, number][]} */
const STEPS = [
  ["10 minutes", 10 * 60],
  ["1 hour", 60 * 60],
  ["1 day", 24 * 60 * 60],
];

const menu = /** @type {HTMLDetailsElement} */ (byId("clock"));
/** How many milliseconds the demo is ahead of the browser. */
let ahead = 0;
let shownEvents = "";

export function now() {
  return Date.now() + ahead;
}

/** @param {View} view */
export function setClock(view) {
  ahead = Date.parse(view.now) - Date.now();
}

/** @param {number} time */
function dayAndTime(time) {
  return new Date(time).toLocaleString([], {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function refreshClock() {
  byId("time").textContent = `⏩ ${dayAndTime(now())}`;
}

/**
 * Offers a few steps, and a leap to each of the server's events.
 * @param {View} view
 * @param {(seconds: number) => unknown} advance
 */
export function showClock({ events }, advance) {
  refreshClock();
  const upcoming = events
    .map(({ name, scheduled_start_time }) => ({ name, start: Date.parse(scheduled_start_time) }))
    .filter(({ start }) => start > now());
  if (shownEvents === JSON.stringify(upcoming)) return;
  shownEvents = JSON.stringify(upcoming);

  /**
   * @param {string} label
   * @param {() => number} seconds
   */
  function skip(label, seconds) {
    const onclick = () => {
      menu.open = false;
      advance(Math.max(0, Math.ceil(seconds())));
    };
    return element("button", { className: "button", dir: "auto", onclick }, label);
  }
  byId("skips").replaceChildren(
    ...upcoming.map(({ name, start }) =>
      skip(`📅 ${name} · ${dayAndTime(start)}`, () => (start - now()) / 1000),
    ),
    ...STEPS.map(([label, seconds]) => skip(`+ ${label}`, () => seconds)),
  );
}
