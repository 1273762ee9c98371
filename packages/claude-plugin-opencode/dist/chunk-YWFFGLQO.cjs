"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/settings/repository-settings.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var GATE = "gate-on";
var WORKTREE_SETUP = "worktree-setup";
var isGateOn = (store) => _fs.existsSync.call(void 0, _path2.default.join(store.dir, GATE));
var setGate = (store, on) => keep(store, GATE, on ? "on" : "");
function readWorktreeSetup(store) {
  const file = _path2.default.join(store.dir, WORKTREE_SETUP);
  return _fs.existsSync.call(void 0, file) ? _fs.readFileSync.call(void 0, file, "utf8") : void 0;
}
var setWorktreeSetup = (store, command) => keep(store, WORKTREE_SETUP, command);
async function keep(store, name, text) {
  if (text) await _chunkXGBQWDTVcjs.writeState.call(void 0, _chunkXGBQWDTVcjs.storePath.call(void 0, store, name), text);
  else _fs.rmSync.call(void 0, _path2.default.join(store.dir, name), { force: true });
}






exports.isGateOn = isGateOn; exports.setGate = setGate; exports.readWorktreeSetup = readWorktreeSetup; exports.setWorktreeSetup = setWorktreeSetup;
