import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "steady/tools/bin");

/**
 * The full path of the first of these programs that is on PATH or among the tools of `scripts/setup`.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = [TOOLS, ...process.env.PATH.split(delimiter)];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");

/** Flags that keep Chromium from calling home. */
export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];
