"use strict"; function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } async function _asyncNullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return await rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }


var _chunkXS2NUSCMcjs = require('./chunk-XS2NUSCM.cjs');



var _chunkZSLERMSLcjs = require('./chunk-ZSLERMSL.cjs');


var _chunkDC6M5332cjs = require('./chunk-DC6M5332.cjs');
require('./chunk-W3Z2P5Y4.cjs');


var _chunkY2URYO7Fcjs = require('./chunk-Y2URYO7F.cjs');


var _chunkNBFYGHWXcjs = require('./chunk-NBFYGHWX.cjs');
require('./chunk-PHC2AXG2.cjs');


var _chunk7L5YSEMCcjs = require('./chunk-7L5YSEMC.cjs');



var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-T2AOXFGY.cjs');
require('./chunk-HYRMJZFE.cjs');
require('./chunk-J4LTOP6T.cjs');
require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');



var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');
require('./chunk-WIOSCZO5.cjs');


var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');










var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/worker.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _net = require('net');

// src/jobs/control-socket.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _crypto = require('crypto');
var _events = require('events');
var _fs = require('fs');

var _os = require('os'); var _os2 = _interopRequireDefault(_os);
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var MAX_ADDRESS_BYTES = 100;
async function openControlSocket() {
  const controller = new AbortController();
  const collects = /* @__PURE__ */ new Map();
  let cancelledByCollector = false;
  const server = _net.createServer.call(void 0, (socket) => control.adopt(socket, false));
  const control = {
    address: newAddress(),
    signal: controller.signal,
    cancel: () => controller.abort(),
    adopt(socket, collecting) {
      collects.set(socket, collecting);
      const forget = () => void collects.delete(socket);
      socket.on("end", forget).on("close", forget).on("error", forget);
      _chunk2UW352X4cjs.readLines.call(void 0, socket, (order) => {
        if (order === "collect") collects.set(socket, true);
        if (order !== "cancel") return;
        cancelledByCollector ||= _nullishCoalesce(collects.get(socket), () => ( false));
        control.cancel();
      });
    },
    isCollected: () => cancelledByCollector || [...collects.values()].includes(true),
    close() {
      server.close();
      for (const socket of collects.keys()) socket.destroySoon();
    }
  };
  await _events.once.call(void 0, server.listen(control.address), "listening");
  if (process.platform !== "win32") _fs.chmodSync.call(void 0, control.address, 384);
  return control;
}
function newAddress() {
  const name = `opencode-job-${_crypto.randomBytes.call(void 0, 8).toString("hex")}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const address = _path2.default.join(_os2.default.tmpdir(), name);
  return Buffer.byteLength(address) <= MAX_ADDRESS_BYTES ? address : _path2.default.join("/tmp", name);
}

// src/jobs/prune.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


var KEEP_MS = 30 * 24 * 60 * 60 * 1e3;
async function prune(store) {
  const cutoff = Date.now() - KEEP_MS;
  const old = _chunkXGBQWDTVcjs.listEntries.call(void 0, store).filter(({ startedAt }) => startedAt < cutoff);
  for (const job of (await _chunkYNRGMPFPcjs.loadJobs.call(void 0, store, old)).jobs) {
    if (job.endedAt === void 0 || job.endedAt >= cutoff) continue;
    if (job.worktree && _fs.existsSync.call(void 0, job.worktree)) {
      const { hasChanges, isInUse, removeWorktree } = await Promise.resolve().then(() => _interopRequireWildcard(require("./worktree-TIXKD3SY.cjs")));
      if (await isInUse(store, job.worktree) || await hasChanges(job.worktree)) continue;
      await removeWorktree(store.root, job.worktree);
    }
    _chunkXGBQWDTVcjs.claimResult.call(void 0, _chunkXGBQWDTVcjs.recordFile.call(void 0, store, job));
    _fs.rmSync.call(void 0, _chunkXGBQWDTVcjs.recordFile.call(void 0, store, job), { force: true });
  }
  for (const folder of [_path2.default.join(store.dir, "gate"), _chunkXGBQWDTVcjs.asideFolder.call(void 0, store, "")].filter(_fs.existsSync)) {
    for (const file of _fs.readdirSync.call(void 0, folder).map((name) => _path2.default.join(folder, name))) {
      if (_fs.statSync.call(void 0, file).mtimeMs < cutoff) _fs.rmSync.call(void 0, file, { recursive: true, force: true });
    }
  }
}

// src/jobs/run-job.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/rescue/plan-rescue.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/rescue/changed-files.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );



var MAX_HASHED_BYTES = 2 ** 20;
async function takeSnapshot(dir) {
  const status = await _chunk7L5YSEMCcjs.readStatus.call(void 0, dir);
  const dirty = new Map(dirtyPaths(status).map((file) => [file, fingerprint(_path2.default.join(dir, file))]));
  return { dir, head: status.head, dirty };
}
async function changedSince({ dir, head, dirty }) {
  const now = await _chunk7L5YSEMCcjs.readStatus.call(void 0, dir);
  const moved = now.head && now.head !== head;
  const committed = moved ? await _chunkNLEYFR7Ucjs.pathsBetween.call(void 0, dir, await _asyncNullishCoalesce(head, async () => ( await _chunkNLEYFR7Ucjs.emptyTree.call(void 0, dir))), now.head) : [];
  const candidates = /* @__PURE__ */ new Set([...dirty.keys(), ...dirtyPaths(now), ...committed]);
  return [...candidates].filter((file) => !dirty.has(file) || dirty.get(file) !== fingerprint(_path2.default.join(dir, file))).sort();
}
var dirtyPaths = ({ modified, untracked, nested }) => [...modified, ...untracked, ...nested];
function fingerprint(file) {
  try {
    const stats = _fs.lstatSync.call(void 0, file);
    if (!stats.isFile() || stats.size > MAX_HASHED_BYTES) return `${stats.mode} ${stats.size} ${stats.mtimeMs}`;
    return `${stats.mode} ${_crypto.createHash.call(void 0, "sha1").update(_fs.readFileSync.call(void 0, file)).digest("hex")}`;
  } catch (e) {
    return "unreadable";
  }
}

// src/rescue/plan-rescue.ts
var CONTINUE_PROMPT = "Continue the task from where you stopped.";
async function planRescue(context) {
  const { request, store, settings, connect: connect2 } = context;
  const { flags } = request;
  const thread = await _chunkZSLERMSLcjs.threadToResume.call(void 0, context);
  const [choice = {}, ...others] = _chunkZSLERMSLcjs.chooseModels.call(void 0, flags, settings, thread);
  if (others.length) throw new (0, _chunkOJ7FJQNGcjs.UserError)("A task takes one --model. Several are for a review.");
  if (thread && flags.worktree && !thread.worktree) {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${thread.id} worked in the repository itself, so it cannot resume in a worktree.`);
  }
  const isolated = Boolean(flags.worktree || _optionalChain([thread, 'optionalAccess', _ => _.worktree]));
  const [{ opencode, model }, before] = await Promise.all([
    connect2(store.root).then(async (opencode2) => ({ opencode: opencode2, ...await opencode2.check(choice) })),
    isolated ? void 0 : takeSnapshot(store.root)
  ]);
  const prompt = request.text || CONTINUE_PROMPT;
  const readOnly = _nullishCoalesce(flags["read-only"], () => ( (flags.write ? false : _nullishCoalesce(_optionalChain([thread, 'optionalAccess', _2 => _2.readOnly]), () => ( false)))));
  const turn = {
    ...choice,
    prompt,
    readOnly,
    sessionId: _nullishCoalesce(_optionalChain([thread, 'optionalAccess', _3 => _3.sessionId]), () => ( void 0)),
    auto: _nullishCoalesce(flags.auto, () => ( (settings.auto && !flags["no-auto"]))),
    timeoutMs: flags["timeout-ms"]
  };
  const { variant, agent } = choice;
  return {
    fields: {
      title: _chunkJQ2D6CN3cjs.oneLine.call(void 0, prompt),
      model: _nullishCoalesce(model, () => ( null)),
      sessionId: _nullishCoalesce(_optionalChain([thread, 'optionalAccess', _4 => _4.sessionId]), () => ( null)),
      worktree: _optionalChain([thread, 'optionalAccess', _5 => _5.worktree]),
      variant,
      agent,
      readOnly
    },
    async run(running) {
      if (before) return runTask(opencode, turn, before, running);
      const { enterWorktree } = await Promise.resolve().then(() => _interopRequireWildcard(require("./worktree-TIXKD3SY.cjs")));
      const worktree = await enterWorktree(store, _optionalChain([thread, 'optionalAccess', _6 => _6.worktree]), running);
      return runTask(await connect2(worktree), turn, await takeSnapshot(worktree), running);
    }
  };
}
async function runTask(opencode, turn, before, { signal, update }) {
  const result = await opencode.runTurn({
    ...turn,
    signal,
    onEvent: (_event, progress) => update({ ..._chunkXS2NUSCMcjs.progressFields.call(void 0, [progress]), step: _chunkXS2NUSCMcjs.describeStep.call(void 0, progress) })
  });
  const changes = await changedSince(before).then(
    (changedFiles) => ({ changedFiles }),
    (error) => ({ warnings: [`The changed files could not be listed: ${_chunk5IFDD6YMcjs.messageOf.call(void 0, error)}`] })
  );
  const outcome = { ..._chunkXS2NUSCMcjs.progressFields.call(void 0, [result]), ...changes };
  if (result.status === "completed" && !result.text && !result.toolCalls.length) {
    return { ...outcome, status: "failed", error: "The model answered with nothing, and did nothing." };
  }
  return { ...outcome, status: result.status, error: _optionalChain([result, 'access', _7 => _7.error, 'optionalAccess', _8 => _8.message]) };
}

