"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } async function _asyncNullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return await rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkKEH24SRZcjs = require('./chunk-KEH24SRZ.cjs');


var _chunkJSB6C5BZcjs = require('./chunk-JSB6C5BZ.cjs');





var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');



var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/review/collect-diff.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/review/parse-diff.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var RAW_RECORD = /:(\d+) (\d+) \w+ \w+ ([A-Z])\d*\0([^\0]*)\0/y;
var CHANGES = { A: "added", D: "deleted", R: "renamed" };
function parseDiff(output) {
  const records = [];
  let position = 0;
  for (; ; ) {
    RAW_RECORD.lastIndex = position;
    const match = RAW_RECORD.exec(output);
    if (!match) break;
    const [, oldMode = "", newMode = "", letter = "", file = ""] = match;
    position = RAW_RECORD.lastIndex;
    if (letter !== "R") records.push({ oldMode, newMode, letter, file });
    else {
      const end = output.indexOf("\0", position);
      records.push({ oldMode, newMode, letter, file: output.slice(position, end), renamedFrom: file });
      position = end + 1;
    }
  }
  const patches = `
${output.slice(position + 1)}`.split("\ndiff --git ").slice(1);
  const expected = records.length + records.filter(({ letter }) => letter === "T").length;
  if (patches.length !== expected)
    throw new Error(`Expected ${expected} patches from git diff, got ${patches.length}.`);
  let next = 0;
  return records.map(({ letter, ...record }) => {
    const first = next;
    next += letter === "T" ? 2 : 1;
    const own = patches.slice(first, next);
    const hunks = own.flatMap((patch) => _nullishCoalesce(_optionalChain([/\n(@@ .*)/s, 'access', _ => _.exec, 'call', _2 => _2(patch), 'optionalAccess', _3 => _3[1], 'optionalAccess', _4 => _4.replace, 'call', _5 => _5(/\n$/, "")]), () => ( []))).join("\n");
    const binary = !hunks && own.some((patch) => patch.includes("\nBinary files "));
    return { ...record, change: _nullishCoalesce(CHANGES[letter], () => ( "modified")), binary, hunks };
  });
}

// src/review/collect-diff.ts
var DIFF_OPTIONS = [
  ...["--raw", "--patch", "-z", "--no-abbrev", "--unified=5", "--find-renames", "--no-color"],
  ...["--no-ext-diff", "--no-textconv", "--submodule=short", "--ignore-submodules=dirty"]
];
var DIFF_ENV = {
  GIT_CONFIG_PARAMETERS: `${_nullishCoalesce(process.env.GIT_CONFIG_PARAMETERS, () => ( ""))} 'diff.autoRefreshIndex=true'`.trim()
};
async function collectDiff(root, { from, to, pathspecs }) {
  const diff = async (sides, index) => parseDiff(await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["diff", ...DIFF_OPTIONS, ...sides, "--", ...pathspecs], { index, env: DIFF_ENV }));
  if (typeof to === "object") return { changes: await diff([from, to.commit]), leftOut: [] };
  const { untracked, nested, staged, unmerged } = await _chunkJSB6C5BZcjs.readStatus.call(void 0, root, pathspecs);
  if (to === "index") {
    if (!unmerged.length) return { changes: await diff(["--cached", from]), leftOut: [] };
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`Resolve the merge conflicts in ${unmerged.join(", ")} first, or leave out --staged.`);
  }
  const changes = await _chunkKEH24SRZcjs.withIndexCopy.call(void 0, root, async (index) => {
    const input = _chunkNLEYFR7Ucjs.joinNul.call(void 0, untracked.map((file) => `100644 ${from}	${file}`));
    if (input) await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["update-index", "-z", "--index-info"], { index, input });
    return diff([from], index);
  });
  const shown = new Set(changes.flatMap(({ file, renamedFrom }) => [file, renamedFrom]));
  const undone = staged.filter((file) => !shown.has(file));
  return {
    changes,
    leftOut: [
      ...nested.map((file) => ({ file, reason: "a repository of its own" })),
      ...undone.map((file) => ({ file, reason: "staged, but undone on disk; see --staged" }))
    ]
  };
}

