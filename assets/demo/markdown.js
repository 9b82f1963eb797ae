// Turns Discord's markdown into elements.

import { now } from "./clock.js";
import { element } from "./dom.js";

/** @import { View } from "./api.js" */

/** @typedef {[RegExp, (match: string[], view: View) => Node | string]} Rule */

/**
 * @param {"strong" | "em" | "u" | "s"} tag
 * @returns {Rule[1]}
 */
const wrap = (tag) => (match, view) => element(tag, {}, ...inline(match[1], view));

/**
 * The first rule that matches at a place wins. Each steps over escaped characters, so that `\*`
 * closes nothing.
 * @type {Rule[]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(`+)(.+?)\1(?!`)/y, ([, , code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\\.|[^\\*])+?)\*/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, ([, text], view) => spoiler(inline(text, view))],
  [/<@!?(\d+)>/y, ([, id], view) => mention(`@${nameOf(id, view)}`)],
  [/<@&(\d+)>/y, ([, id], view) => mention(`@${roleName(id, view)}`)],
  [/<\/([^:>]+):\d+>/y, ([, command]) => mention(`/${command}`)],
  [/<#(\d+)>/y, ([, id], view) => channelLink(id, undefined, view)],
  [/<t:(\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => time(Number(seconds), style)],
  [
    /\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, label, url], view) => link(url, inline(label, view), view),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], view) => link(url, undefined, view)],
  [/https?:\/\/[^\s<\p{Cf}]*[\w/]/uy, ([url], view) => link(url, undefined, view)],
];

/** @type {[RegExp, string][]} */
const LINES = [
  [/^-# (.*)/, "small"],
  [/^# (.*)/, "heading large"],
  [/^## (.*)/, "heading medium"],
  [/^### (.*)/, "heading"],
  [/^> (.*)/, "quote"],
  [/^ *[-*] (.*)/, "bullet"],
];

/**
 * @param {string} text
 * @param {View} view
 * @returns {HTMLElement[]} One element for each line or block of code.
 */
export function markdown(text, view) {
  return text.split(/\n?(?<!\\)```(?:\w*\n)?([^]*?)\n?```\n?/).flatMap((part, index) => {
    if (index % 2 === 1) return [element("pre", {}, part)];
    return part ? part.split("\n").map((text) => line(text, view)) : [];
  });
}

/**
 * @param {string} text
 * @param {View} view
 * @returns {HTMLElement}
 */
function line(text, view) {
  const [pattern, className] = LINES.find(([pattern]) => pattern.test(text)) ?? [/^/, ""];
  return element(
    "p",
    { className, dir: "auto" },
    ...inline(text.replace(pattern, className && "$1"), view),
  );
}

/**
 * @param {string} text
 * @param {View} view
 * @returns {(Node | string)[]}
 */
function inline(text, view) {
  const nodes = [];
  let plain = "";
  for (let at = 0; at < text.length;) {
    const found = ruleAt(text, at);
    if (found) {
      nodes.push(plain, found.build(found.match, view));
      plain = "";
      at += found.match[0].length;
    } else {
      plain += text[at++];
    }
  }
  return [...nodes, plain];
}

/**
 * @param {string} text
 * @param {number} at
 */
function ruleAt(text, at) {
  for (const [pattern, build] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { match, build };
  }
  return undefined;
}

/**
 * @param {string} id
 * @param {View} view
 */
export function nameOf(id, view) {
  return view.users.find((user) => user.id === id)?.global_name ?? "unknown-user";
}

/**
 * @param {string} id
 * @param {View} view
 */
function roleName(id, view) {
  return view.roles.find((role) => role.id === id)?.name ?? "unknown-role";
}

/**
 * Not isolated from its line: keeping a name from turning the line around is the bot's job.
 * @param {string} text
 */
export function mention(text) {
  return element("span", { className: "mention" }, text);
}

/** @param {(Node | string)[]} children */
function spoiler(children) {
  return element("span", { className: "spoiler", tabIndex: 0 }, ...children);
}

/**
 * @param {string} url
 * @param {(Node | string)[] | undefined} label
 * @param {View} view
 */
export function link(url, label, view) {
  const place = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/.exec(url);
  const made = place
    ? channelLink(place[1], place[2], view)
    : element("a", { target: "_blank", rel: "noreferrer" }, url);
  if (!place && /^https?:/.test(url)) made.href = url;
  if (label) made.replaceChildren(...label);
  return made;
}

/**
 * A link within this page, which `chat.js` follows.
 * @param {string} channel
 * @param {string | undefined} message
 * @param {View} view
 */
function channelLink(channel, message, view) {
  const name = view.channels.find(({ id }) => id === channel)?.name ?? "unknown";
  const label = message ? `#${name} › message` : `#${name}`;
  const made = element("a", { className: "mention", href: "/" }, label);
  Object.assign(made.dataset, { channel, message: message ?? "" });
  return made;
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { day: "2-digit", month: "2-digit", year: "numeric" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/**
 * @param {number} seconds Since the Unix epoch.
 * @param {string} style
 */
function time(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const made = element("time", { dateTime: date.toISOString() });
  if (style === "R") {
    made.className = "relative";
    made.textContent = fromNow(date);
  } else {
    made.textContent = date.toLocaleString([], TIME_STYLES[style]);
  }
  return made;
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {Date} date */
function fromNow(date) {
  const seconds = Math.round((date.getTime() - now()) / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** Brings every "in 30 seconds" on the page up to date. */
export function refreshTimes() {
  for (const time of document.querySelectorAll("time")) {
    if (time.className === "relative") time.textContent = fromNow(new Date(time.dateTime));
  }
}
