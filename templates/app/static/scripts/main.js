// The referee's window.

import { isDark, onLightChange } from "./address.js";
import { startButtons } from "./buttons.js";
import { on } from "./dom.js";
import { startFields } from "./fields.js";
import { startForms } from "./forms.js";
import { startPicker } from "./picker.js";
import { look, startScreen } from "./screen.js";
import { recall, remember } from "./storage.js";
import { startTools } from "./tools.js";
import { startUploads } from "./uploads.js";
import { startLoading } from "./work.js";

const root = document.documentElement;
for (const light of recall("light")) root.dataset.light = light;
on("click", "#light", () => {
  root.dataset.light = isDark() ? "light" : "dark";
  remember("light", root.dataset.light);
  look();
});
onLightChange(look);

startPicker(); // before the fields, whose Enter it may take
startFields();
startButtons();
startForms();
startTools();
startUploads();
startLoading();
startScreen();
