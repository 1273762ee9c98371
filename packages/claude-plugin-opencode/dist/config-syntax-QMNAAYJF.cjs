"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkSF3IUTSOcjs = require('./chunk-SF3IUTSO.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/config-syntax.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function checkConfigSyntax(file, text) {
  const source = text.replace(/^\uFEFF/, "").replace(/\{(env|file):[^}\n]+\}/g, "0");
  const errors = [];
  _chunkSF3IUTSOcjs.parse.call(void 0, source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return;
  const line = source.slice(0, errors[0].offset).split("\n").length;
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`${file}:${line}: not valid JSON in UTF-8, so opencode cannot load it.`);
}


exports.checkConfigSyntax = checkConfigSyntax;
