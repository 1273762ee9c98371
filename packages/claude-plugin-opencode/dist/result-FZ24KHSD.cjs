"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunkJTE7RBMZcjs = require('./chunk-JTE7RBMZ.cjs');



var _chunk3OJYVUCMcjs = require('./chunk-3OJYVUCM.cjs');
require('./chunk-HSLNBSLP.cjs');
require('./chunk-EQ57S2TS.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');




var _chunk4EDA2JFNcjs = require('./chunk-4EDA2JFN.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');



var _chunkQN6FW2SKcjs = require('./chunk-QN6FW2SK.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/result.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var result = async (args, caller) => {
  const store = _chunkQN6FW2SKcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, caller.cwd));
  let job = await (args.text ? _chunk4EDA2JFNcjs.findJob.call(void 0, store, args.text) : expectedJob(store, caller));
  if (args.flags.wait || args.flags["wait-ms"]) {
    _optionalChain([caller, 'access', _ => _.onProgress, 'optionalCall', _2 => _2(job)]);
    job = await _chunk4EDA2JFNcjs.awaitJob.call(void 0, store, job, _chunkJTE7RBMZcjs.isOwner.call(void 0, job, caller) ? ["collect"] : [], _chunk3OJYVUCMcjs.waitLimit.call(void 0, args, caller));
  }
  _chunkJTE7RBMZcjs.noteShown.call(void 0, store, job, caller);
  return _chunk3OJYVUCMcjs.jobOutcome.call(void 0, job, args, caller);
};
async function expectedJob(store, caller) {
  const entries = _chunkQN6FW2SKcjs.listEntries.call(void 0, store, caller.claudeSession);
  const { jobs } = await _chunk4EDA2JFNcjs.loadJobs.call(void 0, 
    store,
    entries.filter(({ open }) => open)
  );
  return !jobs.length && entries[0] ? _chunk4EDA2JFNcjs.findJob.call(void 0, store, entries[0].id) : _chunkJTE7RBMZcjs.onlyJob.call(void 0, jobs, "to show", caller);
}


exports.result = result;
