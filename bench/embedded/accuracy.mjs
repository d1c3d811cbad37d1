// The embedded model's accuracy on the held-out half of the data. Run `npm run stage` first.
// Usage: node bench/embedded/accuracy.mjs MODEL TASK=ROWS...

import { domainChoices, intentNouls, needsToolNouls, toolChoices } from "./data.mjs";
import { auc, loadJudge, share } from "./judge.mjs";

const [name, ...wanted] = process.argv.slice(2);
const { model, ask } = await loadJudge(name);

/**
 * @param {import("./data.mjs").Choice[]} items
 * @param {Record<string, null>} [moreOptions]
 */
function choices(items, moreOptions) {
  const answers = items.map(({ state, instructions, criteria, right }) => {
    const { choice, probabilities } = ask(state, {
      type: "choice",
      instructions,
      criteria: { ...criteria, ...moreOptions },
    });
    return { isRight: choice === right, isSure: Number(probabilities[choice]) >= 0.8 };
  });
  const sure = answers.filter(({ isSure }) => isSure);
  const [all, ofSure] = [answers, sure].map((some) => share(some.map(({ isRight }) => isRight)));
  return sure.length > 0 ? `${all}; at a probability of 0.8 or more, ${ofSure}` : `${all}`;
}

/** @param {import("./data.mjs").Noul[]} items */
function nouls(items) {
  const forms = /** @type {const} */ (["statement", "question"]).map((form) => {
    const cases = items.map((item) => ({
      ...item,
      value: ask(item.state, { type: "noul", instructions: item[form] }).noul,
    }));
    return `as a ${form} ${share(cases.map(({ value, right }) => value > 0.5 === right))}, AUC ${auc(cases)}`;
  });
  return forms.join("; ");
}

/** @param {{ described: boolean, inScope?: boolean }} form */
const domains = (form) => domainChoices("held-out", form);

/** @type {Record<string, (rows: number) => string>} */
const tasks = {
  domains: (rows) => choices(domains({ described: true }).slice(0, rows)),
  "domain-labels": (rows) => choices(domains({ described: false }).slice(0, rows)),
  "in-scope": (rows) => choices(domains({ described: true }).slice(0, rows), { none: null }),
  "out-of-scope": (rows) => choices(domains({ described: true, inScope: false }).slice(0, rows), { none: null }),
  tools: (rows) => choices(toolChoices("held-out").slice(0, rows)),
  intents: (rows) => nouls(intentNouls("held-out").slice(0, rows)),
  "needs-tool": (rows) => nouls(needsToolNouls("held-out").slice(0, rows)),
};

console.log(model);
for (const [task = "", rows = "100"] of wanted.map((argument) => argument.split("="))) {
  const measure = tasks[task];
  if (!measure) throw new Error(`there is no task ${task}. The tasks are: ${Object.keys(tasks).join(", ")}`);
  console.log(`${task.padEnd(14)}${measure(Number(rows))}`);
}
