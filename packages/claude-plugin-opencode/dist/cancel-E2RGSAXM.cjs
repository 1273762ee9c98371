"use strict";Object.defineProperty(exports, "__esModule", {value: true});


var _chunkOGOT2FR4cjs = require('./chunk-OGOT2FR4.cjs');


var _chunk6P2M7DKKcjs = require('./chunk-6P2M7DKK.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');
require('./chunk-JQ2D6CN3.cjs');




var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/cancel.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var WAIT_MS = 3e4;
var cancel = async ({ text: id }, caller) => {
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, caller.cwd));
  const target = id ? await _chunkYNRGMPFPcjs.findJob.call(void 0, store, id) : _chunkOGOT2FR4cjs.onlyJob.call(void 0, await _chunkYNRGMPFPcjs.runningJobs.call(void 0, store, caller.claudeSession), "running", caller);
  if (target.status !== "running")
    return { json: target, text: () => `${target.id} has ended already: ${target.status}.` };
  const job = await _chunkYNRGMPFPcjs.awaitJob.call(void 0, store, target, _chunkOGOT2FR4cjs.isOwner.call(void 0, target, caller) ? ["collect", "cancel"] : ["cancel"], WAIT_MS);
  if (job.status === "running") {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(
      `${job.id} was told to end, but its worker (pid ${job.pid}) has not within ${WAIT_MS / 1e3} seconds.`
    );
  }
  return { json: job, text: () => _chunk6P2M7DKKcjs.renderJob.call(void 0, job, caller.prefix) };
};


exports.cancel = cancel;
