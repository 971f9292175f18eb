// Says where the campaigns are kept and how safe they are there, and deletes them.

import { here } from "../app/static/scripts/address.js";
import { all, byId, on } from "../app/static/scripts/dom.js";
import { tell } from "../app/static/scripts/notes.js";
import { afterEachReply, changesWaiting, look } from "../app/static/scripts/screen.js";
import { setStatus } from "../app/static/scripts/status.js";
import { forget } from "../app/static/scripts/storage.js";
import { latest, remove, tryStoringAgain, unstored } from "./campaigns.js";
import { lastChanged } from "./database.js";
import { dayPhrase } from "./days.js";
import { downloadedPhrase, forgetDownload, isDownloaded } from "./downloads.js";

const BETWEEN_TRIES = 5000; // milliseconds

let hasAskedToPersist = false;

function show() {
  const open = latest.campaigns.find((each) => each.name === here().campaign);
  byId("kept").hidden = !open;
  byId("kept-when").dataset.downloaded = open?.name ?? "";
  describe("downloaded", downloadedPhrase);
  describe("changed", (campaign) => `Changed ${dayPhrase(lastChanged(campaign))}.`);
  showFaultOfStorage();
  // Some browsers put the question to the user, so it waits until there is something to keep.
  if (latest.campaigns.length && !hasAskedToPersist) askToPersist();
}

/**
 * @param {string} key Of the data by which elements name their campaigns.
 * @param {(campaign: import("./database.js").Campaign) => string} wordsFor
 */
function describe(key, wordsFor) {
  for (const element of all(`[data-${key}]`)) {
    const campaign = latest.campaigns.find((each) => each.name === element.dataset[key]);
    const words = campaign ? wordsFor(campaign) : "";
    if (element.textContent !== words) element.textContent = words;
    element.classList.toggle("at-risk", Boolean(campaign && !isDownloaded(campaign)));
  }
}

function showFaultOfStorage() {
  const changes = unstored.get(here().campaign) ?? [...unstored.values()][0];
  const why = changes?.why ?? (latest.isRefused && "refused");
  for (const banner of all("[data-why]")) banner.hidden = banner.dataset.why !== why;
  setStatus({ isUnstored: unstored.has(here().campaign) });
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
  await look();
  tell({ notes: ["The campaign has been deleted."] });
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
