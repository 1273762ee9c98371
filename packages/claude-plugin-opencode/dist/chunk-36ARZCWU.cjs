"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkFA7NQPLVcjs = require('./chunk-FA7NQPLV.cjs');


var _chunkYWFFGLQOcjs = require('./chunk-YWFFGLQO.cjs');





var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');



var _chunkWIOSCZO5cjs = require('./chunk-WIOSCZO5.cjs');


var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/rescue/worktree.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/rescue/ignored-files.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


var OPENCODE_FILES = ["opencode.json", "opencode.jsonc", "AGENTS.md", "CLAUDE.md", ".opencode"];
async function copyIgnoredConfig(root, dir) {
  const pathspecs = [...OPENCODE_FILES, ":!.opencode/node_modules"];
  const listed = await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...pathspecs]);
  for (const file of _chunkNLEYFR7Ucjs.splitNul.call(void 0, listed)) _fs.cpSync.call(void 0, _path2.default.join(root, file), _path2.default.join(dir, file), { recursive: true });
}
async function noteIgnored(dir) {
  _fs.writeFileSync.call(void 0, await noteOf(dir), _chunkNLEYFR7Ucjs.joinNul.call(void 0, await listIgnored(dir)));
}
async function newlyIgnored(dir) {
  const note = await noteOf(dir);
  const known = new Set(_fs.existsSync.call(void 0, note) ? _chunkNLEYFR7Ucjs.splitNul.call(void 0, _fs.readFileSync.call(void 0, note, "utf8")) : []);
  return (await listIgnored(dir)).filter((file) => !known.has(file) && !file.startsWith(".opencode/"));
}
async function setIgnoredAside(dir, destination) {
  const files = await newlyIgnored(dir);
  for (const file of files) {
    _fs.mkdirSync.call(void 0, _path2.default.dirname(_path2.default.join(destination, file)), { recursive: true, mode: 448 });
    _fs.renameSync.call(void 0, _path2.default.resolve(dir, file), _path2.default.resolve(destination, file));
  }
  return files;
}
async function listIgnored(dir) {
  const options = ["--porcelain", "-z", "--no-renames", "--ignored=matching", "--untracked-files=all"];
  return _chunkNLEYFR7Ucjs.splitNul.call(void 0, await _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["status", ...options])).flatMap(
    (record) => record.startsWith("!! ") ? record.slice(3) : []
  );
}
var noteOf = async (dir) => _path2.default.resolve(dir, await _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["rev-parse", "--git-path", "opencode-ignored"]));

// src/rescue/setup-command.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
var _crypto = require('crypto');
var _events = require('events');
var KEPT_OUTPUT = 2e3;
async function runSetupCommand(command, cwd, root, signal) {
  const owner = _crypto.randomUUID.call(void 0, );
  const env = { ...process.env, PWD: cwd, OPENCODE_COMPANION_ROOT: root, [_chunkWIOSCZO5cjs.OWNER_VARIABLE]: owner };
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
  const dir = _nullishCoalesce(earlier, () => ( _path2.default.join(_fs.realpathSync.native(_path2.default.dirname(_chunkXGBQWDTVcjs.storePath.call(void 0, store, "worktrees", running.id))), running.id)));
  running.update({ step: "making the worktree", worktree: dir });
  await removeWorktree(store.root, dir);
  try {
    await _chunkNLEYFR7Ucjs.git.call(void 0, store.root, ["worktree", "add", "--quiet", "--force", "--detach", dir, await commitFiles(store.root)]);
    await copyIgnoredConfig(store.root, dir);
    const command = _chunkYWFFGLQOcjs.readWorktreeSetup.call(void 0, store);
    if (command) {
      running.update({ step: `setting up the worktree: ${command}` });
      await runSetupCommand(command, dir, store.root, running.signal);
      await _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["reset", "--quiet", await commitFiles(dir)]);
    }
    await noteIgnored(dir);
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
  const start = await startOf(dir);
  return !start || start !== await _chunkFA7NQPLVcjs.currentTree.call(void 0, dir) || (await newlyIgnored(dir)).length > 0;
}
async function isInUse(store, dir) {
  return (await _chunkYNRGMPFPcjs.runningJobs.call(void 0, store)).some(({ worktree }) => worktree === dir);
}
async function removeWorktree(root, dir) {
  if (_fs.existsSync.call(void 0, dir)) await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["worktree", "remove", "--force", dir]);
}
function discardWorktree(root, dir) {
  return removeWorktree(root, dir).catch(() => _fs.rmSync.call(void 0, dir, { recursive: true, force: true }));
}
async function commitFiles(dir) {
  const [tree, heads] = await Promise.all([
    _chunkFA7NQPLVcjs.currentTree.call(void 0, dir),
    _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["rev-parse", "HEAD", "HEAD^{tree}"]).catch(_chunkNLEYFR7Ucjs.asAbsent)
  ]);
  const [head, headTree] = _nullishCoalesce(_optionalChain([heads, 'optionalAccess', _ => _.split, 'call', _2 => _2("\n")]), () => ( []));
  if (head && tree === headTree) return head;
  const parent = head ? ["-p", head] : [];
  return _chunkNLEYFR7Ucjs.git.call(void 0, dir, ["commit-tree", "--no-gpg-sign", ...parent, "-m", "Uncommitted changes", tree], { env: IDENTITY });
}









exports.setIgnoredAside = setIgnoredAside; exports.enterWorktree = enterWorktree; exports.startOf = startOf; exports.hasChanges = hasChanges; exports.isInUse = isInUse; exports.removeWorktree = removeWorktree; exports.discardWorktree = discardWorktree;
