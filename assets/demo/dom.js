// Builds elements. Strings become text nodes and are never read as HTML.

/** @import { User } from "./api.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * A person's initial on a colour of their own.
 * @param {User} user
 * @param {User[]} everyone
 */
export function avatar(user, everyone) {
  const [initial = "?"] = user.global_name;
  const made = element("span", { className: "avatar", ariaHidden: "true" }, initial);
  const index = everyone.findIndex(({ id }) => id === user.id);
  made.style.setProperty("--hue", String(265 + index * 137));
  return made;
}
