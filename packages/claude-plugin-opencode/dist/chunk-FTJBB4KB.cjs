"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunkL2ZT4GIIcjs = require('./chunk-L2ZT4GII.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// ../core/src/client/catalog.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function resolveChoice(catalog, choice) {
  const agent = chooseAgent(catalog, choice.agent);
  const [id, suffix] = _nullishCoalesce(_optionalChain([(_nullishCoalesce(_nullishCoalesce(choice.model, () => ( agent.model)), () => ( catalog.defaultModel))), 'optionalAccess', _ => _.split, 'call', _2 => _2("#")]), () => ( []));
  if (!catalog.signedIn && (id === void 0 || !catalog.models.length)) throw notSignedIn(catalog);
  const model = catalog.models.find((candidate) => candidate.id === id);
  if (id !== void 0 && !model) {
    const ids = catalog.models.map((candidate) => candidate.id);
    const error = unknown(choice.model === void 0 ? "default model" : "model", id, ids);
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`${error} \`opencode models\` lists them all; \`opencode auth login\` adds a provider.`);
  }
  const variant = _nullishCoalesce(choice.variant, () => ( suffix));
  if (variant === void 0 || variant === "default" || _optionalChain([model, 'optionalAccess', _3 => _3.variants, 'access', _4 => _4.includes, 'call', _5 => _5(variant)])) {
    return { agent, model, variant };
  }
  if (!model) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`The variant "${variant}" needs a model, and no default is set. Name one.`);
  if (!model.variants.length) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`Unknown variant "${variant}": ${model.id} has no variants.`);
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(unknown(`${model.id} variant`, variant, model.variants));
}
function chooseAgent({ agents }, name) {
  const agent = agents.find((candidate) => name === void 0 || candidate.name === name);
  if (agent) return agent;
  const names = agents.map((candidate) => candidate.name);
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(unknown("primary agent", _nullishCoalesce(name, () => ( "build")), names));
}
function notSignedIn({ models: [free] }) {
  const orFree = free ? `, or name one of its free models, such as \`--model ${free.id}\`` : "";
  return new (0, _chunk5IFDD6YMcjs.OpencodeError)(`opencode is not signed in to any provider. Run \`opencode auth login\`${orFree}.`);
}
function unknown(what, value, valid) {
  return `Unknown ${what} "${value}". Nearest: ${_chunkL2ZT4GIIcjs.nearest.call(void 0, value, valid, 5).join(", ") || "none"}.`;
}

// ../core/src/client/fold.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function createFold() {
  const tokens = { input: 0, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0 };
  const progress = { text: "", finalText: "", toolCalls: [], steps: 0, tokens, cost: 0, refused: [] };
  const callsOfStep = /* @__PURE__ */ new Map();
  const refusals = /* @__PURE__ */ new Set();
  let spokeInStep = false;
  let retried = false;
  function spend(usage) {
    for (const kind of Object.keys(tokens)) tokens[kind] += usage.tokens[kind];
    progress.cost += usage.cost;
  }
  function add(event) {
    switch (event.type) {
      case "session":
        progress.sessionId ??= event.sessionId;
        break;
      case "model":
        progress.model ??= event.model;
        break;
      case "step-start":
        progress.model ??= event.model;
        progress.finishReason = void 0;
        callsOfStep.clear();
        spokeInStep = false;
        break;
      case "text":
        progress.retry = void 0;
        progress.text = joined(progress.text, event.text);
        progress.finalText = joined(spokeInStep ? progress.finalText : "", event.text);
        spokeInStep = true;
        break;
      case "tool": {
        progress.retry = void 0;
        const call = _nullishCoalesce(callsOfStep.get(event.call.id), () => ( { ...event.call }));
        if (!callsOfStep.has(call.id)) progress.toolCalls.push(call);
        callsOfStep.set(call.id, Object.assign(call, event.call));
        break;
      }
      case "step-finish":
        progress.steps++;
        progress.retry = void 0;
        progress.finishReason = event.reason === "stop" && callsOfStep.size ? "tool-calls" : event.reason;
        if (event.reason === "stop" && (retried || _optionalChain([progress, 'access', _6 => _6.error, 'optionalAccess', _7 => _7.kind]) === "overflow")) progress.error = void 0;
        spend(event);
        break;
      case "usage":
        progress.retry = void 0;
        spend(event);
        break;
      case "retry":
        progress.retry = event.retry;
        retried = true;
        break;
      case "refused": {
        const key = JSON.stringify(event.refusal);
        if (!refusals.has(key)) progress.refused.push(event.refusal);
        refusals.add(key);
        break;
      }
      case "error":
        progress.error ??= event.error;
    }
  }
  return { progress, add };
}
function isAnswered({ finishReason }) {
  return finishReason !== void 0 && finishReason !== "tool-calls";
}
function resultOf(progress, ending) {
  const error = _nullishCoalesce(progress.error, () => ( shortfall(progress, ending)));
  if (!error) return { ...progress, status: "completed" };
  const status = error.kind === "cancelled" || error.kind === "stalled" ? error.kind : "failed";
  return { ...progress, retry: void 0, status, error };
}
function shortfall(progress, ending) {
  if (!isAnswered(progress)) return { kind: "host", message: ending };
  if (!["length", "content-filter", "error"].includes(_nullishCoalesce(progress.finishReason, () => ( "")))) return void 0;
  return { kind: "provider", message: `The provider cut the answer short (reason: ${progress.finishReason}).` };
}
var joined = (before, block) => before ? `${before}

${block}` : block;

