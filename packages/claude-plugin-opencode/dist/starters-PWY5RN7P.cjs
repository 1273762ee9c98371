"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; } async function _asyncOptionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = await fn(value); } else if (op === 'call' || op === 'optionalCall') { value = await fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkSF3IUTSOcjs = require('./chunk-SF3IUTSO.cjs');





var _chunkMGJFE43Acjs = require('./chunk-MGJFE43A.cjs');


var _chunkJDO2O62Zcjs = require('./chunk-JDO2O62Z.cjs');







var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');




var _chunkWIOSCZO5cjs = require('./chunk-WIOSCZO5.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');





var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/windows.js
var require_windows = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/windows.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    module.exports = isexe;
    isexe.sync = sync;
    var fs = _chunkCWLR4RWKcjs.__require.call(void 0, "fs");
    function checkPathExt(path3, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path3.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path3, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path3, options);
    }
    function isexe(path3, options, cb) {
      fs.stat(path3, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path3, options));
      });
    }
    function sync(path3, options) {
      return checkStat(fs.statSync(path3), path3, options);
    }
  }
});

// ../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/mode.js
var require_mode = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/mode.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    module.exports = isexe;
    isexe.sync = sync;
    var fs = _chunkCWLR4RWKcjs.__require.call(void 0, "fs");
    function isexe(path3, options, cb) {
      fs.stat(path3, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path3, options) {
      return checkStat(fs.statSync(path3), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// ../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/index.js
var require_isexe = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/isexe@2.0.0/node_modules/isexe/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var fs = _chunkCWLR4RWKcjs.__require.call(void 0, "fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module.exports = isexe;
    isexe.sync = sync;
    function isexe(path3, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve, reject) {
          isexe(path3, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve(is);
            }
          });
        });
      }
      core(path3, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path3, options) {
      try {
        return core.sync(path3, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// ../../node_modules/.pnpm/which@2.0.2/node_modules/which/which.js
var require_which = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/which@2.0.2/node_modules/which/which.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path3 = _chunkCWLR4RWKcjs.__require.call(void 0, "path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path3.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve, reject) => {
        if (ii === pathExt.length)
          return resolve(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve(p + ext);
          }
          return resolve(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path3.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module.exports = which;
    which.sync = whichSync;
  }
});

// ../../node_modules/.pnpm/path-key@3.1.1/node_modules/path-key/index.js
var require_path_key = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/path-key@3.1.1/node_modules/path-key/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var pathKey = (options = {}) => {
      const environment = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module.exports = pathKey;
    module.exports.default = pathKey;
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/resolveCommand.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var path3 = _chunkCWLR4RWKcjs.__require.call(void 0, "path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path3.delimiter : getPathExt(env)
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path3.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module.exports = resolveCommand;
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/escape.js
var require_escape = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/escape.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module.exports.command = escapeCommand;
    module.exports.argument = escapeArgument;
    module.exports.batchCommand = escapeBatchCommand;
    module.exports.batchArgument = escapeBatchArgument;
  }
});

// ../../node_modules/.pnpm/shebang-regex@3.0.0/node_modules/shebang-regex/index.js
var require_shebang_regex = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/shebang-regex@3.0.0/node_modules/shebang-regex/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    module.exports = /^#!(.*)/;
  }
});

