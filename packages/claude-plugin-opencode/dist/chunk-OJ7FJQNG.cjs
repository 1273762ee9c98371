"use strict";Object.defineProperty(exports, "__esModule", {value: true}); var _class;

var _chunkL2ZT4GIIcjs = require('./chunk-L2ZT4GII.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/user-error.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var UserError = (_class = class extends Error {constructor(...args) { super(...args); _class.prototype.__init.call(this); }
  __init() {this.name = "UserError"}
}, _class);
function mistyped(problem, word, valid) {
  const near = _chunkL2ZT4GIIcjs.nearest.call(void 0, word, valid);
  return new UserError(near.length ? `${problem} Nearest: ${near.join(", ")}.` : problem);
}




exports.UserError = UserError; exports.mistyped = mistyped;
