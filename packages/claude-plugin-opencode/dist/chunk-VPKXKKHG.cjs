"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunk6P2M7DKKcjs = require('./chunk-6P2M7DKK.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/command.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var EXIT = { ok: 0, failed: 1, findings: 2, stillRunning: 3 };
function jobOutcome(job, { flags }, { prefix }) {
  const shown = { json: job, text: () => _chunk6P2M7DKKcjs.renderJob.call(void 0, job, prefix) };
  if (job.status === "running") return { ...shown, exitCode: EXIT.stillRunning };
  if (job.status !== "completed") return { ...shown, exitCode: EXIT.failed };
  return { ...shown, exitCode: flags["fail-on-findings"] && job.verdict === "FIX FIRST" ? EXIT.findings : EXIT.ok };
}
function waitLimit({ flags }, { maxWaitMs }) {
  const limits = [flags["wait-ms"], maxWaitMs].filter((limit) => limit !== void 0);
  return limits.length ? Math.min(...limits) : void 0;
}





exports.EXIT = EXIT; exports.jobOutcome = jobOutcome; exports.waitLimit = waitLimit;
