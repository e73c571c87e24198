// What the JavaScript and the wasm modules expect of each other.
import type { Resolution, Roster, Steady } from "../api/steady-api.js";

/** What the page that runs Steady supplies. */
export interface Surroundings {
  panic(message: string): void;
  /** Replaces the first load's app with the full one. `failed` gets a message if that can't be done. */
  loadFullApp?(failed: (failure: string) => void): void;
  /** Gives `done` the HTML of a page of the manual, or else of its list of pages, or a message if that can't be had. */
  fetchHelp?(page: string, done: (html?: string, failure?: string) => void): void;
  /** Reads QR codes from the camera, which it shows in `video`, until the function that it gives is called. */
  scan?(video: HTMLVideoElement, listener: ScanListener): () => void;
}

export type ScanFailure = "refused" | "absent" | "unavailable" | "not fetched";

export interface ScanListener {
  found(text: string): void;
  failed(cause: ScanFailure): void;
}

/** The one object that every wasm module is given. */
export interface Host extends Surroundings {
  /** The packs and their shared definitions. A pack with no `format` is only its heading so far. */
  bundle: unknown;
  /** Fetches one pack into the bundle, or else all. `done` gets a message if that fails. */
  fetchPacks(id: string | undefined, done: (failure?: string) => void): void;
  /** The absolute URL of the app's folder, with a trailing slash. */
  base: string;
}

export interface Bindings {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  setHost(host: Host): void;
}

/** A club's rules: the pack as it plays it, and the house rules in that. Both have passed every check. */
export interface Shared {
  system: string;
  pack?: unknown;
  changes?: unknown;
  /** The same rules for `#/share/<token>`. */
  token?: string;
  /** Says that some changes were left out, as they no longer fit. */
  warning?: string;
}

export interface WidgetOptions extends Shared {
  action?: string;
  view?: string;
  /** The form's inputs, as in a URL. */
  query?: string;
  /** Whether `query` is from a page's address, to which other sites add parameters of their own. */
  mayHaveTracking?: boolean;
  onResult(detail: Resolution): void;
  /** Reports the full app's route to what the widget shows. */
  onChange(hash: string): void;
}

export interface Widget {
  update(options: WidgetOptions): void;
  destroy(): void;
}

export interface MountedApp {
  /** Takes the app off its page, and gives what storage had no room for. */
  handOver(): unknown;
}

export interface App extends Bindings {
  /** `unsaved` is what an earlier app handed over, if one did. */
  mountApp(element: Element, unsaved: unknown): MountedApp;
}

export interface WidgetAndApi extends Bindings, Omit<Steady, "addPack" | "readRoster"> {
  addPack(data: unknown): string;
  packData(id: string): unknown;
  mountWidget(element: Element, options: WidgetOptions): Widget;
}

export interface Workshop extends App, WidgetAndApi {
  parsePack(toml: string): unknown;
  readRoster(pack: unknown, input: Uint8Array | string): Roster;
  readShared(text: string): Shared;
}

/** The two small wasm files, either of which an engine starts from. */
export interface Starters {
  app: App;
  widget: WidgetAndApi;
}

/** The script that fits a wasm file. */
export interface Glue<Exports> {
  bindings(): Exports;
  coreCss: string;
  /** Only where the wasm is the workshop's. */
  workshopCss?: string;
}

export interface WorkshopGlue extends Glue<Workshop> {
  workshopCss: string;
  /** Calls `swap`, which puts the full app in `root`, at a moment when the player loses nothing by it. */
  handOver(root: HTMLElement, swap: () => void): Promise<void>;
}

/** Where the engine's files come from. */
export interface Source {
  /** The absolute URL of the app's folder, with a trailing slash. */
  base: string;
  file(name: string): Promise<Response>;
  glue: { [Name in keyof Starters]: () => Promise<Glue<Starters[Name]>> } & {
    workshop(): Promise<WorkshopGlue>;
  };
}
