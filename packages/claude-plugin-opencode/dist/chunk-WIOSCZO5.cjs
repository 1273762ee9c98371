"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/process/process-tree.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _child_process = require('child_process');
var _util = require('util');

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/index.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );


// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/pidtree.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/get.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _os = require('os'); var _os2 = _interopRequireDefault(_os);

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/ps.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/bin.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

function stripStderr(stderr) {
  if (!stderr) return;
  stderr = stderr.trim();
  const regex = /your \d+x\d+ screen size is bogus\. expect trouble/gi;
  stderr = stderr.replaceAll(regex, "");
  return stderr.trim();
}
function run(cmd, args, options, done) {
  if (typeof options === "function") {
    done = options;
    options = void 0;
  }
  let executed = false;
  const child = _child_process.spawn.call(void 0, cmd, args, options);
  let stdout = "";
  let stderr = "";
  child.stdout.on("data", (data) => {
    stdout += data.toString();
  });
  child.stderr.on("data", (data) => {
    stderr += data.toString();
  });
  child.on("error", (error) => {
    if (executed) return;
    executed = true;
    done(error);
  });
  child.on("close", (code) => {
    if (executed) return;
    executed = true;
    stderr = stripStderr(stderr);
    if (stderr) {
      done(new Error(stderr));
      return;
    }
    done(null, stdout, code);
  });
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/parse.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function parse(stdout) {
  const list = [];
  for (const rawLine of stdout.split(/\r*\n/)) {
    const line = rawLine.trim();
    if (!line) continue;
    const [rawPpid, rawPid] = line.split(/\s+/);
    const ppid = Number.parseInt(rawPpid, 10);
    const pid = Number.parseInt(rawPid, 10);
    if (Number.isNaN(ppid) || Number.isNaN(pid)) continue;
    list.push([ppid, pid]);
  }
  return list;
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/ps.js
function ps(callback, run2 = run) {
  run2("ps", ["-A", "-o", "ppid,pid"], (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }
    if (code !== 0) {
      callback(new Error("pidtree ps command exited with code " + code));
      return;
    }
    try {
      callback(null, parse(stdout));
    } catch (error2) {
      callback(error2);
    }
  });
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/wmic.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function wmic(callback, run2 = run) {
  const args = ["PROCESS", "get", "ParentProcessId,ProcessId"];
  const options = { windowsHide: true, windowsVerbatimArguments: true };
  run2("wmic", args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }
    if (code !== 0) {
      callback(new Error("pidtree wmic command exited with code " + code));
      return;
    }
    try {
      callback(null, parse(stdout));
    } catch (error2) {
      callback(error2);
    }
  });
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/powershell.js
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var COMMAND = `$ProgressPreference = 'SilentlyContinue'; Get-CimInstance -ClassName Win32_Process | ForEach-Object { "$($_.ParentProcessId) $($_.ProcessId)" }`;
var ENCODED = Buffer.from(COMMAND, "utf16le").toString("base64");
function powershell(callback, run2 = run) {
  const args = ["-NoProfile", "-NonInteractive", "-EncodedCommand", ENCODED];
  const options = { windowsHide: true };
  run2("powershell", args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }
    if (code !== 0) {
      callback(
        new Error("pidtree powershell command exited with code " + code)
      );
      return;
    }
    try {
      callback(null, parse(stdout));
    } catch (error2) {
      callback(error2);
    }
  });
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/get.js
var platformToMethod = {
  darwin: "ps",
  sunos: "ps",
  freebsd: "ps",
  netbsd: "ps",
  win: "win",
  linux: "ps",
  aix: "ps"
};
var platform = _os2.default.platform();
if (platform.startsWith("win")) {
  platform = "win";
}
var method = platformToMethod[platform];
function getWindows(callback, wmicFn = wmic, powershellFn = powershell) {
  wmicFn((error, list) => {
    if (error && error.code === "ENOENT") {
      powershellFn(callback);
      return;
    }
    callback(error, list);
  });
}
function get(callback) {
  if (method === void 0) {
    callback(
      new Error(
        _os2.default.platform() + " is not supported yet, please open an issue (https://github.com/simonepri/pidtree)"
      )
    );
    return;
  }
  if (method === "win") {
    getWindows(callback);
    return;
  }
  ps(callback);
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/lib/pidtree.js
function pidtreeCallback(pid, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = {};
  }
  if (typeof options !== "object" || options === null) {
    options = {};
  }
  pid = Number.parseInt(pid, 10);
  if (Number.isNaN(pid) || pid < -1) {
    callback(new TypeError("The pid provided is invalid"));
    return;
  }
  get((error, list) => {
    if (error) {
      callback(error);
      return;
    }
    if (pid === -1) {
      const all = list.map(
        (entry) => options.advanced ? { ppid: entry[0], pid: entry[1] } : entry[1]
      );
      callback(null, all);
      return;
    }
    let root;
    for (const entry of list) {
      if (entry[1] === pid) {
        root = options.advanced ? { ppid: entry[0], pid } : pid;
        break;
      }
      if (entry[0] === pid) {
        root = options.advanced ? { pid } : pid;
      }
    }
    if (root === void 0) {
      callback(new Error("No matching pid found"));
      return;
    }
    const tree = {};
    for (const [parentPid, childPid] of list) {
      if (tree[parentPid]) {
        tree[parentPid].push(childPid);
      } else {
        tree[parentPid] = [childPid];
      }
    }
    const pids = [root];
    let index = 0;
    while (index < pids.length) {
      const current = options.advanced ? pids[index].pid : pids[index];
      index++;
      const children = tree[current];
      if (!children) continue;
      for (const childPid of children) {
        pids.push(options.advanced ? { ppid: current, pid: childPid } : childPid);
      }
      delete tree[current];
    }
    if (!options.root) {
      pids.shift();
    }
    callback(null, pids);
  });
}

