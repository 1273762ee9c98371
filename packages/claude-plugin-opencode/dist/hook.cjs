"use strict"; function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } }

var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');


var _chunkYWFFGLQOcjs = require('./chunk-YWFFGLQO.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/hook.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
async function main(input, mode) {
  const root = _chunk2KOAV34Ycjs.findRoot.call(void 0, input.cwd);
  const store = root === void 0 ? void 0 : _chunkXGBQWDTVcjs.openStore.call(void 0, root);
  if (mode === "notify") {
    const notice = store && await (await Promise.resolve().then(() => _interopRequireWildcard(require("./notify-PV6SG7IT.cjs")))).awaitNotice(store, input);
    if (!notice) return;
    console.error(notice);
    process.exitCode = 2;
  } else if (input.hook_event_name === "UserPromptExpansion") {
    console.log(JSON.stringify(await (await Promise.resolve().then(() => _interopRequireWildcard(require("./slash-command-2FJIY7QB.cjs")))).runSlashCommand(input)));
  } else if (store && _chunkYWFFGLQOcjs.isGateOn.call(void 0, store)) {
    console.log(JSON.stringify(await (await Promise.resolve().then(() => _interopRequireWildcard(require("./gate-SWRXEHS2.cjs")))).runGate(store, input)));
  }
}
void main(JSON.parse(_fs.readFileSync.call(void 0, 0, "utf8")), process.argv[2]);
