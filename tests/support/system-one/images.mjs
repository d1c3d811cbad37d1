const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

function pngSize(bytes) {
  if (bytes.length < 24 || !bytes.subarray(0, 8).equals(PNG_SIGNATURE)) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function jpegSize(bytes) {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (JPEG_FRAME_MARKERS.includes(bytes[at + 1])) {
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    }
  }
  return undefined;
}

/** The pixel size of a base64 asset, or undefined if it is not an image of its stated format within 16 MiB. */
export function imageSize(asset) {
  const { type, format, data_base64: data } = asset ?? {};
  if (type !== "image" || typeof data !== "string" || /[^A-Za-z0-9+/=]/.test(data)) return undefined;
  const bytes = Buffer.from(data, "base64");
  if (bytes.length > 16 * 2 ** 20) return undefined;
  if (format === "png") return pngSize(bytes);
  return format === "jpg" || format === "jpeg" ? jpegSize(bytes) : undefined;
}

/** How often an asset's placeholder stands in a JSON text. */
export const occurrences = (json, placeholder) => json.split(JSON.stringify(placeholder).slice(1, -1)).length - 1;
