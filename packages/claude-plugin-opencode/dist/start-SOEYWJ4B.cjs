"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkVUOEDFHLcjs = require('./chunk-VUOEDFHL.cjs');



var _chunkVPKXKKHGcjs = require('./chunk-VPKXKKHG.cjs');
require('./chunk-6P2M7DKK.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');
require('./chunk-NBFYGHWX.cjs');
require('./chunk-PHC2AXG2.cjs');
require('./chunk-JQ2D6CN3.cjs');
require('./chunk-2UW352X4.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/start.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function start(kind) {
  return async (args, caller) => {
    const { flags } = args;
    const { cwd, prefix, claudeSession, claudePrompt } = caller;
    const root = _chunk2KOAV34Ycjs.requireRoot.call(void 0, cwd);
    const given = args.text || kind === "rescue" && await _optionalChain([caller, 'access', _ => _.readInput, 'optionalCall', _2 => _2()]) || "";
    const text = given.trim() ? given : "";
    if (kind === "rescue" && !text && !flags.resume && !flags["resume-job"]) {
      throw new (0, _chunkOJ7FJQNGcjs.UserError)(`rescue needs a task, as in: ${prefix}rescue find out why the tests fail`);
    }
    const interruption = new AbortController();
    process.once(caller.cancelSignal, () => interruption.abort());
    const job = await _chunkVUOEDFHLcjs.launch.call(void 0, 
      { kind, root, cwd, env: process.env, flags, text, claudeSession, claudePrompt },
      {
        waitMs: _chunkVPKXKKHGcjs.waitLimit.call(void 0, args, caller),
        signal: interruption.signal,
        onChange: flags.background ? void 0 : caller.onProgress
      }
    );
    if (!flags.background) return _chunkVPKXKKHGcjs.jobOutcome.call(void 0, job, args, caller);
    const next = `Follow it with \`${prefix}status\`, and fetch it with \`${prefix}result ${job.id}\`.`;
    return { json: job, text: () => `Started ${job.id} in the background: ${job.title}
${next}` };
  };
}


exports.start = start;
