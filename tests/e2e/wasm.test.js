import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { program } from "./support/server.js";

test("the native and WebAssembly builds give the same hash over the same games", async () => {
  const imports = { wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => () => assert.fail(`Called ${name}`) }) };
  const { instance } = await WebAssembly.instantiate(readFileSync(program("game_hash.wasm")), imports);
  instance.exports._initialize();
  assert.equal(instance.exports.hash_games() >>> 0, Number(execFileSync(program("game_hash"))));
});
