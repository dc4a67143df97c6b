// Builds the pages into a folder that the server embeds: node build.js OUT_DIR
import { cp, rm } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";

const [outDir] = process.argv.slice(2);
if (!outDir) {
  console.error("Usage: node build.js OUT_DIR");
  process.exit(2);
}
const source = import.meta.dirname;
const assets = path.resolve(outDir, "assets");

await rm(assets, { recursive: true, force: true });
await cp(path.join(source, "static"), outDir, { recursive: true });
await build({
  absWorkingDir: source,
  entryPoints: ["lobby", "room", "history", "replay"].flatMap((page) => [
    { in: `src/${page}/main.tsx`, out: page },
    { in: `styles/${page}.css`, out: page },
  ]),
  outdir: assets,
  loader: { ".woff2": "file" },
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome105", "firefox112", "safari16"],
  logLevel: "warning",
});
