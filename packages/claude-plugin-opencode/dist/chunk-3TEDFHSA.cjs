"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/claude/hook-input.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var MAX_HOOK_WAIT_MS = 14 * 60 * 1e3;
var commandOf = ({ command_name = "" }) => command_name.replace(/^opencode:/, "");




exports.MAX_HOOK_WAIT_MS = MAX_HOOK_WAIT_MS; exports.commandOf = commandOf;
