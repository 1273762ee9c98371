"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunkOGOT2FR4cjs = require('./chunk-OGOT2FR4.cjs');



var _chunkVPKXKKHGcjs = require('./chunk-VPKXKKHG.cjs');
require('./chunk-6P2M7DKK.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');
require('./chunk-JQ2D6CN3.cjs');




var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');



var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/result.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var result = async (args, caller) => {
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, caller.cwd));
  let job = await (args.text ? _chunkYNRGMPFPcjs.findJob.call(void 0, store, args.text) : expectedJob(store, caller));
  if (args.flags.wait || args.flags["wait-ms"]) {
    _optionalChain([caller, 'access', _ => _.onProgress, 'optionalCall', _2 => _2(job)]);
    job = await _chunkYNRGMPFPcjs.awaitJob.call(void 0, store, job, _chunkOGOT2FR4cjs.isOwner.call(void 0, job, caller) ? ["collect"] : [], _chunkVPKXKKHGcjs.waitLimit.call(void 0, args, caller));
  }
  _chunkOGOT2FR4cjs.noteShown.call(void 0, store, job, caller);
  return _chunkVPKXKKHGcjs.jobOutcome.call(void 0, job, args, caller);
};
async function expectedJob(store, caller) {
  const entries = _chunkXGBQWDTVcjs.listEntries.call(void 0, store, caller.claudeSession);
  const { jobs } = await _chunkYNRGMPFPcjs.loadJobs.call(void 0, 
    store,
    entries.filter(({ open }) => open)
  );
  return !jobs.length && entries[0] ? _chunkYNRGMPFPcjs.findJob.call(void 0, store, entries[0].id) : _chunkOGOT2FR4cjs.onlyJob.call(void 0, jobs, "to show", caller);
}


exports.result = result;
