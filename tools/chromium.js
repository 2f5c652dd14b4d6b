// Starts the Chromium that ./dev found, or else Playwright's own.
import { chromium } from "playwright-core";

export function launchChromium() {
  return chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args: ["--js-flags=--expose-gc"] });
}
