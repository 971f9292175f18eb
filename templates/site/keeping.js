// Says where the campaigns are kept and how safe they are there, and deletes them.

import { here } from "../app/static/scripts/address.js";
import { all, byId, on } from "../app/static/scripts/dom.js";
import { tell } from "../app/static/scripts/notes.js";
import { afterEachReply, changesWaiting, look } from "../app/static/scripts/screen.js";
import { setStatus } from "../app/static/scripts/status.js";
import { forget } from "../app/static/scripts/storage.js";
import { latest, remove, tryStoringAgain, unstored } from "./campaigns.js";
import { downloadedPhrase, forgetDownload, isDownloaded } from "./downloads.js";

const BETWEEN_TRIES = 5000; // milliseconds

let hasAskedToPersist = false;

function show() {
  const open = latest.campaigns.find((each) => each.name === here().campaign);
  byId("kept").hidden = !open;
  byId("kept-when").dataset.downloaded = open?.name ?? "";
  for (const element of all("[data-downloaded]")) {
    const campaign = latest.campaigns.find((each) => each.name === element.dataset.downloaded);
    const words = campaign ? downloadedPhrase(campaign) : "";
    if (element.textContent !== words) element.textContent = words;
  }
  const reasons = [...unstored.values()].map((each) => each.why);
  const why = unstored.get(here().campaign)?.why ?? reasons[0] ?? (latest.isRefused && "refused");
  for (const banner of all("[data-why]")) banner.hidden = banner.dataset.why !== why;
  setStatus({ isUnstored: unstored.has(here().campaign) });
  // Some browsers put the question to the user, so it waits until there is something to keep.
  if (latest.campaigns.length && !hasAskedToPersist) askToPersist();
}

async function askToPersist() {
  hasAskedToPersist = true;
  const isGranted = await navigator.storage?.persist().catch(() => false);
  byId("may-be-cleared").hidden = Boolean(isGranted);
}

/** @param {string} name */
async function deleteCampaign(name) {
  try {
    await remove(name);
  } catch {
    return tell({ error: "The browser would not delete it. Reload the page, and try again." });
  }
  // Another campaign may come to have the name.
  forgetDownload(name);
  for (const kind of ["draft", "kept"]) forget(`${kind}\n${name}\n`);
  await tryStoringAgain();
  look();
}

/** Python goes with the tab. What was typed in a field is kept as a draft, but no other change is. */
function wouldLoseWork() {
  const isUnsafe = [...unstored.values()].some((each) => !isDownloaded(each.campaign));
  return isUnsafe || changesWaiting().some((call) => call.do !== "edit");
}

export function startKeeping() {
  afterEachReply(show);
  on("click", "[data-delete]", (button, event) => {
    if (event.detail < 2) deleteCampaign(button.dataset.delete);
  });
  setInterval(tryStoringAgain, BETWEEN_TRIES);
  addEventListener("beforeunload", (event) => wouldLoseWork() && event.preventDefault());
}
