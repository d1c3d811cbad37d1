// JavaScript values into JSON text, without the silent changes that JSON.stringify makes: NaN to null, a Map to {}.

import { maxBodyBytes, maxDepth } from "#glue/constants.js";
import type { Flaw } from "#glue/core.js";
import { JevError } from "./error.ts";
import { enter } from "./runtime.ts";
import { type SdkImage, sdkImagesIn } from "./sdk-image.ts";

/** What a value costs against the size limit, so that a huge or much-shared structure is given up on quickly. */
const VALUE_COST = 8;
/** What a regular expression's match and d3's parsed tables say about their own items. */
const ARRAY_NOTES = new Set(["index", "input", "groups", "indices", "columns"]);

export const refusal = (flaw: Flaw, path: string[] = []) =>
  new JevError(enter((core) => core.describeFlaw(flaw, path)));

/** Whether an object keeps its content where JSON.stringify does not look. */
function hidesContent(value: Record<string, unknown>): boolean {
  // Maps, sets, bytes, blobs, errors, promises and the like.
  if (Object.prototype.toString.call(value) !== "[object Object]") return true;
  for (const key in value) {
    if (!Object.hasOwn(value, key) && typeof value[key] !== "function") return true;
  }
  // The last prototype is `Object.prototype`, of this realm or another.
  const classes = prototypesOf(value).slice(0, -1);
  // Private fields cannot be listed. What gives them away is a getter, or an instance that shows nothing at all.
  return classes.some(hasGetter) || (classes.length > 0 && Object.keys(value).length === 0);
}

function prototypesOf(value: object): object[] {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null ? [] : [prototype, ...prototypesOf(prototype)];
}

const hasGetter = (prototype: object) =>
  Object.values(Object.getOwnPropertyDescriptors(prototype)).some((property) => property.get);

/** An array lists its named properties after its indices. */
const hasNamedContent = (array: unknown[]) =>
  /\D/.test(Object.keys(array).findLast((key) => !ARRAY_NOTES.has(key)) ?? "");

/** `images` gathers the official SDK's images, which are written as their references. Without it they are refused. */
export function encode(value: unknown, images?: Set<SdkImage>): string {
  const path: string[] = [];
  let room = maxBodyBytes;

  function findFlaw(value: unknown, depth: number): Flaw | undefined {
    room -= typeof value === "string" ? value.length + VALUE_COST : VALUE_COST;
    if (room < 0) return "too-large";
    if (typeof value === "number") return Number.isFinite(value) ? undefined : "non-finite";
    if (typeof value === "bigint" || typeof value === "function" || typeof value === "symbol") return "not-json";
    if (typeof value !== "object" || value === null) return undefined;
    if (depth === maxDepth) return "too-deep";
    const members = value as Record<string, unknown>;
    if (typeof members.toJSON === "function") {
      if (ArrayBuffer.isView(value)) return "not-json";
      if (value instanceof Date && Number.isNaN(value.getTime())) return "non-finite";
      for (const image of sdkImagesIn(value)) {
        if (!images) return "image";
        images.add(image);
      }
      return findFlaw(members.toJSON(), depth + 1);
    }
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        const flaw = findFlaw(value[index], depth + 1);
        if (flaw) return flaw;
      }
      return hasNamedContent(value) ? "not-json" : undefined;
    }
    if (Object.getPrototypeOf(value) !== Object.prototype && hidesContent(members)) return "not-json";
    for (const key of Object.keys(members)) {
      room -= key.length;
      const flaw = findFlaw(members[key], depth + 1);
      if (flaw) {
        path.unshift(key);
        return flaw;
      }
    }
    return undefined;
  }

  const flaw = findFlaw(value, 0);
  if (flaw) throw refusal(flaw, path);
  return JSON.stringify(value) ?? "null";
}

/** A host passes on a model's arguments as a string when it could not parse them. */
export const encodeArguments = (given: unknown): string => (typeof given === "string" ? given : encode(given));
