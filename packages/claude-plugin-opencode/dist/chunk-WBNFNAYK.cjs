"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/state-home.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../../node_modules/.pnpm/env-paths@3.0.0/node_modules/env-paths/index.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var _os = require('os'); var _os2 = _interopRequireDefault(_os);
var _process = require('process'); var _process2 = _interopRequireDefault(_process);
var homedir = _os2.default.homedir();
var tmpdir = _os2.default.tmpdir();
var { env } = _process2.default;
var macos = (name) => {
  const library = _path2.default.join(homedir, "Library");
  return {
    data: _path2.default.join(library, "Application Support", name),
    config: _path2.default.join(library, "Preferences", name),
    cache: _path2.default.join(library, "Caches", name),
    log: _path2.default.join(library, "Logs", name),
    temp: _path2.default.join(tmpdir, name)
  };
};
var windows = (name) => {
  const appData = env.APPDATA || _path2.default.join(homedir, "AppData", "Roaming");
  const localAppData = env.LOCALAPPDATA || _path2.default.join(homedir, "AppData", "Local");
  return {
    // Data/config/cache/log are invented by me as Windows isn't opinionated about this
    data: _path2.default.join(localAppData, name, "Data"),
    config: _path2.default.join(appData, name, "Config"),
    cache: _path2.default.join(localAppData, name, "Cache"),
    log: _path2.default.join(localAppData, name, "Log"),
    temp: _path2.default.join(tmpdir, name)
  };
};
var linux = (name) => {
  const username = _path2.default.basename(homedir);
  return {
    data: _path2.default.join(env.XDG_DATA_HOME || _path2.default.join(homedir, ".local", "share"), name),
    config: _path2.default.join(env.XDG_CONFIG_HOME || _path2.default.join(homedir, ".config"), name),
    cache: _path2.default.join(env.XDG_CACHE_HOME || _path2.default.join(homedir, ".cache"), name),
    // https://wiki.debian.org/XDGBaseDirectorySpecification#state
    log: _path2.default.join(env.XDG_STATE_HOME || _path2.default.join(homedir, ".local", "state"), name),
    temp: _path2.default.join(tmpdir, username, name)
  };
};
function envPaths(name, { suffix = "nodejs" } = {}) {
  if (typeof name !== "string") {
    throw new TypeError(`Expected a string, got ${typeof name}`);
  }
  if (suffix) {
    name += `-${suffix}`;
  }
  if (_process2.default.platform === "darwin") {
    return macos(name);
  }
  if (_process2.default.platform === "win32") {
    return windows(name);
  }
  return linux(name);
}

// src/state-home.ts
function stateHome() {
  const { log, data } = envPaths("opencode-companion", { suffix: "" });
  return process.platform === "linux" ? log : data;
}



exports.stateHome = stateHome;
