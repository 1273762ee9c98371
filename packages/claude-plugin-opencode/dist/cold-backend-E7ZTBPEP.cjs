"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkJXB7NVXYcjs = require('./chunk-JXB7NVXY.cjs');


var _chunkFYPMLN7Xcjs = require('./chunk-FYPMLN7X.cjs');




var _chunkIX3I3ICVcjs = require('./chunk-IX3I3ICV.cjs');
require('./chunk-FTJBB4KB.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/cold-backend.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var CATALOG_MAX_AGE_MS = 10 * 6e4;
async function coldBackend({ launch, directory, fingerprint, folder }) {
  const { catalogFromCommands, runRoute } = await _chunkIX3I3ICVcjs.loadStarters.call(void 0, );
  const file = _path2.default.join(folder, `catalog-${_chunkFYPMLN7Xcjs.digest.call(void 0, [fingerprint, directory])}.json`);
  const started = Date.now();
  return {
    catalog: (fresh) => _chunkJXB7NVXYcjs.findOrBoot.call(void 0, 
      folder,
      () => _chunkIX3I3ICVcjs.readSaved.call(void 0, file, fresh ? Date.now() - started : CATALOG_MAX_AGE_MS),
      async () => _chunkIX3I3ICVcjs.save.call(void 0, file, await catalogFromCommands(launch, directory))
    ),
    route: (plan) => runRoute(launch, plan),
    close() {
    }
  };
}


exports.coldBackend = coldBackend;
