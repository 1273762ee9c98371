#!/usr/bin/env node
"use strict"; function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } }


var _chunkPXN54SGNcjs = require('./chunk-PXN54SGN.cjs');
require('./chunk-3DAUMDN2.cjs');


var _chunkDQPFPUD6cjs = require('./chunk-DQPFPUD6.cjs');
require('./chunk-VPKXKKHG.cjs');
require('./chunk-6P2M7DKK.cjs');
require('./chunk-JQ2D6CN3.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/cli.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/commands/print.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
function print(text) {
  const bytes = Buffer.from(`${text}
`);
  let written = 0;
  try {
    while (process.platform !== "win32" && written < bytes.length) written += _fs.writeSync.call(void 0, 1, bytes, written);
  } catch (e) {
  }
  if (written < bytes.length) process.stdout.on("error", () => {
  }).write(bytes.subarray(written));
}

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
void _chunkPXN54SGNcjs.dispatch.call(void 0, name, _chunkPXN54SGNcjs.wordsOfArgv.call(void 0, argv), terminalCaller()).then(({ output, error, exitCode }) => {
  if (output) print(output);
  if (error) console.error(error);
  process.exitCode = exitCode;
});
