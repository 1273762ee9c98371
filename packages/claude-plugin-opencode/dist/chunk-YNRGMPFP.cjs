"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } }


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');








var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/load.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var WORKER_GONE = "The job's worker process ended before the job did: it was killed, or the machine restarted.";
async function loadJobs(store, entries) {
  const jobs = [];
  const damaged = [];
  for (const entry of entries) {
    const record = _chunkXGBQWDTVcjs.readRecord.call(void 0, entry);
    if (_chunkXGBQWDTVcjs.isDamaged.call(void 0, record)) damaged.push(record);
    else jobs.push(record.status === "running" ? await confirmRunning(store, record) : record);
  }
  return { jobs, damaged };
}
async function runningJobs(store, claudeSession) {
  const { jobs } = await loadJobs(
    store,
    _chunkXGBQWDTVcjs.listEntries.call(void 0, store, claudeSession).filter(({ open }) => open)
  );
  return jobs.filter(({ status }) => status === "running");
}
async function findJob(store, typed) {
  const prefix = typed.toLowerCase();
  const entries = _chunkXGBQWDTVcjs.listEntries.call(void 0, store);
  const matches = entries.filter(({ id }) => id.startsWith(prefix) || id.includes(`-${prefix}`));
  if (!matches.length) {
    const ids = entries.map(({ id }) => id);
    throw _chunkOJ7FJQNGcjs.mistyped.call(void 0, `No job of this repository has the id "${typed}".`, prefix, ids);
  }
  if (matches.length > 1) {
    const ids = matches.slice(0, 20).map(({ id }) => id);
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`"${typed}" starts the ids of ${matches.length} jobs. Name one: ${ids.join(", ")}.`);
  }
  const { jobs, damaged } = await loadJobs(store, matches);
  if (damaged[0]) throw new (0, _chunkOJ7FJQNGcjs.UserError)(_chunkXGBQWDTVcjs.describeDamage.call(void 0, damaged[0]));
  return jobs[0];
}
async function awaitJob(store, job, orders, waitMs) {
  if (!job.socket) return job;
  const { awaitWorker } = await Promise.resolve().then(() => _interopRequireWildcard(require("./worker-link-NT26EP3T.cjs")));
  await awaitWorker(job.socket, orders, waitMs);
  return findJob(store, job.id);
}
async function confirmRunning(store, job) {
  const { reachWorker } = await Promise.resolve().then(() => _interopRequireWildcard(require("./worker-link-NT26EP3T.cjs")));
  try {
    const socket = job.socket && await reachWorker(job.socket);
    if (socket) {
      socket.destroy();
      return job;
    }
  } catch (e) {
    return job;
  }
  const latest = _chunkXGBQWDTVcjs.readRecord.call(void 0, { id: job.id, file: _chunkXGBQWDTVcjs.recordFile.call(void 0, store, job) });
  if (_chunkXGBQWDTVcjs.isDamaged.call(void 0, latest)) return job;
  if (latest.status !== "running") return latest;
  const failed = _chunkXGBQWDTVcjs.ended.call(void 0, latest, { status: "failed", error: WORKER_GONE });
  await _chunkXGBQWDTVcjs.saveJob.call(void 0, store, failed);
  if (job.socket) _fs.rmSync.call(void 0, job.socket, { force: true });
  return failed;
}






exports.loadJobs = loadJobs; exports.runningJobs = runningJobs; exports.findJob = findJob; exports.awaitJob = awaitJob;
