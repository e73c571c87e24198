export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The address of the app's folder. */
export const { scope } = worker.registration;
