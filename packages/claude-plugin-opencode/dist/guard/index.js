var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res) => function __init() {
  return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
};

// ../core/src/permission/rules.ts
function decider(rules, permission) {
  const compiled = rulesFor(rules, permission).map(({ pattern, action }) => ({ matches: wildcard(pattern), action }));
  return (target) => compiled.findLast(({ matches }) => matches(target))?.action ?? "ask";
}
function rulesFor(rules, permission) {
  return rules.filter((rule) => wildcard(rule.permission)(permission)).map((rule) => ({ ...rule, permission }));
}
function wildcard(pattern) {
  const source = pattern.replaceAll("\\", "/").replace(/ \*$|[^\w/-]/g, (token) => ({ " *": "( .*)?", "*": ".*", "?": "." })[token] ?? `\\${token}`);
  const expression = new RegExp(`^${source}$`, process.platform === "win32" ? "is" : "s");
  return (target) => expression.test(target.replaceAll("\\", "/"));
}
var fromV2, READ_ONLY_TOOLS;
var init_rules = __esm({
  "../core/src/permission/rules.ts"() {
    "use strict";
    fromV2 = ({ action, resource, effect }) => ({
      permission: action,
      pattern: resource,
      action: effect
    });
    READ_ONLY_TOOLS = ["read", "grep", "glob", "search", "map", "outline", "expand", "path", "impact"];
  }
});

// ../core/src/client/loose-json.ts
var fields, list, string, number;
var init_loose_json = __esm({
  "../core/src/client/loose-json.ts"() {
    "use strict";
    fields = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
    list = (value) => Array.isArray(value) ? value : [];
    string = (value) => typeof value === "string" ? value : "";
    number = (value) => Number.isFinite(value) ? value : 0;
  }
});

// ../core/src/client/read-only.ts
var MARK, isReadOnly, UNATTENDED_V1;
var init_read_only = __esm({
  "../core/src/client/read-only.ts"() {
    "use strict";
    MARK = { permission: "companion_read_only", pattern: "*", action: "deny" };
    isReadOnly = (rules) => rules.some(({ permission }) => permission === MARK.permission);
    UNATTENDED_V1 = ["question", "plan_enter", "plan_exit"].map((permission) => ({
      permission,
      pattern: "*",
      action: "deny"
    }));
  }
});

// ../core/src/client/guard/settings.ts
var GUARD_VARIABLE, GUARD_AGENT, REPORT_PREFIX;
var init_settings = __esm({
  "../core/src/client/guard/settings.ts"() {
    "use strict";
    GUARD_VARIABLE = "OPENCODE_COMPANION_GUARD";
    GUARD_AGENT = "companion-guard";
    REPORT_PREFIX = "companion-event ";
  }
});

// ../core/src/client/decode-catalog.ts
import { readFileSync } from "fs";
import os2 from "os";
import path3 from "path";
function modelId({ providerID, id, modelID }) {
  return providerID ? `${string(providerID)}/${string(id ?? modelID)}` : void 0;
}
var init_decode_catalog = __esm({
  "../core/src/client/decode-catalog.ts"() {
    "use strict";
    init_loose_json();
  }
});

