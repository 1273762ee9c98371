#!/usr/bin/env node
"use strict"; function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } }


var _chunkYTYDOHVBcjs = require('./chunk-YTYDOHVB.cjs');
require('./chunk-A5HNW5OR.cjs');


var _chunkDQPFPUD6cjs = require('./chunk-DQPFPUD6.cjs');
require('./chunk-3OJYVUCM.cjs');
require('./chunk-HSLNBSLP.cjs');
require('./chunk-EQ57S2TS.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/cli.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/commands/terminal-caller.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function terminalCaller() {
  const warn = (message) => console.error(_chunkDQPFPUD6cjs.printable.call(void 0, message));
  let shown = "";
  return {
    cwd: process.cwd(),
    prefix: "opencode-companion ",
    claudeSession: process.env.CLAUDE_CODE_SESSION_ID || void 0,
    warn,
    onProgress({ id, status, step = "started" }) {
      if (status !== "running" || step === shown) return;
      shown = step;
      warn(`${id}: ${step}`);
    },
    cancelSignal: "SIGINT",
    readInput: async () => process.stdin.isTTY ? "" : (await Promise.resolve().then(() => _interopRequireWildcard(require("stream/consumers")))).text(process.stdin)
  };
}

// src/cli.ts
var [name = "--help", ...argv] = process.argv.slice(2);
void _chunkYTYDOHVBcjs.dispatch.call(void 0, name, _chunkYTYDOHVBcjs.wordsOfArgv.call(void 0, argv), terminalCaller()).then(({ output, error, exitCode }) => {
  if (output) console.log(output);
  if (error) console.error(error);
  process.exitCode = exitCode;
});
