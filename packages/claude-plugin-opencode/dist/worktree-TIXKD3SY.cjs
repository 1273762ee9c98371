"use strict";Object.defineProperty(exports, "__esModule", {value: true});






var _chunk36ARZCWUcjs = require('./chunk-36ARZCWU.cjs');
require('./chunk-FA7NQPLV.cjs');
require('./chunk-YWFFGLQO.cjs');
require('./chunk-7L5YSEMC.cjs');
require('./chunk-NLEYFR7U.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-YNRGMPFP.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');







exports.discardWorktree = _chunk36ARZCWUcjs.discardWorktree; exports.enterWorktree = _chunk36ARZCWUcjs.enterWorktree; exports.hasChanges = _chunk36ARZCWUcjs.hasChanges; exports.isInUse = _chunk36ARZCWUcjs.isInUse; exports.removeWorktree = _chunk36ARZCWUcjs.removeWorktree; exports.startOf = _chunk36ARZCWUcjs.startOf;
