// The page itself: follows one person's view of one channel, and keeps it on screen.

import { act, fetchView } from "./api.js";
import { refreshClock, setClock, showClock } from "./clock.js";
import { startComposer } from "./composer.js";
import { avatar, byId, element } from "./dom.js";
import { refreshTimes } from "./markdown.js";
import { drawMessage } from "./message.js";
import { dismiss, isDismissed, savedPlace, savePlace } from "./saved.js";
import { expectAnswer, revealAnswer, scrollToMessage } from "./scroll.js";
import { fillStrip } from "./strip.js";

/** @import { View } from "./api.js" */
/** @import { Actions } from "./message.js" */

const RETRY_MS = 2000;
const GROUP_DM = 3;
const OFFLINE =
  "The demo is not answering. If it was stopped, its games are gone: " +
  "run ludo-bot demo again, and open the address that it prints.";

/** @type {View} */
let view;
let following = new AbortController();

/**
 * The messages on screen, by a key that changes whenever they must be drawn again.
 * @type {Map<string, HTMLElement>}
 */
let drawn = new Map();
let frameKey = "";

/** @param {string} text Empty to hide the notice. */
function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

/**
 * @param {"send" | "use" | "advance"} action
 * @param {object} details
 * @returns {Promise<boolean>} Whether it worked. If not, the notice says why.
 */
async function attempt(action, details) {
  notify("");
  expectAnswer();
  try {
    await act(action, view, details);
    return true;
  } catch (error) {
    notify(error instanceof Error && error.name === "Error" ? error.message : OFFLINE);
    return false;
  }
}

/**
 * Shows a view, and goes on showing its changes until another one is asked for.
 * @param {Record<string, string>} wanted `user` and `channel`.
 * @param {string} [message] A message to scroll to.
 */
async function follow(wanted, message) {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  notify("");
  let query = wanted;
  while (!signal.aborted) {
    try {
      const next = await fetchView(query, signal);
      await show(next, signal);
      if (!query.after) {
        notify("");
        savePlace(next);
        scrollToMessage(message);
      } else {
        revealAnswer();
      }
      query = { user: next.user, channel: next.channel, after: String(next.version) };
    } catch {
      if (signal.aborted) return;
      notify(OFFLINE);
      query = savedPlace();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/**
 * @param {View} next
 * @param {AbortSignal} signal
 */
async function show(next, signal) {
  setClock(next);
  const articles = new Map(
    next.messages
      .filter(({ id }) => !isDismissed(id))
      .map((message) => {
        const key = [next.user, message.id, message.edits, message.flags].join();
        return [key, drawn.get(key) ?? drawMessage(message, next, actionsOn(message.id))];
      }),
  );
  // A picture that is swapped in before it has loaded makes the page jump.
  const pictures = [...articles.values()].flatMap((article) => [
    ...article.querySelectorAll("img"),
  ]);
  await Promise.allSettled(pictures.filter((it) => !it.complete).map((it) => it.decode()));
  signal.throwIfAborted();

  view = next;
  // Until now there were no commands to type.
  document.getElementById("composer")?.removeAttribute("inert");
  showFrame();
  showClock(view, (seconds) => attempt("advance", { seconds }));
  showMessages(articles);
}

/**
 * @param {string} message
 * @returns {Actions}
 */
function actionsOn(message) {
  return {
    use: (custom_id, values) => attempt("use", { message, custom_id, values }),
    dismiss() {
      dismiss(message);
      showMessages(new Map([...drawn].filter(([, article]) => article.id !== message)));
    },
  };
}

/**
 * Touches only what has changed, so that an open menu stays open.
 * @param {Map<string, HTMLElement>} articles
 */
function showMessages(articles) {
  const log = byId("messages");
  const focused = document.activeElement?.closest("article");
  for (const [key, article] of drawn) {
    if (!articles.has(key)) article.remove();
  }
  for (const [index, article] of [...articles.values()].entries()) {
    if (log.children[index] !== article) log.insertBefore(article, log.children[index] ?? null);
  }
  drawn = articles;
  if (focused && !focused.isConnected) {
    const successor = document.getElementById(focused.id);
    // Only the first button: a second Enter must not skip a disabled one and press the next.
    const first = successor?.querySelector("button");
    (first && !first.disabled ? first : successor)?.focus({ preventScroll: true });
  }
}

/** Draws what surrounds the messages: channels, people and examples. */
function showFrame() {
  const { user, channel, users, roles, channels, examples } = view;
  const key = JSON.stringify([user, channel, users, channels, examples]);
  if (key === frameKey) return;
  frameKey = key;

  const tabs = channels.map(({ id, type, name, parent_id }) => {
    const properties = {
      ariaPressed: String(id === channel),
      onclick: () => follow({ user, channel: id }),
    };
    const sign = type === GROUP_DM ? "@ " : parent_id ? "↳ " : "# ";
    return element("button", properties, sign, element("bdi", {}, name));
  });
  fillStrip(byId("channels"), tabs, channel);

  const people = users
    .filter(({ bot }) => !bot)
    .map((person) => {
      const properties = {
        ariaPressed: String(person.id === user),
        onclick: () => follow({ user: person.id, channel }),
      };
      // A role that everybody has would tell nobody apart.
      const badges = roles
        .filter(({ id }) => person.roles?.includes(id))
        .filter(({ id }) => users.some(({ bot, roles }) => !bot && !roles?.includes(id)))
        .map(({ name }) => element("span", { className: "badge" }, name));
      return element(
        "button",
        properties,
        avatar(person, users),
        element("bdi", {}, person.global_name),
        ...badges,
      );
    });
  fillStrip(byId("people"), people, user);

  const starters = examples.map((text) =>
    element("button", { className: "button", onclick: () => attempt("send", { text }) }, text),
  );
  byId("examples").replaceChildren(...starters);

  const open = channels.find(({ id }) => id === channel);
  const place = `${open?.type === GROUP_DM ? "@" : "#"}${open?.name}`;
  const name = users.find(({ id }) => id === user)?.global_name;
  byId("title").textContent = `Welcome to ${place}`;
  byId("group-note").hidden = open?.type !== GROUP_DM;
  byId("text").setAttribute("placeholder", `Message ${place} as ${name}`);
  document.title = `${place} · demo`;
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  for (const menu of document.querySelectorAll("details")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
  const { channel, message } = event.target.closest("a")?.dataset ?? {};
  if (channel) {
    event.preventDefault();
    follow({ user: view.user, channel }, message);
  }
});

startComposer(
  () => view,
  (text) => attempt("send", { text }),
);
setInterval(refreshTimes, 1000);
setInterval(refreshClock, 1000);
follow(savedPlace());
