"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkX7NPYYV4cjs = require('./chunk-X7NPYYV4.cjs');
require('./chunk-NRWVXJUY.cjs');
require('./chunk-SF3IUTSO.cjs');


var _chunkVPKXKKHGcjs = require('./chunk-VPKXKKHG.cjs');
require('./chunk-6P2M7DKK.cjs');



var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');





var _chunkYWFFGLQOcjs = require('./chunk-YWFFGLQO.cjs');


var _chunkZSLERMSLcjs = require('./chunk-ZSLERMSL.cjs');


var _chunkDC6M5332cjs = require('./chunk-DC6M5332.cjs');
require('./chunk-W3Z2P5Y4.cjs');
require('./chunk-Y2URYO7F.cjs');
require('./chunk-PHC2AXG2.cjs');


var _chunkNLEYFR7Ucjs = require('./chunk-NLEYFR7U.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-T2AOXFGY.cjs');
require('./chunk-HYRMJZFE.cjs');
require('./chunk-J4LTOP6T.cjs');
require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');
require('./chunk-2UW352X4.cjs');
require('./chunk-WIOSCZO5.cjs');
require('./chunk-YNRGMPFP.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');


var _chunkXGBQWDTVcjs = require('./chunk-XGBQWDTV.cjs');
require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/setup.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var unlessNone = (value) => value === "none" ? void 0 : value;
var setup = async ({ flags }, { cwd, prefix }) => {
  const root = _chunk2KOAV34Ycjs.findRoot.call(void 0, cwd);
  const connection = _chunkDC6M5332cjs.connect.call(void 0, { directory: _nullishCoalesce(root, () => ( cwd)), env: process.env, server: !flags["no-server"] });
  const opencode = await connection.catch(() => void 0);
  try {
    const saved = [...await saveDefaults(flags, root, connection), ...await saveForRepository(flags, cwd)];
    const checks = await inspect(cwd, root, connection, opencode);
    const ready = checks.every(({ ok }) => ok);
    const rows = checks.map(({ name, ok, detail }) => `${ok ? "\u2713" : "\u2717"} ${name.padEnd(10)} ${detail}`);
    const ending = ready ? `Ready. Try ${prefix}review.` : "Not ready: fix what is marked \u2717.";
    return {
      json: { ready, saved, checks },
      text: () => _chunkJQ2D6CN3cjs.paragraphs.call(void 0, saved.join("\n"), rows.join("\n"), ending),
      exitCode: ready || saved.length ? _chunkVPKXKKHGcjs.EXIT.ok : _chunkVPKXKKHGcjs.EXIT.failed
    };
  } finally {
    await _optionalChain([opencode, 'optionalAccess', _ => _.close, 'call', _2 => _2()]);
  }
};
async function saveDefaults(flags, root, connection) {
  if (flags.model && flags.model.length > 1) throw new (0, _chunkOJ7FJQNGcjs.UserError)("setup saves one --model.");
  const changes = {};
  if (flags.model || flags.variant) {
    const [choice] = _chunkZSLERMSLcjs.chooseModels.call(void 0, flags, _chunkX7NPYYV4cjs.settingsConfig.call(void 0, root).read().values);
    Object.assign(changes, flags.model && { model: unlessNone(_optionalChain([choice, 'optionalAccess', _3 => _3.model])) }, {
      variant: unlessNone(_optionalChain([choice, 'optionalAccess', _4 => _4.variant]))
    });
    if (changes.model || changes.variant)
      await (await connection).check({ model: unlessNone(_optionalChain([choice, 'optionalAccess', _5 => _5.model])), variant: changes.variant });
  }
  if (flags.auto || flags["no-auto"]) changes.auto = _nullishCoalesce(flags.auto, () => ( false));
  if (!Object.keys(changes).length) return [];
  const files = Object.values(await _chunkX7NPYYV4cjs.settingsConfig.call(void 0, root).write(changes)).map(({ file }) => file);
  return [`Saved to ${[...new Set(files)].join(" and ")}.`];
}
async function saveForRepository(flags, cwd) {
  const { "enable-review-gate": enable, "disable-review-gate": disable, "worktree-setup": command } = flags;
  if (!enable && !disable && !command) return [];
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, cwd));
  if (enable || disable) await _chunkYWFFGLQOcjs.setGate.call(void 0, store, _nullishCoalesce(enable, () => ( false)));
  if (command) await _chunkYWFFGLQOcjs.setWorktreeSetup.call(void 0, store, _nullishCoalesce(unlessNone(command), () => ( "")));
  return [`Saved for ${store.root}.`];
}
async function inspect(cwd, root, connection, opencode) {
  const checks = [];
  async function check(name, probe) {
    const result = await Promise.resolve().then(probe).then(
      (detail) => ({ ok: true, detail }),
      (error) => ({ ok: false, detail: _chunk5IFDD6YMcjs.messageOf.call(void 0, error) })
    );
    checks.push({ name, ...result });
    return result.ok;
  }
  await check("opencode", async () => {
    const { version, binary, fallbackReason } = await connection;
    return `${version} at ${binary}${fallbackReason ? `, without the warm server: ${fallbackReason}` : ""}`;
  });
  let settings = {};
  const hasSettings = await check("defaults", () => {
    const { values, warnings } = _chunkX7NPYYV4cjs.settingsConfig.call(void 0, root).read();
    settings = values;
    return [`permission asks are ${values.auto ? "approved (--auto)" : "refused"}`, ...warnings].join("; ");
  });
  const [choice = {}] = _chunkZSLERMSLcjs.chooseModels.call(void 0, {}, settings);
  const hasModels = opencode && await check("sign-in", async () => {
    const { models, signedIn } = await opencode.catalog();
    if (!signedIn) await opencode.check(choice);
    return [...new Set(models.map(({ id }) => id.split("/")[0]))].join(", ");
  });
  if (hasModels && hasSettings) {
    await check("model", async () => {
      const { model = "chosen by opencode" } = await opencode.check(choice);
      return `${model}${choice.variant ? `, variant ${choice.variant}` : ""} (${choice.model ? "saved" : "opencode's default"})`;
    });
  }
  await check(
    "git",
    async () => `${(await _chunkNLEYFR7Ucjs.git.call(void 0, cwd, ["--version"])).replace("git version ", "")} in ${await _chunkNLEYFR7Ucjs.git.call(void 0, _chunk2KOAV34Ycjs.requireRoot.call(void 0, cwd), ["rev-parse", "--show-toplevel"])}`
  );
  if (!root) return checks;
  const store = _chunkXGBQWDTVcjs.openStore.call(void 0, root);
  await check("gate", () => _chunkYWFFGLQOcjs.isGateOn.call(void 0, store) ? "on: Claude's changes are reviewed whenever it stops" : "off");
  await check("worktrees", () => _nullishCoalesce(_chunkYWFFGLQOcjs.readWorktreeSetup.call(void 0, store), () => ( "no setup command")));
  return checks;
}


exports.setup = setup;
