// A request into the JSON text and the image files that the core takes.

import { encode, refusal } from "../core/encode.ts";
import { isSdkImage, type SdkImage } from "../core/sdk-image.ts";
import type { AskRequest } from "./questions.ts";

/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

const isFile = (value: unknown): value is Uint8Array | Blob | SdkImage =>
  value instanceof Uint8Array || value instanceof Blob || isSdkImage(value);

async function bytesOf(file: Uint8Array | Blob | SdkImage): Promise<Uint8Array> {
  const data = isSdkImage(file) ? file.data : file;
  if (!(data instanceof Blob)) return data;
  try {
    return new Uint8Array(await data.arrayBuffer());
  } catch {
    throw refusal("unreadable-blob");
  }
}

function base64Of(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(binary);
}

/** Puts each image in `assets`: under the name that the caller gave it there, or else under its reference. */
async function withAssets(json: string, images: Set<SdkImage>): Promise<string> {
  const { assets: given, ...rest } = JSON.parse(json);
  const assets = { ...given };
  let text = JSON.stringify(rest);
  for (const image of images) {
    const reference = image.toJSON();
    const name = Object.keys(assets).find((name) => assets[name] === reference) ?? reference;
    text = text.replaceAll(reference, () => JSON.stringify(name).slice(1, -1));
    assets[name] = { type: "image", data_base64: base64Of(await bytesOf(image)) };
  }
  return JSON.stringify({ ...JSON.parse(text), assets });
}

export async function encodeRequest(request: Partial<AskRequest>): Promise<{ json: string; images: Uint8Array[] }> {
  if (Object.prototype.toString.call(request) !== "[object Object]") return { json: encode(request), images: [] };
  const { images, ...rest } = request;
  const files = Array.isArray(images) && images.every(isFile) ? images : undefined;
  const placed = new Set<SdkImage>();
  const json = encode({ ...rest, images: files ? undefined : images }, placed);
  return {
    json: placed.size > 0 ? await withAssets(json, placed) : json,
    images: files ? await Promise.all(files.map(bytesOf)) : [],
  };
}
