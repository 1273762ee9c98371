"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } async function _asyncNullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return await rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunkFYPMLN7Xcjs = require('./chunk-FYPMLN7X.cjs');


var _chunkCFUH2WTCcjs = require('./chunk-CFUH2WTC.cjs');





var _chunkIESU2BWGcjs = require('./chunk-IESU2BWG.cjs');






var _chunkIX3I3ICVcjs = require('./chunk-IX3I3ICV.cjs');






var _chunkFTJBB4KBcjs = require('./chunk-FTJBB4KB.cjs');


var _chunkWBNFNAYKcjs = require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/index.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/opencode/locate.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


var serversFolder = (stateDir) => _path2.default.join(stateDir, "servers");
async function locate(directory, callerEnv, stateDir) {
  const binary = _chunkIX3I3ICVcjs.findOpencode.call(void 0, callerEnv);
  const keeper = _chunkCFUH2WTCcjs.entryPath.call(void 0, "keeper");
  const folder = serversFolder(stateDir);
  const { key, env } = _chunkFYPMLN7Xcjs.fingerprint.call(void 0, [binary.identity, keeper, `${_fs.statSync.call(void 0, keeper).size}`], directory, callerEnv);
  const guardDir = _path2.default.join(_path2.default.dirname(keeper), "guard");
  const launch = { binary: binary.path, env, guardDir, reaper: [process.execPath, keeper, "reap"] };
  const file = _path2.default.join(folder, `version-${_chunkFYPMLN7Xcjs.digest.call(void 0, [binary.identity])}.json`);
  const { version, major } = await _asyncNullishCoalesce(_chunkIX3I3ICVcjs.readSaved.call(void 0, file), async () => ( _chunkIX3I3ICVcjs.save.call(void 0, file, await (await _chunkIX3I3ICVcjs.loadStarters.call(void 0, )).readVersion(launch))));
  return { launch: { ...launch, major }, version, directory, fingerprint: key, folder };
}

// src/opencode/warm/warm-backend.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var FAILURE_MEMORY_MS = 6e4;
var STOP_TIMEOUT_MS = 15e3;
var KEEPER_DIED = "The process that keeps the opencode server was killed.";
async function warmBackend(site, idleMs) {
  let hold = await acquire(site, idleMs);
  if ("failure" in hold) return hold;
  async function call(request, emit, stop) {
    if ("failure" in hold || hold.socket.destroyed) hold = await acquire(site, idleMs);
    if ("failure" in hold) return { error: hold.failure };
    let outcome = { error: KEEPER_DIED };
    const socket = await _chunkIESU2BWGcjs.dial.call(void 0, hold.address, request, (reply) => {
      if ("event" in reply) _optionalChain([emit, 'optionalCall', _ => _(reply.event)]);
      else outcome = reply;
    });
    const hangUp = () => void _optionalChain([socket, 'optionalAccess', _2 => _2.setTimeout, 'call', _3 => _3(STOP_TIMEOUT_MS), 'access', _4 => _4.end, 'call', _5 => _5()]);
    if (_optionalChain([stop, 'optionalAccess', _6 => _6.aborted])) hangUp();
    _optionalChain([stop, 'optionalAccess', _7 => _7.addEventListener, 'call', _8 => _8("abort", hangUp)]);
    await _chunkIESU2BWGcjs.closed.call(void 0, socket);
    return outcome;
  }
  return {
    async catalog() {
      const { catalog, error } = await call({ type: "catalog", directory: site.directory });
      if (!catalog) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(error);
      return catalog;
    },
    route: (plan) => async (emit, stop) => await _asyncNullishCoalesce((await call({ type: "turn", plan }, emit, stop)).error, async () => ( "opencode ended the turn before it had answered.")),
    close: () => void ("socket" in hold && hold.socket.destroy())
  };
}
async function acquire(site, idleMs) {
  const file = _chunkIESU2BWGcjs.recordPath.call(void 0, site.folder, site.fingerprint);
  async function find() {
    const address = _chunkIX3I3ICVcjs.readSaved.call(void 0, file);
    if (!_chunkIESU2BWGcjs.isAddress.call(void 0, address)) return address && _chunkIX3I3ICVcjs.readSaved.call(void 0, file, FAILURE_MEMORY_MS);
    const socket = await _chunkIESU2BWGcjs.dial.call(void 0, address, { type: "hold", directory: site.directory });
    return socket && { address, socket: socket.unref() };
  }
  const found = await find();
  if (found) return found;
  const [{ findOrBoot }, { spawnKeeper }] = await Promise.all([Promise.resolve().then(() => _interopRequireWildcard(require("./boot-lock-W6QH2FNL.cjs"))), Promise.resolve().then(() => _interopRequireWildcard(require("./spawn-keeper-6ZH4KQ7G.cjs")))]);
  return findOrBoot(site.folder, find, async () => {
    await spawnKeeper({ site, idleMs });
    return await _asyncNullishCoalesce(await find(), async () => ( { failure: KEEPER_DIED }));
  });
}