// ../../node_modules/.pnpm/shebang-command@2.0.0/node_modules/shebang-command/index.js
var require_shebang_command = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/shebang-command@2.0.0/node_modules/shebang-command/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var shebangRegex = require_shebang_regex();
    module.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path3, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path3.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/util/readShebang.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var fs = _chunkCWLR4RWKcjs.__require.call(void 0, "fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
        fs.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs.closeSync(fd);
          } catch (e) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module.exports = readShebang;
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/parse.js
var require_parse = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/parse.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var path3 = _chunkCWLR4RWKcjs.__require.call(void 0, "path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path3.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path3.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse2(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module.exports = parse2;
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/enoent.js
var require_enoent = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/lib/enoent.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp.emit;
      cp.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp, "error", err);
          }
        }
        return originalEmit.apply(cp, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// ../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/index.js
var require_cross_spawn = _chunkCWLR4RWKcjs.__commonJS.call(void 0, {
  "../../node_modules/.pnpm/cross-spawn@7.1.2/node_modules/cross-spawn/index.js"(exports, module) {
    "use strict";
    _chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
    var cp = _chunkCWLR4RWKcjs.__require.call(void 0, "child_process");
    var parse2 = require_parse();
    var enoent = require_enoent();
    function spawn2(command, args, options) {
      const parsed = parse2(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command, args, options) {
      const parsed = parse2(command, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module.exports = spawn2;
    module.exports.spawn = spawn2;
    module.exports.sync = spawnSync;
    module.exports._parse = parse2;
    module.exports._enoent = enoent;
  }
});

// ../core/src/client/starters.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/client/cold-catalog.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/client/run/commands.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _promises = require('fs/promises');
var _os = require('os'); var _os2 = _interopRequireDefault(_os);
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// ../core/src/oldest-hosts.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var OLDEST = { 1: "1.18.3", 2: "2.1.2" };
function tooOld(text2, who) {
  const version = _optionalChain([/\d+\.\d+\.\d+/, 'access', _ => _.exec, 'call', _2 => _2(text2), 'optionalAccess', _3 => _3[0]]);
  if (!version || version === "0.0.0") return void 0;
  const oldest = OLDEST[Number.parseInt(version, 10) < 2 ? 1 : 2];
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0) return void 0;
  return `${who} needs opencode ${oldest} or later, and this is ${version}. Run \`opencode upgrade\`.`;
}

// ../core/src/client/decode-catalog.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');



// ../core/src/client/guard/settings.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var GUARD_VARIABLE = "OPENCODE_COMPANION_GUARD";
var GUARD_AGENT = "companion-guard";
var REPORT_PREFIX = "companion-event ";

// ../core/src/client/decode-catalog.ts
var INTERNAL_AGENTS = ["compaction", "title", "summary"];
function catalogOfV1(models, agents, config, env) {
  const decoded = models.map((model) => decodeModel(model, Object.keys(_chunk2UW352X4cjs.fields.call(void 0, model.variants))));
  const leading = agents.filter(canLead).map(({ name, permission }) => {
    const own = _chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, config.agent)[_chunk2UW352X4cjs.string.call(void 0, name)]);
    return {
      name: _chunk2UW352X4cjs.string.call(void 0, name),
      rules: _chunk2UW352X4cjs.list.call(void 0, permission),
      model: _chunk2UW352X4cjs.string.call(void 0, own.model) || void 0,
      variant: _chunk2UW352X4cjs.string.call(void 0, own.variant) || void 0,
      prompt: _chunk2UW352X4cjs.string.call(void 0, own.prompt) || void 0
    };
  });
  const isDefault = ({ name }) => Number(name === (_nullishCoalesce(config.default_agent, () => ( "build"))));
  return {
    models: decoded,
    signedIn: !models.every(isFreeOffer),
    defaultModel: _chunk2UW352X4cjs.string.call(void 0, config.model) || recentModels(env).find((id) => decoded.some((model) => model.id === id)),
    agents: leading.sort((a, b) => isDefault(b) - isDefault(a)),
    guarded: agents.some(({ name }) => name === GUARD_AGENT)
  };
}
async function catalogOfV2(get) {
  const all = async (route) => _chunk2UW352X4cjs.list.call(void 0, dataOf(await get(route))).map(_chunk2UW352X4cjs.fields);
  const [early, listed, hostDefault] = await Promise.all([all("/agent"), all("/model"), get("/model/default")]);
  const hasGuard = (agents2) => agents2.some(({ id }) => id === GUARD_AGENT);
  const agents = hasGuard(early) ? early : await all("/agent");
  const models = listed.filter(({ enabled }) => enabled !== false);
  const signedIn = !models.every(isFreeOffer);
  const isChosen = signedIn || (await all("/config")).some(({ info }) => _chunk2UW352X4cjs.fields.call(void 0, info).model);
  const variantsOf = (model) => _chunk2UW352X4cjs.list.call(void 0, model.variants).map((variant) => _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, variant).id));
  return {
    models: models.map((model) => decodeModel(model, variantsOf(model))),
    signedIn,
    defaultModel: isChosen ? modelId(_chunk2UW352X4cjs.fields.call(void 0, dataOf(hostDefault))) : void 0,
    agents: agents.filter(canLead).map(({ id, permissions, model, system }) => ({
      name: _chunk2UW352X4cjs.string.call(void 0, id),
      rules: _chunk2UW352X4cjs.list.call(void 0, permissions).map(_chunkMGJFE43Acjs.fromV2),
      model: modelId(_chunk2UW352X4cjs.fields.call(void 0, model)),
      variant: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, model).variant) || void 0,
      prompt: _chunk2UW352X4cjs.string.call(void 0, system) || void 0
    })),
    guarded: hasGuard(agents)
  };
}
var dataOf = (reply) => _nullishCoalesce(_chunk2UW352X4cjs.fields.call(void 0, reply).data, () => ( reply));
function modelId({ providerID, id, modelID }) {
  return providerID ? `${_chunk2UW352X4cjs.string.call(void 0, providerID)}/${_chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(id, () => ( modelID)))}` : void 0;
}
var isFreeOffer = ({ providerID, cost }) => providerID === "opencode" && [cost].flat().every((price) => !_chunk2UW352X4cjs.fields.call(void 0, price).input);
var canLead = ({ id, name, mode }) => mode !== "subagent" && !INTERNAL_AGENTS.includes(_chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(id, () => ( name))));
function decodeModel(model, variants) {
  const limit = _chunk2UW352X4cjs.fields.call(void 0, model.limit);
  return {
    id: _nullishCoalesce(modelId(model), () => ( "")),
    contextLimit: _chunk2UW352X4cjs.number.call(void 0, limit.input) || _chunk2UW352X4cjs.number.call(void 0, limit.context) || void 0,
    outputLimit: _chunk2UW352X4cjs.number.call(void 0, limit.output) || void 0,
    variants
  };
}
function recentModels(env) {
  const stateHome = env.XDG_STATE_HOME || _path2.default.join(_nullishCoalesce(env.HOME, () => ( _os2.default.homedir())), ".local", "state");
  try {
    const saved = _chunk2UW352X4cjs.parseJson.call(void 0, _fs.readFileSync.call(void 0, _path2.default.join(stateHome, "opencode", "model.json"), "utf8"));
    return _chunk2UW352X4cjs.list.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, saved).recent).map(_chunk2UW352X4cjs.fields).map(modelId);
  } catch (e2) {
    return [];
  }
}

// ../core/src/client/process/start-opencode.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var import_cross_spawn = _chunkCWLR4RWKcjs.__toESM.call(void 0, require_cross_spawn(), 1);
var _crypto = require('crypto');
var _promises3 = require('timers/promises');
var _util = require('util');

// ../core/src/client/process/host-env.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _url = require('url');
function hostEnv({ env, major, guardDir }, directory, additions2) {
  const own = _chunk2UW352X4cjs.fields.call(void 0, _chunkSF3IUTSOcjs.parse.call(void 0, _nullishCoalesce(env.OPENCODE_CONFIG_CONTENT, () => ( "")), [], { allowTrailingComma: true }));
  const config = {
    ...own,
    plugin: [..._chunk2UW352X4cjs.list.call(void 0, own.plugin), _url.pathToFileURL.call(void 0, guardDir).href],
    ...additions2.agents && { agent: { ..._chunk2UW352X4cjs.fields.call(void 0, own.agent), ...additions2.agents } },
    // Without this v1 ends the turn at a refusal that carries no message, which is the only kind that `run` gives.
    ...major === 1 && { experimental: { ..._chunk2UW352X4cjs.fields.call(void 0, own.experimental), continue_loop_on_deny: true } }
  };
  const added = {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    // Before it loads any plugin v1 installs its SDK, which the guard does not need. Offline, npm would retry for 70 s.
    ...major === 1 && { npm_config_fetch_retries: "0" },
    ...additions2.env
  };
  const shellEnv = Object.fromEntries([...Object.keys(added), GUARD_VARIABLE].map((name) => [name, _nullishCoalesce(env[name], () => ( null))]));
  return { ...env, ...added, PWD: directory, [GUARD_VARIABLE]: JSON.stringify({ ...additions2.guard, shellEnv }) };
}

