"use strict";Object.defineProperty(exports, "__esModule", {value: true});

var _chunkX7NPYYV4cjs = require('./chunk-X7NPYYV4.cjs');
require('./chunk-NRWVXJUY.cjs');
require('./chunk-SF3IUTSO.cjs');
require('./chunk-Y2URYO7F.cjs');
require('./chunk-CWLR4RWK.cjs');


exports.settingsConfig = _chunkX7NPYYV4cjs.settingsConfig;
