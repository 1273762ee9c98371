"use strict";Object.defineProperty(exports, "__esModule", {value: true});


var _chunk3DAUMDN2cjs = require('./chunk-3DAUMDN2.cjs');


var _chunkPHC2AXG2cjs = require('./chunk-PHC2AXG2.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/help.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
function table(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function version() {
  return JSON.parse(_fs.readFileSync.call(void 0, _chunkPHC2AXG2cjs.packagePath.call(void 0, "package.json"), "utf8")).version;
}
function overview() {
  return _chunkJQ2D6CN3cjs.paragraphs.call(void 0, 
    "Usage: opencode-companion COMMAND [flags] [text]",
    table(Object.entries(_chunk3DAUMDN2cjs.COMMANDS).map(([name, { summary }]) => [name, summary])),
    "COMMAND --help lists a command's flags.\nExit codes: 0 done, 1 failed, 2 FIX FIRST with --fail-on-findings, 3 still running."
  );
}
function usage(spelling, { summary, operand = "", flags }) {
  const rows = [...flags, "json"].map((name) => {
    const { value = "", help } = _chunk3DAUMDN2cjs.specOf.call(void 0, name);
    return [`--${name} ${value}`, help];
  });
  return _chunkJQ2D6CN3cjs.paragraphs.call(void 0, `Usage: ${spelling} [flags] ${operand}`.trim(), `${summary}.`, table(rows));
}




exports.overview = overview; exports.usage = usage; exports.version = version;
