"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } async function _asyncNullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return await rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }




var _chunkW3Z2P5Y4cjs = require('./chunk-W3Z2P5Y4.cjs');


var _chunkPHC2AXG2cjs = require('./chunk-PHC2AXG2.cjs');





var _chunkT2AOXFGYcjs = require('./chunk-T2AOXFGY.cjs');



var _chunkHYRMJZFEcjs = require('./chunk-HYRMJZFE.cjs');




var _chunkJ4LTOP6Tcjs = require('./chunk-J4LTOP6T.cjs');






var _chunkMGJFE43Acjs = require('./chunk-MGJFE43A.cjs');


var _chunkWBNFNAYKcjs = require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/index.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/opencode/locate.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


async function locate(directory, callerEnv, stateDir) {
  const binary = _chunkJ4LTOP6Tcjs.findOpencode.call(void 0, callerEnv);
  const keeper = _chunkPHC2AXG2cjs.entryPath.call(void 0, "keeper");
  const folder = _path2.default.join(stateDir, "servers");
  const { key, env } = _chunkW3Z2P5Y4cjs.fingerprint.call(void 0, [binary.identity, keeper, `${_fs.statSync.call(void 0, keeper).size}`], directory, callerEnv);
  const guardDir = _path2.default.join(_path2.default.dirname(keeper), "guard");
  const launch = { binary: binary.path, env, guardDir, reaper: [process.execPath, keeper, "reap"] };
  const file = _path2.default.join(folder, `version-${_chunkW3Z2P5Y4cjs.digest.call(void 0, [binary.identity])}.json`);
  const { version, major } = await _asyncNullishCoalesce(_chunkHYRMJZFEcjs.readSaved.call(void 0, file), async () => ( _chunkHYRMJZFEcjs.save.call(void 0, file, await (await _chunkJ4LTOP6Tcjs.loadStarters.call(void 0, )).readVersion(launch, "opencode-companion"))));
  await _chunkW3Z2P5Y4cjs.checkConfigs.call(void 0, directory, env);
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
    const socket = await _chunkT2AOXFGYcjs.dial.call(void 0, hold.address, request, (reply) => {
      if ("event" in reply) _optionalChain([emit, 'optionalCall', _ => _(reply.event)]);
      else outcome = reply;
    });
    const hangUp = () => void _optionalChain([socket, 'optionalAccess', _2 => _2.setTimeout, 'call', _3 => _3(STOP_TIMEOUT_MS), 'access', _4 => _4.end, 'call', _5 => _5()]);
    if (_optionalChain([stop, 'optionalAccess', _6 => _6.aborted])) hangUp();
    _optionalChain([stop, 'optionalAccess', _7 => _7.addEventListener, 'call', _8 => _8("abort", hangUp)]);
    await _chunkT2AOXFGYcjs.closed.call(void 0, socket);
    return outcome;
  }
  return {
    async catalog() {
      const { catalog, error } = await call({ type: "catalog", directory: site.directory });
      if (!catalog) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(error);
      return catalog;
    },
    route: (plan) => async (emit, stop) => await _asyncNullishCoalesce((await call({ type: "turn", plan }, emit, stop)).error, async () => ( "opencode ended the turn before it had answered.")),
    async importSession(session) {
      const { error } = await call({ type: "import", directory: site.directory, session });
      if (error) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(error);
    },
    close: () => void ("socket" in hold && hold.socket.destroy())
  };
}
async function acquire(site, idleMs) {
  const file = _chunkT2AOXFGYcjs.recordPath.call(void 0, site.folder, site.fingerprint);
  async function find() {
    const address = _chunkHYRMJZFEcjs.readSaved.call(void 0, file);
    if (!_chunkT2AOXFGYcjs.isAddress.call(void 0, address)) return address && _chunkHYRMJZFEcjs.readSaved.call(void 0, file, FAILURE_MEMORY_MS);
    const socket = await _chunkT2AOXFGYcjs.dial.call(void 0, address, { type: "hold", directory: site.directory });
    return socket && { address, socket: socket.unref() };
  }
  const found = await find();
  if (found) return found;
  const [{ findOrBoot }, { spawnKeeper }] = await Promise.all([Promise.resolve().then(() => _interopRequireWildcard(require("./boot-lock-W6QH2FNL.cjs"))), Promise.resolve().then(() => _interopRequireWildcard(require("./spawn-keeper-DNT7CTTW.cjs")))]);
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
  const backend = "failure" in warm ? await (await Promise.resolve().then(() => _interopRequireWildcard(require("./cold-backend-2DWWRB4U.cjs")))).coldBackend(site) : warm;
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
    return await needsNoCatalog(request) ? _chunkMGJFE43Acjs.plainPlan.call(void 0, request) : withCatalog((known) => _chunkMGJFE43Acjs.planTurn.call(void 0, request, known));
  }
  return {
    binary: site.launch.binary,
    version,
    major: site.launch.major,
    route: backend === warm ? "server" : "run",
    fallbackReason: "failure" in warm ? warm.failure : void 0,
    catalog,
    runTurn: (request) => _chunkJ4LTOP6Tcjs.supervise.call(void 0, request, async (emit, stop, progress) => {
      const route = backend.route(await plan({ ...request, directory }));
      return stop.aborted ? "" : route(emit, stop, progress);
    }),
    async check(choice) {
      if (await needsNoCatalog(choice)) return {};
      const { model } = await withCatalog((known) => _chunkMGJFE43Acjs.resolveChoice.call(void 0, known, choice));
      return { model: _optionalChain([model, 'optionalAccess', _9 => _9.id]), contextLimit: _optionalChain([model, 'optionalAccess', _10 => _10.contextLimit]) };
    },
    async readable(agent) {
      const readable = _chunkMGJFE43Acjs.readableFiles.call(void 0, await withCatalog((known) => _chunkMGJFE43Acjs.chooseAgent.call(void 0, known, agent).rules));
      const root = _nullishCoalesce(_chunkW3Z2P5Y4cjs.ancestors.call(void 0, directory).find((folder) => _fs.existsSync.call(void 0, _path2.default.join(folder, ".git"))), () => ( directory));
      const base = site.launch.major === 1 ? root : directory;
      return (file) => readable(_path2.default.relative(base, _path2.default.resolve(directory, file)));
    },
    importSession: backend.importSession,
    close: async () => backend.close()
  };
}



exports.connect = connect;