// ../core/src/client/process/start-opencode.ts
var STDERR_TAIL = 2e3;
var DRAIN_MS = 1e3;
function startOpencode(launch, directory, args, additions2) {
  const owner = _crypto.randomUUID.call(void 0, );
  const release = tieToThisProcess(launch, owner);
  const env = { ...hostEnv(launch, directory, additions2), [_chunkWIOSCZO5cjs.OWNER_VARIABLE]: owner };
  const child = (0, import_cross_spawn.default)(launch.binary, args, {
    cwd: directory,
    env,
    windowsHide: true
  });
  child.stdin.on("error", () => {
  });
  let stderr = "";
  _chunk2UW352X4cjs.readLines.call(void 0, child.stderr, (line) => {
    if (!line.startsWith(REPORT_PREFIX)) stderr = `${stderr}${line}
`.slice(-STDERR_TAIL);
  });
  const closed = new Promise((done) => child.once("close", done));
  let running = true;
  async function end(marks) {
    await _chunkWIOSCZO5cjs.endProcesses.call(void 0, marks, running && child.pid ? [child.pid] : []);
  }
  const endAll = () => end([`${_chunkWIOSCZO5cjs.OWNER_VARIABLE}=${owner}`]);
  let leaveBackground = false;
  const exit = new Promise((done) => {
    child.once("error", (error) => done({ code: null, how: `could not start (${error.message})` }));
    child.once(
      "exit",
      (code, signal) => done({ code, how: signal ? `was killed by ${signal}` : `exited with ${code}` })
    );
  }).then(async ({ code, how }) => {
    running = false;
    if (code !== 0 && !leaveBackground) await endAll();
    await Promise.race([closed, _promises3.setTimeout.call(void 0, DRAIN_MS, void 0, { ref: false })]);
    for (const pipe of child.stdio) _optionalChain([pipe, 'optionalAccess', _4 => _4.destroy, 'call', _5 => _5()]);
    release();
    const said = _util.stripVTControlCharacters.call(void 0, stderr).trim();
    return { code, summary: said ? `${how}: ${said}` : `${how}.` };
  });
  return {
    child,
    exit,
    endAll,
    end() {
      leaveBackground = true;
      return end([]);
    }
  };
}
function tieToThisProcess({ reaper, env }, owner) {
  if (process.platform === "win32") return () => {
  };
  const args = ["-c", 'read -r _ || exec "$@"', "sh", ...reaper, owner];
  const watcher = (0, import_cross_spawn.default)("/bin/sh", args, { cwd: "/", env, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  _optionalChain([watcher, 'access', _6 => _6.on, 'call', _7 => _7("error", () => {
  }), 'access', _8 => _8.stdin, 'optionalAccess', _9 => _9.on, 'call', _10 => _10("error", () => {
  })]);
  return () => _optionalChain([watcher, 'access', _11 => _11.stdin, 'optionalAccess', _12 => _12.end, 'call', _13 => _13("\n")]);
}

// ../core/src/client/run/commands.ts
var COMMAND_TIMEOUT_MS = 2 * 6e4;
async function readVersion(launch, who) {
  const printed = await output({ ...launch, major: 1 }, _os2.default.tmpdir(), ["--version"]);
  const version = _optionalChain([/\d+\.\d+\.\d+\S*/, 'access', _14 => _14.exec, 'call', _15 => _15(printed), 'optionalAccess', _16 => _16[0]]);
  if (!version) {
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(
      `${launch.binary} is not opencode: expected a version, got "${printed.trim().slice(0, 80)}".`
    );
  }
  const outdated = tooOld(version, who);
  if (outdated) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(outdated);
  return { version, major: Number.parseInt(version, 10) >= 2 || /opencode v0\./.test(printed) ? 2 : 1 };
}
async function catalogFromCommands(launch, directory) {
  const ask2 = (...args) => output(launch, directory, args);
  if (launch.major === 1) {
    const agents = titledJson(await ask2("agent", "list"), /^(.+) \((primary|subagent|all)\)$/gm);
    const [models, config] = await Promise.all([ask2("models", "--verbose"), ask2("debug", "config")]);
    return catalogOfV1(
      titledJson(models, /^[^\s"{}]+\/.+$/gm).map(({ json }) => _chunk2UW352X4cjs.fields.call(void 0, json)),
      agents.map(({ title: [, name, mode], json }) => ({ name, mode, permission: json })),
      _chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.parseJson.call(void 0, config.slice(config.search(/^\{/m)))),
      launch.env
    );
  }
  let first;
  return catalogOfV2(async (route) => {
    const get = () => ask2("api", "--standalone", "GET", `/api${route}`);
    const reply = first ? first.then(get) : get();
    first ??= reply;
    return JSON.parse(await reply);
  });
}
async function importSession(launch, directory, session) {
  const folder = await _promises.mkdtemp.call(void 0, _path2.default.join(_os2.default.tmpdir(), "opencode-import-"));
  try {
    const file = _path2.default.join(folder, "session.json");
    await _promises.writeFile.call(void 0, file, JSON.stringify(session));
    await output(launch, directory, [
      ...launch.major === 1 ? ["import"] : ["session", "import", "--standalone"],
      file
    ]);
  } finally {
    await _promises.rm.call(void 0, folder, { recursive: true, force: true });
  }
}
async function output(launch, directory, args) {
  const { child, exit, endAll } = startOpencode(launch, directory, args, {});
  child.stdin.end();
  const chunks = [];
  child.stdout.on("data", (chunk) => chunks.push(chunk));
  const timer = setTimeout(endAll, COMMAND_TIMEOUT_MS);
  const { code, summary } = await exit;
  clearTimeout(timer);
  if (code !== 0) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`\`opencode ${args.join(" ")}\` ${summary}`);
  return Buffer.concat(chunks).toString();
}
function titledJson(text2, titleLine) {
  return [...text2.matchAll(titleLine)].map((title, index, titles) => ({
    title,
    json: _chunk2UW352X4cjs.parseJson.call(void 0, text2.slice(title.index + title[0].length, _optionalChain([titles, 'access', _17 => _17[index + 1], 'optionalAccess', _18 => _18.index])))
  }));
}

// ../core/src/client/server/start-server.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

var _events = require('events');
var _net = require('net'); var _net2 = _interopRequireDefault(_net);


// ../core/src/client/server/api-v1.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/client/server/http.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _http = require('http'); var _http2 = _interopRequireDefault(_http);
var _consumers = require('stream/consumers');

// ../../node_modules/.pnpm/eventsource-parser@3.1.2/node_modules/eventsource-parser/dist/index.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF = 10;
var CR = 13;
var SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? true : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? false : (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), true);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

// ../core/src/client/server/http.ts
var BUSY_ATTEMPTS = 10;
function send({ port, password }, method, path3, body) {
  return new Promise((resolve, reject) => {
    const headers = body && { "content-type": "application/json" };
    _http2.default.request({ host: "127.0.0.1", port, method, path: path3, auth: `opencode:${password}`, headers, agent: false }, resolve).on("error", reject).end(body && JSON.stringify(body));
  });
}
async function request(address, method, path3, body) {
  let response = await send(address, method, path3, body);
  for (let attempt = 1; method === "GET" && response.statusCode === 503 && attempt < BUSY_ATTEMPTS; attempt++) {
    response.resume();
    response = await send(address, method, path3);
  }
  const reply = await _consumers.text.call(void 0, response);
  const json = _chunk2UW352X4cjs.parseJson.call(void 0, reply);
  if ((_nullishCoalesce(response.statusCode, () => ( 500))) < 300) return json;
  const { message, data } = _chunk2UW352X4cjs.fields.call(void 0, json);
  const { path: file, issues } = _chunk2UW352X4cjs.fields.call(void 0, data);
  if (_chunk2UW352X4cjs.list.call(void 0, issues).length) {
    const problems = _chunk2UW352X4cjs.list.call(void 0, issues).map(_chunk2UW352X4cjs.fields).map((issue) => `${_chunk2UW352X4cjs.list.call(void 0, issue.path).join(".")}: ${_chunk2UW352X4cjs.string.call(void 0, issue.message)}`);
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`opencode refuses ${_chunk2UW352X4cjs.string.call(void 0, file) || "its config"}: ${[...new Set(problems)].join("; ")}`);
  }
  const cause = _chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(message, () => ( _chunk2UW352X4cjs.fields.call(void 0, data).message))) || reply.slice(0, 1e3);
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`opencode answered ${method} ${path3.split("?")[0]} with ${response.statusCode}: ${cause}`);
}
async function subscribe(address, path3, onEvent, onClose) {
  const response = await send(address, "GET", path3);
  await new Promise((resolve, reject) => {
    const parser = createParser({
      onEvent({ data }) {
        resolve();
        onEvent(_chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.parseJson.call(void 0, data)));
      }
    });
    response.setEncoding("utf8").on("data", (chunk) => parser.feed(chunk));
    response.on("error", () => {
    });
    response.on("close", () => {
      reject(new (0, _chunk5IFDD6YMcjs.OpencodeError)(`opencode's event stream closed at once, with status ${response.statusCode}.`));
      onClose();
    });
  });
}

