"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkWBNFNAYKcjs = require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/store.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// ../../node_modules/.pnpm/@sindresorhus+fnv1a@3.1.0/node_modules/@sindresorhus/fnv1a/index.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var FNV_PRIMES = {
  32: 16777619n,
  64: 1099511628211n,
  128: 309485009821345068724781371n,
  256: 374144419156711147060143317175368453031918731002211n,
  512: 35835915874844867368919076489095108449946327955754392558399825615420669938882575126094039892345713852759n,
  1024: 5016456510113118655434598811035278955030765345404790744303017523831112055108147451509157692220295382716162651878526895249385292291816524375083746691371804094271873160484737966720260389217684476157468082573n
};
var FNV_OFFSETS = {
  32: 2166136261n,
  64: 14695981039346656037n,
  128: 144066263297769815596495629667062367629n,
  256: 100029257958052580907070968620625704837092796014241193945225284501741471925557n,
  512: 9659303129496669498009435400716310466090418745672637896108374329434462657994582932197716438449813051892206539805784495328239340083876191928701583869517785n,
  1024: 14197795064947621068722070641403218320880622795441933960878474914617582723252296732303717722150864096521202355549365628174669108571814760471015076148029755969804077320157692458563003215304957150157403644460363550505412711285966361610267868082893823963790439336411086884584107735010676915n
};
var cachedEncoder = new globalThis.TextEncoder();
function fnv1aUint8Array(uint8Array, size) {
  const fnvPrime = FNV_PRIMES[size];
  let hash = FNV_OFFSETS[size];
  for (let index = 0; index < uint8Array.length; index++) {
    hash ^= BigInt(uint8Array[index]);
    hash = BigInt.asUintN(size, hash * fnvPrime);
  }
  return hash;
}
function fnv1aEncodeInto(string, size, utf8Buffer) {
  if (utf8Buffer.length === 0) {
    throw new Error("The `utf8Buffer` option must have a length greater than zero");
  }
  const fnvPrime = FNV_PRIMES[size];
  let hash = FNV_OFFSETS[size];
  let remaining = string;
  while (remaining.length > 0) {
    const result = cachedEncoder.encodeInto(remaining, utf8Buffer);
    remaining = remaining.slice(result.read);
    for (let index = 0; index < result.written; index++) {
      hash ^= BigInt(utf8Buffer[index]);
      hash = BigInt.asUintN(size, hash * fnvPrime);
    }
  }
  return hash;
}
function fnv1a(value, { size = 32, utf8Buffer } = {}) {
  if (!FNV_PRIMES[size]) {
    throw new Error("The `size` option must be one of 32, 64, 128, 256, 512, or 1024");
  }
  if (typeof value === "string") {
    if (utf8Buffer) {
      return fnv1aEncodeInto(value, size, utf8Buffer);
    }
    value = cachedEncoder.encode(value);
  }
  return fnv1aUint8Array(value, size);
}

// src/jobs/job.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var RECORD_VERSION = 1;
var JOB_ID = /\b(?:review|task)-[0-9a-f]{8}\b/g;
var noUsage = () => ({ input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0, cost: 0 });
var randomHex = () => Math.floor(Math.random() * 2 ** 32).toString(16).padStart(8, "0");
function newJob(fields) {
  return {
    version: RECORD_VERSION,
    id: `${fields.kind === "rescue" ? "task" : "review"}-${randomHex()}`,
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
var shortHash = (text) => fnv1a(text, { size: 64 }).toString(16);
var sessionTag = (claudeSession) => claudeSession ? shortHash(claudeSession) : "none";
function openStore(root, home = _chunkWBNFNAYKcjs.stateHome.call(void 0, )) {
  return { root, dir: _path2.default.join(home, "repositories", shortHash(root)) };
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
var asideFolder = (store, id) => _path2.default.join(store.dir, "ignored", id);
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



















exports.JOB_ID = JOB_ID; exports.noUsage = noUsage; exports.newJob = newJob; exports.ended = ended; exports.sessionTag = sessionTag; exports.openStore = openStore; exports.storePath = storePath; exports.writeState = writeState; exports.recordFile = recordFile; exports.asideFolder = asideFolder; exports.saveJob = saveJob; exports.listEntries = listEntries; exports.readRecord = readRecord; exports.isDamaged = isDamaged; exports.describeDamage = describeDamage; exports.markOpen = markOpen; exports.claimResult = claimResult;
