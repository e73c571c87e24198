// Reads QR codes from the camera. It is loaded when a player first scans. Safari has no BarcodeDetector.
import { decodeQR } from "./qr-decoder.js";

/** Pictures are scaled down to this many pixels on their longer side. */
const LONGEST_SIDE = 1280;
/** The milliseconds between one try and the next, which leave the page time for taps. */
const REST = 15;
/** One tilted code in ten needs the decoder's second tries, so even a slow phone gets time for them. */
const TRYING = { effort: Infinity, timeLimit: 200 };

/**
 * Shows the camera in `video`, and reports the text of each code that it sees, until `signal` aborts.
 * @param {HTMLVideoElement} video
 * @param {import("../loader/contract.js").ScanListener} listener
 * @param {AbortSignal} signal
 */
export async function scan(video, { found, failed }, signal) {
  if (signal.aborted) return;
  try {
    const camera = await openCamera();
    const close = () => camera.getTracks().forEach((track) => track.stop());
    if (signal.aborted) return close();
    signal.addEventListener("abort", close);
    camera.getVideoTracks()[0].addEventListener("ended", () => signal.aborted || failed("unavailable"));
    // An iPhone plays a video unasked only if it is silent.
    Object.assign(video, { muted: true, playsInline: true, srcObject: camera });
    await video.play();
  } catch (error) {
    if (!signal.aborted) failed(causeOf(error));
    return;
  }

  const canvas = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  let latest = "";
  while (!signal.aborted) {
    const text = read(video, canvas);
    if (text && text !== latest) found((latest = text));
    await new Promise((resolve) => setTimeout(resolve, REST));
  }
}

async function openCamera() {
  // A page that is not served securely has no cameras at all.
  if (!navigator.mediaDevices) throw new DOMException("No cameras", "NotFoundError");
  return navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280, height: 720 } });
}

/**
 * @param {unknown} error
 * @returns {import("../loader/contract.js").ScanFailure}
 */
function causeOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (["NotAllowedError", "SecurityError", "NotSupportedError"].includes(name)) return "refused";
  return name === "NotFoundError" ? "absent" : "unavailable";
}

/**
 * The text of the code in the camera's present picture, if there is one.
 * @param {HTMLVideoElement} video
 * @param {CanvasRenderingContext2D} canvas
 */
function read(video, canvas) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (width === 0 || document.hidden) return undefined;
  if (canvas.canvas.width !== width || canvas.canvas.height !== height) Object.assign(canvas.canvas, { width, height });
  canvas.drawImage(video, 0, 0, width, height);
  try {
    return decodeQR(canvas.getImageData(0, 0, width, height), TRYING);
  } catch {
    return undefined;
  }
}
