// `./run bench`: runs the trials that the chosen rows need, in turn and over again, and prints a table of medians.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { cores, scoped } from "./processes.js";
import * as features from "./rows/features.js";
import * as scripts from "./rows/scripts.js";
import * as server from "./rows/server.js";
import * as sizes from "./rows/sizes.js";
import { judge, rounded, tableOf } from "./table.js";

const usualRows = Object.keys({ ...server.rows, ...features.rows, ...sizes.rows });
const parts = [server, features, sizes, scripts];
const rows = Object.assign({}, ...parts.map((part) => part.rows));
const trials = Object.assign({}, ...parts.map((part) => part.trials));

const usage = `Usage: ./run bench [ROW...] [--seconds 4] [--repeats 3] [--seed 1] [--verbose]

  ROW        ${usualRows.join(" ")}
             and, only when named: ${Object.keys(scripts.rows).join(" ")}
  --seconds  how long each load is measured, after it has warmed up
  --repeats  how often each trial runs, except a few that are long and steady
  --seed     of the first repeat's players; the server deals its own pieces
  --verbose  print every figure of every trial

TOPOUT_BIN names a folder of programs to measure instead of this tree's.
The status is 1 if a target is missed or a trial fails.`;

function readArguments() {
  const number = (value) => ({ type: "string", default: String(value) });
  const flag = { type: "boolean" };
  const options = { seconds: number(4), repeats: number(3), seed: number(1), verbose: flag, help: flag };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  for (const name of ["seconds", "repeats", "seed"]) {
    if (!/^[1-9]\d{0,5}$/.test(values[name])) throw new Error(`--${name} must be a whole number from 1 to 999999.`);
    values[name] = Number(values[name]);
  }
  const unknown = positionals.find((name) => !Object.hasOwn(rows, name));
  if (unknown) throw new Error(`There is no row ${unknown}.`);
  if (cores.server === cores.load) throw new Error("The benchmark needs two cores.");
  return { ...values, chosen: positionals.length > 0 ? positionals : usualRows };
}

async function runTrials(names, { seconds, repeats, seed, verbose }) {
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const name of names) {
      if (repeat > 0 && trials[name].once) continue;
      console.error(`${repeat + 1}/${repeats} ${name}`);
      const result = await scoped((scope) => trials[name](scope, { seconds, seed: seed + repeat })).catch(
        (error) => error,
      );
      results[name].push(result);
      if (result instanceof Error) console.error(`    FAILED: ${result.message}`);
      else if (verbose)
        console.error(
          `    ${Object.entries(result)
            .map(([key, value]) => `${key}=${rounded(value)}`)
            .join(" ")}`,
        );
    }
  }
  return results;
}

async function bench({ chosen, ...options }) {
  const needed = new Set(chosen.flatMap((row) => rows[row]).flatMap((line) => [line.trial, line.yardstick]));
  const results = await runTrials(
    Object.keys(trials).filter((name) => needed.has(name)),
    options,
  );
  const lines = chosen.flatMap((row) =>
    rows[row].map((line, index) => ({ row: index === 0 ? row : "", ...judge(line, results) })),
  );
  console.log(`\n${cpus()[0].model}; medians of ${options.repeats} x ${options.seconds} s from seed ${options.seed}\n`);
  console.log(tableOf(lines));
  return lines.every(({ verdict = "holds" }) => verdict === "holds");
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${usage}`);
  process.exit(2);
}
if (options.help) console.log(usage);
else process.exitCode = (await bench(options)) ? 0 : 1;
