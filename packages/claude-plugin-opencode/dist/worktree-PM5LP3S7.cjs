"use strict";Object.defineProperty(exports, "__esModule", {value: true});






var _chunkENCOKLX5cjs = require('./chunk-ENCOKLX5.cjs');
require('./chunk-FA7NQPLV.cjs');
require('./chunk-YWFFGLQO.cjs');
require('./chunk-7L5YSEMC.cjs');
require('./chunk-NLEYFR7U.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-4WUWZSYS.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');







exports.discardWorktree = _chunkENCOKLX5cjs.discardWorktree; exports.enterWorktree = _chunkENCOKLX5cjs.enterWorktree; exports.hasChanges = _chunkENCOKLX5cjs.hasChanges; exports.isInUse = _chunkENCOKLX5cjs.isInUse; exports.removeWorktree = _chunkENCOKLX5cjs.removeWorktree; exports.startOf = _chunkENCOKLX5cjs.startOf;
