import { ask } from "./bridge.ts";

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text = ""): Uint8Array {
    return Uint8Array.from(ask("encode", String(text)));
  }
}

export class TextDecoder {
  constructor(readonly encoding = "utf-8") {}

  decode(input: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0)): string {
    const view = ArrayBuffer.isView(input) ? input : new DataView(input);
    return ask("decode", [...new Uint8Array(view.buffer, view.byteOffset, view.byteLength)], this.encoding);
  }
}

export const atob = (text: string): string => ask("atob", String(text));
export const btoa = (text: string): string => ask("btoa", String(text));
