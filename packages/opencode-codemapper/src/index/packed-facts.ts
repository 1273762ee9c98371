import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { FileFacts } from "../languages/facts.ts";

/** The bytes are: where the head ends, whether the body is deflated, the head as JSON, and the body. */
const DEFLATED_AT = 4;
const HEAD_START = 5;

/** A file's facts as bytes, which go from the parser to the index and on to the disk unchanged. */
export function pack({ body, ...rest }: FileFacts, deflate = false): Uint8Array {
  const head = Buffer.from(JSON.stringify(rest));
  const tail = deflate ? deflateRawSync(body, { level: 1 }) : Buffer.from(body);
  const packed = Buffer.concat([Buffer.alloc(HEAD_START), head, tail]);
  packed.writeUInt32LE(HEAD_START + head.length);
  packed[DEFLATED_AT] = Number(deflate);
  return packed;
}

export function unpack(bytes: Uint8Array): FileFacts {
  const packed = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return Object.assign(new LazyBody(packed), JSON.parse(packed.toString("utf8", HEAD_START, packed.readUInt32LE())));
}

/** Bodies are most of the index and few are ever read, so each stays bytes until it is asked for. */
class LazyBody {
  constructor(private readonly packed: Buffer) {}

  get body(): string {
    const tail = this.packed.subarray(this.packed.readUInt32LE());
    // Room for the whole body saves joining its chunks.
    return (this.packed[DEFLATED_AT] ? inflateRawSync(tail, { chunkSize: 64 + tail.length * 8 }) : tail).toString();
  }
}
