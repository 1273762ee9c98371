"use strict";Object.defineProperty(exports, "__esModule", {value: true});













var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');














exports.asideFolder = _chunkXGBQWDTVcjs.asideFolder; exports.claimResult = _chunkXGBQWDTVcjs.claimResult; exports.describeDamage = _chunkXGBQWDTVcjs.describeDamage; exports.isDamaged = _chunkXGBQWDTVcjs.isDamaged; exports.listEntries = _chunkXGBQWDTVcjs.listEntries; exports.markOpen = _chunkXGBQWDTVcjs.markOpen; exports.openStore = _chunkXGBQWDTVcjs.openStore; exports.readRecord = _chunkXGBQWDTVcjs.readRecord; exports.recordFile = _chunkXGBQWDTVcjs.recordFile; exports.saveJob = _chunkXGBQWDTVcjs.saveJob; exports.sessionTag = _chunkXGBQWDTVcjs.sessionTag; exports.storePath = _chunkXGBQWDTVcjs.storePath; exports.writeState = _chunkXGBQWDTVcjs.writeState;
