"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/git/git.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
var MAX_OUTPUT_MB = 256;
var GitError = class extends _chunkOJ7FJQNGcjs.UserError {
};
function gitBytes(cwd, args, { input, index, env } = {}) {
  const options = {
    cwd,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", ...index && { GIT_INDEX_FILE: index }, ...env },
    encoding: "buffer",
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
    windowsHide: true
  };
  return new Promise((resolve, reject) => {
    const child = _child_process.execFile.call(void 0, "git", args, options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === "ENOENT")
        reject(new (0, _chunkOJ7FJQNGcjs.UserError)("git is not on the PATH. Install it: https://git-scm.com"));
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") {
        reject(
          new (0, _chunkOJ7FJQNGcjs.UserError)(
            `The change is over ${MAX_OUTPUT_MB} MB. Narrow it with --path, or have git ignore its largest files.`
          )
        );
      } else reject(new GitError(`git ${args[0]} failed: ${String(stderr).trim() || `exit code ${error.code}`}`));
    });
    _optionalChain([child, 'access', _ => _.stdin, 'optionalAccess', _2 => _2.on, 'call', _3 => _3("error", () => {
    }), 'access', _4 => _4.end, 'call', _5 => _5(input)]);
  });
}
async function git(cwd, args, options) {
  return String(await gitBytes(cwd, args, options)).replace(/\n$/, "");
}
function asAbsent(error) {
  if (error instanceof GitError) return void 0;
  throw error;
}
var splitNul = (output) => output.split("\0").filter(Boolean);
var joinNul = (records) => records.map((record) => `${record}\0`).join("");
var emptyTree = (cwd) => git(cwd, ["hash-object", "-t", "tree", "--stdin"]);
async function pathsBetween(cwd, from, to, ...filters) {
  return splitNul(await git(cwd, ["diff-tree", "-r", "-z", "--name-only", ...filters, from, to]));
}









exports.gitBytes = gitBytes; exports.git = git; exports.asAbsent = asAbsent; exports.splitNul = splitNul; exports.joinNul = joinNul; exports.emptyTree = emptyTree; exports.pathsBetween = pathsBetween;
