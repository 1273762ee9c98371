"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunk7L5YSEMCcjs = require('./chunk-7L5YSEMC.cjs');



var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/git/scratch-index.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _os = require('os'); var _os2 = _interopRequireDefault(_os);
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
async function withEmptyIndex(use) {
  const dir = _fs.mkdtempSync.call(void 0, _path2.default.join(_os2.default.tmpdir(), "opencode-index-"));
  try {
    return await use(_path2.default.join(dir, "index"));
  } finally {
    _fs.rmSync.call(void 0, dir, { recursive: true, force: true });
  }
}
function withIndexCopy(cwd, use) {
  return withEmptyIndex(async (index) => {
    const original = _path2.default.resolve(cwd, await _chunkNLEYFR7Ucjs.git.call(void 0, cwd, ["rev-parse", "--git-path", "index"]));
    if (_fs.existsSync.call(void 0, original)) {
      const { atime, mtime } = _fs.statSync.call(void 0, original);
      _fs.copyFileSync.call(void 0, original, index);
      _fs.utimesSync.call(void 0, index, atime, mtime);
    }
    return use(index);
  });
}
async function writeTree(cwd, index) {
  const { modified, untracked } = await _chunk7L5YSEMCcjs.readStatus.call(void 0, cwd);
  const input = _chunkNLEYFR7Ucjs.joinNul.call(void 0, [...modified, ...untracked]);
  await _chunkNLEYFR7Ucjs.git.call(void 0, cwd, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { index, input });
  return _chunkNLEYFR7Ucjs.git.call(void 0, cwd, ["write-tree"], { index });
}
var currentTree = (cwd) => withIndexCopy(cwd, (index) => writeTree(cwd, index));






exports.withEmptyIndex = withEmptyIndex; exports.withIndexCopy = withIndexCopy; exports.writeTree = writeTree; exports.currentTree = currentTree;
