import { chromium } from "playwright-core";
import { chromiumFlags, chromiumPath } from "../../scripts/lib/toolchain.mjs";

/** Headless Chromium from PATH, as a Playwright browser. */
export const launchChromium = () => chromium.launch({ executablePath: chromiumPath(), args: chromiumFlags });
