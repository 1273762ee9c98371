"use strict";Object.defineProperty(exports, "__esModule", {value: true});




var _chunk4WUWZSYScjs = require('./chunk-4WUWZSYS.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');





exports.awaitJob = _chunk4WUWZSYScjs.awaitJob; exports.findJob = _chunk4WUWZSYScjs.findJob; exports.loadJobs = _chunk4WUWZSYScjs.loadJobs; exports.runningJobs = _chunk4WUWZSYScjs.runningJobs;
