// JavaScript values into JSON text, without the silent changes that JSON.stringify makes: NaN to null, a Map to {}.

import { maxBodyBytes, maxDepth } from "#glue/constants.js";
import type { Flaw } from "#glue/core.js";
import { JevError } from "./error.ts";
import { enter } from "./runtime.ts";

/** What a value costs against the size limit, so that a huge or much-shared structure is given up on quickly. */
const VALUE_COST = 8;

export function encode(value: unknown): string {
  const path: string[] = [];
  let room = maxBodyBytes;

  function findFlaw(value: unknown, depth: number): Flaw | undefined {
    room -= typeof value === "string" ? value.length + VALUE_COST : VALUE_COST;
    if (room < 0) return "too-large";
    if (typeof value === "number") return Number.isFinite(value) ? undefined : "non-finite";
    if (typeof value === "bigint") return "not-json";
    if (typeof value !== "object" || value === null) return undefined;
    if (depth === maxDepth) return "too-deep";
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        const flaw = findFlaw(value[index], depth + 1);
        if (flaw) return flaw;
      }
      return undefined;
    }
    const members = value as Record<string, unknown>;
    if (members.constructor !== Object) {
      if (ArrayBuffer.isView(value)) return "not-json";
      if (typeof members.toJSON === "function") return findFlaw(members.toJSON(), depth + 1);
      // Maps, sets, errors, promises and the like keep their content where JSON.stringify does not look.
      if (Object.prototype.toString.call(value) !== "[object Object]") return "not-json";
    }
    for (const key in members) {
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
  if (flaw) throw new JevError(enter((core) => core.describeFlaw(flaw, path)));
  return JSON.stringify(value) ?? "null";
}

/** A host passes on a model's arguments as a string when it could not parse them. */
export const encodeArguments = (given: unknown): string => (typeof given === "string" ? given : encode(given));
