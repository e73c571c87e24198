import jsQR from "jsqr";

/**
 * Reads a QR code from a picture of it, as a phone's camera would.
 * @param {import("playwright-core").Locator} code
 * @returns {Promise<string | undefined>}
 */
export async function scanQr(code) {
  const png = (await code.screenshot({ scale: "device" })).toString("base64");
  const { pixels, width, height } = await code.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}