// ../core/src/client/server/api-v1.ts
var RESET_RULES = { tools: Object.fromEntries(_chunkMGJFE43Acjs.UNATTENDED_V1.map(({ permission }) => [permission, false])) };
function apiOfV1(address, directory, env) {
  const call = (method, route, body) => request(address, method, `${route}?directory=${encodeURIComponent(directory)}`, body);
  const speaker = ({ agent, model, variant }) => ({
    agent,
    variant,
    model: model && _chunkMGJFE43Acjs.splitModel.call(void 0, model)
  });
  return {
    async catalog() {
      const [providers, agents, config] = await Promise.all(
        ["/config/providers", "/agent", "/config"].map((route) => call("GET", route))
      );
      const models = _chunk2UW352X4cjs.list.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, providers).providers).flatMap((one) => Object.values(_chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, one).models)));
      return catalogOfV1(models.map(_chunk2UW352X4cjs.fields), _chunk2UW352X4cjs.list.call(void 0, agents).map(_chunk2UW352X4cjs.fields), _chunk2UW352X4cjs.fields.call(void 0, config), env);
    },
    async open({ sessionId, title, readOnly }) {
      const permission = _nullishCoalesce(_optionalChain([readOnly, 'optionalAccess', _19 => _19.rules]), () => ( _chunkMGJFE43Acjs.UNATTENDED_V1));
      if (!sessionId) return _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, await call("POST", "/session", { title, permission })).id);
      await (readOnly ? call("PATCH", `/session/${sessionId}`, { permission }) : call("GET", `/session/${sessionId}`));
      return sessionId;
    },
    prompt: (sessionId, plan) => call("POST", `/session/${sessionId}/prompt_async`, {
      ...speaker(plan),
      ...plan.sessionId && !plan.readOnly && RESET_RULES,
      parts: [{ type: "text", text: plan.prompt }]
    }),
    answer: (_sessionId, askId, message) => call("POST", `/permission/${askId}/reply`, { reply: message ? "reject" : "once", message }),
    abort: (sessionId) => call("POST", `/session/${sessionId}/abort`),
    async unlock(sessionId, plan) {
      const messages = `/session/${sessionId}/message`;
      const empty = await call("POST", messages, { ...speaker(plan), ...RESET_RULES, noReply: true, parts: [] });
      await call("DELETE", `${messages}/${_chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, empty).info).id}`);
    }
  };
}

