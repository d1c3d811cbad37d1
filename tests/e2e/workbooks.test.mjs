import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { jev } from "../support/cli.mjs";
import { importStaged } from "../support/package.mjs";
import { KEY, serverFor, ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const works = (program, ...args) => spawnSync(program, args).status === 0;
const python = ["python3", "/usr/bin/python3"].find((program) => works(program, "-c", "import openpyxl"));
const needsPython = { skip: !python && "needs python3-openpyxl" };
const needsBoth = { skip: needsPython.skip || (!works("soffice", "--version") && "needs libreoffice-calc") };
const script = fileURLToPath(new URL("../support/workbooks.py", import.meta.url));
const openpyxl = (cwd, ...args) => execFileSync(python, [script, ...args], { cwd, encoding: "utf8" });
const show = (cwd, name) => JSON.parse(openpyxl(cwd, "show", name));
const DRY_RUN = ["-q", "Is it so?", "--dry-run", "--json"];
const questions = { team: ticket.questions.team };

/** Has LibreOffice open a file and save it in the folder `saved`. */
function libreOffice(cwd, name, format) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, "profile"))}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", format, "--outdir", "saved", name], {
    cwd,
    stdio: "ignore",
  });
}

test("a messy workbook goes through review and correction to a right final workbook", needsBoth, async (t) => {
  const answer = (_question, { state }) => (state.includes("odd") ? [0.6, 0.4] : [0.9, 0.1]);
  const { env, requests } = await serverFor(t, { answer });
  const cwd = scratch({ "q.json": questions });
  openpyxl(cwd, "messy", "in.xlsx");
  const args = "map in.xlsx --questions q.json -c body --id ticket --out out.xlsx --review unsure.xlsx".split(" ");
  const unclear = await jev(["map", "in.xlsx", ...DRY_RUN], { cwd });
  assert.match(JSON.parse(unclear.stdout).error.message, /has the sheets "Read me", "March". Pick one with --sheet/);
  const run = () => jev([...args, "--sheet", "March", "--no-cache"], { env, cwd });

  const first = await run();
  assert.equal(first.code, 0, first.stderr);
  assert.match(first.stderr, /^4 of 5 rows answered, 1 blank.*row 5 \(007\).*row 7 \(123456789012\).*row 4 \(00042\)/s);
  assert.match(first.stderr, /Read in.xlsx as a workbook, sheet "March", header in row 3: 5 rows, judged by "body"/);
  const review = show(cwd, "unsure.xlsx");
  assert.deepEqual(review.rows[0].slice(5), ["team", "team_probability", "error", "label", "jev_row"]);
  assert.deepEqual([review.lists, review.frozen], [{ "I2:I4": ["billing", "technical"] }, "A2"]);
  assert.deepEqual(show(cwd, "out.xlsx").marked, [3, 4, 6]);

  openpyxl(cwd, "correct", "unsure.xlsx", JSON.stringify({ I2: "billing", F3: "Technical" }));
  libreOffice(cwd, "unsure.xlsx", "xlsx");
  execFileSync("mv", ["saved/unsure.xlsx", "."], { cwd });
  const second = await run();
  assert.match(second.stderr, /^4 of 5 rows answered, 2 by a person, 1 blank.*Uncertain: 1,/s);
  assert.deepEqual([second.code, requests.length], [0, 4]);

  const { rows, formulas, marked } = show(cwd, "out.xlsx");
  assert.deepEqual(
    rows.map((row) => row.slice(0, -1)),
    [
      ["Ticket", "Opened", "Amount", "Paid", "Body", "team", "team_probability", "error", "team_by"],
      [42, "2026-03-01 00:00:00", 1234.567, true, "Refund me, please", "billing", 0.9, null, "model"],
      ["007", "2026-03-02 00:00:00", -0.0015, false, 'Grüße,\nit is "odd"', "billing", null, null, "person"],
      [123456789012, "2026-03-01 23:59:59.991000", null, null, "=1+1 odd", "technical", null, null, "person"],
      [45, null, null, null, null, null, null, null, null],
      [46, "2026-03-03 00:00:00", 1e20, null, "Rather odd", "billing", 0.6, null, "model"],
    ],
  );
  assert.deepEqual([formulas, marked], [[], [6]]);
  assert.equal(readdirSync(cwd).filter((name) => /^unsure\.jev-edited-\w+\.xlsx$/.test(name)).length, 1);

  libreOffice(cwd, "out.xlsx", "csv:Text - txt - csv (StarCalc):9,34,76");
  const opened = readFileSync(join(cwd, "saved", "out.csv"), "utf8");
  assert.match(opened, /\n00042\t01\.03\.2026\t1,234\.57\tTRUE\tRefund me, please\tbilling\t0\.9\t/);
  assert.match(opened, /\t=1\+1 odd\ttechnical\t\t\tperson\t/);
});

