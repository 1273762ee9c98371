"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/settings/settings.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// ../core/src/config/folders.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _os = require('os'); var _os2 = _interopRequireDefault(_os);

function opencodeConfigDir(env = process.env) {
  return _path2.default.join(env.XDG_CONFIG_HOME || _path2.default.join(_os2.default.homedir(), ".config"), "opencode");
}

// src/settings/settings.ts
var DEFAULTS = { auto: false, gateRounds: 3, maxParts: 12 };
var FILE_NAME = "oc-companion.json";
function settingsFiles(root) {
  return {
    globalFile: _path2.default.join(opencodeConfigDir(), FILE_NAME),
    projectFile: root && _path2.default.join(root, ".opencode", FILE_NAME)
  };
}
async function readSettings(root) {
  const files = Object.values(settingsFiles(root));
  if (!files.some((file) => _fs.existsSync.call(void 0, file))) return { values: DEFAULTS, warnings: [] };
  const { settingsConfig } = await Promise.resolve().then(() => _interopRequireWildcard(require("./config-TZNYANXC.cjs")));
  return settingsConfig(root).read();
}





exports.DEFAULTS = DEFAULTS; exports.settingsFiles = settingsFiles; exports.readSettings = readSettings;
