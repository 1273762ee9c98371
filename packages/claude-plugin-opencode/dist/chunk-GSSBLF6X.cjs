"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkQN6FW2SKcjs = require('./chunk-QN6FW2SK.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/progress.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var TITLE_LENGTH = 72;
function oneLine(text) {
  const line = text.trim().slice(0, 4 * TITLE_LENGTH).replace(/\s+/g, " ");
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH - 1)}\u2026` : line;
}
function totalUsage(turns) {
  const total = _chunkQN6FW2SKcjs.noUsage.call(void 0, );
  for (const { tokens, cost } of turns) {
    for (const [key, amount] of Object.entries({ ...tokens, cost })) total[key] += amount;
  }
  return total;
}
function describeStep({ retry, toolCalls, steps }) {
  if (retry) return `retry ${retry.attempt}: ${oneLine(retry.message)}`;
  const call = toolCalls.findLast(({ status }) => status === "running");
  if (!call) return `step ${steps + 1}: waiting for the model`;
  const { command, filePath, path, pattern, description } = call.input;
  return oneLine(`step ${steps + 1}: ${call.tool} ${_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(command, () => ( filePath)), () => ( pattern)), () => ( path)), () => ( description)), () => ( ""))}`);
}
function progressFields(turns) {
  const refused = turns.flatMap((turn) => turn.refused);
  const sessionId = _optionalChain([turns, 'access', _ => _.find, 'call', _2 => _2((turn) => turn.sessionId), 'optionalAccess', _3 => _3.sessionId]);
  const model = [...new Set(turns.flatMap((turn) => _nullishCoalesce(turn.model, () => ( []))))].join(", ");
  return {
    output: turns.flatMap((turn) => turn.text || []).join("\n\n"),
    usage: totalUsage(turns),
    ...sessionId && { sessionId },
    ...model && { model },
    ...refused.length > 0 && { refused }
  };
}





exports.oneLine = oneLine; exports.describeStep = describeStep; exports.progressFields = progressFields;
