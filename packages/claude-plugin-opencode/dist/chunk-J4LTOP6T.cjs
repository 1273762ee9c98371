"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }


var _chunkJDO2O62Zcjs = require('./chunk-JDO2O62Z.cjs');



var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');





var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../../node_modules/.pnpm/isexe@3.1.5/node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/isexe@3.1.5/node_modules/isexe/dist/commonjs/index.min.js"(exports) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = _chunkCWLR4RWKcjs.__require.call(void 0, "fs"), x = _chunkCWLR4RWKcjs.__require.call(void 0, "fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        let r = _nullishCoalesce(e.uid, () => ( _optionalChain([process, 'access', _2 => _2.getuid, 'optionalCall', _3 => _3()]))), s = _nullishCoalesce(_nullishCoalesce(e.groups, () => ( _optionalChain([process, 'access', _4 => _4.getgroups, 'optionalCall', _5 => _5()]))), () => ( [])), n = _nullishCoalesce(_nullishCoalesce(e.gid, () => ( _optionalChain([process, 'access', _6 => _6.getgid, 'optionalCall', _7 => _7()]))), () => ( s[0]));
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = _chunkCWLR4RWKcjs.__require.call(void 0, "fs"), I = _chunkCWLR4RWKcjs.__require.call(void 0, "fs/promises"), D = _chunkCWLR4RWKcjs.__require.call(void 0, "path"), F = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r) => t.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports && exports.__createBinding || (Object.create ? (function(t, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r, s) {
      s === void 0 && (s = r), t[s] = e[r];
    }));
    var G = exports && exports.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports && exports.__exportStar || function(t, e) {
      for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.sync = exports.isexe = exports.posix = exports.win32 = void 0;
    var E = w(_());
    exports.posix = E;
    var O = w(g());
    exports.win32 = O;
    X(p(), exports);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports.isexe = b.isexe;
    exports.sync = b.sync;
  }
});

// ../../node_modules/.pnpm/which@4.0.0/node_modules/which/lib/index.js
var require_lib = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/which@4.0.0/node_modules/which/lib/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var { isexe, sync: isexeSync } = require_index_min();
    var { join, delimiter, sep, posix } = _chunkCWLR4RWKcjs.__require.call(void 0, "path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? "" : sep}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module.exports = which2;
    which2.sync = whichSync;
  }
});

// ../core/src/client/index.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/client/find-opencode.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var import_which = _chunkCWLR4RWKcjs.__toESM.call(void 0, require_lib(), 1);
var _fs = require('fs');
var _path = require('path'); var _path2 = _interopRequireDefault(_path);
function findOpencode(env) {
  const found = import_which.default.sync(env.OPENCODE_BIN || "opencode", { path: _nullishCoalesce(env.PATH, () => ( env.Path)), nothrow: true });
  if (!found) {
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(
      env.OPENCODE_BIN ? `OPENCODE_BIN is "${env.OPENCODE_BIN}", which is not an executable file. Point it at opencode, or unset it.` : "opencode was not found on the PATH. Install it with `npm install -g opencode-ai`, or set OPENCODE_BIN."
    );
  }
  const { ino, size, mtimeMs } = _fs.statSync.call(void 0, found);
  const absolute = _path2.default.resolve(found);
  return { path: absolute, identity: [absolute, ino, size, mtimeMs].join(":") };
}

// ../core/src/client/supervise.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var STALL_MS = { first: 2 * 6e4, later: 10 * 6e4 };
var RETRY_MS = { first: 2e4, later: 2 * 6e4 };
var LONGEST_TIMER_MS = 2 ** 31 - 1;
async function supervise({ timeoutMs, signal, onEvent }, route) {
  const { progress, add } = _chunkJDO2O62Zcjs.createFold.call(void 0, );
  const stop = new AbortController();
  let stall;
  let started = false;
  let failingSince = 0;
  function giveUp(error) {
    if (stop.signal.aborted) return;
    add({ type: "error", error });
    stop.abort();
  }
  function expectOutput() {
    const windowMs = _nullishCoalesce(timeoutMs, () => ( STALL_MS[started ? "later" : "first"]));
    clearTimeout(stall);
    stall = setTimeout(() => giveUp(stalled(windowMs, progress)), Math.min(windowMs, LONGEST_TIMER_MS));
  }
  function emit(event) {
    if (stop.signal.aborted && event.type !== "session") return;
    if (!progress.retry) failingSince = Date.now();
    add(event);
    started ||= event.type === "step-start";
    expectOutput();
    if (event.type !== "activity") _optionalChain([onEvent, 'optionalCall', _8 => _8(event, progress)]);
    if (event.type === "retry" && event.retry.nextAt - failingSince > RETRY_MS[progress.steps ? "later" : "first"]) {
      giveUp(stillFailing(event.retry));
    }
  }
  const cancel = () => giveUp({ kind: "cancelled", message: "Cancelled." });
  if (_optionalChain([signal, 'optionalAccess', _9 => _9.aborted])) cancel();
  _optionalChain([signal, 'optionalAccess', _10 => _10.addEventListener, 'call', _11 => _11("abort", cancel)]);
  expectOutput();
  const ending = stop.signal.aborted ? "" : await route(emit, stop.signal, progress).catch(_chunk5IFDD6YMcjs.messageOf);
  clearTimeout(stall);
  _optionalChain([signal, 'optionalAccess', _12 => _12.removeEventListener, 'call', _13 => _13("abort", cancel)]);
  return _chunkJDO2O62Zcjs.resultOf.call(void 0, progress, ending);
}
function stalled(windowMs, { retry }) {
  const cause = retry ? ` It was retrying the provider: ${retry.message}` : "";
  return { kind: "stalled", message: `opencode gave no output for ${windowMs / 1e3} s and was stopped.${cause}` };
}
function stillFailing({ message, nextAt }) {
  const seconds = Math.max(1, Math.round((nextAt - Date.now()) / 1e3));
  return {
    kind: /429|rate.?limit|too many|quota|usage limit/i.test(message) ? "rate-limit" : "provider",
    message: `The provider is failing: ${message}
opencode would have waited ${seconds} s to retry. Try later, or with another model.`
  };
}

// ../core/src/client/index.ts
var loadConfigSyntax = () => Promise.resolve().then(() => _interopRequireWildcard(require("./config-syntax-QMNAAYJF.cjs")));
var loadStarters = () => Promise.resolve().then(() => _interopRequireWildcard(require("./starters-PWY5RN7P.cjs")));






exports.supervise = supervise; exports.findOpencode = findOpencode; exports.loadConfigSyntax = loadConfigSyntax; exports.loadStarters = loadStarters;
