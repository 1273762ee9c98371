"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkJXB7NVXYcjs = require('./chunk-JXB7NVXY.cjs');
require('./chunk-CWLR4RWK.cjs');


exports.findOrBoot = _chunkJXB7NVXYcjs.findOrBoot;
