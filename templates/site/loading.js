// What the page shows until Python has answered for the first time.

import { byId } from "../app/static/scripts/dom.js";
import { clearNotes } from "../app/static/scripts/notes.js";
import { afterEachReply } from "../app/static/scripts/screen.js";
import { read } from "./campaigns.js";
import { arrivals, progressOf } from "./parts.js";

/** @param {number} bytes */
function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

function showProgress() {
  const { done, total } = progressOf("python");
  const bar = /** @type {HTMLProgressElement} */ (byId("loading-bar"));
  Object.assign(bar, { max: total, value: done });
  const fetching = `Fetching Star Sheets: ${megabytes(done)} of ${megabytes(total)} MB`;
  byId("loading-task").textContent = done < total ? fetching : "Starting…";
  if (done >= total) bar.removeAttribute("value");
  // If the connection was lost, it is back.
  byId("offline").hidden = true;
  clearNotes();
}

async function showWhatIsAwaited() {
  const { campaigns } = await read();
  byId("loading-note").textContent = campaigns.length
    ? "Your campaigns are here, and will open in a moment."
    : "The first visit takes the longest.";
}

/** The page comes with the first screen in it, which must not pass for any other. */
function coverFirstScreen() {
  document.body.classList.toggle("left-first-screen", location.hash.length > 1);
}

/** @returns {Promise<void>} Done when Python has answered. */
export function showLoading() {
  showWhatIsAwaited();
  coverFirstScreen();
  addEventListener("hashchange", coverFirstScreen);
  arrivals.addEventListener("progress", showProgress);
  return new Promise((resolve) => {
    afterEachReply((reply) => {
      if (!reply.regions) return;
      arrivals.removeEventListener("progress", showProgress);
      byId("loading").hidden = true;
      resolve();
    });
  });
}
