// Tests in all three engines, through Selenium:
//
//   for (const { name, skip } of ENGINES) {
//     test(`rolls in ${name}`, { skip }, async (t) => {
//       const driver = await startBrowser(t, name);
//       await driver.get(site.url);
//     });
//   }
//
// Firefox's and WebKit's windows won't go as narrow as a phone. An iframe will.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { CHROMIUM, QUIET_CHROMIUM, findProgram } from "./programs.js";

const LAUNCHERS = {
  chromium: { start: startChromium, programs: [CHROMIUM, findProgram("chromedriver")] },
  firefox: { start: startFirefox, programs: [findProgram("firefox-esr", "firefox"), findProgram("geckodriver")] },
  webkit: { start: startWebKit, programs: [findProgram("xvfb-run"), findProgram("WebKitWebDriver")] },
};

/** Each engine, with the reason to skip it if it is not installed. */
export const ENGINES = Object.entries(LAUNCHERS).map(([name, { programs }]) => ({
  name,
  skip: !programs.every(Boolean) && `${name} or its driver is not installed`,
}));

/**
 * Starts a browser with an empty profile, until the test ends. Finding an element waits for it to appear.
 * @param {import("node:test").TestContext} t
 * @param {"chromium" | "firefox" | "webkit"} name
 * @returns {Promise<import("selenium-webdriver").WebDriver>}
 */
export async function startBrowser(t, name) {
  const { start, programs } = LAUNCHERS[name];
  const { driver, stop } = await start(...programs);
  t.after(() => driver.quit().finally(stop));
  await driver.manage().setTimeouts({ implicit: 30_000, script: 60_000 });
  return driver;
}

async function startChromium(browser, chromedriver) {
  const options = new chrome.Options().setBinaryPath(browser).addArguments("--headless", ...QUIET_CHROMIUM);
  if (process.getuid?.() === 0) options.addArguments("--no-sandbox");
  const builder = new Builder().forBrowser("chrome").setChromeOptions(options);
  return { driver: await builder.setChromeService(new chrome.ServiceBuilder(chromedriver)).build() };
}

async function startFirefox(browser, geckodriver) {
  const options = new firefox.Options().setBinary(browser).addArguments("-headless");
  const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options);
  return { driver: await builder.setFirefoxService(new firefox.ServiceBuilder(geckodriver)).build() };
}

/** WebKitGTK has no headless mode, so it runs on a virtual display. */
async function startWebKit(xvfbRun, webKitDriver) {
  const port = await findFreePort();
  // A process group of its own, so that the display and the browser stop with the driver.
  const child = spawn(xvfbRun, ["--auto-servernum", webKitDriver, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => void process.kill(-child.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { args: ["--automation"] } };
    return { driver: await new Builder().usingServer(url).withCapabilities(capabilities).build(), stop };
  } catch (error) {
    stop();
    throw error;
  }
}
