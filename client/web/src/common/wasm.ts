// Text passes both ways between a page and a module in one buffer; client/web/wasm/text.hpp is the other side.

export interface TextExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  text_buffer(size: number): number;
  text_size(): number;
}

// The C library refers to files, which our modules never open.
const noSystem = new Proxy({}, { get: () => () => 0 });

export async function instantiate(source: Response | Promise<Response>): Promise<TextExports> {
  const { instance } = await WebAssembly.instantiateStreaming(source, { wasi_snapshot_preview1: noSystem });
  const wasm = instance.exports as unknown as TextExports;
  wasm._initialize();
  return wasm;
}

export function write(wasm: TextExports, text: string | Uint8Array): void {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const address = wasm.text_buffer(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, address);
}

export function read(wasm: TextExports, address: number): unknown {
  const size = wasm.text_size();
  return JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, address, size)));
}
