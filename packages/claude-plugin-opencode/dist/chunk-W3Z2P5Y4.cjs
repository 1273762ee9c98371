"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkPHC2AXG2cjs = require('./chunk-PHC2AXG2.cjs');


var _chunkJ4LTOP6Tcjs = require('./chunk-J4LTOP6T.cjs');


var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/opencode/fingerprint.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _crypto = require('crypto');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/opencode/config-files.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _os = require('os'); var _os2 = _interopRequireDefault(_os);

var CONFIG_NAMES = ["opencode.json", "opencode.jsonc"];
var LOADED_FOLDERS = /^(agent|command|mode|plugin|skill|tool)s?$/;
var DEEPEST = 5;
var REFERENCE = /\{file:([^}]+)\}|"(?:file:\/\/)?([.~/][^"]*\.[cm]?[jt]s)"/g;
function ancestors(directory) {
  const parent = _path2.default.dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}
function configPlaces(directory, env) {
  const home = _nullishCoalesce(env.HOME, () => ( _os2.default.homedir()));
  const projects = ancestors(directory);
  const folders = [
    _path2.default.join(env.XDG_CONFIG_HOME || _path2.default.join(home, ".config"), "opencode"),
    ...[home, ...projects].map((folder) => _path2.default.join(folder, ".opencode")),
    ...env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : [],
    managedFolder(env)
  ].filter(_fs.existsSync);
  const files = [...folders, ...projects].flatMap((folder) => CONFIG_NAMES.map((name) => _path2.default.join(folder, name)));
  return { home, folders, files: env.OPENCODE_CONFIG ? [...files, env.OPENCODE_CONFIG] : files };
}
async function checkConfigs(directory, env) {
  for (const file of configPlaces(directory, env).files) {
    const text = read(file);
    if (text && _chunk2UW352X4cjs.parseJson.call(void 0, text) === void 0) (await _chunkJ4LTOP6Tcjs.loadConfigSyntax.call(void 0, )).checkConfigSyntax(file, text);
  }
}
function configState(directory, env) {
  const { home, folders, files } = configPlaces(directory, env);
  const configs = [...files, ...folders.map((folder) => _path2.default.join(folder, "config.json"))];
  const loaded = folders.flatMap(
    (folder) => entries(folder).filter((name) => LOADED_FOLDERS.test(name)).map((name) => _path2.default.join(folder, name))
  );
  const skills = [.../* @__PURE__ */ new Set([home, ...ancestors(directory)])].flatMap((folder) => [".claude", ".agents"].map((name) => _path2.default.join(folder, name, "skills"))).filter(_fs.existsSync).flatMap((folder) => entries(folder).map((name) => _path2.default.join(folder, name, "SKILL.md")));
  const signIn = _path2.default.join(env.XDG_DATA_HOME || _path2.default.join(home, ".local", "share"), "opencode", "auth.json");
  return [
    ...[...new Set(configs)].flatMap((file) => configContent(file, home)),
    ...[.../* @__PURE__ */ new Set([...loaded, ...skills])].flatMap((file) => stamps(file, DEEPEST)),
    read(signIn)
  ];
}
function configContent(file, home) {
  const text = read(file).replace(/"\$schema"\s*:\s*"[^"]*"\s*,?\s*/, "").replace(/^\s*\{\s*/, "");
  if (/^\}?\s*$/.test(text)) return [];
  const referenced = [...text.matchAll(REFERENCE)].map(
    ([, included, plugin]) => _path2.default.resolve(_path2.default.dirname(file), (_nullishCoalesce(_nullishCoalesce(included, () => ( plugin)), () => ( ""))).replace(/^~/, home))
  );
  return [text, ...referenced.flatMap((other) => stamps(other, 0))];
}
function stamps(file, depth) {
  const stats = attempt(() => _fs.statSync.call(void 0, file, { throwIfNoEntry: false }));
  if (!_optionalChain([stats, 'optionalAccess', _ => _.isDirectory, 'call', _2 => _2()])) return stats ? [`${file}:${stats.size}:${stats.mtimeMs}`] : [];
  const names = depth ? entries(file).filter((name) => name !== "node_modules" && name !== ".git") : [];
  return names.flatMap((name) => stamps(_path2.default.join(file, name), depth - 1));
}
function managedFolder(env) {
  if (process.platform === "win32") return _path2.default.join(_nullishCoalesce(env.ProgramData, () => ( "C:\\ProgramData")), "opencode");
  return process.platform === "darwin" ? "/Library/Application Support/opencode" : "/etc/opencode";
}
var read = (file) => _fs.existsSync.call(void 0, file) && attempt(() => _fs.readFileSync.call(void 0, file, "utf8")) || "";
var entries = (folder) => _nullishCoalesce(attempt(() => _fs.readdirSync.call(void 0, folder).sort()), () => ( []));
function attempt(action) {
  try {
    return action();
  } catch (e) {
    return void 0;
  }
}

// src/opencode/fingerprint.ts
var OF_THE_CALLER = new RegExp(
  `^(${[
    "_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|INIT_CWD",
    "CLAUDECODE|CLAUDE_(PID|EFFORT|ENV_FILE|PROJECT_DIR|PLUGIN_.*|CODE_(?!OAUTH).*)|AI_AGENT|TRACEPARENT",
    "OPENCODE_(COMPANION_.*|SESSION_ID|PID)",
    "TMUX_PANE|WINDOWID|.*_(SESSION|WINDOW)_ID|WT_SESSION|WEZTERM_PANE|STARSHIP_SESSION_KEY|SSH_(TTY|CLIENT|CONNECTION)|GPG_TTY"
  ].join("|")})$`
);
var digest = (parts) => _crypto.createHash.call(void 0, "sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
function fingerprint(identities, directory, callerEnv) {
  const env = { ...callerEnv };
  for (const name of ["OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"]) {
    if (env[name]) env[name] = _path2.default.resolve(directory, env[name]);
  }
  if (env.CLAUDECODE) env.GIT_EDITOR = "true";
  const ownBin = _chunkPHC2AXG2cjs.packagePath.call(void 0, "bin");
  env.PATH &&= env.PATH.split(_path2.default.delimiter).filter((folder) => folder !== ownBin).join(_path2.default.delimiter);
  const config = configState(directory, env);
  const usedByConfig = (name) => [...config, env.OPENCODE_CONFIG_CONTENT].some((text) => _optionalChain([text, 'optionalAccess', _3 => _3.includes, 'call', _4 => _4(`{env:${name}}`)]));
  const kept = Object.entries(env).filter(([name, value]) => value !== void 0 && (!OF_THE_CALLER.test(name) || usedByConfig(name))).sort(([a], [b]) => a < b ? -1 : 1);
  return { key: digest([...identities, ...config, JSON.stringify(kept)]), env: Object.fromEntries(kept) };
}






exports.ancestors = ancestors; exports.checkConfigs = checkConfigs; exports.digest = digest; exports.fingerprint = fingerprint;
