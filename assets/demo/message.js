// Draws one message: its author, text, files, buttons and menus.

import { avatar, element } from "./dom.js";
import { link, markdown, mention, nameOf } from "./markdown.js";

/** @import { Attachment, Component, Message, MenuOption, View } from "./api.js" */

/** @typedef {(values: string[]) => Promise<unknown>} Use */

/**
 * @typedef {object} Actions What a person can do with a message.
 * @property {(customId: string, values: string[]) => Promise<unknown>} use
 * @property {() => void} dismiss
 */

const PRIVATE = 1 << 6;
const LOADING = 1 << 7;
const BUTTON_STYLES = ["", "primary", "", "success", "danger"];

/**
 * @param {Message} message
 * @param {View} view
 * @param {Actions} actions
 */
export function drawMessage(message, view, { use, dismiss }) {
  const body = element("div", { className: "body" }, byline(message, view));
  if (message.flags & LOADING) {
    body.append(element("p", { className: "small" }, `${message.author.global_name} is thinking…`));
  }
  body.append(element("div", { className: "text" }, ...markdown(message.content, view)));
  for (const { title, description = "" } of message.embeds) {
    const text = title ? `### ${title}\n${description}` : description;
    body.append(element("div", { className: "text embed" }, ...markdown(text, view)));
  }
  body.append(...message.attachments.map(attachment));
  for (const { components } of message.components) {
    const controls = components.map((component) => {
      /** @type {Use} */
      const useIt = (values) => use(component.custom_id ?? "", values);
      return component.options
        ? menu(component, component.options, useIt)
        : button(component, view, useIt);
    });
    body.append(element("div", { className: "row" }, ...controls));
  }
  if (message.flags & PRIVATE) {
    const close = element("button", { className: "dismiss", onclick: dismiss }, "Dismiss message");
    body.append(element("p", { className: "small" }, "Only you can see this · ", close));
  }

  const article = element(
    "article",
    { id: message.id, tabIndex: -1 },
    avatar(message.author, view.users),
    body,
  );
  article.classList.toggle("private", Boolean(message.flags & PRIVATE));
  const held = view.users.find(({ id }) => id === view.user)?.roles ?? [];
  article.classList.toggle(
    "pinged",
    message.mentions.some(({ id }) => id === view.user) ||
      message.mention_roles.some((id) => held.includes(id)),
  );
  return article;
}

/**
 * @param {Message} message
 * @param {View} view
 */
function byline({ author, answers, orphan, timestamp }, view) {
  const line = element("p", { className: "byline" }, element("bdi", {}, author.global_name));
  if (author.bot) line.append(element("span", { className: "badge" }, "APP"));
  const clock = new Date(timestamp).toLocaleTimeString([], { timeStyle: "short" });
  line.append(element("span", { className: "small" }, clock));
  if (orphan) line.append(element("span", { className: "small" }, "Original message was deleted"));
  if (answers) {
    const who = element("bdi", {}, nameOf(answers.user, view));
    line.append(element("span", { className: "small" }, who, " used ", mention(answers.title)));
  }
  return line;
}

/** @param {Attachment} file */
function attachment(file) {
  // The path alone, so that the page also works as `localhost` or through a forwarded port.
  const path = new URL(file.url).pathname;
  if (file.content_type.startsWith("image/")) {
    return element("img", { src: path, alt: file.description ?? file.filename });
  }
  const size = element("span", { className: "small" }, `${Math.ceil(file.size / 1024)} KB`);
  return element(
    "a",
    { className: "file", href: path, download: file.filename },
    file.filename,
    size,
  );
}

/** @param {{emoji?: {name: string}, label?: string}} labelled */
function labelOf({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

/**
 * @param {Component} component
 * @param {View} view
 * @param {Use} use
 */
function button(component, view, use) {
  const className = `button ${BUTTON_STYLES[component.style ?? 0] ?? ""}`;
  if (component.url) {
    return Object.assign(link(component.url, [`${labelOf(component)} ↗`], view), { className });
  }
  const { disabled, custom_id: value } = component;
  const made = element("button", { className, disabled, value, dir: "auto" }, labelOf(component));
  made.addEventListener("click", async () => {
    made.ariaBusy = "true";
    await use([]);
    made.ariaBusy = null;
  });
  return made;
}

/**
 * As in Discord, one choice is sent at once, and several when the menu closes.
 * @param {Component} component
 * @param {MenuOption[]} options
 * @param {Use} use
 */
function menu(component, options, use) {
  const several = (component.max_values ?? 1) > 1;
  const chosen = options.filter((option) => option.default).map(labelOf);
  const summary = element(
    "summary",
    { dir: "auto" },
    chosen.join(", ") || (component.placeholder ?? "Choose"),
  );
  const list = element("form", {});
  const details = element(
    "details",
    { className: "menu", inert: component.disabled },
    summary,
    list,
  );
  for (const option of options) {
    const { value, description = "" } = option;
    const type = several ? "checkbox" : "radio";
    const box = element("input", { type, name: "choice", value, defaultChecked: option.default });
    const text = element(
      "span",
      {},
      labelOf(option),
      element("span", { className: "small" }, description),
    );
    list.append(element("label", { dir: "auto" }, box, text));
  }
  if (several) list.append(element("button", { className: "button primary" }, "Done"));

  let changed = false;
  list.addEventListener("change", () => {
    changed = true;
    details.open = several;
  });
  list.addEventListener("submit", (event) => {
    event.preventDefault();
    details.open = false;
  });
  details.addEventListener("toggle", async () => {
    if (details.open) list.scrollIntoView({ block: "nearest" });
    if (details.open || !changed) return;
    changed = false;
    await use(new FormData(list).getAll("choice").map(String));
    list.reset();
  });
  return details;
}
