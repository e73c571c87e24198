/** A service worker's answer to "check", when it holds every file. The first releases answer only `true`. */
export interface Saved {
  version?: string;
  /** Whether its version could not start, so that it serves the one before. */
  fellBack?: boolean;
}
