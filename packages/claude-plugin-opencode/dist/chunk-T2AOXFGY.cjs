"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkHYRMJZFEcjs = require('./chunk-HYRMJZFE.cjs');


var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/warm/protocol.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _net = require('net'); var _net2 = _interopRequireDefault(_net);
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var GREETING_TIMEOUT_MS = 1e4;
var recordPath = (folder, fingerprint) => _path2.default.join(folder, `server-${fingerprint}.json`);
var isAddress = (record) => Boolean(record && "port" in record);
function keepersIn(folder) {
  return _fs.readdirSync.call(void 0, folder).filter((name) => name.startsWith("server-")).map((name) => _chunkHYRMJZFEcjs.readSaved.call(void 0, _path2.default.join(folder, name))).filter(isAddress);
}
function dial({ port, callerSecret, keeperSecret }, request, onReply) {
  return new Promise((resolve) => {
    const socket = _net2.default.connect({ host: "127.0.0.1", port, noDelay: true, timeout: GREETING_TIMEOUT_MS });
    socket.on("timeout", () => socket.destroy());
    socket.on("error", () => {
    }).on("close", () => resolve(void 0));
    socket.write(`${callerSecret}
`);
    let greeted = false;
    _chunk2UW352X4cjs.readLines.call(void 0, socket, (line) => {
      if (greeted) return socket.readableEnded ? void 0 : _optionalChain([onReply, 'optionalCall', _ => _(JSON.parse(line))]);
      if (line !== keeperSecret) return void socket.destroy();
      greeted = true;
      socket.setTimeout(0).write(`${JSON.stringify(request)}
`);
      resolve(socket);
    });
  });
}
var closed = (socket) => new Promise((resolve) => socket && !socket.closed ? socket.once("close", resolve) : resolve(void 0));







exports.recordPath = recordPath; exports.isAddress = isAddress; exports.keepersIn = keepersIn; exports.dial = dial; exports.closed = closed;
