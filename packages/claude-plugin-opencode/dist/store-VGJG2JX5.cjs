"use strict";Object.defineProperty(exports, "__esModule", {value: true});













var _chunkQN6FW2SKcjs = require('./chunk-QN6FW2SK.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');














exports.claimResult = _chunkQN6FW2SKcjs.claimResult; exports.describeDamage = _chunkQN6FW2SKcjs.describeDamage; exports.digest = _chunkQN6FW2SKcjs.digest; exports.isDamaged = _chunkQN6FW2SKcjs.isDamaged; exports.listEntries = _chunkQN6FW2SKcjs.listEntries; exports.markOpen = _chunkQN6FW2SKcjs.markOpen; exports.openStore = _chunkQN6FW2SKcjs.openStore; exports.readRecord = _chunkQN6FW2SKcjs.readRecord; exports.recordFile = _chunkQN6FW2SKcjs.recordFile; exports.saveJob = _chunkQN6FW2SKcjs.saveJob; exports.sessionTag = _chunkQN6FW2SKcjs.sessionTag; exports.storePath = _chunkQN6FW2SKcjs.storePath; exports.writeState = _chunkQN6FW2SKcjs.writeState;