// ../core/src/client/decode-parts.ts
function decodePart(type, part) {
  if (type === "step-start") return { type };
  if (type === "step-finish") return stepFinish(part.reason, part);
  if (type === "text") return textBlock(part.text);
  const state = fields(part.state);
  const status = TOOL_STATUS.get(state.status);
  if (type !== "tool" || !status) return void 0;
  const call = { id: string(part.callID ?? part.id), tool: string(part.tool), input: fields(state.input), status };
  return { type, call: status === "failed" ? { ...call, error: string(state.error) } : call };
}
function textBlock(text) {
  return string(text).trim() ? { type: "text", text: string(text) } : void 0;
}
function stepFinish(reason, usage) {
  const counts = fields(usage.tokens);
  const tokens = {
    input: number(counts.input),
    output: number(counts.output),
    reasoning: number(counts.reasoning),
    cacheRead: number(fields(counts.cache).read),
    cacheWrite: number(fields(counts.cache).write)
  };
  return { type: "step-finish", reason: string(reason) || "unknown", tokens, cost: number(usage.cost) };
}
function decodeError(value) {
  const error = fields(value);
  const data = fields(error.data);
  const name = string(error.name ?? error.type);
  const status = number(data.statusCode ?? error.status);
  const cause = string(data.message ?? error.message ?? value) || name || "opencode reported an error with no message";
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
var TOOL_STATUS;
var init_decode_parts = __esm({
  "../core/src/client/decode-parts.ts"() {
    "use strict";
    init_loose_json();
    TOOL_STATUS = /* @__PURE__ */ new Map([
      ["running", "running"],
      ["completed", "completed"],
      ["error", "failed"]
    ]);
  }
});

// ../core/src/client/server/decode-event.ts
function asParentEvent(event) {
  if (event.type === "step-finish") return { type: "usage", tokens: event.tokens, cost: event.cost };
  return event.type === "retry" ? event : { type: "activity" };
}
function decoderOfV1() {
  const summaries = /* @__PURE__ */ new Set();
  function decode(type, data) {
    const info = fields(data.info);
    const part = fields(data.part);
    const status = fields(data.status);
    switch (type) {
      case "session.created":
        return { parentId: string(info.parentID) };
      case "message.updated": {
        if (info.summary === true) summaries.add(info.id);
        const model = info.role === "assistant" && modelId({ providerID: info.providerID, id: info.modelID });
        return { event: model ? { type: "model", model } : void 0 };
      }
      case "message.part.updated": {
        if (part.type === "text" && (!fields(part.time).end || summaries.has(part.messageID))) return {};
        const state = fields(part.state);
        if (state.status === "running" && fields(state.metadata).output) return { event: { type: "activity" } };
        return { event: decodePart(string(part.type), part) };
      }
      case "message.part.delta":
        return { event: { type: "activity" } };
      case "session.status":
        if (status.type !== "retry") return { state: status.type === "idle" ? "idle" : "busy" };
        return { event: retry(number(status.attempt), string(status.message), status.next) };
      case "session.error":
        return { event: decodeError(data.error) };
      case "permission.asked":
        return { ask: ask(data.id, data.permission, data.patterns) };
      default:
        return {};
    }
  }
  return ({ type, properties }) => ({
    sessionId: string(fields(properties).sessionID),
    ...decode(type, fields(properties))
  });
}
function decoderOfV2() {
  const calls = /* @__PURE__ */ new Map();
  function tool(data, change) {
    const key = `${data.assistantMessageID} ${data.id}`;
    const call = {
      id: string(data.id),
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
    const error = fields(data.error);
    switch (type) {
      case "session.created":
        return { parentId: string(data.parentID) };
      case "session.execution.started":
        return { state: "busy" };
      case "session.step.started":
        return { event: { type: "step-start", model: modelId(fields(data.model)) } };
      case "session.text.ended":
        return { event: textBlock(data.text) };
      case "session.tool.input.started":
        tool(data, { tool: string(data.name) });
        return {};
      case "session.tool.called":
        return { event: tool(data, { input: fields(data.input) }) };
      case "session.tool.success":
        return { event: tool(data, { status: "completed" }) };
      case "session.tool.failed":
        return { event: tool(data, { status: "failed", error: string(error.message) }) };
      case "session.step.ended":
        return { event: stepFinish(data.finish, data) };
      case "session.retry.scheduled": {
        const message = string(error.message) + (error.status ? ` (${number(error.status)})` : "");
        return { event: retry(number(data.attempt) - 1, message, data.at) };
      }
      case "session.execution.failed":
        return { state: "idle", event: decodeError(error) };
      case "session.execution.interrupted":
        return { state: "idle", event: decodeError(`opencode interrupted the session (${string(data.reason)}).`) };
      case "session.execution.succeeded":
        return { state: "idle" };
      case "permission.asked":
        return { ask: ask(data.id, data.action, data.resources) };
      case "form.created":
        return { sessionId: string(fields(data.form).sessionID), formId: string(fields(data.form).id) };
      case "shell.created": {
        const info = fields(data.info);
        return { sessionId: string(fields(info.metadata).sessionID), shellId: string(info.id) };
      }
      default:
        return /\.(delta|progress)$/.test(type) ? { event: { type: "activity" } } : {};
    }
  }
  return ({ type, data }) => ({ sessionId: string(fields(data).sessionID), ...decode(string(type), fields(data)) });
}
function retry(attempt, message, nextAt) {
  return { type: "retry", retry: { attempt, message, nextAt: number(nextAt) } };
}
function ask(id, permission, targets) {
  return { id: string(id), permission: string(permission), targets: list(targets).map(string) };
}
var createDecoder;
var init_decode_event = __esm({
  "../core/src/client/server/decode-event.ts"() {
    "use strict";
    init_decode_catalog();
    init_decode_parts();
    init_loose_json();
    createDecoder = (major) => major === 1 ? decoderOfV1() : decoderOfV2();
  }
});

// ../core/src/permission/file-access.ts
import { existsSync, realpathSync } from "fs";
import os from "os";
import path2 from "path";

// ../core/src/permission/read-access.ts
import path from "path";
function isInside(folder, file) {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
var projectRoot = (directory, worktree) => worktree === path.parse(worktree).root ? directory : worktree;

// ../core/src/permission/file-access.ts
init_rules();
function checkPath(tool, input, rules, place) {
  const key = "filePath" in input ? "filePath" : "path";
  const typed = input[key];
  if (typeof typed !== "string") return;
  const file = path2.resolve(place.directory, typed.replace(/^~(?=[\\/]|$)/, os.homedir()));
  if (!existsSync(file)) return;
  const real = realpathSync.native(file);
  if (real === file && !isToolOutput(real) && tool === "grep") return;
  const action = accessTo(rules, place)(file);
  if (action === "deny" || action === "ask" && real !== file) {
    throw new Error(`The permission rules keep ${typed} from this read-only session.`);
  }
  if (tool === "grep") input[key] = real;
}
function filterGrep(output, rules, place) {
  const access = accessTo(rules, place);
  const kept = [];
  let visible = false;
  let matches = 0;
  let cutShort = false;
  for (const line of output.split("\n")) {
    if (/^ {2}Line \d+: /.test(line)) {
      if (visible) matches++;
      if (visible) kept.push(line);
    } else if (line.endsWith(":") && path2.isAbsolute(line)) {
      const file = line.slice(0, -1);
      visible = existsSync(file) && access(file) === "allow";
      if (visible) kept.push("", line);
    } else cutShort ||= line.includes("truncated");
  }
  const note = cutShort ? ["", "(Results are truncated. Narrow the path or the pattern.)"] : [];
  return { text: [`Found ${matches} matches`, ...kept, ...note].join("\n"), matches };
}
function accessTo(rules, { root, patternBase }) {
  const read = decider(rules, "read");
  const realRoot = realpathSync.native(root);
  const realBase = realpathSync.native(patternBase);
  return (file) => {
    const real = realpathSync.native(file);
    if (isInside(realRoot, real)) return read(path2.relative(realBase, real));
    return isInside(root, file) || isToolOutput(real) ? "deny" : read(real);
  };
}
var isToolOutput = (file) => /[\\/]opencode[\\/]tool-output([\\/]|$)/.test(file);

// ../core/src/permission/read-guard.ts
var showsContent = (tool) => tool === "read" || tool === "grep";
function readGuardV1({ directory, worktree }, rulesOf) {
  const place = { directory, root: projectRoot(directory, worktree), patternBase: worktree };
  return {
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      const rules = showsContent(tool) && await rulesOf(sessionID);
      if (rules) checkPath(tool, args, rules, place);
    },
    async "tool.execute.after"({ tool, sessionID }, result) {
      const rules = tool === "grep" && await rulesOf(sessionID);
      if (!rules) return;
      const { text, matches } = filterGrep(result.output, rules, place);
      Object.assign(result, { output: text, metadata: { matches } });
    }
  };
}
async function readGuardV2(context, rulesOf) {
  const { directory, project } = context.location;
  const place = { directory, root: projectRoot(directory, project.directory), patternBase: directory };
  await context.tool.hook("execute.before", async ({ tool, sessionID, input }) => {
    const rules = showsContent(tool) && await rulesOf(sessionID);
    if (rules) checkPath(tool, Object(input), rules, place);
  });
  await context.tool.hook("execute.after", async (call) => {
    const rules = call.tool === "grep" && await rulesOf(call.sessionID);
    if (!rules || call.status !== "completed") return;
    const { content = [] } = call.result;
    const output = typeof content === "string" ? [content] : content.map((block) => "text" in block ? block.text : "");
    const { text, matches } = filterGrep(output.join("\n"), rules, place);
    call.result = { output: [], content: [{ type: "text", text }], metadata: { matches } };
  });
}

// ../core/src/client/guard/guard.ts
init_rules();
init_loose_json();
init_read_only();
init_decode_event();
init_settings();
var guard = { id: "opencode-companion-guard", server: guardV1, setup: guardV2 };
var readSettings = () => JSON.parse(process.env[GUARD_VARIABLE] ?? '{"shellEnv":{}}');
async function guardV1(input) {
  const settings = readSettings();
  const report = settings.report ? reporter(1) : void 0;
  const rulesOf = readOnlyRulesOf(settings, async (id) => {
    const { data } = await input.client.session.get({ path: { id }, throwOnError: true });
    return list(fields(data).permission);
  });
  return {
    async config(config) {
      config.agent = { ...config.agent, [GUARD_AGENT]: { mode: "subagent", hidden: true } };
    },
    async event({ event }) {
      report?.(event);
    },
    async "shell.env"({ sessionID }, { env }) {
      Object.assign(env, shellEnv(settings), { OPENCODE_SESSION_ID: sessionID });
    },
    ...readGuardV1(input, rulesOf)
  };
}
async function guardV2(ctx) {
  if (!ctx.tool) return;
  const settings = readSettings();
  const rulesOf = readOnlyRulesOf(
    settings,
    async (sessionID) => ((await ctx.session.get({ sessionID })).permissions ?? []).map(fromV2)
  );
  await ctx.shell.hook("create.before", ({ env }) => void Object.assign(env, shellEnv(settings)));
  await readGuardV2(ctx, rulesOf);
  if (settings.rules) await keepToReadingTools(ctx);
  await ctx.agent.transform(
    (agents) => agents.update(GUARD_AGENT, (agent) => Object.assign(agent, { mode: "subagent", hidden: true }))
  );
  if (!settings.report) return;
  const report = reporter(2);
  void (async () => {
    for await (const event of ctx.event.subscribe()) report(fields(event));
  })().catch(() => {
  });
}
async function keepToReadingTools(ctx) {
  await ctx.session.hook("context", ({ tools }) => {
    for (const name of Object.keys(tools)) if (!READ_ONLY_TOOLS.includes(name)) delete tools[name];
  });
  await ctx.tool.hook("execute.before", ({ tool }) => {
    if (!READ_ONLY_TOOLS.includes(tool)) throw new Error(`This session is read-only, so it cannot use ${tool}.`);
  });
}
function readOnlyRulesOf(settings, sessionRules) {
  return async (sessionId) => {
    const rules = settings.rules ?? await sessionRules(sessionId);
    return isReadOnly(rules) ? rules : void 0;
  };
}
function shellEnv(settings) {
  return Object.fromEntries(Object.entries(settings.shellEnv).map(([name, value]) => [name, value ?? void 0]));
}
function reporter(major) {
  const decode = createDecoder(major);
  const children = /* @__PURE__ */ new Set();
  const send = (event) => void process.stderr.write(`${REPORT_PREFIX}${JSON.stringify(event)}
`);
  let lastSignOfLife = 0;
  return (raw) => {
    const { sessionId, parentId, state, event: own } = decode(raw);
    if (parentId) children.add(sessionId);
    if (state === "busy" && !children.has(sessionId)) send({ type: "session", sessionId });
    const event = own && children.has(sessionId) ? asParentEvent(own) : own;
    if (!event) return;
    if ("model" in event) send({ type: "model", model: event.model });
    else if (["retry", "usage", "step-finish"].includes(event.type)) send(event);
    else if (event.type === "activity" && Date.now() - lastSignOfLife > 100) {
      lastSignOfLife = Date.now();
      send(event);
    }
  };
}
export {
  guard as default
};
