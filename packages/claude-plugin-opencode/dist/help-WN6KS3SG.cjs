"use strict";Object.defineProperty(exports, "__esModule", {value: true});


var _chunkA5HNW5ORcjs = require('./chunk-A5HNW5OR.cjs');


var _chunkEQ57S2TScjs = require('./chunk-EQ57S2TS.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/help.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function table(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function overview() {
  return _chunkEQ57S2TScjs.paragraphs.call(void 0, 
    "Usage: opencode-companion COMMAND [flags] [text]",
    table(Object.entries(_chunkA5HNW5ORcjs.COMMANDS).map(([name, { summary }]) => [name, summary])),
    "COMMAND --help lists a command's flags.\nExit codes: 0 done, 1 failed, 2 FIX FIRST with --fail-on-findings, 3 still running."
  );
}
function usage(spelling, { summary, operand = "", flags }) {
  const rows = [...flags, "json"].map((name) => {
    const { value = "", help } = _chunkA5HNW5ORcjs.specOf.call(void 0, name);
    return [`--${name} ${value}`, help];
  });
  return _chunkEQ57S2TScjs.paragraphs.call(void 0, `Usage: ${spelling} [flags] ${operand}`.trim(), `${summary}.`, table(rows));
}



exports.overview = overview; exports.usage = usage;
