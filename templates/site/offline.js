// Has the browser keep the whole site, for when there is no connection.

import { byId } from "../app/static/scripts/dom.js";
import { tell } from "../app/static/scripts/notes.js";
import { bundles } from "./parts.js";

// The rest of the site is not to slow the first map down, unless nobody is asking for one.
const LONGEST_WAIT = 8000; // milliseconds
const UPGRADED = "A new version is ready. It starts once you have closed all of this site’s tabs.";

export async function keepForOffline() {
  try {
    await firstMap();
    const registration = await navigator.serviceWorker.register("service-worker.js");
    announceUpgrade(registration);
    registration.onupdatefound = () => announceUpgrade(registration);
    await navigator.serviceWorker.ready;
    byId("works-offline").hidden = !(await hasEveryBundle());
  } catch (error) {
    console.warn(error); // storage is refused, or there is no HTTPS
  }
}

function firstMap() {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector(".drawing, .small-map")) finish();
    });
    function finish() {
      watcher.disconnect();
      resolve(null);
    }
    watcher.observe(document.body, { childList: true, subtree: true });
    setTimeout(finish, navigator.serviceWorker.controller ? 0 : LONGEST_WAIT);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function announceUpgrade({ active, waiting, installing }) {
  if (!active) return;
  if (waiting) tell({ notes: [UPGRADED] });
  installing?.addEventListener("statechange", () => {
    if (installing.state === "installed") tell({ notes: [UPGRADED] });
  });
}

async function hasEveryBundle() {
  const files = Object.values(bundles()).flatMap((bundle) => Object.values(bundle.files));
  return (await Promise.all(files.map(({ url }) => caches.match(url)))).every(Boolean);
}
