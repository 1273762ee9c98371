"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }




var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/render/job.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var holdsWork = ({ worktree }) => worktree !== void 0 && _fs.existsSync.call(void 0, worktree);
function renderFacts(job) {
  const { cost, ...tokens } = job.usage;
  const total = Object.values(tokens).reduce((sum, amount) => sum + amount, 0);
  const elapsed = _chunkJQ2D6CN3cjs.duration.call(void 0, (_nullishCoalesce(job.endedAt, () => ( Date.now()))) - job.startedAt);
  const facts = [
    `${job.id} ${job.status}`,
    elapsed,
    job.model,
    _chunkJQ2D6CN3cjs.count.call(void 0, total, "token"),
    `$${cost.toFixed(cost < 1 ? 4 : 2)}`
  ];
  return facts.filter(Boolean).join(" \xB7 ");
}
function renderJob(job, prefix) {
  const { id, status, changedFiles } = job;
  const running = status === "running";
  return _chunkJQ2D6CN3cjs.paragraphs.call(void 0, 
    job.output && (running ? `Output so far:
${job.output}` : job.output),
    status === "completed" && !job.output && "opencode ended without saying anything.",
    changedFiles && (_chunkJQ2D6CN3cjs.listing.call(void 0, `Changed files${job.worktree ? ", in the worktree" : ""}:`, changedFiles) || "No files changed."),
    renderRefusals(job, prefix),
    job.error && status !== "cancelled" && `${status === "completed" ? "Incomplete" : "Error"}: ${job.error}`,
    _optionalChain([job, 'access', _ => _.warnings, 'optionalAccess', _2 => _2.map, 'call', _3 => _3((warning) => `Warning: ${warning}`), 'access', _4 => _4.join, 'call', _5 => _5("\n")]),
    [
      renderFacts(job),
      running && `${job.title}${job.step ? ` (${job.step})` : ""}`,
      running && `The job goes on. Fetch it with \`${prefix}result ${id} --wait\`, or end it with \`${prefix}cancel ${id}\`.`,
      ...running ? [] : nextSteps(job, prefix)
    ].filter(Boolean).join("\n")
  );
}
function nextSteps(job, prefix) {
  const { id, kind, status, sessionId } = job;
  return [
    holdsWork(job) && `Worktree: ${job.worktree}
Bring its changes in with \`${prefix}apply ${id}\`, or add --discard.`,
    sessionId && kind === "rescue" && status !== "completed" && `Resume: ${prefix}rescue --resume-job ${id}`,
    sessionId && `Open in opencode: opencode --session ${sessionId}`
  ];
}
function renderRefusals({ id, refused = [] }, prefix) {
  const asks = [...new Set(refused.map(({ permission, targets }) => `${permission} ${targets.join(", ")}`))];
  const list = _chunkJQ2D6CN3cjs.listing.call(void 0, "Refused, because opencode would have asked you first:", asks);
  if (!list || !id.startsWith("task")) return list;
  return `${list}
To approve these and go on: ${prefix}rescue --resume-job ${id} --auto`;
}
function renderRow(job) {
  const state = [
    job.step,
    job.verdict,
    _optionalChain([job, 'access', _6 => _6.error, 'optionalAccess', _7 => _7.split, 'call', _8 => _8("\n"), 'access', _9 => _9[0]]),
    job.status !== "running" && holdsWork(job) && "worktree not applied"
  ];
  return `${renderFacts(job)}
  ${[job.title, ...state].filter(Boolean).join(" \xB7 ")}`;
}





exports.holdsWork = holdsWork; exports.renderJob = renderJob; exports.renderRow = renderRow;
