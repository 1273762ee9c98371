"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');


var _chunkJDO2O62Zcjs = require('./chunk-JDO2O62Z.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/progress.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function totalUsage(turns) {
  const total = _chunkXGBQWDTVcjs.noUsage.call(void 0, );
  for (const { tokens, cost } of turns) {
    for (const [key, amount] of Object.entries({ ...tokens, cost })) total[key] += amount;
  }
  return total;
}
function describeStep(progress) {
  const { retry, toolCalls, steps } = progress;
  if (retry) return `retry ${retry.attempt}: ${_chunkJQ2D6CN3cjs.oneLine.call(void 0, retry.message)}`;
  const call = toolCalls.findLast(({ status }) => status === "running");
  if (!call) return `step ${_chunkJDO2O62Zcjs.isAnswered.call(void 0, progress) ? steps : steps + 1}: waiting for the model`;
  const { command, filePath, path, pattern, description } = call.input;
  return _chunkJQ2D6CN3cjs.oneLine.call(void 0, `step ${steps + 1}: ${call.tool} ${_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(_nullishCoalesce(command, () => ( filePath)), () => ( pattern)), () => ( path)), () => ( description)), () => ( ""))}`);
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




exports.describeStep = describeStep; exports.progressFields = progressFields;
