// Runs the end-to-end tests against dist/, two files at a time. Give names, such as `builder`, to run only those.
//
// A browser, or Node as it exits, can hang for good. So each file has a time limit, and one that reaches it is named
// and run once more. A test that fails is never run again.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const FOLDER = resolve("tests/e2e");
const MINUTES_PER_FILE = Number(process.env.STEADY_MINUTES_PER_FILE ?? 25);
/** It takes as long as all the rest, so it starts first. */
const LONGEST = "random-walk.test.js";

/**
 * Runs these files, and prints their results.
 * @param {string[]} files
 * @returns {Promise<{ hasFailed: boolean, hung: string[] }>}
 */
async function runFiles(files) {
  let hasFailed = false;
  /** @type {string[]} */
  const hung = [];
  const results = run({ files, concurrency: 2, timeout: MINUTES_PER_FILE * 60_000 });
  results.on("test:fail", ({ name, details }) => {
    const isTimeout = "failureType" in details.error && details.error.failureType === "testTimeoutFailure";
    if (isTimeout && files.includes(name)) hung.push(name);
    else hasFailed = true;
  });
  await pipeline(results, new spec(), process.stdout, { end: false });
  return { hasFailed, hung };
}

const all = readdirSync(FOLDER).filter((name) => name.endsWith(".test.js"));
const asked = process.argv.slice(2).map((name) => `${name}.test.js`);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`tests/e2e has no ${unknown}. It has: ${all.join(", ").replaceAll(".test.js", "")}`);
  process.exit(2);
}
const names = asked.length > 0 ? asked : all;
names.sort((one, other) => Number(other === LONGEST) - Number(one === LONGEST));

let outcome = await runFiles(names.map((name) => resolve(FOLDER, name)));
if (!outcome.hasFailed && outcome.hung.length > 0) {
  console.log(`\nRunning again what did not end within ${MINUTES_PER_FILE} minutes: ${outcome.hung.join(", ")}\n`);
  outcome = await runFiles(outcome.hung);
}
// A file that hung may still be holding this process open.
process.stdout.write("", () => process.exit(outcome.hasFailed || outcome.hung.length > 0 ? 1 : 0));
