"use strict"; function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunkT2AOXFGYcjs = require('./chunk-T2AOXFGY.cjs');



var _chunkHYRMJZFEcjs = require('./chunk-HYRMJZFE.cjs');


var _chunkJ4LTOP6Tcjs = require('./chunk-J4LTOP6T.cjs');
require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');


var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');


var _chunkWIOSCZO5cjs = require('./chunk-WIOSCZO5.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/keeper.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _consumers = require('stream/consumers');

// src/opencode/warm/keep-server.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _crypto = require('crypto');
var _events = require('events');
var _fs = require('fs');
var _net = require('net'); var _net2 = _interopRequireDefault(_net);
var _promises = require('timers/promises');

// src/opencode/warm/turn-queue.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var ACTIVITY_EVERY_MS = 100;
function createTurnQueue(server) {
  const latest = /* @__PURE__ */ new Map();
  return (plan, emit, stop) => {
    let sessionId = plan.sessionId;
    let lastActivity = 0;
    function pass(event) {
      if (event.type === "session" && !sessionId) {
        sessionId = event.sessionId;
        latest.set(sessionId, settled);
      }
      if (event.type === "activity" && Date.now() - lastActivity < ACTIVITY_EVERY_MS) return;
      if (event.type === "activity") lastActivity = Date.now();
      emit(event);
    }
    const turn = Promise.resolve(sessionId && latest.get(sessionId)).then(() => server.turn(plan, pass, stop));
    const settled = turn.catch(() => {
    }).then(() => sessionId && latest.get(sessionId) === settled && latest.delete(sessionId));
    if (sessionId) latest.set(sessionId, settled);
    return turn;
  };
}

// src/opencode/warm/keep-server.ts
var MAX_WARM_SERVERS = 3;
var CHECK_MS = 1e3;
var STRANGER_TIMEOUT_MS = 1e4;
var STRANGER_MAX_BYTES = 1024;
async function keepServer({ site, idleMs }, onRecord) {
  const file = _chunkT2AOXFGYcjs.recordPath.call(void 0, site.folder, site.fingerprint);
  let server;
  try {
    server = await (await _chunkJ4LTOP6Tcjs.loadStarters.call(void 0, )).startServer(site.launch, site.folder);
  } catch (error) {
    _chunkHYRMJZFEcjs.save.call(void 0, file, { failure: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) });
    return;
  }
  const runTurn = createTurnQueue(server);
  const directories = /* @__PURE__ */ new Set([site.directory]);
  const callers = /* @__PURE__ */ new Set();
  let turns = 0;
  let lastUsed = Date.now();
  const listener = _net2.default.createServer({ allowHalfOpen: true, noDelay: true }, greet).listen(0, "127.0.0.1");
  await _events.once.call(void 0, listener, "listening");
  const { port } = listener.address();
  const address = {
    pid: process.pid,
    startedAt: Date.now(),
    port,
    callerSecret: _crypto.randomUUID.call(void 0, ),
    keeperSecret: _crypto.randomUUID.call(void 0, )
  };
  const isListed = () => _optionalChain([_chunkHYRMJZFEcjs.readSaved.call(void 0, file), 'optionalAccess', _ => _.callerSecret]) === address.callerSecret;
  function retire() {
    if (isListed()) _fs.rmSync.call(void 0, file, { force: true });
  }
  function supersedeOthers(directory) {
    const others = _chunkT2AOXFGYcjs.keepersIn.call(void 0, site.folder).filter(({ callerSecret }) => callerSecret !== address.callerSecret);
    for (const [index, other] of others.sort((a, b) => b.startedAt - a.startedAt).entries()) {
      void _chunkT2AOXFGYcjs.dial.call(void 0, other, { type: "superseded", directory: index < MAX_WARM_SERVERS - 1 ? directory : void 0 });
    }
  }
  function greet(socket) {
    const hungUp = new AbortController();
    socket.on("error", () => {
    }).on("end", () => hungUp.abort());
    socket.on("close", () => {
      hungUp.abort();
      if (callers.delete(socket)) lastUsed = Date.now();
    });
    socket.setTimeout(STRANGER_TIMEOUT_MS, () => socket.destroy());
    _chunk2UW352X4cjs.readLines.call(void 0, socket, (line) => {
      if (socket.readableEnded || socket.destroyed) return;
      if (callers.has(socket)) return void serve(socket.setTimeout(0), JSON.parse(line), hungUp.signal);
      if (line !== address.callerSecret) return void socket.destroy();
      callers.add(socket);
      socket.write(`${address.keeperSecret}
`);
    });
    socket.on("data", () => callers.has(socket) || socket.bytesRead < STRANGER_MAX_BYTES || socket.destroy());
  }
  async function serve(socket, request, hungUp) {
    const send = (reply) => void socket.write(`${JSON.stringify(reply)}
`);
    try {
      if (request.type === "hold") {
        if (!directories.has(request.directory)) supersedeOthers(request.directory);
        directories.add(request.directory);
        await _events.once.call(void 0, hungUp, "abort");
      } else if (request.type === "catalog") {
        send({ catalog: await server.catalog(request.directory) });
      } else if (request.type === "import") {
        await server.importSession(request.directory, request.session);
        send({});
      } else if (request.type === "turn") {
        turns++;
        await runTurn(request.plan, (event) => send({ event }), hungUp).finally(() => turns--);
        send({});
      } else {
        if (request.directory) directories.delete(request.directory);
        else directories.clear();
        if (!directories.size) retire();
      }
    } catch (error) {
      send({ error: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) });
    }
    socket.end();
  }
  _chunkHYRMJZFEcjs.save.call(void 0, file, address);
  supersedeOthers(site.directory);
  onRecord();
  const isUnwanted = () => !callers.size && !turns && (Date.now() - lastUsed >= idleMs || !isListed());
  let alive = true;
  const gone = server.gone.then(() => {
    alive = false;
    retire();
    listener.close();
  });
  while (alive && !isUnwanted()) await _promises.setTimeout.call(void 0, Math.min(CHECK_MS, idleMs));
  retire();
  listener.close();
  await Promise.all([server.stop(), gone]);
  await _promises.setTimeout.call(void 0, 100);
}

// src/opencode/keeper.ts
async function main([command, owner]) {
  if (command === "reap" && owner) return _chunkWIOSCZO5cjs.endOrphans.call(void 0, owner);
  process.stdout.on("error", () => {
  });
  await keepServer(await _consumers.json.call(void 0, process.stdin), () => process.stdout.write("\n"));
}
main(process.argv.slice(2)).then(() => process.exit());
