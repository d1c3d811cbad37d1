import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { importStaged } from "../support/package.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { calibrate, createClient, formatCalibration, replay, samplesOf } = await importStaged();
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
/** Scores from 0 to 0.99, whose labels are mixed only from 0.4 to 0.6. */
const samples = times(1000, (n) => {
  const score = (n % 100) / 100;
  return { id: `s${n}`, score, label: score >= 0.6 || (score >= 0.4 && n % 3 === 0) };
});
const json = async (args, options) => {
  const { code, stdout } = await jev([...args, "--json"], options);
  return { code, ...JSON.parse(stdout) };
};

test("the figures are right for tied scores, however the file was saved", async () => {
  const cwd = scratch({
    "plain.csv": "label,score\n1,0.9\n1,0.5\n0,0.5\n0,0.1\n1,0.35\n",
    "german.csv":
      "\ufeffErgebnisse;\r\n;\r\nLabel;Score\r\nWAHR;0,9\r\nYes;0,5\r\n;\r\nFALSCH;0,5\r\nno;0,1\r\nTRUE;0,35",
    "excel.txt": Buffer.from("\ufeffscore\tlabel\r\n90%\t1\r\n50%\t1.0\r\n50 %\t0\r\n10%\t0\r\n35%\tY\r\n", "utf16le"),
    "rows.json": [0.9, 0.5, 0.5, 0.1, 0.35].map((score, n) => ({ label: n < 2 || n === 4, score })),
  });
  for (const file of ["plain.csv", "german.csv", "excel.txt", "rows.json"]) {
    const { code, auc, brier, ece, best } = await json(["calibrate", file], { cwd });
    assert.deepEqual([code, auc, best.threshold], [0, 0.75, 0.35], file);
    assert.ok(Math.abs(brier - 0.9425 / 5) < 1e-12 && Math.abs(ece - 0.85 / 5) < 1e-12, file);
  }
});

test("a file that cannot be read names the line and the cause", async () => {
  for (const [input, message] of [
    ["label,score\n1,0.9\nmaybe,0.2\n", /neither yes nor no.*"maybe" \(1 row: row 3\)/],
    ["label,score\n1,0.9\n0,high\n", /Row 3: The score "high" is not a number/],
    ["label,score\n1,0,9\n0,0,2\n", /Row 2: It has 3 cells/],
    ["label,score\n1,0.9\n0,0.2\n-1,0.8\n", /Some labels are -1 and others are 0/],
    ["label,text\n1,Hello\n", /no column "score".*give a question/],
  ]) {
    const { code, error } = await json(["calibrate", "-"], { input });
    assert.equal(code, 2);
    assert.match(error.message, message);
  }
});

test("a target that the rows cannot support gets a reason, no threshold and no policy", async () => {
  const cwd = scratch({ "few.json": samples.filter((_, n) => n % 37 === 0) });
  const pin = ["--score", "score", "-q", "Is it?", "--model", "jev-1.14.0", "--save", "p.json"];
  const { code, recommended, reason } = await json(["calibrate", "few.json", "--min-precision", "0.95", ...pin], {
    cwd,
  });
  assert.deepEqual([code, recommended, existsSync(join(cwd, "p.json"))], [1, undefined, false]);
  assert.match(reason, /cannot support a precision of 95%/);
  assert.match(
    calibrate(
      "noise",
      times(500, (n) => ({ label: n % 2, score: (n % 7) / 7 })),
    ).reason,
    /chance/,
  );
  assert.match(
    calibrate(
      "inverted",
      samples.map((s) => ({ ...s, label: !s.label })),
    ).reason,
    /against the labels/,
  );
});

