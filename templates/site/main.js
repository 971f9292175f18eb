// What the static site adds to the referee's window.

import { here } from "../app/static/scripts/address.js";
import { serveTelevision } from "./broadcast.js";
import { startKeeping } from "./keeping.js";
import { showLoading } from "./loading.js";
import { keepForOffline } from "./offline.js";
import { work } from "./transport.js";

startKeeping();
serveTelevision();
// A campaign opens without long work, but all that the first screen offers is that.
if (!here().campaign) work.start();
await showLoading();
work.start();
keepForOffline();
