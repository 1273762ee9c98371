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
  const model = named(catalog.models, id, (candidate) => candidate.id);
  if (id !== void 0 && !model) {
    const ids = catalog.models.map((candidate) => candidate.id);
    const error = unknown(choice.model === void 0 ? "default model" : "model", id, ids);
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`${error} \`opencode models\` lists them all; \`opencode auth login\` adds a provider.`);
  }
  const typed = _nullishCoalesce(choice.variant, () => ( suffix));
  const variant = _nullishCoalesce(named(_nullishCoalesce(_optionalChain([model, 'optionalAccess', _3 => _3.variants]), () => ( [])), typed, String), () => ( typed));
  if (variant === void 0 || variant === "default" || _optionalChain([model, 'optionalAccess', _4 => _4.variants, 'access', _5 => _5.includes, 'call', _6 => _6(variant)])) {
    return { agent, model, variant };
  }
  if (!model) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`The variant "${variant}" needs a model, and no default is set. Name one.`);
  if (!model.variants.length) throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`Unknown variant "${variant}": ${model.id} has no variants.`);
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(unknown(`${model.id} variant`, variant, model.variants));
}
function chooseAgent({ agents }, name) {
  const agent = name === void 0 ? agents[0] : named(agents, name, (candidate) => candidate.name);
  if (agent) return agent;
  const names = agents.map((candidate) => candidate.name);
  throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(unknown("primary agent", _nullishCoalesce(name, () => ( "build")), names));
}
function named(items, typed, nameOf) {
  const alike = items.filter((item) => nameOf(item).toLowerCase() === _optionalChain([typed, 'optionalAccess', _7 => _7.toLowerCase, 'call', _8 => _8()]));
  return alike.length === 1 ? alike[0] : alike.find((item) => nameOf(item) === typed);
}
function notSignedIn({ models: [free] }) {
  const orFree = free ? `, or name one of its free models, such as \`--model ${free.id}\`` : "";
  return new (0, _chunk5IFDD6YMcjs.OpencodeError)(`opencode is not signed in to any provider. Run \`opencode auth login\`${orFree}.`);
}
function unknown(what, value, valid) {
  return `Unknown ${what} "${value}". Nearest: ${_chunkL2ZT4GIIcjs.nearest.call(void 0, value, valid, 5).join(", ") || "none"}.`;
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
  return (target) => _nullishCoalesce(_optionalChain([compiled, 'access', _9 => _9.findLast, 'call', _10 => _10(({ matches }) => matches(target)), 'optionalAccess', _11 => _11.action]), () => ( "ask"));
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

// ../core/src/client/turn-plan.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
function plainPlan({ directory, prompt, title, sessionId, auto = false }) {
  const firstLine = (_nullishCoalesce(title, () => ( prompt))).trim().slice(0, 80).split(new RegExp("\\p{Cc}", "u"))[0];
  return { directory, prompt, title: firstLine || "Untitled", sessionId, auto };
}
function planTurn(request, catalog) {
  const agent = chooseAgent(catalog, request.agent);
  const named2 = _nullishCoalesce(_nullishCoalesce(request.model, () => ( request.variant)), () => ( (request.sessionId ? void 0 : agent.model)));
  const { model, variant } = named2 === void 0 ? {} : resolveChoice(catalog, request);
  return {
    ...plainPlan(request),
    model: _optionalChain([model, 'optionalAccess', _12 => _12.id]),
    variant: _nullishCoalesce(variant, () => ( (_optionalChain([model, 'optionalAccess', _13 => _13.id]) === agent.model ? agent.variant : void 0))),
    agent: agent.name,
    readOnly: request.readOnly ? { rules: readOnlyRules(agent.rules, catalog.guarded), agentPrompt: agent.prompt } : void 0
  };
}
function splitModel(model) {
  const slash = model.indexOf("/");
  return { providerID: model.slice(0, slash), modelID: model.slice(slash + 1) };
}











exports.resolveChoice = resolveChoice; exports.chooseAgent = chooseAgent; exports.fromV2 = fromV2; exports.toV2 = toV2; exports.readableFiles = readableFiles; exports.UNATTENDED_V1 = UNATTENDED_V1; exports.plainPlan = plainPlan; exports.planTurn = planTurn; exports.splitModel = splitModel;
