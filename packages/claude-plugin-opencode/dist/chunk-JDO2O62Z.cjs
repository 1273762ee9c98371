"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/fold.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function createFold() {
  const tokens = { input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0 };
  const progress = { text: "", finalText: "", toolCalls: [], steps: 0, tokens, cost: 0, refused: [] };
  const callsOfStep = /* @__PURE__ */ new Map();
  const refusals = /* @__PURE__ */ new Set();
  let spokeInStep = false;
  let retried = false;
  function spend(usage) {
    for (const kind of Object.keys(tokens)) tokens[kind] += usage.tokens[kind];
    progress.cost += usage.cost;
  }
  function add(event) {
    switch (event.type) {
      case "session":
        progress.sessionId ??= event.sessionId;
        break;
      case "model":
        progress.model ??= event.model;
        break;
      case "step-start":
        progress.model ??= event.model;
        progress.finishReason = void 0;
        callsOfStep.clear();
        spokeInStep = false;
        break;
      case "text":
        progress.retry = void 0;
        progress.text = joined(progress.text, event.text);
        progress.finalText = joined(spokeInStep ? progress.finalText : "", event.text);
        spokeInStep = true;
        break;
      case "tool": {
        progress.retry = void 0;
        const call = _nullishCoalesce(callsOfStep.get(event.call.id), () => ( { ...event.call }));
        if (!callsOfStep.has(call.id)) progress.toolCalls.push(call);
        callsOfStep.set(call.id, Object.assign(call, event.call));
        break;
      }
      case "step-finish":
        progress.steps++;
        progress.retry = void 0;
        progress.finishReason = event.reason === "stop" && callsOfStep.size ? "tool-calls" : event.reason;
        if (event.reason === "stop" && (retried || _optionalChain([progress, 'access', _ => _.error, 'optionalAccess', _2 => _2.kind]) === "overflow")) progress.error = void 0;
        spend(event);
        break;
      case "usage":
        progress.retry = void 0;
        spend(event);
        break;
      case "retry":
        progress.retry = event.retry;
        retried = true;
        break;
      case "refused": {
        const key = JSON.stringify(event.refusal);
        if (!refusals.has(key)) progress.refused.push(event.refusal);
        refusals.add(key);
        break;
      }
      case "error":
        progress.error ??= event.error;
    }
  }
  return { progress, add };
}
function isAnswered({ finishReason }) {
  return finishReason !== void 0 && finishReason !== "tool-calls";
}
function resultOf(progress, ending) {
  const error = _nullishCoalesce(progress.error, () => ( shortfall(progress, ending)));
  if (!error) return { ...progress, status: "completed" };
  const status = error.kind === "cancelled" || error.kind === "stalled" ? error.kind : "failed";
  return { ...progress, retry: void 0, status, error };
}
function shortfall(progress, ending) {
  if (!isAnswered(progress)) return { kind: "host", message: ending };
  if (!["length", "content-filter", "error"].includes(_nullishCoalesce(progress.finishReason, () => ( "")))) return void 0;
  return { kind: "provider", message: `The provider cut the answer short (reason: ${progress.finishReason}).` };
}
var joined = (before, block) => before ? `${before}

${block}` : block;





exports.createFold = createFold; exports.isAnswered = isAnswered; exports.resultOf = resultOf;
