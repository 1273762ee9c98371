"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } }


var _chunk3TEDFHSAcjs = require('./chunk-3TEDFHSA.cjs');



var _chunkPXN54SGNcjs = require('./chunk-PXN54SGN.cjs');
require('./chunk-3DAUMDN2.cjs');


var _chunkDQPFPUD6cjs = require('./chunk-DQPFPUD6.cjs');
require('./chunk-VPKXKKHG.cjs');
require('./chunk-6P2M7DKK.cjs');



var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/claude/slash-command.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var OLDEST_CLAUDE = "2.1.196";
var MAX_ANSWER_LENGTH = 5e4;
async function runSlashCommand(input) {
  if (!input.prompt_id) {
    return { systemMessage: `The opencode plugin needs Claude Code ${OLDEST_CLAUDE} or later. Run \`claude update\`.` };
  }
  const { output, error } = await _chunkPXN54SGNcjs.dispatch.call(void 0, _chunk3TEDFHSAcjs.commandOf.call(void 0, input), _chunkPXN54SGNcjs.wordsOfText.call(void 0, _nullishCoalesce(input.command_args, () => ( ""))), {
    cwd: input.cwd,
    prefix: "/opencode:",
    claudeSession: input.session_id,
    claudePrompt: input.prompt_id,
    transcriptPath: input.transcript_path,
    maxWaitMs: _chunk3TEDFHSAcjs.MAX_HOOK_WAIT_MS,
    // Esc. Claude Code sends the same at its time limit, but we have stopped waiting by then.
    cancelSignal: "SIGTERM"
  });
  const typed = _chunkDQPFPUD6cjs.printable.call(void 0, _chunkJQ2D6CN3cjs.oneLine.call(void 0, `/${input.command_name} ${_nullishCoalesce(input.command_args, () => ( ""))}`));
  const shown = _chunkJQ2D6CN3cjs.abridge.call(void 0, 
    output || error || "",
    MAX_ANSWER_LENGTH,
    "run `opencode-companion result ID` in Claude's shell"
  );
  return { continue: false, stopReason: `the plugin answered ${typed}

${shown}` };
}


exports.runSlashCommand = runSlashCommand;
