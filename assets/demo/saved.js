// What survives a reload. Each tab has its own, so that two tabs can be two people.

/** The person and the channel, from the page's address. */
export function savedPlace() {
  const entries = [...new URLSearchParams(location.search)];
  return Object.fromEntries(
    entries.filter(([name, id]) => ["user", "channel"].includes(name) && /^\d{1,19}$/.test(id)),
  );
}

/** @param {{user: string, channel: string}} place */
export function savePlace({ user, channel }) {
  history.replaceState(null, "", `?${new URLSearchParams({ user, channel })}`);
}

/**
 * As in Discord, only the client forgets a dismissed reply. The bot is not told.
 * @param {string} message
 */
export function dismiss(message) {
  sessionStorage.setItem(`dismissed:${message}`, "true");
}

/** @param {string} message */
export function isDismissed(message) {
  return sessionStorage.getItem(`dismissed:${message}`) !== null;
}
