"use strict";Object.defineProperty(exports, "__esModule", {value: true});




var _chunkYNRGMPFPcjs = require('./chunk-YNRGMPFP.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');





exports.awaitJob = _chunkYNRGMPFPcjs.awaitJob; exports.findJob = _chunkYNRGMPFPcjs.findJob; exports.loadJobs = _chunkYNRGMPFPcjs.loadJobs; exports.runningJobs = _chunkYNRGMPFPcjs.runningJobs;