// src/review/target.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
async function resolveTarget(root, cwd, flags) {
  const pathspecs = (_nullishCoalesce(flags.path, () => ( []))).map((typed) => toPathspec(root, cwd, typed));
  const within = pathspecs.length ? ` in ${pathspecs.join(", ")}` : "";
  if (flags.commit) {
    const commit = await resolveCommit(root, "--commit", flags.commit);
    const from2 = await _asyncNullishCoalesce(await findCommit(root, `${commit}^`), async () => ( await beforeFirstCommit(root, commit)));
    return { label: `commit ${commit.slice(0, 8)}${within}`, from: from2, to: { commit }, pathspecs };
  }
  const to = flags.staged ? "index" : "disk";
  if (flags.base) {
    const base = await resolveCommit(root, "--base", flags.base);
    const from2 = await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["merge-base", base, "HEAD"]).catch(_chunkNLEYFR7Ucjs.asAbsent);
    if (!from2) {
      throw new (0, _chunkOJ7FJQNGcjs.UserError)(
        `${flags.base} and HEAD have no commit in common. In a shallow clone, run \`git fetch --unshallow\`.`
      );
    }
    const what = flags.staged ? "committed and staged changes" : "changes";
    return { label: `${what} since ${flags.base}${within}`, from: from2, to, pathspecs };
  }
  const from = await _asyncNullishCoalesce(await findCommit(root, "HEAD"), async () => ( await _chunkNLEYFR7Ucjs.emptyTree.call(void 0, root)));
  return { label: `${flags.staged ? "staged" : "uncommitted"} changes${within}`, from, to, pathspecs };
}
async function checkPaths(root, { from, pathspecs }) {
  for (const pathspec of pathspecs) {
    const known = await _chunkNLEYFR7Ucjs.git.call(void 0, root, [
      "ls-files",
      "--cached",
      "--others",
      "--exclude-standard",
      `--with-tree=${from}`,
      "--",
      pathspec
    ]);
    if (!known) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`--path ${pathspec} matches no file of the repository.`);
  }
}
function findCommit(root, revision) {
  return _chunkNLEYFR7Ucjs.git.call(void 0, root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]).catch(_chunkNLEYFR7Ucjs.asAbsent);
}
async function resolveCommit(root, flag, revision) {
  const commit = await findCommit(root, revision);
  if (commit) return commit;
  const refs = (await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["for-each-ref", "--format=%(refname:short)"])).split("\n").filter(Boolean);
  throw _chunkOJ7FJQNGcjs.mistyped.call(void 0, `${flag} expects a branch, tag or commit, got "${revision}".`, revision, refs);
}
async function beforeFirstCommit(root, commit) {
  if (/^tree \w+\nparent /.test(await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["cat-file", "commit", commit]))) {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`This shallow clone lacks the parent of ${commit.slice(0, 8)}. Run \`git fetch --deepen=1\`.`);
  }
  return _chunkNLEYFR7Ucjs.emptyTree.call(void 0, root);
}
function toPathspec(root, cwd, typed) {
  const relative = _path2.default.relative(root, realPath(_path2.default.resolve(cwd, typed)));
  if (relative.split(_path2.default.sep)[0] === ".." || _path2.default.isAbsolute(relative)) {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`--path ${typed} is outside the repository at ${root}.`);
  }
  return relative.replaceAll(_path2.default.sep, "/") || ".";
}
function realPath(file) {
  try {
    return _fs.realpathSync.native(file);
  } catch (e) {
    return file === _path2.default.dirname(file) ? file : _path2.default.join(realPath(_path2.default.dirname(file)), _path2.default.basename(file));
  }
}





exports.collectDiff = collectDiff; exports.resolveTarget = resolveTarget; exports.checkPaths = checkPaths;