test("the library judges dates, ids and amounts as the sheet shows them", needsPython, async (t) => {
  const { url, requests } = await serverFor(t);
  const cwd = scratch();
  openpyxl(cwd, "messy", "in.xlsx");
  const client = (await importStaged()).createClient({ baseUrl: url, apiKey: KEY });
  await client.map({ input: join(cwd, "in.xlsx"), sheet: "march", questions, concurrency: 1 });
  assert.deepEqual(
    requests.map(({ body }) => Object.values(body.state).slice(0, 4)),
    [
      ["00042", "01.03.2026", "1,234.57", "TRUE"],
      ["007", "2026-03-02", "-0.0015", "FALSE"],
      ["123456789012", "2026-03-02 00:00:00", "", ""],
      ["45", "", "", ""],
      ["46", "2026-03-03", "100000000000000000000", ""],
    ],
  );
});

test("from CSV, only plain numbers become numbers, and nothing becomes a formula", needsPython, async (t) => {
  const { env, stats } = await serverFor(t);
  const cells = ["12.50", "-3", "007", "1234567890123456789", "1e5", "=A1", "_x0041_"];
  const cwd = scratch({ "in.csv": `value\n${cells.join("\n")}\n`, "long.csv": `value\n${"x".repeat(40_000)}\n` });
  const run = (input) => jev(["map", input, "-c", "value", "-q", "So?", "--out", "o.xlsx"], { env, cwd });
  assert.match((await run("long.csv")).stderr, /Row 2: A workbook's cell holds at most 32767 characters/);
  assert.equal(stats.requests, 0);
  await run("in.csv");
  const { rows, formulas } = show(cwd, "o.xlsx");
  assert.deepEqual([rows.slice(1).map(([value]) => value), formulas], [[12.5, -3, ...cells.slice(2)], []]);
});

test("gzip is unpacked, from a file or a pipe", async () => {
  const packed = gzipSync("id;text\n1;Hello\n");
  const cwd = scratch({ "in.csv.gz": packed, "cut.csv.gz": packed.subarray(0, -9) });
  for (const [name, input] of [["in.csv.gz"], ["-", packed]]) {
    const { estimate } = JSON.parse((await jev(["map", name, ...DRY_RUN], { cwd, input })).stdout);
    assert.equal(estimate.firstState, '{"id":"1","text":"Hello"}');
  }
  assert.match((await jev(["map", "cut.csv.gz", ...DRY_RUN], { cwd })).stdout, /damaged or cut short/);
});

test("a bomb, and what is no workbook, are refused", needsPython, async () => {
  const cwd = scratch({
    "bomb.csv.gz": Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(1 << 22, "a\n")))),
    "cut.xlsx": "PK\x03\x04",
    "page.xlsx": "<html></html>",
  });
  const zip = "import zipfile; zipfile.ZipFile('bomb.xlsx', 'w', 8).writestr('xl/workbook.xml', b' ' * (1 << 26))";
  execFileSync(python, ["-c", zip], { cwd });
  for (const [name, message] of [
    ["bomb.csv.gz", /unpacks to more than the limit of 256 MiB/],
    ["bomb.xlsx", /unpacks to too much/],
    ["cut.xlsx", /is damaged/],
    ["page.xlsx", /neither text nor an .xlsx workbook/],
  ]) {
    assert.match(JSON.parse((await jev(["map", name, ...DRY_RUN], { cwd })).stdout).error.message, message);
  }
});
