"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/loose-json.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var fields = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
var list = (value) => Array.isArray(value) ? value : [];
var string = (value) => typeof value === "string" ? value : "";
var number = (value) => Number.isFinite(value) ? value : 0;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (e) {
    return void 0;
  }
}

// ../core/src/client/read-lines.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function readLines(stream, onLine) {
  let pending = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = pending + lines[0];
    pending = _nullishCoalesce(lines.pop(), () => ( ""));
    for (const line of lines) onLine(line);
  });
  stream.on("end", () => pending && onLine(pending));
}








exports.fields = fields; exports.list = list; exports.string = string; exports.number = number; exports.parseJson = parseJson; exports.readLines = readLines;
