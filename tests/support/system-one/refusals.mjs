// What TypeSafe's API refuses. Statuses and shapes follow recordings and its documentation. Where no recording holds
// the wording (bad Unicode, nesting, assets, most 422s), the wording is ours.
import { imageSize, occurrences } from "./images.mjs";

const MAX_DEPTH = 64;
const IMAGE_SIDE = { min: 280, max: 1568 };

/** Thrown to end a request with an error reply. */
export class Refusal extends Error {
  constructor(status, detail) {
    super(`refused with ${status}`);
    this.reply = { status, body: { detail } };
  }
}

export const typedRefusal = (status, error_type, message) => new Refusal(status, { error_type, message });
const usageError = (message) => typedRefusal(400, "api_usage_error", message);

/** `input` echoes what was sent, as JSON text, so it can hold the state. */
const schemaError = (type, loc, msg, input, ctx) =>
  new Refusal(422, [{ type, loc: ["body", ...loc], msg, input: JSON.stringify(input), ctx }]);

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const hasOnly = (map, keys) => Object.keys(map).every((key) => keys.includes(key));

function checkContent(value, loc) {
  if (typeof value === "string" || (typeof value === "object" && value !== null)) return;
  throw schemaError("string_type", loc, "Input should be a valid string", value);
}

function checkMap(value, loc) {
  if (!isMap(value)) throw schemaError("dict_type", loc, "Input should be a valid dictionary", value);
}

function checkDescriptions(criteria, loc) {
  checkMap(criteria, loc);
  for (const [label, description] of Object.entries(criteria)) checkContent(description ?? "", [...loc, label]);
}

function checkValues(value, depth) {
  if (typeof value === "string" && !value.isWellFormed()) throw usageError("Request contains invalid Unicode.");
  if (typeof value === "number" && !Number.isFinite(value)) throw usageError("Numbers must be finite.");
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw usageError(`Request is nested more than ${MAX_DEPTH} levels deep.`);
  for (const entry of Object.entries(value).flat()) checkValues(entry, depth + 1);
}

const criteriaChecks = {
  noul({ instructions, criteria }, id, loc) {
    checkDescriptions(criteria ?? {}, loc);
    if (!hasOnly(criteria ?? {}, ["true", "false"])) throw usageError("Invalid request.");
    if (!(instructions || criteria?.true || criteria?.false)) {
      throw new Refusal(400, `Noul question must have criteria or instructions: ${id}`);
    }
  },
  choice({ criteria }, id, loc) {
    checkDescriptions(criteria, loc);
    const count = Object.keys(criteria).length;
    if (count === 0) throw new Refusal(400, `Choice question must have at least one choice: ${id}`);
    if (count > 255) throw new Refusal(400, "Too many choices. Must have at most 255 choices.");
  },
  score({ criteria }, _id, loc) {
    if (!Array.isArray(criteria)) throw schemaError("list_type", loc, "Input should be a valid list", criteria);
    if (criteria.length === 0) throw schemaError("too_short", loc, "List should have at least 1 item", criteria);
    for (const [index, level] of criteria.entries()) checkContent(level, [...loc, index]);
    if (criteria.length > 10) throw new Refusal(400, "Too many score levels. Must have at most 10 levels.");
  },
  box({ criteria }) {
    if (criteria !== undefined) throw usageError("Invalid request.");
  },
};

function checkQuestions(questions) {
  if (Array.isArray(questions)) throw usageError("Invalid request.");
  checkMap(questions, ["questions"]);
  if (Object.keys(questions).length === 0) {
    const message = "Dictionary should have at least 1 item after validation, not 0";
    const ctx = { field_type: "Dictionary", min_length: 1, actual_length: 0 };
    throw schemaError("too_short", ["questions"], message, questions, ctx);
  }
  for (const [id, question] of Object.entries(questions)) {
    const known = isMap(question) && Object.hasOwn(criteriaChecks, question.type);
    if (!id || !known || !hasOnly(question, ["type", "instructions", "criteria"])) throw usageError("Invalid request.");
    const loc = ["questions", id, question.type];
    checkContent(question.instructions ?? "", [...loc, "instructions"]);
    criteriaChecks[question.type](question, id, [...loc, "criteria"]);
  }
}

function checkImages({ state, questions, assets }, headers, version) {
  const hasBox = Object.values(questions).some(({ type }) => type === "box");
  if (assets === undefined && !hasBox) return;
  if (headers["typesafe-danger-zone-images"] !== "true") {
    throw usageError("Images are experimental. Send the header TypeSafe-Danger-Zone-Images: true to use them.");
  }
  if (hasBox && version === "jev-1.13.0") throw usageError(`Box questions are not supported by ${version}.`);
  if (assets === undefined) throw usageError("A box question needs an image.");
  checkMap(assets, ["assets"]);
  if (Object.keys(assets).length === 0) {
    throw schemaError("too_short", ["assets"], "Dictionary should have at least 1 item", assets);
  }
  const text = JSON.stringify([state, Object.values(questions)]);
  for (const [placeholder, asset] of Object.entries(assets)) {
    const size = imageSize(asset);
    if (!size || Object.values(size).some((side) => side < IMAGE_SIDE.min || side > IMAGE_SIDE.max)) {
      throw usageError(`Invalid image: ${placeholder}`);
    }
    if (occurrences(text, placeholder) === 0) throw usageError(`Unused asset: ${placeholder}`);
  }
}

/** `accepted` is one key or several. Without it, anyone is let in. */
export function checkKey({ authorization }, accepted) {
  if (accepted === undefined) return;
  if (!authorization) {
    throw typedRefusal(403, "authentication_error", "Must supply an API key! Check your request and try again.");
  }
  if (![accepted].flat().some((key) => authorization === `Bearer ${key}`)) {
    const message = "Cannot authenticate with the server. Please check your API key and try again.";
    throw typedRefusal(401, "authentication_error", message);
  }
}

/** Throws the refusal that a request has earned, or returns the version of the model that answers it. */
export function checkRequest({ body, headers }, models) {
  if (body === undefined) throw schemaError("json_invalid", [0], "JSON decode error", {});
  checkMap(body, []);
  checkValues(body, 1);
  for (const field of ["model", "state", "questions"]) {
    if (!Object.hasOwn(body, field)) throw schemaError("missing", [field], "Field required", body);
  }
  if (!hasOnly(body, ["model", "state", "questions", "assets"])) throw usageError("Invalid request.");
  if (!Object.hasOwn(models, body.model)) throw usageError(`Unknown model: ${body.model}`);
  checkContent(body.state, ["state"]);
  checkQuestions(body.questions);
  checkImages(body, headers, models[body.model]);
  return models[body.model];
}
