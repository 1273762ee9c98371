"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/saved.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var FORMAT = 1;
var KEEP_MS = 24 * 60 * 6e4;
function readSaved(file, maxAgeMs = KEEP_MS) {
  try {
    const { format, savedAt, value } = JSON.parse(_fs.readFileSync.call(void 0, file, "utf8"));
    return format === FORMAT && Date.now() - savedAt < maxAgeMs ? value : void 0;
  } catch (e) {
    return void 0;
  }
}
function save(file, value) {
  const folder = _path2.default.dirname(file);
  _fs.mkdirSync.call(void 0, folder, { recursive: true, mode: 448 });
  _fs.writeFileSync.call(void 0, file, JSON.stringify({ format: FORMAT, savedAt: Date.now(), value }), { mode: 384 });
  for (const other of _fs.readdirSync.call(void 0, folder).map((name) => _path2.default.join(folder, name))) {
    const stats = _fs.statSync.call(void 0, other, { throwIfNoEntry: false });
    if (_optionalChain([stats, 'optionalAccess', _ => _.isFile, 'call', _2 => _2()]) && Date.now() - stats.mtimeMs > KEEP_MS) _fs.rmSync.call(void 0, other, { force: true });
  }
  return value;
}




exports.readSaved = readSaved; exports.save = save;
