"use strict";Object.defineProperty(exports, "__esModule", {value: true});


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/entry-path.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _url = require('url');
var packagePath = (name) => _url.fileURLToPath.call(void 0, new URL(`../${name}`, _chunkCWLR4RWKcjs.importMetaUrl));
var entryPath = (name) => packagePath(`dist/${name}.cjs`);




exports.packagePath = packagePath; exports.entryPath = entryPath;
