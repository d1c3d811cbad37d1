// The public data as tasks. Each file is shuffled with a seed and halved: one half tunes, the other reports.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readJsonLines } from "../../tests/support/data.mjs";

/** @typedef {{ id: string | number, text: string, label: string | boolean, domain?: string | null }} Row */
/** @typedef {"tuning" | "held-out"} Half */

const SEED = "embedded-1";

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} key
 */
function shuffled(items, key) {
  const ranked = items.map((item) => ({
    item,
    rank: createHash("sha256")
      .update(`${SEED} ${key(item)}`)
      .digest("hex"),
  }));
  return ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ item }) => item);
}

/**
 * @param {string} file
 * @param {Half} half
 */
export function rows(file, half) {
  const all = shuffled(/** @type {Row[]} */ (readJsonLines(file)), (row) => row.id);
  return half === "tuning" ? all.slice(0, all.length / 2) : all.slice(all.length / 2);
}

/** Model-written from the names of each domain's 15 intents. */
export const DOMAINS = {
  banking: "Bank accounts, bills and transfers",
  credit_cards: "Credit cards, credit scores and rewards",
  kitchen_and_dining: "Food, cooking and restaurants",
  home: "Music, shopping, to-do lists, reminders or the calendar",
  auto_and_commute: "Cars, traffic and directions",
  travel: "Flights, hotels, foreign countries and languages",
  utility: "Time, weather, alarms, math, words or phone calls",
  work: "Jobs, pay, time off, taxes, insurance or meetings",
  small_talk: "Greetings, jokes and personal questions for the assistant",
  meta: "The assistant's voice and settings, or a plain yes, no or cancel",
};

/**
 * @typedef {{ state: string, instructions: string, criteria: Record<string, string | null>, right: string }} Choice
 * @typedef {{ state: string, instructions: string, criteria: string[], right: number }} Score
 * @typedef {{ state: string, question: string, statement: string, yes?: string, no?: string, right: boolean }} Noul
 */

/**
 * CLINC150 rows to route to one of ten domains. Rows that belong to none are right as "none".
 * @param {Half} half
 * @param {{ described: boolean, inScope?: boolean }} form
 * @returns {Choice[]}
 */
export function domainChoices(half, { described, inScope = true }) {
  const criteria = Object.fromEntries(Object.entries(DOMAINS).map(([label, what]) => [label, described ? what : null]));
  const instructions = "Which domain does this request belong to?";
  const wanted = rows("clinc150/test.jsonl", half).filter((row) => Boolean(row.domain) === inScope);
  return wanted.map((row) => ({ state: row.text, instructions, criteria, right: row.domain ?? "none" }));
}

/**
 * MetaTool queries, each with its tool among four others drawn at random.
 * @param {Half} half
 * @returns {Choice[]}
 */
export function toolChoices(half) {
  /** @type {{ name: string, description: string }[]} */
  const tools = readJsonLines("metatool/tools.jsonl");
  return rows("metatool/queries.jsonl", half).map(({ id, text, label }) => {
    const drawn = shuffled(tools, ({ name }) => `${id} ${name}`);
    const others = drawn.filter(({ name }) => name !== label).slice(0, 4);
    const offered = drawn.filter((tool) => tool.name === label || others.includes(tool));
    const ordered = shuffled(offered, ({ name }) => `${name} ${id}`);
    const criteria = Object.fromEntries(ordered.map(({ name, description }) => [name, description]));
    return { state: text, instructions: "Which tool should handle this request?", criteria, right: String(label) };
  });
}

/**
 * CLINC150 rows, asked in turn about their own intent and about another row's.
 * @param {Half} half
 * @returns {Noul[]}
 */
export function intentNouls(half) {
  const inScope = rows("clinc150/test.jsonl", half).filter((row) => row.domain);
  return inScope.map((row, index) => {
    const asked = index % 2 ? (inScope.at(-index) ?? row) : row;
    const topic = String(asked.label).replaceAll("_", " ");
    return {
      state: row.text,
      question: `Is the request about ${topic}?`,
      statement: `The request is about ${topic}.`,
      yes: `The user asks about ${topic}`,
      no: "The user asks about something else",
      right: asked.label === row.label,
    };
  });
}

/**
 * MetaTool's queries that do and do not need a tool.
 * @param {Half} half
 * @returns {Noul[]}
 */
export function needsToolNouls(half) {
  return rows("metatool/needs-tool.jsonl", half).map(({ text, label }) => ({
    state: text,
    question: "Does the request need an external tool?",
    statement: "The request needs an external tool.",
    yes: "The user wants live data, a search or an action",
    no: "The user wants advice or general knowledge",
    right: label === true,
  }));
}

/**
 * @type {{
 *   nouls: [question: string, statement: string, yes: string, no: string][],
 *   choices: [instructions: string, criteria: Choice["criteria"], states: string[]][],
 *   scores: [instructions: string, criteria: string[], states: string[]][],
 * }}
 */
const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

/**
 * The model-labelled cases, in which the nth state belongs to the nth answer.
 * @type {{ nouls: Noul[], choices: Choice[], scores: Score[] }}
 */
export const written = {
  nouls: cases.nouls.flatMap(([question, statement, ...states]) =>
    states.map((state, index) => ({ state, question, statement, right: index === 0 })),
  ),
  choices: cases.choices.flatMap(([instructions, criteria, states]) =>
    states.map((state, index) => ({ state, instructions, criteria, right: String(Object.keys(criteria)[index]) })),
  ),
  scores: cases.scores.flatMap(([instructions, criteria, states]) =>
    states.map((state, right) => ({ state, instructions, criteria, right })),
  ),
};
