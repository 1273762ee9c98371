"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkPHC2AXG2cjs = require('./chunk-PHC2AXG2.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/warm/spawn-keeper.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
function spawnKeeper(order) {
  const keeper = _child_process.spawn.call(void 0, process.execPath, ["--max-semi-space-size=1", _chunkPHC2AXG2cjs.entryPath.call(void 0, "keeper")], {
    cwd: order.site.folder,
    env: order.site.launch.env,
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "pipe", "ignore"]
  });
  keeper.stdin.on("error", () => {
  }).end(JSON.stringify(order));
  return new Promise((resolve) => {
    keeper.stdout.once("data", resolve);
    keeper.once("error", resolve).once("exit", resolve);
  }).then(() => {
    keeper.stdout.destroy();
    keeper.unref();
  });
}


exports.spawnKeeper = spawnKeeper;
