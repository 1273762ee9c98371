"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }


var _chunk6P2M7DKKcjs = require('./chunk-6P2M7DKK.cjs');


var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');



var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');



var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');




var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/status.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var RECENT = 15;
var status = async ({ flags, text: id }, { cwd, claudeSession, prefix, warn }) => {
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, cwd));
  if (id) {
    const job = await _chunkYNRGMPFPcjs.findJob.call(void 0, store, id);
    return { json: [job], text: () => _chunk6P2M7DKKcjs.renderJob.call(void 0, job, prefix) };
  }
  const session = flags.all ? void 0 : claudeSession;
  const entries = _chunkXGBQWDTVcjs.listEntries.call(void 0, store, session);
  const listed = flags.json ? entries : entries.filter(({ open }, index) => open || index < RECENT);
  const { jobs, damaged } = await _chunkYNRGMPFPcjs.loadJobs.call(void 0, store, listed);
  const damage = damaged.map(_chunkXGBQWDTVcjs.describeDamage).join("\n");
  if (flags.json && damage) _optionalChain([warn, 'optionalCall', _ => _(damage)]);
  const none = session ? `This Claude session has no jobs. \`${prefix}status --all\` lists the repository's.` : "This repository has no jobs.";
  const older = entries.length - listed.length;
  return {
    json: jobs,
    text: () => _chunkJQ2D6CN3cjs.paragraphs.call(void 0, 
      jobs.map(_chunk6P2M7DKKcjs.renderRow).join("\n"),
      older > 0 && `--json also lists ${_chunkJQ2D6CN3cjs.count.call(void 0, older, "older job")}.`,
      damage
    ) || none
  };
};


exports.status = status;
