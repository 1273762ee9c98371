"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/plugin/tui/printable.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _util = require('util');
function printable(text) {
  return _util.stripVTControlCharacters.call(void 0, text).replace(/[^\P{Cc}\n\t]/gu, "");
}



exports.printable = printable;