// src/jobs/run-job.ts
var SAVE_INTERVAL_MS = 200;
async function runJob(request, control, send, launcherWaits) {
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, request.root);
  const connections = [];
  try {
    const { values: settings, warnings } = await _chunkY2URYO7Fcjs.readSettings.call(void 0, request.root);
    const open = async (directory) => {
      const opencode = await _chunkDC6M5332cjs.connect.call(void 0, { directory, env: request.env, server: !request.flags["no-server"] });
      connections.push(opencode);
      if (opencode.fallbackReason) warnings.push(`This job ran without the warm server: ${opencode.fallbackReason}`);
      return opencode;
    };
    const planJob = request.kind === "rescue" ? planRescue : (await Promise.resolve().then(() => _interopRequireWildcard(require("./plan-review-HASLRIFE.cjs")))).planReview;
    const plan = await planJob({ request, store, settings, connect: open });
    if (!launcherWaits() || control.signal.aborted) return send({ refusal: "Cancelled before the job started." });
    const { kind, claudeSession, claudePrompt } = request;
    const job = _chunkXGBQWDTVcjs.newJob.call(void 0, {
      kind,
      ...plan.fields,
      claudeSession,
      claudePrompt,
      pid: process.pid,
      socket: control.address
    });
    if (warnings.length) job.warnings = warnings;
    await record(store, job, plan, control, send);
  } catch (error) {
    send({ refusal: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) });
  } finally {
    control.close();
    await Promise.allSettled(connections.map((opencode) => opencode.close()));
  }
}
async function record(store, job, plan, control, send) {
  const file = _chunkXGBQWDTVcjs.recordFile.call(void 0, store, job);
  _chunkXGBQWDTVcjs.markOpen.call(void 0, file);
  await _chunkXGBQWDTVcjs.saveJob.call(void 0, store, job);
  send({ job });
  let pendingSave;
  const update = (changes) => {
    const moved = changes.step !== job.step;
    Object.assign(job, changes);
    if (moved) send({ job: { ...job, output: "" } });
    pendingSave ??= setTimeout(() => {
      pendingSave = void 0;
      _chunkXGBQWDTVcjs.saveJob.call(void 0, store, job).catch(() => {
      });
    }, SAVE_INTERVAL_MS);
  };
  const outcome = await plan.run({ id: job.id, signal: control.signal, update }).catch(
    (error) => ({ status: control.signal.aborted ? "cancelled" : "failed", error: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) })
  );
  clearTimeout(pendingSave);
  const warnings = [..._nullishCoalesce(job.warnings, () => ( [])), ..._nullishCoalesce(outcome.warnings, () => ( []))];
  const final = _chunkXGBQWDTVcjs.ended.call(void 0, job, { ...outcome, ...warnings.length > 0 && { warnings } });
  if (control.isCollected()) _chunkXGBQWDTVcjs.claimResult.call(void 0, file);
  await _chunkXGBQWDTVcjs.saveJob.call(void 0, store, final).catch((error) => {
    final.warnings = [..._nullishCoalesce(final.warnings, () => ( [])), `This result could not be stored: ${_chunk5IFDD6YMcjs.messageOf.call(void 0, error)}`];
  });
  send({ job: final });
}

// src/worker.ts
async function main() {
  const channel = new (0, _net.Socket)({ fd: _chunkNBFYGHWXcjs.CHANNEL_FD }).on("error", () => {
  });
  const send = (message) => {
    if (channel.writable) channel.write(`${JSON.stringify(message)}
`);
  };
  const control = await openControlSocket().catch((error) => {
    send({ refusal: `The job needs a socket in the temporary folder (TMPDIR): ${_chunk5IFDD6YMcjs.messageOf.call(void 0, error)}` });
    channel.end();
  });
  if (!control) return;
  process.on("SIGTERM", control.cancel);
  const request = await new Promise((resolve) => {
    channel.on("close", () => resolve(void 0));
    _chunk2UW352X4cjs.readLines.call(void 0, channel, (line) => {
      if (line === "cancel") control.cancel();
      else resolve(_chunk2UW352X4cjs.parseJson.call(void 0, line));
    });
  });
  if (!request) return control.close();
  control.adopt(channel, !request.flags.background);
  await runJob(request, control, send, () => channel.writable);
  await prune(_chunkXGBQWDTVcjs.openStore.call(void 0, request.root));
}
void main();