// src/opencode/index.ts
var IDLE_MS = 10 * 6e4;
async function connect({ directory, env, server, stateDir = _chunkWBNFNAYKcjs.stateHome.call(void 0, ) }) {
  const { version, ...site } = await locate(directory, env, stateDir);
  const warm = server ? await warmBackend(site, Number(env.OPENCODE_COMPANION_IDLE_MS) || IDLE_MS) : { failure: void 0 };
  const backend = "failure" in warm ? await (await Promise.resolve().then(() => _interopRequireWildcard(require("./cold-backend-E7ZTBPEP.cjs")))).coldBackend(site) : warm;
  let listing;
  const catalog = () => listing ??= backend.catalog(false);
  async function withCatalog(use) {
    const known = await catalog();
    try {
      return use(known);
    } catch (e) {
      listing = backend.catalog(true);
      return use(await listing);
    }
  }
  async function needsNoCatalog({ model, variant, agent, readOnly }) {
    if (backend === warm || model || variant || agent || readOnly) return false;
    return catalog().then(
      () => false,
      () => true
    );
  }
  async function plan(request) {
    return await needsNoCatalog(request) ? _chunkFTJBB4KBcjs.plainPlan.call(void 0, request) : withCatalog((known) => _chunkFTJBB4KBcjs.planTurn.call(void 0, request, known));
  }
  return {
    binary: site.launch.binary,
    version,
    major: site.launch.major,
    route: backend === warm ? "server" : "run",
    fallbackReason: "failure" in warm ? warm.failure : void 0,
    catalog,
    runTurn: (request) => _chunkIX3I3ICVcjs.supervise.call(void 0, request, async (emit, stop, progress) => {
      const route = backend.route(await plan({ ...request, directory }));
      return stop.aborted ? "" : route(emit, stop, progress);
    }),
    async check(choice) {
      if (await needsNoCatalog(choice)) return {};
      const { model } = await withCatalog((known) => _chunkFTJBB4KBcjs.resolveChoice.call(void 0, known, choice));
      return { model: _optionalChain([model, 'optionalAccess', _9 => _9.id]), contextLimit: _optionalChain([model, 'optionalAccess', _10 => _10.contextLimit]) };
    },
    async readable(agent) {
      const readable = _chunkFTJBB4KBcjs.readableFiles.call(void 0, await withCatalog((known) => _chunkFTJBB4KBcjs.chooseAgent.call(void 0, known, agent).rules));
      const root = _nullishCoalesce(_chunkFYPMLN7Xcjs.ancestors.call(void 0, directory).find((folder) => _fs.existsSync.call(void 0, _path2.default.join(folder, ".git"))), () => ( directory));
      const base = site.launch.major === 1 ? root : directory;
      return (file) => readable(_path2.default.relative(base, _path2.default.resolve(directory, file)));
    },
    importSession: async (session) => (await _chunkIX3I3ICVcjs.loadStarters.call(void 0, )).importSession(site.launch, directory, session),
    close: async () => backend.close()
  };
}



exports.connect = connect;
