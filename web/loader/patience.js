// A server that never answers must end in a message, however long a slow one may take over a whole file.

/** The longest silence, in seconds. */
const PATIENCE = 15;

/** A server has gone silent. Its message can be shown as it is. */
export class Silence extends Error {}

/**
 * Rejects with a `Silence` unless `answer` settles in time.
 * @template T
 * @param {string | URL} url What is being waited for.
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
export function inTime(url, answer) {
  return new Promise((resolve, reject) => {
    const message = `There was no answer from ${url} for ${PATIENCE} seconds. Check your connection.`;
    const timer = setTimeout(() => reject(new Silence(message)), PATIENCE * 1000);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A response whose headers, and each part of whose body, must come in time.
 * @param {string | URL} url
 * @param {(signal: AbortSignal) => Promise<Response>} request
 */
export async function fetchInTime(url, request) {
  const stop = new AbortController();
  /** @type {<T>(answer: Promise<T>) => Promise<T>} */
  const wait = (answer) =>
    inTime(url, answer).catch((error) => {
      // Left open, the request would hold up the next try.
      stop.abort();
      throw error;
    });

  const response = await wait(request(stop.signal));
  const reader = response.ok && response.body?.getReader();
  if (!reader) return response;
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await wait(reader.read());
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: () => stop.abort(),
  });
  return new Response(body, { headers: response.headers });
}
