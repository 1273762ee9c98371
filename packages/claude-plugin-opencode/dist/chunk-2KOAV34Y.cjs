"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/git/find-root.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
function findRoot(cwd) {
  if (!_fs.existsSync.call(void 0, cwd)) return void 0;
  for (let dir = _fs.realpathSync.native(cwd); ; dir = _path2.default.dirname(dir)) {
    if (_fs.existsSync.call(void 0, _path2.default.join(dir, ".git"))) return dir;
    if (dir === _path2.default.dirname(dir)) return void 0;
  }
}
function requireRoot(cwd) {
  const root = findRoot(cwd);
  if (!root) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${cwd} is not in a git repository. Change to one, or run \`git init\` there.`);
  return root;
}




exports.findRoot = findRoot; exports.requireRoot = requireRoot;
