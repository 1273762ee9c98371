"use strict";Object.defineProperty(exports, "__esModule", {value: true});




var _chunk4EDA2JFNcjs = require('./chunk-4EDA2JFN.cjs');
require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-QN6FW2SK.cjs');
require('./chunk-WBNFNAYK.cjs');
require('./chunk-5IFDD6YM.cjs');
require('./chunk-CWLR4RWK.cjs');





exports.awaitJob = _chunk4EDA2JFNcjs.awaitJob; exports.findJob = _chunk4EDA2JFNcjs.findJob; exports.loadJobs = _chunk4EDA2JFNcjs.loadJobs; exports.runningJobs = _chunk4EDA2JFNcjs.runningJobs;
