// Scrolls the messages, so that the answer to a press or a command is seen.

import { byId } from "./dom.js";

const scroller = byId("scroller");

/**
 * The messages as they were when the person last acted. An answer can come in several parts, so
 * this is kept until they scroll for themselves.
 * @type {Set<Element> | undefined}
 */
let beforeAction;

for (const kind of ["wheel", "pointerdown", "keydown"]) {
  scroller.addEventListener(kind, () => (beforeAction = undefined), { passive: true });
}

/** Notes that whatever is posted or edited from now on may be an answer. */
export function expectAnswer() {
  beforeAction = new Set(byId("messages").children);
}

/** Brings into view the lowest message that was posted or edited since the person acted. */
export function revealAnswer() {
  const before = beforeAction;
  if (!before) return;
  const answer = [...byId("messages").children].filter((it) => !before.has(it)).at(-1);
  if (!answer) return;
  // Of a message that is taller than the screen, the buttons matter most, or else its beginning.
  const part = answer.querySelector(".row") ? "end" : "start";
  answer.scrollIntoView({ block: answer.clientHeight > scroller.clientHeight ? part : "nearest" });
}

/** @param {string} [message] Without one, scrolls to the newest message. */
export function scrollToMessage(message) {
  beforeAction = undefined;
  const article = message && document.getElementById(message);
  if (article) article.scrollIntoView({ block: "center" });
  else scroller.scrollTop = 0;
}
