"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/jobs/worker-link.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _net = require('net');
var sendOrder = (socket, order) => void socket.write(`${order}
`);
function reachWorker(address) {
  return new Promise((resolve, reject) => {
    const socket = _net.connect.call(void 0, address, () => resolve(socket.resume()));
    socket.on("error", (error) => {
      if (["ENOENT", "ECONNREFUSED", "ECONNRESET"].includes(_nullishCoalesce(error.code, () => ( "")))) resolve(void 0);
      else reject(error);
    });
  });
}
async function awaitWorker(address, orders, waitMs) {
  const socket = await reachWorker(address);
  if (!socket) return;
  for (const order of orders) sendOrder(socket, order);
  if (waitMs !== void 0) socket.setTimeout(waitMs, () => socket.destroy());
  await new Promise((resolve) => socket.on("close", resolve));
}



exports.awaitWorker = awaitWorker; exports.reachWorker = reachWorker;