// ../core/src/client/server/api-v2.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function apiOfV2(address, directory) {
  const call = async (method, route, body) => {
    const location = `${route.includes("?") ? "&" : "?"}location[directory]=${encodeURIComponent(directory)}`;
    return dataOf(await request(address, method, `/api${route}${location}`, body));
  };
  return {
    catalog: () => catalogOfV2((route) => call("GET", route)),
    async open({ sessionId, title, agent, variant, readOnly, ...plan }) {
      const permissions = _nullishCoalesce(_optionalChain([readOnly, 'optionalAccess', _20 => _20.rules, 'access', _21 => _21.map, 'call', _22 => _22(_chunkMGJFE43Acjs.toV2)]), () => ( []));
      const parts = plan.model && _chunkMGJFE43Acjs.splitModel.call(void 0, plan.model);
      const model = parts ? { providerID: parts.providerID, id: parts.modelID, variant } : void 0;
      if (!sessionId) {
        return _chunk2UW352X4cjs.string.call(void 0, 
          _chunk2UW352X4cjs.fields.call(void 0, await call("POST", "/session", { title, agent, model, permissions, location: { directory } })).id
        );
      }
      await call("PATCH", `/session/${sessionId}`, { permissions });
      if (agent) await call("POST", `/session/${sessionId}/agent`, { agent });
      if (model) await call("POST", `/session/${sessionId}/model`, { model });
      return sessionId;
    },
    prompt: (sessionId, { prompt }) => call("POST", `/session/${sessionId}/prompt`, { text: prompt }),
    answer: (sessionId, askId, message) => call("POST", `/session/${sessionId}/permission/${askId}/reply`, {
      decision: message ? "reject" : "once",
      message
    }),
    abort: (sessionId) => call("POST", `/session/${sessionId}/interrupt`),
    unlock: (sessionId) => call("PATCH", `/session/${sessionId}`, { permissions: [] }),
    importSession: (session) => call("POST", "/experimental/session/import", { ...session, location: { directory } }),
    cancelForm: (sessionId, formId, message) => call("DELETE", `/session/${sessionId}/form/${formId}?message=${encodeURIComponent(message)}`),
    runningShells: async (shellIds) => _chunk2UW352X4cjs.list.call(void 0, await call("GET", "/shell")).map((shell) => _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, shell).id)).filter((id) => shellIds.includes(id))
  };
}

// ../core/src/client/server/decode-event.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/client/decode-parts.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var TOOL_STATUS = /* @__PURE__ */ new Map([
  ["running", "running"],
  ["completed", "completed"],
  ["error", "failed"]
]);
function decodePart(type, part) {
  if (type === "step-start") return { type };
  if (type === "step-finish") return stepFinish(part.reason, part);
  if (type === "text") return textBlock(part.text);
  const state = _chunk2UW352X4cjs.fields.call(void 0, part.state);
  const status = TOOL_STATUS.get(state.status);
  if (type !== "tool" || !status) return void 0;
  const call = { id: _chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(part.callID, () => ( part.id))), tool: _chunk2UW352X4cjs.string.call(void 0, part.tool), input: _chunk2UW352X4cjs.fields.call(void 0, state.input), status };
  return { type, call: status === "failed" ? { ...call, error: _chunk2UW352X4cjs.string.call(void 0, state.error) } : call };
}
function textBlock(text2) {
  return _chunk2UW352X4cjs.string.call(void 0, text2).trim() ? { type: "text", text: _chunk2UW352X4cjs.string.call(void 0, text2) } : void 0;
}
function stepFinish(reason, usage) {
  const counts = _chunk2UW352X4cjs.fields.call(void 0, usage.tokens);
  const tokens = {
    input: _chunk2UW352X4cjs.number.call(void 0, counts.input),
    output: _chunk2UW352X4cjs.number.call(void 0, counts.output),
    reasoning: _chunk2UW352X4cjs.number.call(void 0, counts.reasoning),
    cacheRead: _chunk2UW352X4cjs.number.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, counts.cache).read),
    cacheWrite: _chunk2UW352X4cjs.number.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, counts.cache).write)
  };
  return { type: "step-finish", reason: _chunk2UW352X4cjs.string.call(void 0, reason) || "unknown", tokens, cost: _chunk2UW352X4cjs.number.call(void 0, usage.cost) };
}
function decodeError(value) {
  const error = _chunk2UW352X4cjs.fields.call(void 0, value);
  const data = _chunk2UW352X4cjs.fields.call(void 0, error.data);
  const name = _chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(error.name, () => ( error.type)));
  const status = _chunk2UW352X4cjs.number.call(void 0, _nullishCoalesce(data.statusCode, () => ( error.status)));
  const cause = _chunk2UW352X4cjs.string.call(void 0, _nullishCoalesce(_nullishCoalesce(data.message, () => ( error.message)), () => ( value))) || name || "opencode reported an error with no message";
  const message = status ? `The provider answered ${status}: ${cause}` : cause;
  const kind = errorKind(name, status);
  const fix = kind === "auth" ? "\nSign in again with `opencode auth login`." : "";
  return { type: "error", error: { kind, message: message + fix } };
}
function errorKind(name, status) {
  if (status === 401 || /auth/i.test(name)) return "auth";
  if (status === 429) return "rate-limit";
  if (/overflow/i.test(name)) return "overflow";
  return status || /^(provider|APIError)/.test(name) ? "provider" : "host";
}

