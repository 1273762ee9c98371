import { readFileSync } from "node:fs";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import { limits } from "../../limits.ts";

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;

const asset = (name: string): Buffer<ArrayBuffer> => readFileSync(new URL(name, import.meta.url));

// Compiled once, so that every script gains from the machine code that earlier ones made hot.
const wasmModule = WebAssembly.compile(asset("quickjs.wasm"));

export const guestSource = asset("guest.js").toString();

export interface Engine {
  vm: QuickJSContext;
  isFull(): boolean;
}

/** A QuickJS with memory of its own. It needs no disposal: it is collected whole. */
export async function createEngine(shouldStop: () => boolean): Promise<Engine> {
  // QuickJS's own memory limit does not hold in this build. The size of its memory does.
  const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: limits.memoryBytes / PAGE_BYTES });
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule: await wasmModule, wasmMemory }),
  );
  return {
    vm: quickjs.newRuntime({ maxStackSizeBytes: limits.stackBytes, interruptHandler: shouldStop }).newContext(),
    isFull: () => wasmMemory.buffer.byteLength > limits.memoryBytes * 0.9,
  };
}
