"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkNBFYGHWXcjs = require('./chunk-NBFYGHWX.cjs');


var _chunkCFUH2WTCcjs = require('./chunk-CFUH2WTC.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/launch.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
var _readline = require('readline');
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
    const lines = _readline.createInterface.call(void 0, { input: channel });
    channel.on("close", resolve);
    lines.on("error", () => resolve());
    lines.on("line", (line) => {
      const message = parse(line);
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
  const command = [process.execPath, _chunkCFUH2WTCcjs.entryPath.call(void 0, "worker")];
  const [file, ...args] = process.platform === "win32" ? command : ["/bin/sh", "-c", '"$0" "$1" &', ...command];
  const child = _child_process.spawn.call(void 0, file, args, {
    cwd,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "pipe"]
  });
  child.unref();
  return child.stdio[_chunkNBFYGHWXcjs.CHANNEL_FD];
}
function parse(line) {
  try {
    return JSON.parse(line);
  } catch (e) {
    return void 0;
  }
}
async function afterWorkerDeath(root, job) {
  const [{ awaitJob }, { claimResult, openStore, recordFile }] = await Promise.all([
    Promise.resolve().then(() => _interopRequireWildcard(require("./load-JVMBMV4P.cjs"))),
    Promise.resolve().then(() => _interopRequireWildcard(require("./store-VGJG2JX5.cjs")))
  ]);
  const store = openStore(root);
  claimResult(recordFile(store, job));
  return awaitJob(store, job, []);
}



exports.launch = launch;
