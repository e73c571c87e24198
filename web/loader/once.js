/**
 * Shares one run of `task` between all callers. A failure is forgotten, so the next call tries again.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {() => Promise<T>}
 */
export function once(task) {
  /** @type {Promise<T> | undefined} */
  let run;
  return () =>
    (run ??= task().catch((error) => {
      run = undefined;
      throw error;
    }));
}
