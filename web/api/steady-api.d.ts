/** A flag, a whole number, or the id of a choice. */
export type Value = boolean | number | string;

/** An exact chance in lowest terms, such as `"13/18"`. Certainty is `"1/1"`. */
export type Fraction = `${number}/${number}`;

/** Every field of a unit, by id. */
export type Unit = Record<string, Value>;

/** What a unit's field or an action's input may hold. */
export type Field = {
  label: string;
  /** Whom the value belongs to. */
  owner: "unit" | "side" | "game" | "house";
  lasts: "test" | "turn" | "battle" | "campaign";
} & (
  | { type: "flag"; default: boolean }
  | { type: "number"; min: number; max: number; default: number }
  | { type: "choice"; options: string[]; labels: Record<string, string>; default: string }
);

export interface SystemSummary {
  id: string;
  name: string;
  period?: string;
  summary?: string;
  /** The confirmed title and author. */
  credit?: string;
}

export interface Action {
  label: string;
  text?: string;
  inputs: Record<string, Field>;
  outcomes: string[];
  /** Each outcome's wording, by id. */
  results: Record<string, { label?: string; text?: string; tone?: string }>;
  /** When the test is due. */
  triggers: string[];
  /** Whether it uses dice. */
  throws: boolean;
}

export interface System extends SystemSummary {
  covers?: string;
  /** Unconfirmed titles. */
  likely?: string[];
  /** What the player still needs the rulebook for. */
  needs?: string[];
  unit: Record<string, Field>;
  states: Record<string, { label: string; text?: string; out?: boolean }>;
  /** The facts that the rules do not simply state. */
  notes: Record<string, { kind: "sourced" | "reading" | "example"; text: string; source?: string; url?: string }>;
  actions: Record<string, Action>;
}

export interface Test {
  system: string;
  action: string;
  /** The unit's fields and the action's inputs. Those left out take their defaults. */
  inputs?: Record<string, Value>;
}

export interface Resolution {
  outcome: string;
  /** The faces thrown, in order. */
  dice: number[];
  /** What became of each of them. One that is "added" was thrown for a die that exploded. */
  fates: ("kept" | "dropped" | "rethrown" | "added")[];
  /** The unit afterwards. */
  unit: Unit;
  /** The arithmetic, line by line, with the total that each line adds to. */
  steps: { label: string; value: number; to: "score" | "target" | "pool" | "nothing" }[];
  /** The outcome's name. */
  label: string;
  /** What the unit must now do. */
  text: string;
  /** Why the outcome is not simply the one that the dice gave. */
  reason?: string;
  /** Further sentences about the result. */
  reports: string[];
}

/** Where a roster puts a unit. */
export interface RosterPlace {
  side: string;
  /** The names of its formations from the largest, joined by commas. */
  formation?: string;
  /** The same names one by one, where there are several. */
  formations?: string[];
}

/** Each optional key is there only where the roster gives it. */
export interface RosterUnit extends RosterPlace {
  name: string;
  fields: Unit;
  /** The id of one of the system's ready-made units. */
  type?: string;
  /** It commands its smallest formation, or else its side. */
  commands?: true;
  /** It is only a commander's name, and takes no tests. */
  commandFigure?: true;
  note?: string;
  markers?: string[];
  tallies?: Record<string, number>;
  inReserve?: true;
  outOfPlay?: true;
}

export interface Roster {
  units: RosterUnit[];
  /** Those who are named beside their formations, and have no row of their own. */
  commanders?: (RosterPlace & { name: string })[];
  /** Whatever was ambiguous or unknown. */
  problems: { row: number; column: string; message: string }[];
  /** What was inferred, or left out as no unit, if anything was. */
  notes?: { rows: number[]; message: string }[];
}

/**
 * A bad argument throws an `Error` that names the culprit and what is allowed, and the object stays usable.
 * House rules that a player has stored in the app are ignored.
 */
export interface Steady {
  systems(): SystemSummary[];
  describe(system: string): System;
  /** The exact chance of each outcome that can happen. */
  odds(test: Test): Record<string, Fraction>;
  /** Takes the test with the given faces, or throws its own dice when `dice` is left out. */
  resolve(test: Test & { dice?: number[] }): Resolution;
  /** The chance of each state of the unit after 1 to 10 repeats, each starting where the last one ended. */
  forecast(test: Test, repeats: number): { unit: Unit; chance: Fraction }[];
  /** Adds a system from a pack's TOML and gives its id, or rejects with every fault and its line. */
  addPack(toml: string): Promise<string>;
  /** Reads a roster saved from a spreadsheet, or pasted from one. */
  readRoster(system: string, input: string | ArrayBuffer | ArrayBufferView): Promise<Roster>;
}

/** Loads the engine from beside this module, once. It draws nothing. A load that fails can be tried again. */
export function load(): Promise<Steady>;
