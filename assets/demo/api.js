// The stand-in's routes for this page, and the shapes of what they return.

/**
 * @typedef {object} User
 * @property {string} id
 * @property {string} username
 * @property {string} global_name
 * @property {boolean} bot
 * @property {string[]} [roles] A message's author has none listed.
 *
 * @typedef {object} Role
 * @property {string} id
 * @property {string} name
 * @property {boolean} managed
 *
 * @typedef {object} ScheduledEvent
 * @property {string} name
 * @property {string} scheduled_start_time
 *
 * @typedef {object} Channel
 * @property {string} id
 * @property {number} type
 * @property {string} name
 * @property {string} [parent_id] Only a thread has one.
 *
 * @typedef {object} CommandNode A command, a subcommand or an option.
 * @property {number} type
 * @property {string} name
 * @property {string} description
 * @property {boolean} required
 * @property {boolean} autocomplete
 * @property {CommandNode[]} options
 * @property {{name: string, value: string | number}[]} choices
 *
 * @typedef {object} MenuOption
 * @property {string} label
 * @property {string} value
 * @property {boolean} default
 * @property {string} [description]
 * @property {{name: string}} [emoji]
 *
 * @typedef {object} Component A button or a select menu.
 * @property {boolean} disabled
 * @property {string} [custom_id]
 * @property {string} [label]
 * @property {number} [style]
 * @property {string} [url]
 * @property {{name: string}} [emoji]
 * @property {string} [placeholder]
 * @property {MenuOption[]} [options]
 * @property {number} [max_values]
 *
 * @typedef {object} Attachment
 * @property {string} filename
 * @property {string | null} description
 * @property {string} content_type
 * @property {number} size
 * @property {string} url
 *
 * @typedef {object} Message
 * @property {string} id
 * @property {User} author
 * @property {string} content
 * @property {string} timestamp
 * @property {number} flags
 * @property {number} edits
 * @property {User[]} mentions The people whom it pinged.
 * @property {string[]} mention_roles
 * @property {Attachment[]} attachments
 * @property {{title?: string, description?: string}[]} embeds
 * @property {{components: Component[]}[]} components
 * @property {boolean} orphan It replies to a message that is private or gone.
 * @property {{user: string, title: string}} [answers] The command that it answers.
 *
 * @typedef {object} View What one person sees in one channel.
 * @property {number} version
 * @property {string} now By the demo's clock.
 * @property {Role[]} roles The first is everybody's.
 * @property {ScheduledEvent[]} events
 * @property {string} user
 * @property {string} channel
 * @property {User[]} users
 * @property {Channel[]} channels
 * @property {CommandNode[]} commands
 * @property {string[]} examples
 * @property {Message[]} messages
 */

const GONE = 410;

/**
 * Fetches a view. With `after`, the answer waits until there is a newer version.
 * @param {Record<string, string>} wanted `user`, `channel` and `after`, all optional.
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function fetchView(wanted, signal) {
  const response = await fetch(`/page/view?${new URLSearchParams(wanted)}`, { signal });
  return (await accepted(response)).json();
}

/**
 * Acts as the view's person in its channel, and waits for the bot's first response.
 * @param {"send" | "use" | "advance"} action
 * @param {View} view
 * @param {object} details
 */
export async function act(action, view, details) {
  const response = await post(action, view, details);
  // The button has gone since it was drawn, and the view that says so is on its way.
  if (response.status !== GONE) await accepted(response);
}

/**
 * Asks the bot for values for the option that ends a half-typed command.
 * @param {View} view
 * @param {string} text
 * @returns {Promise<{name: string, value: string}[]>}
 */
export async function fetchSuggestions(view, text) {
  return (await accepted(await post("suggest", view, { text }))).json();
}

/**
 * @param {string} action
 * @param {View} view
 * @param {object} details
 */
function post(action, { user, channel }, details) {
  const body = JSON.stringify({ user, channel, ...details });
  const headers = { "content-type": "application/json" };
  return fetch(`/page/${action}`, { method: "POST", headers, body });
}

/** @param {Response} response */
async function accepted(response) {
  if (!response.ok) throw new Error(await response.text());
  return response;
}
