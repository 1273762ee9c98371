"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkJXB7NVXYcjs = require('./chunk-JXB7NVXY.cjs');


var _chunkW3Z2P5Y4cjs = require('./chunk-W3Z2P5Y4.cjs');
require('./chunk-PHC2AXG2.cjs');



var _chunkHYRMJZFEcjs = require('./chunk-HYRMJZFE.cjs');


var _chunkJ4LTOP6Tcjs = require('./chunk-J4LTOP6T.cjs');
require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');
require('./chunk-2UW352X4.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/cold-backend.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var CATALOG_MAX_AGE_MS = 10 * 6e4;
async function coldBackend({ launch, directory, fingerprint, folder }) {
  const { coldCatalog, importSession, runRoute } = await _chunkJ4LTOP6Tcjs.loadStarters.call(void 0, );
  const file = _path2.default.join(folder, `catalog-${_chunkW3Z2P5Y4cjs.digest.call(void 0, [fingerprint, directory])}.json`);
  const started = Date.now();
  return {
    catalog: (fresh) => _chunkJXB7NVXYcjs.findOrBoot.call(void 0, 
      folder,
      () => _chunkHYRMJZFEcjs.readSaved.call(void 0, file, fresh ? Date.now() - started : CATALOG_MAX_AGE_MS),
      async () => _chunkHYRMJZFEcjs.save.call(void 0, file, await coldCatalog(launch, directory))
    ),
    route: (plan) => runRoute(launch, plan),
    importSession: (session) => importSession(launch, directory, session),
    close() {
    }
  };
}


exports.coldBackend = coldBackend;