// ../core/src/client/server/decode-event.ts
var createDecoder = (major) => major === 1 ? decoderOfV1() : decoderOfV2();
function asParentEvent(event) {
  if (event.type === "step-finish") return { type: "usage", tokens: event.tokens, cost: event.cost };
  return event.type === "retry" ? event : { type: "activity" };
}
function decoderOfV1() {
  const summaries = /* @__PURE__ */ new Set();
  function decode(type, data) {
    const info = _chunk2UW352X4cjs.fields.call(void 0, data.info);
    const part = _chunk2UW352X4cjs.fields.call(void 0, data.part);
    const status = _chunk2UW352X4cjs.fields.call(void 0, data.status);
    switch (type) {
      case "session.created":
        return { parentId: _chunk2UW352X4cjs.string.call(void 0, info.parentID) };
      case "message.updated": {
        if (info.summary === true) summaries.add(info.id);
        const model = info.role === "assistant" && modelId({ providerID: info.providerID, id: info.modelID });
        return { event: model ? { type: "model", model } : void 0 };
      }
      case "message.part.updated": {
        if (part.type === "text" && (!_chunk2UW352X4cjs.fields.call(void 0, part.time).end || summaries.has(part.messageID))) return {};
        const state = _chunk2UW352X4cjs.fields.call(void 0, part.state);
        if (state.status === "running" && _chunk2UW352X4cjs.fields.call(void 0, state.metadata).output) return { event: { type: "activity" } };
        return { event: decodePart(_chunk2UW352X4cjs.string.call(void 0, part.type), part) };
      }
      case "message.part.delta":
        return { event: { type: "activity" } };
      case "session.status":
        if (status.type !== "retry") return { state: status.type === "idle" ? "idle" : "busy" };
        return { event: retry(_chunk2UW352X4cjs.number.call(void 0, status.attempt), _chunk2UW352X4cjs.string.call(void 0, status.message), status.next) };
      case "session.error":
        return { event: decodeError(data.error) };
      case "permission.asked":
        return { ask: ask(data.id, data.permission, data.patterns) };
      default:
        return {};
    }
  }
  return ({ type, properties }) => ({
    sessionId: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, properties).sessionID),
    ...decode(type, _chunk2UW352X4cjs.fields.call(void 0, properties))
  });
}
function decoderOfV2() {
  const calls = /* @__PURE__ */ new Map();
  function tool(data, change) {
    const key = `${data.assistantMessageID} ${data.id}`;
    const call = {
      id: _chunk2UW352X4cjs.string.call(void 0, data.id),
      tool: "",
      input: {},
      status: "running",
      ...calls.get(key),
      ...change
    };
    if (call.status === "running") calls.set(key, call);
    else calls.delete(key);
    return { type: "tool", call };
  }
  function decode(type, data) {
    const error = _chunk2UW352X4cjs.fields.call(void 0, data.error);
    switch (type) {
      case "session.created":
        return { parentId: _chunk2UW352X4cjs.string.call(void 0, data.parentID) };
      case "session.execution.started":
        return { state: "busy" };
      case "session.step.started":
        return { event: { type: "step-start", model: modelId(_chunk2UW352X4cjs.fields.call(void 0, data.model)) } };
      case "session.text.ended":
        return { event: textBlock(data.text) };
      case "session.tool.input.started":
        tool(data, { tool: _chunk2UW352X4cjs.string.call(void 0, data.name) });
        return {};
      case "session.tool.called":
        return { event: tool(data, { input: _chunk2UW352X4cjs.fields.call(void 0, data.input) }) };
      case "session.tool.success":
        return { event: tool(data, { status: "completed" }) };
      case "session.tool.failed":
        return { event: tool(data, { status: "failed", error: _chunk2UW352X4cjs.string.call(void 0, error.message) }) };
      case "session.step.ended":
        return { event: stepFinish(data.finish, data) };
      case "session.retry.scheduled": {
        const message = _chunk2UW352X4cjs.string.call(void 0, error.message) + (error.status ? ` (${_chunk2UW352X4cjs.number.call(void 0, error.status)})` : "");
        return { event: retry(_chunk2UW352X4cjs.number.call(void 0, data.attempt) - 1, message, data.at) };
      }
      case "session.execution.failed":
        return { state: "idle", event: decodeError(error) };
      case "session.execution.interrupted":
        return { state: "idle", event: decodeError(`opencode interrupted the session (${_chunk2UW352X4cjs.string.call(void 0, data.reason)}).`) };
      case "session.execution.succeeded":
        return { state: "idle" };
      case "permission.asked":
        return { ask: ask(data.id, data.action, data.resources) };
      case "form.created":
        return { sessionId: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, data.form).sessionID), formId: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, data.form).id) };
      case "shell.created": {
        const info = _chunk2UW352X4cjs.fields.call(void 0, data.info);
        return { sessionId: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, info.metadata).sessionID), shellId: _chunk2UW352X4cjs.string.call(void 0, info.id) };
      }
      default:
        return /\.(delta|progress)$/.test(type) ? { event: { type: "activity" } } : {};
    }
  }
  return ({ type, data }) => ({ sessionId: _chunk2UW352X4cjs.string.call(void 0, _chunk2UW352X4cjs.fields.call(void 0, data).sessionID), ...decode(_chunk2UW352X4cjs.string.call(void 0, type), _chunk2UW352X4cjs.fields.call(void 0, data)) });
}
function retry(attempt, message, nextAt) {
  return { type: "retry", retry: { attempt, message, nextAt: _chunk2UW352X4cjs.number.call(void 0, nextAt) } };
}
function ask(id, permission, targets) {
  return { id: _chunk2UW352X4cjs.string.call(void 0, id), permission: _chunk2UW352X4cjs.string.call(void 0, permission), targets: _chunk2UW352X4cjs.list.call(void 0, targets).map(_chunk2UW352X4cjs.string) };
}

// ../core/src/client/server/server-turn.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


// ../core/src/client/server/refusal-messages.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var PERMISSION_REFUSED = "Nobody is here to approve this. Go on without it, and say what was left undone.";
var QUESTION_REFUSED = "Nobody is here to answer. Go on with your best assumption, and state it.";

