"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } }

var _chunkOGOT2FR4cjs = require('./chunk-OGOT2FR4.cjs');






var _chunk36ARZCWUcjs = require('./chunk-36ARZCWU.cjs');





var _chunkFA7NQPLVcjs = require('./chunk-FA7NQPLV.cjs');


var _chunkVPKXKKHGcjs = require('./chunk-VPKXKKHG.cjs');


var _chunk6P2M7DKKcjs = require('./chunk-6P2M7DKK.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');
require('./chunk-YWFFGLQO.cjs');



var _chunk7L5YSEMCcjs = require('./chunk-7L5YSEMC.cjs');







var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');



var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-WIOSCZO5.cjs');



var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');




var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/apply.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/rescue/apply-worktree.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/rescue/merge-trees.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


function mergeTrees(root, base, ours, theirs) {
  return _chunkFA7NQPLVcjs.withEmptyIndex.call(void 0, async (index) => {
    await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["read-tree", "-m", "-i", "--aggressive", base, ours, theirs], { index });
    const unmerged = /* @__PURE__ */ new Map();
    for (const record of _chunkNLEYFR7Ucjs.splitNul.call(void 0, await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["ls-files", "--unmerged", "-z"], { index }))) {
      const [, mode = "", blob = "", stage, file = ""] = _nullishCoalesce(/^(\d+) (\w+) (\d)\t(.*)$/s.exec(record), () => ( []));
      const sides = _nullishCoalesce(unmerged.get(file), () => ( []));
      sides[Number(stage) - 1] = { mode, blob };
      unmerged.set(file, sides);
    }
    const merged = [];
    const conflicts = [];
    for (const [file, sides] of unmerged) {
      const isAlsoFolder = [...unmerged.keys()].some((other) => other.startsWith(`${file}/`));
      const result = isAlsoFolder ? void 0 : await mergeFile(root, _path2.default.dirname(index), sides);
      if (result) merged.push(`${result.mode} ${result.blob}	${file}`);
      else conflicts.push(file);
    }
    if (conflicts.length) return { conflicts };
    await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["update-index", "-z", "--index-info"], { index, input: _chunkNLEYFR7Ucjs.joinNul.call(void 0, merged) });
    return { tree: await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["write-tree"], { index }) };
  });
}
async function mergeFile(root, scratch, [base, ours, theirs]) {
  if (!base) return ours && theirs ? void 0 : _nullishCoalesce(ours, () => ( theirs));
  if (!ours || !theirs) return void 0;
  const sides = [ours, base, theirs];
  if (!sides.every(({ mode }) => mode.startsWith("100"))) return void 0;
  const files = await Promise.all(
    sides.map(async ({ blob: blob2 }, position) => {
      const file = _path2.default.join(scratch, `side-${position}`);
      _fs.writeFileSync.call(void 0, file, await _chunkNLEYFR7Ucjs.gitBytes.call(void 0, root, ["cat-file", "blob", blob2]));
      return file;
    })
  );
  if (await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["merge-file", "--quiet", ...files]).catch(_chunkNLEYFR7Ucjs.asAbsent) === void 0) return void 0;
  const blob = await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["hash-object", "-w", "--no-filters", files[0]]);
  return { mode: ours.mode === base.mode ? theirs.mode : ours.mode, blob };
}

