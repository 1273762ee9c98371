"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; } var _class;










var _chunkNRWVXJUYcjs = require('./chunk-NRWVXJUY.cjs');






var _chunkSF3IUTSOcjs = require('./chunk-SF3IUTSO.cjs');



var _chunkY2URYO7Fcjs = require('./chunk-Y2URYO7F.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/settings/config.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/config/config.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/config/settings-file.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
var VERSION = 1;
var ConfigError = (_class = class extends Error {constructor(...args) { super(...args); _class.prototype.__init.call(this); }
  __init() {this.name = "ConfigError"}
}, _class);
function readEntries(file) {
  const text = readText(file);
  if (text === void 0) return void 0;
  const at = (offset) => `${file}:${text.slice(0, offset).split("\n").length}`;
  const errors = [];
  const root = _chunkSF3IUTSOcjs.parseTree.call(void 0, text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [broken] = errors;
  if (broken) {
    const problem = _chunkSF3IUTSOcjs.printParseErrorCode.call(void 0, broken.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
    throw new ConfigError(`${at(broken.offset)}: not valid JSON in UTF-8 (${problem})`);
  }
  if (root && root.type !== "object") throw new ConfigError(`${at(root.offset)}: expected an object, got ${root.type}`);
  const entries = (_nullishCoalesce(_optionalChain([root, 'optionalAccess', _ => _.children]), () => ( []))).map(({ children, offset }) => {
    const [key, value] = children;
    return { key: key.value, value: _chunkSF3IUTSOcjs.getNodeValue.call(void 0, value), where: at(offset) };
  });
  const version = entries.find(({ key }) => key === "version");
  if (version && Number(version.value) !== VERSION) {
    throw new ConfigError(
      `${version.where}: this release reads version ${VERSION}, got ${JSON.stringify(version.value)}`
    );
  }
  return entries.filter(({ key }) => key !== "version" && key !== "$schema");
}
async function writeEntry(file, key, value, spelled) {
  const { default: writeFileAtomic } = await Promise.resolve().then(() => _interopRequireWildcard(require("./lib-IZUX67MP.cjs")));
  const before = readText(file);
  let text = _nullishCoalesce(before, () => ( `{
  "version": ${VERSION}
}
`));
  const keyNode = _optionalChain([_chunkSF3IUTSOcjs.parseTree.call(void 0, text), 'optionalAccess', _2 => _2.children, 'optionalAccess', _3 => _3.find, 'call', _4 => _4(({ children }) => _optionalChain([children, 'optionalAccess', _5 => _5[0], 'optionalAccess', _6 => _6.value]) === spelled), 'optionalAccess', _7 => _7.children, 'optionalAccess', _8 => _8[0]]);
  if (keyNode) text = _chunkSF3IUTSOcjs.applyEdits.call(void 0, text, [{ offset: keyNode.offset, length: keyNode.length, content: `"${key}"` }]);
  const indent = _nullishCoalesce(_optionalChain([/^[ \t]+(?=")/m, 'access', _9 => _9.exec, 'call', _10 => _10(text), 'optionalAccess', _11 => _11[0]]), () => ( "  "));
  const formattingOptions = { insertSpaces: !indent.includes("	"), tabSize: indent.length };
  const getInsertionIndex = (keys) => /\/[/*]/.test(text) ? 0 : keys.length;
  text = _chunkSF3IUTSOcjs.applyEdits.call(void 0, text, _chunkSF3IUTSOcjs.modify.call(void 0, text, [key], _nullishCoalesce(value, () => ( null)), { formattingOptions, getInsertionIndex }));
  _fs.mkdirSync.call(void 0, _path2.default.dirname(file), { recursive: true, mode: 448 });
  writeFileAtomic.sync(file, text, before === void 0 ? { mode: 384 } : {});
}
function readText(file) {
  try {
    return new TextDecoder().decode(_fs.readFileSync.call(void 0, file));
  } catch (error) {
    const { code, message } = error;
    if (code === "ENOENT" || code === "ENOTDIR") return void 0;
    throw new ConfigError(`${file}: cannot be read (${message})`);
  }
}

// ../core/src/config/config.ts
var loose = (key) => key.toLowerCase().replace(/[\s_-]/g, "");
function createConfig(spec) {
  const { shape } = spec.schema;
  const keys = Object.keys(shape);
  const spellings = new Map(keys.map((key) => [loose(key), key]));
  for (const [alias, key] of Object.entries(_nullishCoalesce(spec.aliases, () => ( {})))) spellings.set(loose(alias), key);
  const options = { ...spec.options };
  const accepts = ({ layer }, key) => layer !== "project" || !_optionalChain([spec, 'access', _12 => _12.userOnly, 'optionalAccess', _13 => _13.includes, 'call', _14 => _14(key)]);
  function loadLayer(source, warnings) {
    const found = source.file ? readEntries(source.file) : Object.entries(options).map(([key, value]) => ({ key, value, where: "plugin options" }));
    if (!found) return [];
    const entries = /* @__PURE__ */ new Map();
    for (const entry of found) {
      const key = spellings.get(loose(entry.key));
      const earlier = key === void 0 ? void 0 : entries.get(key);
      if (!key) warnings.push(`${entry.where}: "${entry.key}" is ignored; the keys are ${keys.join(", ")}`);
      else if (!accepts(source, key)) warnings.push(`${entry.where}: "${key}" is ignored in a project file`);
      else if (earlier && loose(earlier.key) === loose(entry.key)) {
        throw new ConfigError(`${entry.where}: "${key}" is set twice; keep one`);
      } else if (!earlier || loose(entry.key) === loose(key)) entries.set(key, entry);
    }
    return [{ source, entries }];
  }
  function loadLayers(warnings = []) {
    const sources = [{ layer: "options" }];
    if (spec.projectFile) sources.push({ layer: "project", file: spec.projectFile });
    if (spec.globalFile) sources.push({ layer: "global", file: spec.globalFile });
    return sources.flatMap((source) => loadLayer(source, warnings));
  }
  function check(key, value, where) {
    const result = _chunkNRWVXJUYcjs.validate.call(void 0, shape[key], value);
    if (result.problem !== void 0) throw new ConfigError(`${where}: ${key}: ${result.problem}`);
    return result.value;
  }
  return {
    read() {
      const warnings = [];
      const layers = loadLayers(warnings);
      const values = {};
      const sources = {};
      for (const key of keys) {
        const layer = layers.find(({ entries }) => _optionalChain([entries, 'access', _15 => _15.get, 'call', _16 => _16(key), 'optionalAccess', _17 => _17.value]) != null);
        const entry = _optionalChain([layer, 'optionalAccess', _18 => _18.entries, 'access', _19 => _19.get, 'call', _20 => _20(key)]);
        values[key] = check(key, _optionalChain([entry, 'optionalAccess', _21 => _21.value]), _nullishCoalesce(_optionalChain([entry, 'optionalAccess', _22 => _22.where]), () => ( "defaults")));
        sources[key] = _nullishCoalesce(_optionalChain([layer, 'optionalAccess', _23 => _23.source]), () => ( { layer: "default" }));
      }
      return { values, sources, warnings };
    },
    async write(changes) {
      const layers = loadLayers();
      const fallback = spec.globalFile ? { layer: "global", file: spec.globalFile } : { layer: "options" };
      const plan = Object.entries(changes).map(([key, value]) => {
        check(key, value, "new setting");
        const layer = _nullishCoalesce(_nullishCoalesce(layers.find(({ entries }) => _optionalChain([entries, 'access', _24 => _24.get, 'call', _25 => _25(key), 'optionalAccess', _26 => _26.value]) != null), () => ( layers.find(({ entries }) => entries.has(key)))), () => ( layers.find(({ source }) => source.layer === "project" && accepts(source, key))));
        return { key, value, source: _nullishCoalesce(_optionalChain([layer, 'optionalAccess', _27 => _27.source]), () => ( fallback)), spelled: _nullishCoalesce(_optionalChain([layer, 'optionalAccess', _28 => _28.entries, 'access', _29 => _29.get, 'call', _30 => _30(key), 'optionalAccess', _31 => _31.key]), () => ( key)) };
      });
      for (const { key, value, source, spelled } of plan) {
        if (!source.file) options[spelled] = value;
        else await writeEntry(source.file, key, value, spelled);
      }
      return Object.fromEntries(plan.map(({ key, source }) => [key, source]));
    }
  };
}

// src/settings/config.ts
var name = _chunkNRWVXJUYcjs.optional.call(void 0, _chunkNRWVXJUYcjs.string.call(void 0, ).check(_chunkNRWVXJUYcjs._trim.call(void 0, ), _chunkNRWVXJUYcjs._minLength.call(void 0, 1)));
var count = _chunkNRWVXJUYcjs.int.call(void 0, ).check(_chunkNRWVXJUYcjs._gte.call(void 0, 1));
var schema = _chunkNRWVXJUYcjs.object.call(void 0, {
  model: name,
  variant: name,
  auto: _chunkNRWVXJUYcjs._default.call(void 0, _chunkNRWVXJUYcjs.boolean.call(void 0, ), _chunkY2URYO7Fcjs.DEFAULTS.auto),
  gateRounds: _chunkNRWVXJUYcjs._default.call(void 0, count, _chunkY2URYO7Fcjs.DEFAULTS.gateRounds),
  maxParts: _chunkNRWVXJUYcjs._default.call(void 0, count, _chunkY2URYO7Fcjs.DEFAULTS.maxParts)
});
function settingsConfig(root) {
  return createConfig({ schema, ..._chunkY2URYO7Fcjs.settingsFiles.call(void 0, root), userOnly: ["auto"] });
}



exports.settingsConfig = settingsConfig;
