"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/request.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var CHANNEL_FD = 3;



exports.CHANNEL_FD = CHANNEL_FD;
