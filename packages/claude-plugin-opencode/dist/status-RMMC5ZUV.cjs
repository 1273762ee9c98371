"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }


var _chunkHSLNBSLPcjs = require('./chunk-HSLNBSLP.cjs');



var _chunkEQ57S2TScjs = require('./chunk-EQ57S2TS.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');



var _chunk4EDA2JFNcjs = require('./chunk-4EDA2JFN.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');




var _chunkQN6FW2SKcjs = require('./chunk-QN6FW2SK.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/status.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var RECENT = 15;
var status = async ({ flags, text: id }, { cwd, claudeSession, prefix, warn }) => {
  const store = _chunkQN6FW2SKcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, cwd));
  if (id) {
    const job = await _chunk4EDA2JFNcjs.findJob.call(void 0, store, id);
    return { json: [job], text: () => _chunkHSLNBSLPcjs.renderJob.call(void 0, job, prefix) };
  }
  const session = flags.all ? void 0 : claudeSession;
  const entries = _chunkQN6FW2SKcjs.listEntries.call(void 0, store, session);
  const listed = flags.json ? entries : entries.filter(({ open }, index) => open || index < RECENT);
  const { jobs, damaged } = await _chunk4EDA2JFNcjs.loadJobs.call(void 0, store, listed);
  const damage = damaged.map(_chunkQN6FW2SKcjs.describeDamage).join("\n");
  if (flags.json && damage) _optionalChain([warn, 'optionalCall', _ => _(damage)]);
  const none = session ? `This Claude session has no jobs. \`${prefix}status --all\` lists the repository's.` : "This repository has no jobs.";
  const older = entries.length - listed.length;
  return {
    json: jobs,
    text: () => _chunkEQ57S2TScjs.paragraphs.call(void 0, 
      jobs.map(_chunkHSLNBSLPcjs.renderRow).join("\n"),
      older > 0 && `--json also lists ${_chunkEQ57S2TScjs.count.call(void 0, older, "older job")}.`,
      damage
    ) || none
  };
};


exports.status = status;
