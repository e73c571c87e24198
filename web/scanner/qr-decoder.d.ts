/** The text of the QR code in a picture. It throws if it finds none. `timeLimit` is in milliseconds. */
export function decodeQR(picture: ImageData, options?: { effort?: number; timeLimit?: number }): string;
