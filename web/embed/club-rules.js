import { Silence, fetchInTime } from "../loader/patience.js";

/** No pack or house-rules file is larger. */
const LIMIT = 1_000_000;

/**
 * Fetches the text of a club's rules: the one request that may go to another origin. It sends no cookies.
 * @param {string} address
 */
export async function fetchClubRules(address) {
  const url = new URL(address, document.baseURI);
  if (!/^https?:$/.test(url.protocol)) throw new Error(`pack must be an http(s) address, not “${address}”.`);

  /** @param {AbortSignal} signal */
  const request = (signal) => fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal });
  const response = await fetchInTime(url, request).catch((cause) => {
    if (cause instanceof Silence) throw cause;
    const advice = "Its host must send Access-Control-Allow-Origin (CORS), and this page must allow it in connect-src.";
    throw new Error(`Could not fetch the club’s rules from ${url}. ${advice}`, { cause });
  });
  if (!response.ok) throw new Error(`The club’s rules at ${url} gave error ${response.status}.`);

  const reader = response.body?.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    size += read.value.length;
    if (size > LIMIT) {
      await reader?.cancel();
      throw new Error(`The club’s rules at ${url} are larger than the limit of ${LIMIT / 1e6} MB.`);
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
