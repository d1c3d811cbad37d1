// No tokenizer is published. These figures lie within the densities measured on recorded calls.
import { imageSize, occurrences } from "./images.mjs";

const REQUEST_OVERHEAD = 260;
const OUTPUT_PER_QUESTION = 18;
const PATCH_PIXELS = 28;

function imageTokens(asset) {
  const { width, height } = imageSize(asset);
  return 2 * Math.ceil(width / PATCH_PIXELS) * Math.ceil(height / PATCH_PIXELS) + 25;
}

/** `usage` bills the state once. `longest` is the state plus the longest question, which has a limit of its own. */
export function countTokens({ state, questions, assets }, charsPerToken) {
  const tokensOf = (content) => {
    const json = JSON.stringify(content);
    const ascii = json.replace(/\P{ASCII}+/gu, "").length;
    return Object.entries(assets ?? {}).reduce(
      (total, [placeholder, asset]) => total + occurrences(json, placeholder) * imageTokens(asset),
      Math.ceil(ascii / charsPerToken) + json.length - ascii,
    );
  };
  const shared = REQUEST_OVERHEAD + tokensOf(state);
  const each = Object.values(questions).map(tokensOf);
  return {
    longest: shared + each.reduce((most, tokens) => Math.max(most, tokens)),
    usage: {
      input_tokens: each.reduce((total, tokens) => total + tokens, shared),
      output_tokens: each.length * OUTPUT_PER_QUESTION,
    },
  };
}