// src/rescue/apply-worktree.ts
async function applyWorktree(root, dir) {
  const base = await _chunk36ARZCWUcjs.startOf.call(void 0, dir);
  if (!base) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`The worktree at ${dir} was never ready for work, or git has lost track of it.`);
  const { nested, modified, untracked } = await _chunk7L5YSEMCcjs.readStatus.call(void 0, dir);
  const garbled = [...modified, ...untracked].find(_chunk7L5YSEMCcjs.isGarbled);
  if (garbled) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`Nothing was changed: the name of ${garbled} is not UTF-8. Rename it in ${dir}.`);
  if (nested.length) {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(
      `Nothing was changed: git cannot carry the nested repository ${nested.join(", ")}. Move it out of ${dir} first.`
    );
  }
  const theirs = await _chunkFA7NQPLVcjs.currentTree.call(void 0, dir);
  return _chunkFA7NQPLVcjs.withIndexCopy.call(void 0, root, async (index) => {
    const ours = await _chunkFA7NQPLVcjs.writeTree.call(void 0, root, index);
    const merge = await mergeTrees(root, base, ours, theirs);
    if ("conflicts" in merge) return { applied: [], conflicts: merge.conflicts };
    const added = await _chunkNLEYFR7Ucjs.pathsBetween.call(void 0, root, ours, merge.tree, "--diff-filter=A");
    const deleted = new Set(await _chunkNLEYFR7Ucjs.pathsBetween.call(void 0, root, ours, merge.tree, "--diff-filter=D"));
    const conflicts = added.filter((file) => filesInTheWay(root, file).some((other) => !deleted.has(other)));
    if (conflicts.length) return { applied: [], conflicts };
    await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["update-index", "-q", "--refresh"], { index });
    await _chunkNLEYFR7Ucjs.git.call(void 0, root, ["read-tree", "-m", "-u", ours, merge.tree], { index });
    return { applied: await _chunkNLEYFR7Ucjs.pathsBetween.call(void 0, root, ours, merge.tree), conflicts };
  });
}
function filesInTheWay(root, file) {
  let walked = "";
  for (const name of file.split("/")) {
    walked = _path2.default.posix.join(walked, name);
    const stats = _fs.lstatSync.call(void 0, _path2.default.join(root, walked), { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) return [walked];
  }
  return _fs.readdirSync.call(void 0, _path2.default.join(root, file)).flatMap((name) => filesInTheWay(root, `${file}/${name}`));
}

// src/commands/apply.ts
var apply = async ({ flags, text }, caller) => {
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, caller.cwd));
  const job = text ? await _chunkYNRGMPFPcjs.findJob.call(void 0, store, text) : _chunkOGOT2FR4cjs.onlyJob.call(void 0, await unapplied(store, caller), "with a worktree to apply", caller);
  const { id, worktree } = job;
  if (!worktree) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${id} did not run with --worktree, so it has nothing to apply.`);
  if (!_chunk6P2M7DKKcjs.holdsWork.call(void 0, job)) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`The worktree of ${id} has been applied or discarded already.`);
  if (await _chunk36ARZCWUcjs.isInUse.call(void 0, store, worktree))
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`A job still runs in the worktree of ${id}. Wait for it or cancel it.`);
  if (flags.discard) {
    await _chunk36ARZCWUcjs.discardWorktree.call(void 0, store.root, worktree);
    return { json: { id, discarded: true }, text: () => `Discarded the worktree of ${id}.` };
  }
  const { applied, conflicts } = await applyWorktree(store.root, worktree);
  const json = { id, applied, conflicts };
  if (conflicts.length) {
    const list = _chunkJQ2D6CN3cjs.listing.call(void 0, `Nothing was changed: ${id} conflicts with your files.`, conflicts);
    const next = `Settle them here or in ${worktree} and apply again, or use --discard.`;
    return { json, text: () => _chunkJQ2D6CN3cjs.paragraphs.call(void 0, list, next), exitCode: _chunkVPKXKKHGcjs.EXIT.failed };
  }
  const folder = _chunkXGBQWDTVcjs.asideFolder.call(void 0, store, id);
  const ignored = await _chunk36ARZCWUcjs.setIgnoredAside.call(void 0, worktree, folder);
  await _chunk36ARZCWUcjs.removeWorktree.call(void 0, store.root, worktree);
  return {
    json: { ...json, ...ignored.length > 0 && { ignored, ignoredIn: folder } },
    text: () => _chunkJQ2D6CN3cjs.paragraphs.call(void 0, 
      _chunkJQ2D6CN3cjs.listing.call(void 0, `Applied ${id}:`, applied) || `${id} had no changes to apply. Its worktree is removed.`,
      _chunkJQ2D6CN3cjs.listing.call(void 0, `Not applied, because git ignores them, and kept in ${folder}:`, ignored, 10)
    )
  };
};
async function unapplied(store, { claudeSession }) {
  const holders = (await _chunkYNRGMPFPcjs.loadJobs.call(void 0, store, _chunkXGBQWDTVcjs.listEntries.call(void 0, store, claudeSession))).jobs.filter(_chunk6P2M7DKKcjs.holdsWork);
  return holders.filter((job) => job === holders.find(({ worktree }) => worktree === job.worktree));
}


exports.apply = apply;
