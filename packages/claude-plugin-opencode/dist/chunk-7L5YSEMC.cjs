"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }


var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/git/status.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var FIELDS = { "1": 8, u: 10, "?": 1 };
async function readStatus(cwd, pathspecs = []) {
  const options = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"];
  const status = { modified: [], staged: [], unmerged: [], untracked: [], nested: [] };
  for (const record of _chunkNLEYFR7Ucjs.splitNul.call(void 0, await _chunkNLEYFR7Ucjs.git.call(void 0, cwd, ["status", ...options, "--", ...pathspecs]))) {
    const type = record.charAt(0);
    const file = record.split(" ").slice(FIELDS[type]).join(" ");
    if (type === "#") status.head ??= _optionalChain([/^# branch\.oid ([0-9a-f]+)$/, 'access', _ => _.exec, 'call', _2 => _2(record), 'optionalAccess', _3 => _3[1]]);
    else if (type === "?") (file.endsWith("/") ? status.nested : status.untracked).push(file);
    else {
      status.modified.push(file);
      if (/^1 .. S(?!\.{3})/.test(record)) status.nested.push(file);
      if (type === "u") status.unmerged.push(file);
      else if (record[2] !== ".") status.staged.push(file);
    }
  }
  return status;
}
var isGarbled = (file) => file.includes("\uFFFD");




exports.readStatus = readStatus; exports.isGarbled = isGarbled;
