"use strict";Object.defineProperty(exports, "__esModule", {value: true});


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/entry-path.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _url = require('url');
function entryPath(name) {
  return _url.fileURLToPath.call(void 0, new URL(`../dist/${name}.cjs`, _chunkCWLR4RWKcjs.importMetaUrl));
}



exports.entryPath = entryPath;
