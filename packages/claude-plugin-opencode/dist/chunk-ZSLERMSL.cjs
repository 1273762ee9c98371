"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/thread.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
async function threadToResume({ request, store }) {
  const { resume, "resume-job": id } = request.flags;
  if (!resume && !id) return void 0;
  const family = request.kind === "rescue" ? "task" : "review";
  const thread = id ? await _chunkYNRGMPFPcjs.findJob.call(void 0, store, id) : await newestThread(store, family);
  if (!thread) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`This repository has no ${family} to resume. Leave out --resume to start one.`);
  const busy = (await _chunkYNRGMPFPcjs.runningJobs.call(void 0, store)).find(
    (job) => job.id === thread.id || job.sessionId && job.sessionId === thread.sessionId
  );
  if (busy) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${busy.id} is still running in that thread. Wait for it or cancel it, then resume.`);
  if (!thread.sessionId) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${thread.id} ended before it had an opencode session to resume.`);
  return thread;
}
async function newestThread(store, family) {
  for (const entry of _chunkXGBQWDTVcjs.listEntries.call(void 0, store).filter(({ id }) => id.startsWith(family))) {
    const [job] = (await _chunkYNRGMPFPcjs.loadJobs.call(void 0, store, [entry])).jobs;
    if (_optionalChain([job, 'optionalAccess', _ => _.sessionId]) || _optionalChain([job, 'optionalAccess', _2 => _2.status]) === "running") return job;
  }
  return void 0;
}
function chooseModels(flags, settings, thread) {
  const fallback = thread ? { model: _optionalChain([thread, 'access', _3 => _3.model, 'optionalAccess', _4 => _4.split, 'call', _5 => _5(", "), 'access', _6 => _6[0]]), variant: thread.variant } : settings;
  const specs = flags.model ? [...new Set(flags.model)] : [fallback.model];
  return specs.map((spec) => {
    const [model, variant] = _nullishCoalesce(_optionalChain([spec, 'optionalAccess', _7 => _7.split, 'call', _8 => _8("#")]), () => ( []));
    const inherited = spec === fallback.model ? fallback.variant : void 0;
    return { model, variant: _nullishCoalesce(_nullishCoalesce(flags.variant, () => ( variant)), () => ( inherited)), agent: _nullishCoalesce(flags.agent, () => ( _optionalChain([thread, 'optionalAccess', _9 => _9.agent]))) };
  });
}




exports.threadToResume = threadToResume; exports.chooseModels = chooseModels;
