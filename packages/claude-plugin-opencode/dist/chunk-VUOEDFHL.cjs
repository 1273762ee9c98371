"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkNBFYGHWXcjs = require('./chunk-NBFYGHWX.cjs');


var _chunkPHC2AXG2cjs = require('./chunk-PHC2AXG2.cjs');



var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/launch.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
async function launch(request, { waitMs, signal, onChange }) {
  const deadline = waitMs === void 0 ? void 0 : Date.now() + waitMs;
  const channel = spawnWorker(request.root);
  channel.write(`${JSON.stringify(request)}
`);
  _optionalChain([signal, 'optionalAccess', _ => _.addEventListener, 'call', _2 => _2("abort", () => channel.write("cancel\n"))]);
  let job;
  let timer;
  let gaveUp = false;
  await new Promise((resolve, reject) => {
    channel.on("error", () => {
    }).on("close", resolve);
    _chunk2UW352X4cjs.readLines.call(void 0, channel, (line) => {
      const message = _chunk2UW352X4cjs.parseJson.call(void 0, line);
      if (!message) return;
      if ("refusal" in message) return reject(new (0, _chunkOJ7FJQNGcjs.UserError)(message.refusal));
      job = message.job;
      _optionalChain([onChange, 'optionalCall', _3 => _3(job)]);
      if (job.status !== "running" || request.flags.background) return resolve();
      if (deadline === void 0) return;
      timer ??= setTimeout(() => {
        gaveUp = true;
        channel.end();
      }, deadline - Date.now());
    });
  }).finally(() => {
    clearTimeout(timer);
    channel.destroy();
  });
  if (!job) throw new (0, _chunkOJ7FJQNGcjs.UserError)("The job's worker process ended before the job started. Try again.");
  if (job.status !== "running" || request.flags.background || gaveUp) return job;
  return afterWorkerDeath(request.root, job);
}
function spawnWorker(cwd) {
  const command = [process.execPath, _chunkPHC2AXG2cjs.entryPath.call(void 0, "worker")];
  const [file, ...args] = process.platform === "win32" ? command : ["/bin/sh", "-c", '"$0" "$1" &', ...command];
  const child = _child_process.spawn.call(void 0, file, args, {
    cwd,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "pipe"]
  });
  child.on("error", () => {
  }).unref();
  return child.stdio[_chunkNBFYGHWXcjs.CHANNEL_FD];
}
async function afterWorkerDeath(root, job) {
  const [{ awaitJob }, { claimResult, openStore, recordFile }] = await Promise.all([
    Promise.resolve().then(() => _interopRequireWildcard(require("./load-4NGJAOIR.cjs"))),
    Promise.resolve().then(() => _interopRequireWildcard(require("./store-74Y4ZJYC.cjs")))
  ]);
  const store = openStore(root);
  claimResult(recordFile(store, job));
  return awaitJob(store, job, []);
}



exports.launch = launch;
