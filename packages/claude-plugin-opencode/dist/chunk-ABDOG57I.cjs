"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkKEH24SRZcjs = require('./chunk-KEH24SRZ.cjs');


var _chunkD6OHBAPFcjs = require('./chunk-D6OHBAPF.cjs');



var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');



var _chunkWIOSCZO5cjs = require('./chunk-WIOSCZO5.cjs');


var _chunk4EDA2JFNcjs = require('./chunk-4EDA2JFN.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkQN6FW2SKcjs = require('./chunk-QN6FW2SK.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/rescue/worktree.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/rescue/setup-command.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
var _crypto = require('crypto');
var _events = require('events');
var KEPT_OUTPUT = 2e3;
async function runSetupCommand(command, cwd, signal) {
  const owner = _crypto.randomUUID.call(void 0, );
  const env = { ...process.env, PWD: cwd, [_chunkWIOSCZO5cjs.OWNER_VARIABLE]: owner };
  const child = _child_process.spawn.call(void 0, command, { cwd, env, signal, shell: true, windowsHide: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  try {
    const [code, signalName] = await _events.once.call(void 0, child, "exit");
    if (code === 0) return;
    await _chunkWIOSCZO5cjs.endOrphans.call(void 0, owner);
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(
      `The worktree setup command \`${command}\` ended with ${_nullishCoalesce(code, () => ( signalName))}.
${output}`.trim()
    );
  } finally {
    if (signal.aborted) await _chunkWIOSCZO5cjs.endOrphans.call(void 0, owner);
    child.stdout.destroy();
    child.stderr.destroy();
  }
}

// src/rescue/worktree.ts
var START = "refs/worktree/opencode-start";
var IDENTITY = {
  GIT_AUTHOR_NAME: "opencode-companion",
  GIT_AUTHOR_EMAIL: "opencode-companion@localhost",
  GIT_COMMITTER_NAME: "opencode-companion",
  GIT_COMMITTER_EMAIL: "opencode-companion@localhost"
};
async function enterWorktree(store, earlier, running) {
  if (earlier && _fs.existsSync.call(void 0, earlier) && await startOf(earlier)) return earlier;
  const dir = _nullishCoalesce(earlier, () => ( _path2.default.join(_fs.realpathSync.native(_path2.default.dirname(_chunkQN6FW2SKcjs.storePath.call(void 0, store, "worktrees", running.id))), running.id)));
  running.update({ step: "making the worktree", worktree: dir });
  await removeWorktree(store.root, dir);
  try {
    await _chunkNLEYFR7Ucjs.git.call(void 0, store.root, ["worktree", "add", "--quiet", "--force", "--detach", dir, await commitFiles(store.root)]);
    const command = _chunkD6OHBAPFcjs.readWorktreeSetup.call(void 0, store);
    if (command) {
      running.update({ step: `setting up the worktree: ${command}` });
      await runSetupCommand(command, dir, running.signal);
      await _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["reset", "--quiet", await commitFiles(dir)]);
    }
    await _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["update-ref", START, "HEAD"]);
    return dir;
  } catch (error) {
    await removeWorktree(store.root, dir);
    throw error;
  }
}
function startOf(dir) {
  return _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["rev-parse", "--verify", "--quiet", `${START}^{tree}`]).catch(_chunkNLEYFR7Ucjs.asAbsent);
}
async function hasChanges(dir) {
  return await startOf(dir) !== await _chunkKEH24SRZcjs.currentTree.call(void 0, dir);
}
async function isInUse(store, dir) {
  return (await _chunk4EDA2JFNcjs.runningJobs.call(void 0, store)).some(({ worktree }) => worktree === dir);
}
async function removeWorktree(root, dir) {
  if (_fs.existsSync.call(void 0, dir)) await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["worktree", "remove", "--force", dir]);
}
async function commitFiles(dir) {
  const [tree, heads] = await Promise.all([
    _chunkKEH24SRZcjs.currentTree.call(void 0, dir),
    _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["rev-parse", "HEAD", "HEAD^{tree}"]).catch(_chunkNLEYFR7Ucjs.asAbsent)
  ]);
  const [head, headTree] = _nullishCoalesce(_optionalChain([heads, 'optionalAccess', _ => _.split, 'call', _2 => _2("\n")]), () => ( []));
  if (head && tree === headTree) return head;
  const parent = head ? ["-p", head] : [];
  return _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["commit-tree", "--no-gpg-sign", ...parent, "-m", "Uncommitted changes", tree], { env: IDENTITY });
}







exports.enterWorktree = enterWorktree; exports.startOf = startOf; exports.hasChanges = hasChanges; exports.isInUse = isInUse; exports.removeWorktree = removeWorktree;
