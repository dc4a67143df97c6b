// Writes a folder as a C++ source file: node embed_page.mjs FOLDER OUT.cpp
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const contentTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? filesIn(file) : [file];
  });
}

const literal = (bytes) => `{"${bytes.toString("hex").replace(/../g, "\\x$&")}", ${bytes.length}}`;

function entry(folder, file) {
  const type = contentTypes[path.extname(file)];
  if (!type) throw new Error(`No content type is known for ${file}`);
  const bytes = readFileSync(file);
  const tag = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
  const gzipped = gzipSync(bytes, { level: 9 });
  return `{"/${path.relative(folder, file)}", "${type}", "W/\\"${tag}\\"", ${literal(bytes)}, ${literal(gzipped)}}`;
}

const [folder, out] = process.argv.slice(2);
const entries = filesIn(folder).map((file) => entry(folder, file));
writeFileSync(
  out,
  `#include "net/page_files.hpp"
std::span<const topout::net::PageFile> topout::net::page_files() {
  static constexpr PageFile files[] = {${entries.join(",\n")}};
  return files;
}
`,
);
