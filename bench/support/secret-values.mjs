// Seeded random values, in the alphabets that issuers and password managers use.

import { createHash } from "node:crypto";

const [LOWER, DIGITS] = ["abcdefghijklmnopqrstuvwxyz", "0123456789"];
const UPPER = LOWER.toUpperCase();
const WORDS = "summer dragon maple rocket orange falcon winter silver tiger harbor copper meadow".split(" ");

/** Generators for one sample. Whatever passes through `secret` is noted in `secrets`, and has to be withheld. */
export function valuesFor(seed) {
  let [pool, used] = [Buffer.alloc(0), 0];
  const below = (limit) => {
    if (used % 32 === 0) pool = createHash("sha256").update(`${seed} ${used}`).digest();
    used += 2;
    return pool.readUInt16LE((used - 2) % 32) % limit;
  };
  const from = (alphabet) => (length) => Array.from({ length }, () => alphabet[below(alphabet.length)]).join("");
  const bytes = (length) => Buffer.from(Array.from({ length }, () => below(256)));
  const [hex, digits] = [from(`${DIGITS}abcdef`), from(DIGITS)];
  const word = () => WORDS[below(WORDS.length)];
  const secrets = [];
  return {
    secrets,
    secret: (value) => {
      secrets.push(value);
      return value;
    },
    from,
    hex,
    digits,
    alnum: from(LOWER + UPPER + DIGITS),
    lower: from(LOWER + DIGITS),
    upper: from(UPPER + DIGITS),
    urlSafe: from(`${LOWER + UPPER + DIGITS}-_`),
    base64: (length) => bytes(length).toString("base64"),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join("-"),
    /** As a password manager makes one. */
    strong: () => from(`${LOWER + UPPER + DIGITS}!@#$%^&*`)(14 + below(11)),
    /** With every symbol that one offers. */
    wild: () => from(`${LOWER + UPPER + DIGITS}!@#$%^&*()-_=+[]{}<>:?`)(16),
    word,
    phrase: () => [word(), word(), word()].join(" "),
    /** As a person does. */
    chosen: () => word().replace(/./, (first) => first.toUpperCase()) + word() + digits(2) + ["", "!", "#"][below(3)],
  };
}
