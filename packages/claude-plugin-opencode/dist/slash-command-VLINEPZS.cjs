"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } }


var _chunk3TEDFHSAcjs = require('./chunk-3TEDFHSA.cjs');



var _chunkYTYDOHVBcjs = require('./chunk-YTYDOHVB.cjs');
require('./chunk-A5HNW5OR.cjs');
require('./chunk-DQPFPUD6.cjs');
require('./chunk-3OJYVUCM.cjs');
require('./chunk-HSLNBSLP.cjs');
require('./chunk-EQ57S2TS.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/claude/slash-command.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
async function runSlashCommand(input) {
  const { output, error } = await _chunkYTYDOHVBcjs.dispatch.call(void 0, _chunk3TEDFHSAcjs.commandOf.call(void 0, input), _chunkYTYDOHVBcjs.wordsOfText.call(void 0, _nullishCoalesce(input.command_args, () => ( ""))), {
    cwd: input.cwd,
    prefix: "/opencode:",
    claudeSession: input.session_id,
    claudePrompt: input.prompt_id,
    transcriptPath: input.transcript_path,
    maxWaitMs: _chunk3TEDFHSAcjs.MAX_HOOK_WAIT_MS,
    // Esc. Claude Code sends the same at its time limit, but we have stopped waiting by then.
    cancelSignal: "SIGTERM"
  });
  return { continue: false, stopReason: `opencode ${_chunk3TEDFHSAcjs.commandOf.call(void 0, input)}

${output || error}` };
}


exports.runSlashCommand = runSlashCommand;