// ../core/src/client/server/server-turn.ts
var ABORT_WAIT_MS = 2e3;
var ABORT_ATTEMPTS = 3;
var WAKE_WAIT_MS = 2e3;
var ignore = () => {
};
async function serverTurn(api, listen, plan, emit, stop) {
  const root = await api.open(plan);
  emit({ type: "session", sessionId: root });
  const sessions = /* @__PURE__ */ new Set([root]);
  const busy = /* @__PURE__ */ new Set();
  const shells = [];
  let stopping = false;
  let onIdle = ignore;
  let finish = ignore;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const unlisten = listen(({ sessionId, parentId, event, state, ask: ask2, formId, shellId }) => {
    if (parentId && sessions.has(parentId)) sessions.add(sessionId);
    if (formId && (sessions.has(sessionId) || sessionId === "global")) {
      _optionalChain([api, 'access', _23 => _23.cancelForm, 'optionalCall', _24 => _24(sessionId, formId, QUESTION_REFUSED), 'access', _25 => _25.catch, 'call', _26 => _26(ignore)]);
    }
    if (!sessions.has(sessionId)) return;
    if (event && !stopping) emit(sessionId === root ? event : asParentEvent(event));
    if (shellId) shells.push(shellId);
    if (ask2) {
      if (!plan.auto) emit({ type: "refused", refusal: { permission: ask2.permission, targets: ask2.targets } });
      api.answer(sessionId, ask2.id, plan.auto ? void 0 : PERMISSION_REFUSED).catch(ignore);
    }
    if (state === "busy" && stopping && !busy.has(sessionId)) api.abort(sessionId).catch(ignore);
    if (state === "busy") busy.add(sessionId);
    const over = state === "idle" ? busy.delete(sessionId) : _optionalChain([event, 'optionalAccess', _27 => _27.type]) === "error" && !busy.has(sessionId);
    if (over && sessionId === root) finish();
    if (over && !busy.size) onIdle();
  });
  const hasBackgroundWork = async () => busy.size > 0 || Boolean(shells.length && await _asyncOptionalChain([(await _optionalChain([api, 'access', _28 => _28.runningShells, 'optionalCall', _29 => _29(shells), 'access', _30 => _30.catch, 'call', _31 => _31(ignore)])), 'optionalAccess', async _32 => _32.length]));
  async function stopEverything() {
    stopping = true;
    const marks = () => [...sessions].map((id) => `OPENCODE_SESSION_ID=${id}`);
    const abortAll = () => Promise.all([...sessions].map((id) => api.abort(id).catch(ignore)));
    const started = await _chunkWIOSCZO5cjs.findProcesses.call(void 0, marks());
    for (let attempt = 0, over = false; !over && attempt < ABORT_ATTEMPTS; attempt++) {
      const aborted = abortAll().then(() => finished);
      over = await Promise.race([aborted.then(() => true), _promises3.setTimeout.call(void 0, ABORT_WAIT_MS, false, { ref: false })]);
    }
    const settled = new Promise((resolve) => {
      onIdle = resolve;
    });
    const willWake = await hasBackgroundWork();
    await _chunkWIOSCZO5cjs.endProcesses.call(void 0, marks(), started);
    if (willWake || busy.size) await Promise.race([settled, _promises3.setTimeout.call(void 0, WAKE_WAIT_MS)]);
  }
  try {
    if (stop.aborted) return;
    const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve));
    await api.prompt(root, plan);
    await Promise.race([finished, stopped]);
    if (stop.aborted || await hasBackgroundWork()) await stopEverything();
  } finally {
    unlisten();
    if (plan.readOnly && !busy.has(root)) await api.unlock(root, plan).catch(ignore);
  }
}

// ../core/src/client/server/start-server.ts
var ANSWER_TIMEOUT_MS = 6e4;
var EXIT_WAIT_MS = 2e3;
async function startServer(launch, cwd) {
  const v1 = launch.major === 1;
  const password = _crypto.randomBytes.call(void 0, 32).toString("base64url");
  const args = [
    "serve",
    "--hostname",
    "127.0.0.1",
    ...v1 ? ["--port", `${await freePort()}`] : ["--port", "0", "--stdio"]
  ];
  const env = v1 ? { OPENCODE_SERVER_USERNAME: "opencode", OPENCODE_SERVER_PASSWORD: password } : { OPENCODE_PASSWORD: password };
  const { child, exit, end, endAll } = startOpencode(launch, cwd, args, { env });
  let fault;
  const gone = exit.then(({ summary }) => `The opencode server ${_nullishCoalesce(fault, () => ( summary))}`);
  const died = gone.then((cause) => Promise.reject(new (0, _chunk5IFDD6YMcjs.OpencodeError)(cause)));
  const kill = (why) => {
    if (child.exitCode === null && child.signalCode === null) fault ??= why;
    return endAll();
  };
  const whileAlive = (work) => Promise.race([
    died,
    work.catch(async (error) => {
      if (!(error instanceof _chunk5IFDD6YMcjs.OpencodeError)) await _promises3.setTimeout.call(void 0, EXIT_WAIT_MS);
      throw error;
    })
  ]);
  const listeners = /* @__PURE__ */ new Set();
  const listen = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  async function connect() {
    const port = await new Promise(
      (resolve) => _chunk2UW352X4cjs.readLines.call(void 0, child.stdout, (line) => {
        const match = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line);
        if (match) resolve(Number(match[1]));
      })
    );
    const decode = createDecoder(launch.major);
    await subscribe(
      { port, password },
      v1 ? "/global/event" : "/api/event",
      (raw) => {
        const event = decode(v1 ? _chunk2UW352X4cjs.fields.call(void 0, raw.payload) : raw);
        for (const listener of listeners) listener(event);
      },
      // With no events, no turn could be followed or answered.
      () => setTimeout(kill, EXIT_WAIT_MS, "closed its event stream.").unref()
    );
    return { port, password };
  }
  function promptly(work) {
    const deadline = setTimeout(kill, ANSWER_TIMEOUT_MS, `did not answer within ${ANSWER_TIMEOUT_MS / 1e3} s.`);
    return whileAlive(work).finally(() => clearTimeout(deadline));
  }
  const address = await promptly(connect()).catch((error) => endAll().then(() => Promise.reject(error)));
  const api = (directory) => v1 ? apiOfV1(address, directory, launch.env) : apiOfV2(address, directory);
  return {
    catalog: (directory) => promptly(api(directory).catalog()),
    turn: (plan, emit, stop) => whileAlive(serverTurn(api(plan.directory), listen, plan, emit, stop)),
    // v1's server has no route for it.
    importSession: (directory, session) => whileAlive(_nullishCoalesce(_optionalChain([api, 'call', _33 => _33(directory), 'access', _34 => _34.importSession, 'optionalCall', _35 => _35(session)]), () => ( importSession(launch, directory, session)))),
    gone,
    stop: async () => void await Promise.all([end(), gone])
  };
}
async function freePort() {
  const probe = _net2.default.createServer().listen(0, "127.0.0.1");
  await _events.once.call(void 0, probe, "listening");
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

// ../core/src/client/cold-catalog.ts
async function coldCatalog(launch, directory) {
  const server = launch.major === 2 && await startServer(launch, directory).catch(() => void 0);
  return server ? server.catalog(directory).finally(server.stop) : catalogFromCommands(launch, directory);
}

// ../core/src/client/run/run-turn.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


// ../core/src/client/run/decode-line.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var PART_TYPES = /* @__PURE__ */ new Map([
  ["step_start", "step-start"],
  ["step_finish", "step-finish"],
  ["text", "text"],
  ["tool_use", "tool"]
]);
function decodeLine(text2) {
  const line = _chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.parseJson.call(void 0, text2));
  const sessionId = _chunk2UW352X4cjs.string.call(void 0, line.sessionID);
  const event = line.type === "error" ? decodeError(line.error) : decodePart(_nullishCoalesce(PART_TYPES.get(line.type), () => ( "")), _chunk2UW352X4cjs.fields.call(void 0, line.part));
  return [...sessionId ? [{ type: "session", sessionId }] : [], _nullishCoalesce(event, () => ( { type: "activity" }))];
}