test("examples become a policy that ask and map obey, for that question and model only", async (t) => {
  const server = await serverFor(t, { answer: (_question, { state }) => Number.parseFloat(state) });
  const cwd = scratch({
    "labelled.csv": `text,label\n${samples.map(({ id, score, label }) => `${score} ${id},${label}\n`).join("")}0.555,\n`,
    "new.csv": "text\n0.95\n0.5\n0.05\n",
  });
  const options = { env: server.env, cwd };
  const learn = ["calibrate", "labelled.csv", "-q", "Is it?", "--min-precision", "0.97", "--save"];
  assert.match((await jev([...learn, "new.csv"], options)).stderr, /exists and is not a policy/);
  const { code, model, recommended } = await json([...learn, "p.json"], options);
  assert.deepEqual([code, model, server.stats.requests], [0, "jev-1.14.0", 1000]);
  assert.ok(recommended.heldOut.precision.low >= 0.97 && recommended.reject.at < 0.42);
  assert.ok(server.requests.every(({ text }) => !/true|false/.test(text)));

  await jev(["map", "new.csv", "--policy", "p.json", "--out", "o.csv", "--review", "r.csv"], options);
  const unstamped = (name) => readFileSync(join(cwd, name), "utf8").replace(/,[^,\n]*$/gm, "");
  const header = "text,answer,verdict,error";
  assert.equal(
    unstamped("o.csv"),
    `${header},answer_by\n0.95,0.95,accept,,model\n0.5,0.5,review,,model\n0.05,0.05,reject,,model\n`,
  );
  assert.equal(unstamped("r.csv"), `${header},label\n0.5,0.5,review,,\n`);
  for (const [state, code, verdict] of [
    ["0.95", 0, "accept"],
    ["0.05", 1, "reject"],
    ["0.5", 2, "review"],
  ]) {
    const result = await json(["ask", "--policy", "p.json", "--state", state], options);
    assert.deepEqual([result.code, result.verdict], [code, verdict]);
    assert.equal((await jev(["ask", "--policy", "p.json"], { ...options, input: state })).code, code);
  }

  for (const command of [
    ["ask", "--state", "0.95"],
    ["map", "new.csv"],
  ]) {
    const refusal = async (...flags) =>
      (await json([...command, "--policy", "p.json", ...flags], options)).error.message;
    assert.match(await refusal("-q", "Is it so?"), /made for another question/);
    assert.match(await refusal("--model", "jev-1.13.0"), /made for the model "jev-1.14.0"/);
  }
});

test("a choice or a score is judged on whether its answer was right, or on one outcome", async (t) => {
  const answer = (_question, { state }) => (state.startsWith("sure") ? [0.97, 0.02, 0.01] : [0.2, 0.45, 0.35]);
  const { env } = await serverFor(t, { answer });
  const rows = times(200, (n) => (n < 160 ? `sure ${n},Low\n` : `unsure ${n},${n % 4 ? "high" : "mid"}\n`));
  const cwd = scratch({ "in.csv": `text,label\n${rows.join("")}`, "ones.csv": "text,label\na,1\nb,2\n" });
  const run = (file, ...flags) => json(["calibrate", file, "-q", "Which?", ...flags], { env, cwd });

  const choice = await run("in.csv", "--options", "low,mid,high");
  assert.deepEqual([choice.accuracy, choice.recommended.threshold, choice.recommended.reject], [0.85, 0.71, undefined]);
  assert.deepEqual(choice.classes[1], { name: "mid", labelled: 10, answered: 40, correct: 10 });
  assert.equal(choice.worst[0].detail, "answered mid, labelled high");
  const score = await run("in.csv", "--levels", "low,mid,high", "--positive", "mid");
  assert.deepEqual([score.positives, score.auc, score.meanAbsoluteError.toFixed(3)], [40, 1, "0.167"]);
  assert.match((await run("ones.csv", "--levels", "low,mid,high")).error.message, /may count from 1/);
});

test("labels are read as the question means them, and a mistake in them costs nothing", async (t) => {
  const { env, stats } = await serverFor(t, { answer: undefined });
  const cwd = scratch({
    "nested.jsonl": '{"text":"a","meta":{"label":1}}\n{"text":"b","meta":{"label":0}}\n',
    "na.csv": "text,label\na,N/A\nb,x\nc,y\n",
    "levels.csv": "label,score\nhigh,0.9\nmid,0.8\nlow,0.1\n",
    "stars.csv": "label,score\n3.0,0.9\n2.0,0.8\n1.0,0.1\n",
  });
  const run = (file, ...flags) => json(["calibrate", file, "-q", "Which?", ...flags], { env, cwd });
  for (const column of [[], ["--column", "meta"]]) {
    assert.match((await run("nested.jsonl", "--label", "meta.label", ...column)).error.message, /must not see it/);
  }
  assert.match((await run("na.csv", "--positive", "z")).error.message, /No row has the label "z"/);
  const ready = (file, levels, positive) => run(file, "--score", "score", "--levels", levels, "--positive", positive);
  assert.equal((await ready("levels.csv", "low,mid,high", "mid")).positives, 2);
  assert.equal((await ready("stars.csv", "1,2,3", "3")).positives, 1);
  assert.equal(stats.requests, 0);

  assert.deepEqual([(await run("na.csv", "--options", "x,y")).unlabelled, stats.requests], [1, 2]);
  assert.equal((await run("na.csv", "--options", "x,y,N/A")).scored, 3);
  assert.equal((await run("nested.jsonl", "--label", "meta.label", "--column", "text")).scored, 2);
});

