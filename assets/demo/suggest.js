// Works out what could come next in a half-typed slash command.

/** @import { CommandNode, View } from "./api.js" */

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} description
 * @property {string} text The whole line, once the suggestion is taken.
 */

const SUBCOMMAND_GROUP = 2;
const BOOLEAN = 5;
const USER = 6;
const ROLE = 8;

/**
 * Every command that can be sent, by its whole title.
 * @param {CommandNode[]} nodes
 * @param {string} prefix
 * @returns {{title: string, node: CommandNode}[]}
 */
function leaves(nodes, prefix) {
  return nodes.flatMap((node) =>
    node.options.some(({ type }) => type <= SUBCOMMAND_GROUP)
      ? leaves(node.options, `${prefix}${node.name} `)
      : [{ title: prefix + node.name, node }],
  );
}

/**
 * @param {string} typed
 * @param {View} view
 * @returns {{suggestions: Suggestion[], complete: boolean, stem?: string}} `complete` if Enter
 *   should send. With a `stem`, the bot suggests the values that follow it.
 */
export function suggest(typed, view) {
  if (!typed.startsWith("/")) return { suggestions: [], complete: true };
  const commands = leaves(view.commands, "/");
  const lowered = typed.toLowerCase();
  const command = commands.find(({ title }) => `${lowered} `.startsWith(`${title} `));
  if (!command) {
    const suggestions = commands
      .filter(({ title }) => title.includes(lowered.slice(1)))
      .map(({ title, node }) => ({
        label: title,
        description: node.description,
        text: `${title} `,
      }));
    return { suggestions, complete: false };
  }

  const line = lowered === command.title ? `${typed} ` : typed;
  const before = line.slice(0, line.lastIndexOf(" ") + 1);
  const [name, start] = line.slice(before.length).toLowerCase().split(":");
  const { options } = command.node;
  if (start === undefined) {
    const unused = options.filter((option) => !lowered.includes(` ${option.name}:`));
    const suggestions = unused
      .filter((option) => option.name.startsWith(name))
      .map(({ name, description }) => ({
        label: `${name}:`,
        description,
        text: `${before}${name}:`,
      }));
    // A value with no name, as in `/move 2`, goes to the first option.
    const hasBareValue = /^\s+[^\s:]+\s/.test(before.slice(command.title.length));
    const missing = unused.filter((it) => it.required && !(hasBareValue && it === options[0]));
    return { suggestions, complete: name === "" && missing.length === 0 };
  }

  const option = options.find((option) => option.name === name);
  if (option?.autocomplete) return { suggestions: [], complete: true, stem: `${before}${name}:` };
  const values = (option ? valuesOf(option, view) : []).filter(([value]) =>
    value.toLowerCase().startsWith(start),
  );
  return {
    suggestions: values.map(([label, description]) => ({
      label,
      description,
      text: `${before}${name}:${label} `,
    })),
    complete: values.some(([value]) => value.toLowerCase() === start),
  };
}

/**
 * @param {CommandNode} option
 * @param {View} view
 * @returns {string[][]} Each value with its description.
 */
function valuesOf(option, view) {
  if (option.type === BOOLEAN) return ["true", "false"].map((value) => [value, ""]);
  if (option.type === USER)
    return view.users.map((user) => [`@${user.username}`, user.global_name]);
  if (option.type === ROLE)
    return view.roles.slice(1).flatMap((role) => (role.managed ? [] : [[`@${role.name}`, ""]]));
  return option.choices.map(({ name, value }) => [String(value), name]);
}
