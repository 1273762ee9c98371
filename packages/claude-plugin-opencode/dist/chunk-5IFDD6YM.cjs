"use strict";Object.defineProperty(exports, "__esModule", {value: true}); var _class;

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/opencode-error.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var OpencodeError = (_class = class extends Error {constructor(...args) { super(...args); _class.prototype.__init.call(this); }
  __init() {this.name = "OpencodeError"}
}, _class);
var messageOf = (error) => error instanceof Error ? error.message : String(error);




exports.OpencodeError = OpencodeError; exports.messageOf = messageOf;
