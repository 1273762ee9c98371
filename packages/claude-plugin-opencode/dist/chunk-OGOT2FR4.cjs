"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunk6P2M7DKKcjs = require('./chunk-6P2M7DKK.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');



var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/pick-job.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function onlyJob(candidates, what, { claudeSession, prefix }) {
  const [job, ...others] = candidates;
  if (!job && !claudeSession) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`This repository has no job ${what}.`);
  if (!job) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`This Claude session has no job ${what}. \`${prefix}status --all\` lists the others.`);
  if (others.length)
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(
      `Several jobs could be meant. Give one's id:
${_chunkJQ2D6CN3cjs.firstOf.call(void 0, candidates.map(_chunk6P2M7DKKcjs.renderRow), 20).join("\n")}`
    );
  return job;
}
var isOwner = (job, { claudeSession }) => !job.claudeSession || job.claudeSession === claudeSession;
function noteShown(store, job, caller) {
  if (job.status !== "running" && isOwner(job, caller)) _chunkXGBQWDTVcjs.claimResult.call(void 0, _chunkXGBQWDTVcjs.recordFile.call(void 0, store, job));
}





exports.onlyJob = onlyJob; exports.isOwner = isOwner; exports.noteShown = noteShown;