// ../core/src/client/loose-json.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var fields = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
var list = (value) => Array.isArray(value) ? value : [];
var string = (value) => typeof value === "string" ? value : "";
var number = (value) => Number.isFinite(value) ? value : 0;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (e) {
    return void 0;
  }
}

// ../core/src/client/read-only.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// ../core/src/permission/rules.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var fromV2 = ({ action, resource, effect }) => ({
  permission: action,
  pattern: resource,
  action: effect
});
var toV2 = ({ permission, pattern, action }) => ({
  action: permission,
  resource: pattern,
  effect: action
});
var READ_ONLY_TOOLS = ["read", "grep", "glob", "search", "map", "outline", "expand", "path", "impact"];
function decider(rules, permission) {
  const compiled = rulesFor(rules, permission).map(({ pattern, action }) => ({ matches: wildcard(pattern), action }));
  return (target) => _nullishCoalesce(_optionalChain([compiled, 'access', _8 => _8.findLast, 'call', _9 => _9(({ matches }) => matches(target)), 'optionalAccess', _10 => _10.action]), () => ( "ask"));
}
function rulesFor(rules, permission) {
  return rules.filter((rule) => wildcard(rule.permission)(permission)).map((rule) => ({ ...rule, permission }));
}
function wildcard(pattern) {
  const source = pattern.replaceAll("\\", "/").replace(/ \*$|[^\w/-]/g, (token) => _nullishCoalesce(({ " *": "( .*)?", "*": ".*", "?": "." })[token], () => ( `\\${token}`)));
  const expression = new RegExp(`^${source}$`, process.platform === "win32" ? "is" : "s");
  return (target) => expression.test(target.replaceAll("\\", "/"));
}

// ../core/src/client/read-only.ts
var ENV_FILES = ["*.env", "*.env.*"];
var MARK = { permission: "companion_read_only", pattern: "*", action: "deny" };
function readOnlyRules(agentRules, guarded) {
  const others = [...READ_ONLY_TOOLS, "external_directory", "doom_loop"].filter(
    (permission) => permission !== "read" && (guarded || permission !== "grep")
  );
  return [
    { permission: "*", pattern: "*", action: "deny" },
    MARK,
    ...readRules(agentRules),
    ...others.flatMap((permission) => rulesFor(agentRules, permission))
  ];
}
function readableFiles(agentRules) {
  const read = decider(readRules(agentRules), "read");
  return (file) => read(file) === "allow";
}
function readRules(agentRules) {
  return rulesFor(agentRules, "read").flatMap((rule) => {
    if (ENV_FILES.includes(rule.pattern) && rule.action === "ask") return [{ ...rule, action: "deny" }];
    if (!/^\*+$/.test(rule.pattern)) return [rule];
    const denied = ENV_FILES.map((pattern) => ({ ...rule, pattern, action: "deny" }));
    return [rule, ...denied, { ...rule, pattern: "*.env.example" }];
  });
}
var UNATTENDED_V1 = ["question", "plan_enter", "plan_exit"].map((permission) => ({
  permission,
  pattern: "*",
  action: "deny"
}));

// ../core/src/client/read-lines.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function readLines(stream, onLine) {
  let pending = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = pending + lines[0];
    pending = _nullishCoalesce(lines.pop(), () => ( ""));
    for (const line of lines) onLine(line);
  });
  stream.on("end", () => pending && onLine(pending));
}

// ../core/src/client/turn-plan.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function plainPlan({ directory, prompt, title, sessionId, auto = false }) {
  const firstLine = (_nullishCoalesce(title, () => ( prompt))).trim().slice(0, 80).split(new RegExp("\\p{Cc}", "u"))[0];
  return { directory, prompt, title: firstLine || "Untitled", sessionId, auto };
}
function planTurn(request, catalog) {
  const agent = chooseAgent(catalog, request.agent);
  const named = _nullishCoalesce(_nullishCoalesce(request.model, () => ( request.variant)), () => ( (request.sessionId ? void 0 : agent.model)));
  const { model, variant } = named === void 0 ? {} : resolveChoice(catalog, request);
  return {
    ...plainPlan(request),
    model: _optionalChain([model, 'optionalAccess', _11 => _11.id]),
    variant: _nullishCoalesce(variant, () => ( (_optionalChain([model, 'optionalAccess', _12 => _12.id]) === agent.model ? agent.variant : void 0))),
    agent: agent.name,
    readOnly: request.readOnly ? { rules: readOnlyRules(agent.rules, catalog.guarded), agentPrompt: agent.prompt } : void 0
  };
}
function splitModel(model) {
  const slash = model.indexOf("/");
  return { providerID: model.slice(0, slash), modelID: model.slice(slash + 1) };
}




















exports.resolveChoice = resolveChoice; exports.chooseAgent = chooseAgent; exports.createFold = createFold; exports.isAnswered = isAnswered; exports.resultOf = resultOf; exports.fromV2 = fromV2; exports.toV2 = toV2; exports.fields = fields; exports.list = list; exports.string = string; exports.number = number; exports.parseJson = parseJson; exports.readableFiles = readableFiles; exports.UNATTENDED_V1 = UNATTENDED_V1; exports.readLines = readLines; exports.plainPlan = plainPlan; exports.planTurn = planTurn; exports.splitModel = splitModel;