// ../core/src/client/run/run-turn.ts
var READ_ONLY_AGENT = "companion-read-only";
var LINGER_MS = 3e3;
var LOCKED = /database is locked|SQLITE_BUSY/;
var LOCKED_ATTEMPTS = 5;
function runRoute(launch, plan) {
  return async (emit, stop, progress) => {
    for (let attempt = 1; ; attempt++) {
      const ending = await runOnce(launch, plan)(emit, stop, progress);
      if (progress.sessionId || !LOCKED.test(ending) || attempt === LOCKED_ATTEMPTS) return ending;
      await _promises3.setTimeout.call(void 0, Math.random() * 500 * attempt, void 0, { signal: stop });
    }
  };
}
function runOnce(launch, plan) {
  return async (emit, stop, progress) => {
    const { child, exit, end, endAll } = startOpencode(
      launch,
      plan.directory,
      runArgs(launch, plan),
      additions(launch, plan)
    );
    stop.addEventListener("abort", endAll);
    child.stdin.end(plan.prompt);
    let linger;
    _chunk2UW352X4cjs.readLines.call(void 0, child.stdout, (line) => {
      for (const event of decodeLine(line)) emit(event);
      clearTimeout(linger);
      const mayRecover = progress.retry || _optionalChain([progress, 'access', _36 => _36.error, 'optionalAccess', _37 => _37.kind]) === "overflow";
      if (!mayRecover && (progress.error || _chunkJDO2O62Zcjs.isAnswered.call(void 0, progress))) linger = setTimeout(end, LINGER_MS);
    });
    const finishes = [];
    readStderr(child.stderr, (event) => {
      if (event.type === "step-finish") return void finishes.push(event);
      if (event.type === "retry") clearTimeout(linger);
      emit(event);
    });
    const { summary } = await exit;
    for (const finish of finishes.slice(progress.steps)) emit(finish);
    clearTimeout(linger);
    stop.removeEventListener("abort", endAll);
    return `Before it had answered, opencode ${summary}`;
  };
}
function runArgs({ major }, plan) {
  const { directory, model, variant, sessionId } = plan;
  const flags = {
    format: "json",
    agent: plan.readOnly ? READ_ONLY_AGENT : plan.agent,
    ...sessionId ? { session: sessionId } : { title: plan.title },
    ...major === 1 ? { dir: directory, model, variant } : { model: model && variant ? `${model}#${variant}` : model }
  };
  return [
    "run",
    ...major === 2 ? ["--standalone"] : [],
    ...plan.auto ? ["--auto"] : [],
    // An argument that starts with a dash would be read as a flag.
    ...Object.entries(flags).flatMap(([name, value]) => value ? [`--${name}`, value.replace(/^-/, " -")] : [])
  ];
}
function additions({ major }, { readOnly }) {
  const agent = readOnly && { mode: "primary", prompt: readOnly.agentPrompt, permission: asConfig(readOnly.rules) };
  return {
    // v2 runs plugins in a child process, whose stderr it drops unless logs are printed.
    env: major === 2 ? { OPENCODE_PRINT_LOGS: "1", OPENCODE_LOG_LEVEL: "ERROR" } : {},
    agents: agent && { [READ_ONLY_AGENT]: agent },
    guard: { report: true, rules: _optionalChain([readOnly, 'optionalAccess', _38 => _38.rules]) }
  };
}
function asConfig(rules) {
  const config = {};
  for (const { permission, pattern, action } of rules) {
    const { [pattern]: _earlier, ...others } = _nullishCoalesce(config[permission], () => ( {}));
    config[permission] = { ...others, [pattern]: action };
  }
  return { ...config, doom_loop: _optionalChain([config, 'access', _39 => _39.doom_loop, 'optionalAccess', _40 => _40["*"]]) };
}
function readStderr(stderr, emit) {
  let notice = "";
  _chunk2UW352X4cjs.readLines.call(void 0, stderr, (line) => {
    const report = line.startsWith(REPORT_PREFIX) && _chunk2UW352X4cjs.parseJson.call(void 0, line.slice(REPORT_PREFIX.length));
    if (report) return emit(report);
    if (notice || line.includes("permission requested: ")) notice += `${line}
`;
    if (!line.trimEnd().endsWith("); auto-rejecting")) return;
    const [, permission, target = ""] = _nullishCoalesce(/permission requested: (\S+) \((.*)\); auto-rejecting/s.exec(notice), () => ( []));
    if (permission) emit({ type: "refused", refusal: { permission, targets: [target] } });
    notice = "";
  });
}






exports.coldCatalog = coldCatalog; exports.importSession = importSession; exports.readVersion = readVersion; exports.runRoute = runRoute; exports.startServer = startServer;
