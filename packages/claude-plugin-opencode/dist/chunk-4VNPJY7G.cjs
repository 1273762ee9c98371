"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } async function _asyncNullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return await rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }























var _chunkNRWVXJUYcjs = require('./chunk-NRWVXJUY.cjs');


var _chunkFA7NQPLVcjs = require('./chunk-FA7NQPLV.cjs');



var _chunk7L5YSEMCcjs = require('./chunk-7L5YSEMC.cjs');





var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');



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
  const { untracked, nested, staged, unmerged } = await _chunk7L5YSEMCcjs.readStatus.call(void 0, root, pathspecs);
  if (to === "index") {
    if (!unmerged.length) return { changes: await diff(["--cached", from]), leftOut: [] };
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`Resolve the merge conflicts in ${unmerged.join(", ")} first, or leave out --staged.`);
  }
  const changes = await _chunkFA7NQPLVcjs.withIndexCopy.call(void 0, root, async (index) => {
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
      ...untracked.filter((file) => !shown.has(file) && _chunk7L5YSEMCcjs.isGarbled.call(void 0, file)).map((file) => ({ file, reason: "its name is not UTF-8" })),
      ...undone.map((file) => ({ file, reason: "staged, but undone on disk; see --staged" }))
    ]
  };
}

// src/review/conclude.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/review/merge-findings.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/review/reply.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/external.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/coerce.js
var coerce_exports = {};
_chunkCWLR4RWKcjs.__export.call(void 0, coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date,
  number: () => number2,
  string: () => string2
});
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _chunkNRWVXJUYcjs._coercedString.call(void 0, _chunkNRWVXJUYcjs.ZodMiniString, params);
}
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _chunkNRWVXJUYcjs._coercedNumber.call(void 0, _chunkNRWVXJUYcjs.ZodMiniNumber, params);
}
// @__NO_SIDE_EFFECTS__
function boolean(params) {
  return _chunkNRWVXJUYcjs._coercedBoolean.call(void 0, _chunkNRWVXJUYcjs.ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function bigint(params) {
  return _chunkNRWVXJUYcjs._coercedBigint.call(void 0, _chunkNRWVXJUYcjs.ZodMiniBigInt, params);
}
// @__NO_SIDE_EFFECTS__
function date(params) {
  return _chunkNRWVXJUYcjs._coercedDate.call(void 0, _chunkNRWVXJUYcjs.ZodMiniDate, params);
}

// src/review/reply.ts
var SEVERITIES = ["critical", "high", "medium", "low"];
var VERDICTS = ["SHIP", "FIX FIRST"];
var prose = _chunkNRWVXJUYcjs._catch.call(void 0, _chunkNRWVXJUYcjs.string.call(void 0, ), "");
var line = _chunkNRWVXJUYcjs._catch.call(void 0, _chunkNRWVXJUYcjs.optional.call(void 0, _chunkNRWVXJUYcjs.pipe.call(void 0, coerce_exports.number(), _chunkNRWVXJUYcjs.int.call(void 0, ).check(_chunkNRWVXJUYcjs._gte.call(void 0, 1)))), void 0);
var spelled = (respell) => _chunkNRWVXJUYcjs.pipe.call(void 0, _chunkNRWVXJUYcjs.string.call(void 0, ), _chunkNRWVXJUYcjs.transform.call(void 0, respell));
var replySchema = _chunkNRWVXJUYcjs.object.call(void 0, {
  verdict: _chunkNRWVXJUYcjs.pipe.call(void 0, 
    spelled((word) => word.trim().toUpperCase().replace(/[_-]/, " ")),
    _chunkNRWVXJUYcjs._enum.call(void 0, VERDICTS)
  ),
  summary: prose,
  findings: _chunkNRWVXJUYcjs.array.call(void 0, 
    _chunkNRWVXJUYcjs.object.call(void 0, {
      severity: _chunkNRWVXJUYcjs.pipe.call(void 0, 
        spelled((word) => word.trim().toLowerCase()),
        _chunkNRWVXJUYcjs._enum.call(void 0, SEVERITIES)
      ),
      title: _chunkNRWVXJUYcjs.string.call(void 0, ),
      body: prose,
      file: _chunkNRWVXJUYcjs._catch.call(void 0, _chunkNRWVXJUYcjs.optional.call(void 0, _chunkNRWVXJUYcjs.string.call(void 0, )), void 0),
      lineStart: line,
      lineEnd: line,
      confidence: _chunkNRWVXJUYcjs._catch.call(void 0, _chunkNRWVXJUYcjs.optional.call(void 0, _chunkNRWVXJUYcjs.number.call(void 0, ).check(_chunkNRWVXJUYcjs._gte.call(void 0, 0), _chunkNRWVXJUYcjs._lte.call(void 0, 1))), void 0),
      recommendation: prose
    })
  )
});
function parseReply(text) {
  if (!text.trim()) return { problem: "it was empty" };
  const verdicts = _nullishCoalesce(_optionalChain([text, 'access', _6 => _6.match, 'call', _7 => _7(/(?<!\\)"verdict"\s*:/g), 'optionalAccess', _8 => _8.length]), () => ( 0));
  if (verdicts > 1) return { problem: `it holds ${verdicts} verdicts` };
  const fenced = [...text.matchAll(/^```\w*\s*\n(.*?)^```/gms)].map((match) => match[1]);
  const source = _nullishCoalesce(fenced.find((block) => block.includes('"verdict"')), () => ( text));
  const start = source.search(/\{\s*"/);
  if (start < 0) return { problem: "it holds no JSON object" };
  try {
    const result = _chunkNRWVXJUYcjs.validate.call(void 0, replySchema, JSON.parse(source.slice(start, source.lastIndexOf("}") + 1)));
    return result.problem === void 0 ? { reply: result.value } : { problem: result.problem };
  } catch (error) {
    return { problem: `its JSON is broken (${error.message})` };
  }
}

// src/review/merge-findings.ts
function worstFirst(a, b) {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(Boolean(a.unverified)) - Number(Boolean(b.unverified)) || (_nullishCoalesce(_optionalChain([b, 'access', _9 => _9.models, 'optionalAccess', _10 => _10.length]), () => ( 0))) - (_nullishCoalesce(_optionalChain([a, 'access', _11 => _11.models, 'optionalAccess', _12 => _12.length]), () => ( 0))) || (_nullishCoalesce(b.confidence, () => ( 0))) - (_nullishCoalesce(a.confidence, () => ( 0)));
}
function overlap(a, b) {
  if (a.file !== b.file || !a.lineStart || !a.lineEnd || !b.lineStart || !b.lineEnd) return false;
  return a.lineStart <= b.lineEnd && b.lineStart <= a.lineEnd;
}
function mergeFindings(findings) {
  const merged = [];
  for (const finding of [...findings].sort(worstFirst)) {
    const [model] = _nullishCoalesce(finding.models, () => ( []));
    const leader = model && merged.find((other) => overlap(other, finding) && !_optionalChain([other, 'access', _13 => _13.models, 'optionalAccess', _14 => _14.includes, 'call', _15 => _15(model)]));
    if (!leader) merged.push({ ...finding });
    else {
      leader.models = [..._nullishCoalesce(leader.models, () => ( [])), model];
      leader.alsoReported = [..._nullishCoalesce(leader.alsoReported, () => ( [])), finding];
    }
  }
  return merged.sort(worstFirst);
}

// src/review/conclude.ts
var OVER_CAP = "over the cap";
var attributed = (who, text) => who ? `${who}: ${text}` : text;
function conclude(sittings, split) {
  const replies = sittings.flatMap(({ answer }) => "reply" in answer ? answer.reply : []);
  const failures = sittings.flatMap(({ who, answer }) => "reply" in answer ? [] : { who, ...answer });
  const gaps = describeFailures(failures);
  if (split.overCap.length) {
    gaps.push(
      `The diff is over the cap of ${_chunkJQ2D6CN3cjs.count.call(void 0, split.parts.length, "part")}, which left ${_chunkJQ2D6CN3cjs.count.call(void 0, split.overCap.length, "file")} unreviewed. Narrow it with --path, or raise maxParts.`
    );
  }
  const objection = replies.some(
    ({ verdict: verdict2, findings }) => verdict2 === "FIX FIRST" || findings.some(({ severity }) => severity === "critical")
  );
  const cancelled = failures.some(({ status }) => status === "cancelled");
  const verdict = objection ? "FIX FIRST" : gaps.length ? void 0 : "SHIP";
  return {
    status: cancelled ? "cancelled" : verdict ? "completed" : _nullishCoalesce(_optionalChain([failures, 'access', _16 => _16[0], 'optionalAccess', _17 => _17.status]), () => ( "failed")),
    verdict,
    findings: mergeFindings(replies.flatMap(({ findings }) => findings)),
    coverage: coverageOf(sittings, split),
    error: gaps.join("\n") || void 0
  };
}
function describeFailures(failures) {
  return [...new Set(failures.map(({ problem }) => problem))].map((cause) => {
    const victims = failures.filter(({ problem }) => problem === cause).map(({ who }) => who);
    return attributed(victims.join(", "), cause);
  });
}
function coverageOf(sittings, { parts, leftOut, overCap }) {
  const missed = /* @__PURE__ */ new Map();
  for (const [index, { files }] of parts.entries()) {
    if (sittings.some(({ part, answer }) => part === index && "reply" in answer)) continue;
    for (const file of files) missed.set(file, "its review failed");
  }
  for (const file of overCap) missed.set(file, OVER_CAP);
  return {
    reviewed: [...new Set(parts.flatMap(({ files }) => files))].filter((file) => !missed.has(file)),
    leftOut: [...leftOut, ...[...missed].map(([file, reason]) => ({ file, reason }))],
    parts: parts.length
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









exports.collectDiff = collectDiff; exports.parseReply = parseReply; exports.OVER_CAP = OVER_CAP; exports.attributed = attributed; exports.conclude = conclude; exports.resolveTarget = resolveTarget; exports.checkPaths = checkPaths;