// ../../node_modules/.pnpm/pidtree@1.0.0/node_modules/pidtree/index.js
var pidtreeAsync = _util.promisify.call(void 0, pidtreeCallback);
function pidtree(pid, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = void 0;
  }
  if (typeof callback === "function") {
    pidtreeCallback(pid, options, callback);
    return;
  }
  return pidtreeAsync(pid, options);
}
var pidtree_default = pidtree;

// ../core/src/client/process/process-tree.ts
var OWNER_VARIABLE = "OPENCODE_COMPANION_OWNER";
async function findProcesses(marks, pids = []) {
  const [marked, table] = await Promise.all([markedPids(marks), pidtree_default(-1, { advanced: true }).catch(() => [])]);
  const found = /* @__PURE__ */ new Set([...pids, ...marked]);
  for (const parent of found) {
    for (const { pid, ppid } of table) if (ppid === parent) found.add(pid);
  }
  return [...found];
}
async function endProcesses(marks, pids = []) {
  const ended = /* @__PURE__ */ new Set();
  for (let live = await findProcesses(marks, pids); live.length; ) {
    for (const pid of live) {
      ended.add(pid);
      try {
        process.kill(pid, "SIGKILL");
      } catch (e) {
      }
    }
    live = (await findProcesses(marks)).filter((pid) => !ended.has(pid));
  }
}
var endOrphans = (owner) => endProcesses([`${OWNER_VARIABLE}=${owner}`]);
async function markedPids(marks) {
  if (!marks.length || process.platform === "win32") return [];
  const listing = _util.promisify.call(void 0, (0, _child_process.execFile))("ps", ["axeww", "-o", "pid=,command="], { maxBuffer: 2 ** 28 });
  const { stdout } = await listing.catch(() => ({ stdout: "" }));
  return stdout.split("\n").filter((line) => marks.some((mark) => `${line} `.includes(` ${mark} `))).map((line) => Number.parseInt(line, 10));
}






exports.OWNER_VARIABLE = OWNER_VARIABLE; exports.findProcesses = findProcesses; exports.endProcesses = endProcesses; exports.endOrphans = endOrphans;
