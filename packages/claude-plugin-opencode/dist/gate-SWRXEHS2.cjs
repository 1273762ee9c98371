"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunk3TEDFHSAcjs = require('./chunk-3TEDFHSA.cjs');




var _chunk4VNPJY7Gcjs = require('./chunk-4VNPJY7G.cjs');
require('./chunk-NRWVXJUY.cjs');


var _chunkVUOEDFHLcjs = require('./chunk-VUOEDFHL.cjs');
require('./chunk-FA7NQPLV.cjs');


var _chunkDQPFPUD6cjs = require('./chunk-DQPFPUD6.cjs');


var _chunkW3Z2P5Y4cjs = require('./chunk-W3Z2P5Y4.cjs');


var _chunkY2URYO7Fcjs = require('./chunk-Y2URYO7F.cjs');
require('./chunk-NBFYGHWX.cjs');
require('./chunk-PHC2AXG2.cjs');
require('./chunk-7L5YSEMC.cjs');
require('./chunk-NLEYFR7U.cjs');



var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-J4LTOP6T.cjs');
require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');
require('./chunk-2UW352X4.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');




var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/claude/gate.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var VERSION = 1;
var allow = (why) => ({ systemMessage: _chunkDQPFPUD6cjs.printable.call(void 0, `opencode review gate: ${why}`) });
function runGate(store, input) {
  return decide(store, input).catch((error) => allow(`the changes were NOT reviewed. ${_chunk5IFDD6YMcjs.messageOf.call(void 0, error)}`));
}
async function decide(store, input) {
  const { root } = store;
  const session = memo(store, `session-${_chunkXGBQWDTVcjs.sessionTag.call(void 0, input.session_id)}`);
  const rounds = input.stop_hook_active ? _nullishCoalesce(_optionalChain([session, 'access', _ => _.read, 'call', _2 => _2(), 'optionalAccess', _3 => _3.rounds]), () => ( 0)) : 0;
  if (!input.stop_hook_active && _optionalChain([session, 'access', _4 => _4.read, 'call', _5 => _5(), 'optionalAccess', _6 => _6.rounds])) await session.write({ rounds });
  const { changes } = await _chunk4VNPJY7Gcjs.collectDiff.call(void 0, root, await _chunk4VNPJY7Gcjs.resolveTarget.call(void 0, root, root, {}));
  if (!changes.length) return {};
  const diff = memo(store, `diff-${_chunkW3Z2P5Y4cjs.digest.call(void 0, [JSON.stringify(changes)])}`);
  const earlier = diff.read();
  if (_optionalChain([earlier, 'optionalAccess', _7 => _7.verdict]) === "FIX FIRST") {
    return allow(
      `the diff is unchanged since its FIX FIRST, so the findings stand. See /opencode:result ${earlier.id}`
    );
  }
  if (_optionalChain([earlier, 'optionalAccess', _8 => _8.overCap]))
    return allow(`the diff is unchanged, and too large to review. See /opencode:result ${earlier.id}`);
  if (earlier) return {};
  const { gateRounds } = (await _chunkY2URYO7Fcjs.readSettings.call(void 0, root)).values;
  if (rounds >= gateRounds) {
    return allow(
      `stopped after ${_chunkJQ2D6CN3cjs.count.call(void 0, gateRounds, "round")} of FIX FIRST. The newest changes are not reviewed; run /opencode:review.`
    );
  }
  const job = await _chunkVUOEDFHLcjs.launch.call(void 0, 
    { kind: "review", root, cwd: root, env: process.env, flags: {}, text: "", claudeSession: input.session_id },
    { signal: AbortSignal.timeout(_chunk3TEDFHSAcjs.MAX_HOOK_WAIT_MS) }
  );
  if (job.status !== "completed") {
    const overCap = _optionalChain([job, 'access', _9 => _9.coverage, 'optionalAccess', _10 => _10.leftOut, 'access', _11 => _11.some, 'call', _12 => _12(({ reason }) => reason === _chunk4VNPJY7Gcjs.OVER_CAP)]);
    if (overCap) await diff.write({ id: job.id, overCap });
    return allow(`the changes were NOT reviewed (${job.id} ${job.status}). ${_nullishCoalesce(job.error, () => ( ""))}`);
  }
  await diff.write({ id: job.id, verdict: job.verdict });
  if (job.verdict !== "FIX FIRST") return allow(job.output.split("\n")[0]);
  await session.write({ rounds: rounds + 1 });
  const request = `opencode reviewed the uncommitted changes (round ${rounds + 1} of ${gateRounds}). Fix each finding that is right, and say why the others are not.`;
  return { decision: "block", reason: _chunkDQPFPUD6cjs.printable.call(void 0, _chunkJQ2D6CN3cjs.paragraphs.call(void 0, request, job.output)) };
}
function memo(store, name) {
  const file = _chunkXGBQWDTVcjs.storePath.call(void 0, store, "gate", `${name}.json`);
  return {
    read() {
      try {
        const stored = JSON.parse(_fs.readFileSync.call(void 0, file, "utf8"));
        return stored.version === VERSION ? stored : void 0;
      } catch (e) {
        return void 0;
      }
    },
    write: (value) => _chunkXGBQWDTVcjs.writeState.call(void 0, file, JSON.stringify({ version: VERSION, ...value }))
  };
}


exports.runGate = runGate;
