"use strict";Object.defineProperty(exports, "__esModule", {value: true});





var _chunkABDOG57Icjs = require('./chunk-ABDOG57I.cjs');
require('./chunk-KEH24SRZ.cjs');
require('./chunk-D6OHBAPF.cjs');
require('./chunk-JSB6C5BZ.cjs');
require('./chunk-NLEYFR7U.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-4EDA2JFN.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-QN6FW2SK.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');






exports.enterWorktree = _chunkABDOG57Icjs.enterWorktree; exports.hasChanges = _chunkABDOG57Icjs.hasChanges; exports.isInUse = _chunkABDOG57Icjs.isInUse; exports.removeWorktree = _chunkABDOG57Icjs.removeWorktree; exports.startOf = _chunkABDOG57Icjs.startOf;
