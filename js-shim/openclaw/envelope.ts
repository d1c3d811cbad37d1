// OpenClaw checks a model's arguments against the advertised schema before we see them, and logs the ones it refuses.
// Arguments in any other form travel past that check, whole, inside the first required string, and so reach admission.
// The host allows no waiting here, so this cannot be left to the core, which may not be compiled yet.

import { encodeArguments } from "../core/encode.ts";
import { load } from "../node/builtins.ts";

const { isDeepStrictEqual }: typeof import("node:util") = load("node:util");
const MARK = "[arguments as given] ";

/** The few keywords that our tools' schemas use. */
interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean;
  items?: Schema;
  enum?: unknown[];
}

function fits(value: unknown, schema: Schema = {}): boolean {
  const { type, properties = {}, required = [] } = schema;
  if (Array.isArray(value)) return type === "array" && value.every((item) => fits(item, schema.items));
  if (type === "integer") return Number.isSafeInteger(value);
  if (value === null || typeof value !== type) return false;
  if (typeof value !== "object") return schema.enum?.includes(value) ?? true;
  return (
    schema.additionalProperties === true ||
    (required.every((name) => name in value) &&
      Object.entries(value).every(([name, member]) => fits(member, properties[name])))
  );
}

function around(text: string, { properties = {}, required: [first = "", ...others] = [] }: Schema): object {
  const empty = (name: string) => ({ array: [], object: {} })[properties[name]?.type ?? ""] ?? "";
  return Object.fromEntries([[first, MARK + text], ...others.map((name) => [name, empty(name)])]);
}

export const seal = (given: unknown, schema: Schema): unknown =>
  fits(given, schema) ? given : around(encodeArguments(given), schema);

/** Opens only what `seal` could have made. A state that merely starts with the mark must not replace the questions. */
export function open(given: unknown, schema: Schema): string {
  const first: unknown = Object(given)[schema.required?.[0] ?? ""];
  const inside = typeof first === "string" && first.startsWith(MARK) ? first.slice(MARK.length) : undefined;
  return inside !== undefined && isDeepStrictEqual(given, around(inside, schema)) ? inside : encodeArguments(given);
}
