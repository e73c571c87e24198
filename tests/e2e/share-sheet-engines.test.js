// Files on an iPhone, whose share sheet is mocked, and on a computer.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { By } from "selenium-webdriver";
import { serve } from "./support/server.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

const site = await serve();
after(() => site.close());

const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X)", maxTouchPoints: 5, standalone: true };
const MAC = { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", maxTouchPoints: 0, standalone: true };
const IPAD = { ...MAC, maxTouchPoints: 5 };

/** In the page: taps the button on such a device, and gives each way in which a file was handed over. */
function handOver(button, device, { canShare = true, error }, done) {
  const ways = [];
  const share = async ({ files, ...rest }) => {
    ways.push(`shared ${files[0].name.split("-")[0]} ${files[0].type}${Object.keys(rest)}`);
    if (error) throw new DOMException("", error);
  };
  for (const [key, value] of Object.entries({ ...device, share, canShare: canShare === null ? undefined : () => canShare })) {
    Object.defineProperty(navigator, key, { value, configurable: true });
  }
  HTMLAnchorElement.prototype.click = function () {
    ways.push(`downloaded ${this.download.split("-")[0]}`);
  };
  button.click();
  setTimeout(() => done([...ways, ...[...document.querySelectorAll("[role=alert]")].map((alert) => alert.textContent)]));
}

for (const { name, skip } of ENGINES.filter((engine) => engine.name !== "firefox")) {
  test(`${name}: an iPhone shares a file, and downloads it only if that can't be done`, { skip }, async (t) => {
    const driver = await startBrowser(t, name);
    await driver.get(`${site.url}#/games`);
    const button = await driver.findElement(By.xpath("//button[.='Export everything']"));
    const [shared, downloaded] = ["shared steady application/json", "downloaded steady"];
    for (const [device, sheet, ways] of [
      [IPHONE, {}, [shared]],
      [IPAD, {}, [shared]],
      [IPHONE, { error: "AbortError" }, [shared]],
      [IPHONE, { error: "InvalidStateError" }, [shared]],
      [IPHONE, { error: "NotAllowedError" }, [shared, downloaded]],
      [IPHONE, { canShare: false }, [downloaded]],
      [IPHONE, { canShare: null }, [downloaded]],
      [MAC, {}, [downloaded]],
    ]) {
      assert.deepEqual(await driver.executeAsyncScript(handOver, button, device, sheet), ways, JSON.stringify([device, sheet]));
    }
  });
}