test("the text shows the highest threshold, and 100% only for all", () => {
  const sure = times(6000, (n) => ({ label: n > 0, score: 1 }));
  const text = formatCalibration(calibrate("ties", [...sure, ...samples]));
  assert.match(text, /^ +1\.00 +6000 +5999 +1 +\d+ +\d+ +99\.9%/m);
});

test("the library replays cases, calibrates and formats", async () => {
  const cases = samples.map(({ id, label, score }) => ({ id, label, data: score }));
  const results = await replay(cases, async (data, index) => (index === 0 ? Promise.reject(new Error("down")) : data));
  assert.deepEqual(results[0], { id: "s0", label: false, data: 0, error: "down", skipped: false });
  const scored = samplesOf(results);
  const found = calibrate("mine", scored.samples, { minRecall: 0.7, errors: scored.errors });
  assert.deepEqual([found.scored, found.errors, found.rows.length], [999, 1, 64]);
  assert.ok(found.recommended.heldOut.recall.low >= 0.7 && found.recommended.precision > 0.95);
  assert.equal(samples.find(({ id }) => id === found.missed[0].id).score, 0.4);
  assert.match(
    formatCalibration(found),
    /^mine: 999 scored.*\nAUC 0\.9.*Recommended: accept at.*Worst misses.* s\d+ /s,
  );
  assert.equal(formatCalibration(structuredClone(found)), formatCalibration(found));
  assert.throws(() => calibrate("bad", [{ label: true, score: null }]), { code: "invalid-input" });

  const stopped = await replay(cases, () => Promise.reject(new Error("no credit")), { stopOn: () => true });
  assert.equal(stopped.filter(({ skipped }) => !skipped).length, 4);
});

test("in the library, replayed cases with the same text count once", async () => {
  const cases = times(200, (n) => ({ id: `c${n}`, label: n % 2 === 0, data: `Text ${n % 10}` }));
  const scored = samplesOf(await replay(cases, (_, n) => (n % 2 ? 0.1 : 0.9)));
  const found = calibrate("copies", scored.samples, { minPrecision: 0.9 });
  assert.deepEqual([found.scored, found.copies, found.recommended], [10, 190, undefined]);
});

test("a client saves and checks a policy, applies its column, and compares wordings", async (t) => {
  const answer = ({ instructions }, { state }) => (instructions === "Vague?" ? 0.6 : Number.parseFloat(state));
  const { env, requests } = await serverFor(t, { answer });
  const client = createClient({ baseUrl: env.TYPESAFE_BASE_URL, apiKey: env.TYPESAFE_API_KEY });
  const rows = times(80, (n) => ({ id: n, body: `${n % 2 ? 0.9 : 0.1} of ${n}`, label: n % 2 }));
  const [vague, clear] = ["Vague?", "Clear?"].map((instructions) => ({ q: { type: "noul", instructions } }));
  const policy = join(scratch(), "policy.json");

  const made = await client.calibrate({ rows, column: "body", questions: clear, save: policy });
  assert.match(formatCalibration(made), /100% of rows are decided automatically, and 100% of those are right \(91 to/);
  const turned = rows.map((row) => ({ ...row, label: 1 - row.label }));
  assert.equal((await client.calibrate({ rows: turned, policy })).check.status, "broken");
  const { results } = await client.map({ rows: [{ id: 1, body: "0.95 new" }], policy });
  assert.deepEqual([results[0].verdict, JSON.parse(requests.at(-1).text).state], ["accept", "0.95 new"]);

  const { verdict, pairs } = await client.compare({ rows, column: "body", questions: [vague, clear] });
  assert.deepEqual([verdict, pairs[0].difference], ["B is better than A.", 0.5]);
  await assert.rejects(client.compare({ rows, question: vague }), /There is no field "question"/);
});
