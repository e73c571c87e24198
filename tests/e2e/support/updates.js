// What the tests of offline use and of updates do again and again.
import { ownServer } from "./hosts.js";

export const FORM = "#/s/pike-and-shot/morale";
export const NEXT_NAME = "Pike and Shot, second edition";
export const WITH_WORKER = { serviceWorkers: "allow", allowErrors: /Failed to load resource|fetching the script|integrity/ };

export const ready = (page) => page.getByText("Ready offline").waitFor();
export const updateButton = (page) => page.getByRole("button", { name: "Update now" });

/** Rolls on the form that is open, and waits for the result. */
export async function roll(page) {
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await page.getByRole("button", { name: "Next unit" }).waitFor();
}

/** Gives a function that visits a server of the test's own on a `phone`, and waits until the app is saved. */
export function visitor(phone, phoneOptions = WITH_WORKER) {
  return async (t, options) => {
    const site = await ownServer(options);
    const page = await phone(t, site.url + FORM, phoneOptions);
    await ready(page);
    return { site, page };
  };
}

/** Has the browser look for an update, and gives the state in which that worker ends up. */
export function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}
