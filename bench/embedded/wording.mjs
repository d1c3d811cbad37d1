// Compares ways of wording a question as hypotheses, on the tuning half of the data. Run `npm run stage` first.
// Usage: node bench/embedded/wording.mjs nouls|choices|scores|none MODEL ROWS [WORDING...]

import { domainChoices, intentNouls, needsToolNouls, toolChoices, written } from "./data.mjs";
import { auc, loadJudge, share } from "./judge.mjs";

const [part = "", name, count = "60", ...only] = process.argv.slice(2);
const { model, logOdds, ask } = await loadJudge(name);
const rows = Number(count);

/** @param {string} label */
const words = (label) => label.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
/** @param {string} text */
const lower = (text) => text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
/** @param {number[]} values */
const best = (values) => values.indexOf(Math.max(...values));

/**
 * @template Case
 * @param {Record<string, Case[]>} sets
 * @param {Record<string, (item: Case) => any>} wordings
 * @param {(items: Case[], results: any[]) => string} summarise
 */
function compare(sets, wordings, summarise) {
  for (const [set, items] of Object.entries(sets)) {
    console.log(`\n${set}`);
    for (const [wording, judge] of Object.entries(wordings)) {
      if (only.length > 0 && !only.includes(wording)) continue;
      console.log(`  ${wording.padEnd(20)}${summarise(items, items.map(judge))}`);
    }
  }
}

function nouls() {
  compare(
    {
      written: written.nouls,
      intents: intentNouls("tuning").slice(0, rows),
      "needs a tool": needsToolNouls("tuning").slice(0, rows),
    },
    {
      statement: ({ state, statement }) => logOdds(state, statement),
      question: ({ state, question }) => logOdds(state, question),
      "question-yes": ({ state, question }) => logOdds(state, `${question} Yes.`),
      "yes-minus-no": ({ state, question }) => logOdds(state, `${question} Yes.`) - logOdds(state, `${question} No.`),
      "verb-dropped": ({ state, question }) => logOdds(state, question.replace(/^\w+ (.*)\?$/, "$1.")),
      product: ({ state, question }) => ask(state, { type: "noul", instructions: question }).noul - 0.5,
    },
    (items, values) => {
      const cases = items.map(({ right }, index) => ({ right, value: values[index] }));
      return `${share(cases.map(({ right, value }) => value > 0 === right))}, AUC ${auc(cases)}`;
    },
  );
}

/** @typedef {(instructions: string, label: string, what: string | null) => string} Wording */
/** @type {Wording} */
const about = (_, label, what) => `This text is about ${lower(what ?? label)}`;
/** @type {Wording} */
const answered = (instructions, label, what) => `${instructions} ${what ?? label}`;
/** @type {Wording} */
const labelled = (instructions, label, what) => `${instructions} ${label}${what ? `: ${what}` : ""}`;

/**
 * Each option's mean log-odds over some wordings, less a share of those on a blank state.
 * @param {import("./data.mjs").Choice} choice
 * @param {Wording[]} wordings
 * @param {number} biasShare
 */
function optionLogOdds({ state, instructions, criteria }, wordings, biasShare) {
  return Object.entries(criteria).map(([label, what]) => {
    const hypotheses = wordings.map((word) => word(instructions, words(label), what));
    const values = hypotheses.map((text) => logOdds(state, text) - (biasShare && biasShare * logOdds("N/A", text)));
    return values.reduce((sum, value) => sum + value) / values.length;
  });
}

function choices() {
  /** @param {Wording[]} wordings */
  const each =
    (wordings, biasShare = 0) =>
    (/** @type {import("./data.mjs").Choice} */ item) =>
      Object.keys(item.criteria)[best(optionLogOdds(item, wordings, biasShare))];
  compare(
    {
      written: written.choices,
      "domains, described": domainChoices("tuning", { described: true }).slice(0, rows),
      "domains, labels only": domainChoices("tuning", { described: false }).slice(0, rows),
      tools: toolChoices("tuning").slice(0, rows),
    },
    {
      bare: each([(_, label, what) => what ?? label]),
      about: each([about]),
      "about-with-label": each([(_, label, what) => `This text is about ${label}${what ? `: ${lower(what)}` : ""}`]),
      answered: each([answered]),
      both: each([about, answered]),
      "both-less-bias": each([about, labelled], 1),
      product: ({ state, instructions, criteria }) => ask(state, { type: "choice", instructions, criteria }).choice,
    },
    (items, picks) => share(items.map(({ right }, index) => picks[index] === right)),
  );
}

function scores() {
  /** @param {(instructions: string, level: string) => string} word */
  const each =
    (word) =>
    (/** @type {import("./data.mjs").Score} */ { state, instructions, criteria }) =>
      best(criteria.map((level) => logOdds(state, word(instructions, level))));
  compare(
    { written: written.scores },
    {
      bare: each((_, level) => level),
      "it-is": each((_, level) => `It is ${lower(level)}.`),
      answered: each((instructions, level) => `${instructions} ${level}`),
      product: ({ state, instructions, criteria }) =>
        best(Object.values(ask(state, { type: "score", instructions, criteria }).probabilities)),
    },
    (items, picks) => share(items.map(({ right }, index) => picks[index] === right)),
  );
}

/** Each cut-off on the best option's log-odds: the right answers that it keeps, and the stray rows that it catches. */
function none() {
  const [inside = [], outside = []] = [true, false].map((inScope) =>
    domainChoices("tuning", { described: true, inScope })
      .slice(0, inScope ? rows : 25)
      .map((item) => {
        const values = optionLogOdds(item, [about, labelled], 0.5);
        return { top: Math.max(...values), isRight: Object.keys(item.criteria)[best(values)] === item.right };
      }),
  );
  for (const cut of [-3, -2.5, -2, -1.5, -1]) {
    const kept = share(inside.map(({ top, isRight }) => isRight && top > cut));
    console.log(`${String(cut).padEnd(6)}keeps ${kept}, catches ${share(outside.map(({ top }) => top <= cut))}`);
  }
}

const measure = { nouls, choices, scores, none }[part];
if (!measure) throw new Error("name a comparison: nouls, choices, scores or none");
console.log(model);
measure();
