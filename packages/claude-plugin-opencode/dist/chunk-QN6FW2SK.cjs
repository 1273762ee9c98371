"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkWBNFNAYKcjs = require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/store.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _crypto = require('crypto');
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/jobs/job.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

var RECORD_VERSION = 1;
var JOB_ID = /\b(?:review|task)-[0-9a-f]{8}\b/g;
var noUsage = () => ({ input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0, cost: 0 });
function newJob(fields) {
  return {
    version: RECORD_VERSION,
    id: `${fields.kind === "rescue" ? "task" : "review"}-${_crypto.randomBytes.call(void 0, 4).toString("hex")}`,
    status: "running",
    sessionId: null,
    model: null,
    output: "",
    usage: noUsage(),
    startedAt: Date.now(),
    ...fields
  };
}
function ended(job, outcome) {
  return { ...job, endedAt: Date.now(), ...outcome, step: void 0, pid: void 0, socket: void 0 };
}

// src/jobs/store.ts
var RECORD_NAME = /^(\d+)\.(\w+)\.([\w-]+)\.json$/;
var OPEN = ".open";
var digest = (text, length) => _crypto.createHash.call(void 0, "sha256").update(text).digest("hex").slice(0, length);
var sessionTag = (claudeSession) => claudeSession ? digest(claudeSession, 12) : "none";
function openStore(root, home = _chunkWBNFNAYKcjs.stateHome.call(void 0, )) {
  return { root, dir: _path2.default.join(home, "repositories", digest(root, 16)) };
}
function storePath(store, ...names) {
  const file = _path2.default.join(store.dir, ...names);
  _fs.mkdirSync.call(void 0, _path2.default.dirname(file), { recursive: true, mode: 448 });
  return file;
}
async function writeState(file, text) {
  const { default: writeFileAtomic } = await Promise.resolve().then(() => _interopRequireWildcard(require("./lib-IZUX67MP.cjs")));
  writeFileAtomic.sync(file, text, { mode: 384 });
}
function recordFile(store, job) {
  return storePath(store, "jobs", `${job.startedAt}.${sessionTag(job.claudeSession)}.${job.id}.json`);
}
function saveJob(store, job) {
  return writeState(recordFile(store, job), JSON.stringify(job));
}
function listEntries(store, claudeSession) {
  const dir = _path2.default.join(store.dir, "jobs");
  const names = _fs.existsSync.call(void 0, dir) ? _fs.readdirSync.call(void 0, dir) : [];
  const markers = new Set(names.filter((name) => name.endsWith(OPEN)));
  const wanted = claudeSession && sessionTag(claudeSession);
  const entries = [];
  for (const name of names) {
    const match = RECORD_NAME.exec(name);
    if (!match || wanted && match[2] !== wanted) continue;
    entries.push({
      id: match[3],
      startedAt: Number(match[1]),
      file: dir + _path2.default.sep + name,
      open: markers.has(name + OPEN)
    });
  }
  return entries.sort((a, b) => b.startedAt - a.startedAt);
}
function readRecord({ id, file }) {
  try {
    const job = JSON.parse(_fs.readFileSync.call(void 0, file, "utf8"));
    if (job.version === RECORD_VERSION) return job;
    return { id, file, problem: `this release reads version ${RECORD_VERSION}, got ${job.version}` };
  } catch (error) {
    return { id, file, problem: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) };
  }
}
var isDamaged = (record) => "problem" in record;
var describeDamage = ({ id, file, problem }) => `The record of ${id} is damaged (${problem}). It is kept at ${file}`;
function markOpen(file) {
  _fs.writeFileSync.call(void 0, file + OPEN, "", { mode: 384 });
}
function claimResult(file) {
  try {
    _fs.unlinkSync.call(void 0, file + OPEN);
    return true;
  } catch (e) {
    return false;
  }
}



















exports.JOB_ID = JOB_ID; exports.noUsage = noUsage; exports.newJob = newJob; exports.ended = ended; exports.digest = digest; exports.sessionTag = sessionTag; exports.openStore = openStore; exports.storePath = storePath; exports.writeState = writeState; exports.recordFile = recordFile; exports.saveJob = saveJob; exports.listEntries = listEntries; exports.readRecord = readRecord; exports.isDamaged = isDamaged; exports.describeDamage = describeDamage; exports.markOpen = markOpen; exports.claimResult = claimResult;
