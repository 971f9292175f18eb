// A time in the past, in words.

const DAY = 24 * 60 * 60 * 1000;

/**
 * Such as "today at 9:40", "yesterday" or "3 days ago".
 * @param {number} time
 */
export function dayPhrase(time) {
  const days = Math.round((midnightBefore(time) - midnightBefore(Date.now())) / DAY);
  if (days) return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(days, "day");
  return `today at ${new Date(time).toLocaleTimeString([], { timeStyle: "short" })}`;
}

/** @param {number} time */
function midnightBefore(time) {
  return new Date(time).setHours(0, 0, 0, 0);
}
