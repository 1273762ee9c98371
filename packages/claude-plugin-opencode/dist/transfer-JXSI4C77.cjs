"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireDefault(obj) { return obj && obj.__esModule ? obj : { default: obj }; } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }

var _chunk2KOAV34Ycjs = require('./chunk-2KOAV34Y.cjs');


var _chunkDC6M5332cjs = require('./chunk-DC6M5332.cjs');
require('./chunk-W3Z2P5Y4.cjs');
require('./chunk-PHC2AXG2.cjs');


var _chunkJQ2D6CN3cjs = require('./chunk-JQ2D6CN3.cjs');
require('./chunk-T2AOXFGY.cjs');
require('./chunk-HYRMJZFE.cjs');
require('./chunk-J4LTOP6T.cjs');




var _chunkMGJFE43Acjs = require('./chunk-MGJFE43A.cjs');
require('./chunk-JDO2O62Z.cjs');





var _chunk2UW352X4cjs = require('./chunk-2UW352X4.cjs');
require('./chunk-WIOSCZO5.cjs');


var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');
require('./chunk-L2ZT4GII.cjs');
require('./chunk-WBNFNAYK.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/commands/transfer.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _fs = require('fs');
var _os = require('os'); var _os2 = _interopRequireDefault(_os);
var _path = require('path'); var _path2 = _interopRequireDefault(_path);

// src/transfer/index.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _promises = require('fs/promises');

// src/transfer/claude-transcript.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var HOOK_OUTPUT = /^(?:Operation stopped by hook|Stop hook feedback):\s(?![^\n]*\/opencode:(?:transfer|setup|status))(.*)/s;
var NO_RESULT = { content: "The call was interrupted before it gave a result.", is_error: true };
function readConversation(transcript) {
  const entries = transcript.split("\n").map((line) => _chunk2UW352X4cjs.fields.call(void 0, _chunk2UW352X4cjs.parseJson.call(void 0, line.trim()))).filter((entry) => !entry.isSidechain);
  const results = new Map(entries.flatMap(blocksOf).map((block) => [block.tool_use_id, block]));
  const messages = [];
  let replyId;
  for (const entry of liveBranch(entries)) {
    const { id, model } = _chunk2UW352X4cjs.fields.call(void 0, entry.message);
    if (entry.type === "assistant" && model !== "<synthetic>") {
      const blocks = blocksOf(entry).flatMap((block) => assistantBlock(block, results));
      const last = messages.at(-1);
      if (_optionalChain([last, 'optionalAccess', _ => _.role]) === "assistant" && id && id === replyId) last.blocks.push(...blocks);
      else messages.push({ role: "assistant", model: _chunk2UW352X4cjs.string.call(void 0, model) || "claude", blocks });
      replyId = id;
    } else {
      const text = userText(entry);
      if (text) messages.push({ role: "user", text });
    }
  }
  return messages.filter((message) => message.role === "user" || message.blocks.length);
}
function liveBranch(entries) {
  const byId = new Map(entries.filter(({ uuid }) => uuid).map((entry2) => [entry2.uuid, entry2]));
  const dead = new Set(byId.values());
  const replies = /* @__PURE__ */ new Set();
  let entry = entries.findLast(({ type }) => type === "user" || type === "assistant");
  for (; entry && dead.delete(entry); entry = byId.get(entry.parentUuid)) replies.add(_chunk2UW352X4cjs.fields.call(void 0, entry.message).id);
  replies.delete(void 0);
  return entries.filter(
    (one) => (!dead.has(one) || replies.has(_chunk2UW352X4cjs.fields.call(void 0, one.message).id)) && (_nullishCoalesce(byId.get(one.uuid), () => ( one))) === one
  );
}
function blocksOf(entry) {
  return contentBlocks(_chunk2UW352X4cjs.fields.call(void 0, entry.message).content);
}
function contentBlocks(content) {
  return typeof content === "string" ? [{ type: "text", text: content }] : _chunk2UW352X4cjs.list.call(void 0, content).map(_chunk2UW352X4cjs.fields);
}
function textOf(blocks) {
  const shown = ({ type, text }) => type === "image" || type === "document" ? `[${type} left out]` : _chunk2UW352X4cjs.string.call(void 0, text);
  return blocks.map(shown).filter(Boolean).join("\n");
}
function assistantBlock(block, results) {
  if (block.type === "text" && _chunk2UW352X4cjs.string.call(void 0, block.text).trim()) return [{ type: "text", text: _chunk2UW352X4cjs.string.call(void 0, block.text) }];
  if (block.type !== "tool_use") return [];
  const { content, is_error } = _nullishCoalesce(results.get(block.id), () => ( NO_RESULT));
  const output = textOf(contentBlocks(content)) || "(no output)";
  const failed = is_error === true;
  return [{ type: "call", id: _chunk2UW352X4cjs.string.call(void 0, block.id), tool: _chunk2UW352X4cjs.string.call(void 0, block.name), input: _chunk2UW352X4cjs.fields.call(void 0, block.input), output, failed }];
}
function userText(entry) {
  const attachment = _chunk2UW352X4cjs.fields.call(void 0, entry.attachment);
  if (attachment.type === "queued_command") return textOf(contentBlocks(attachment.prompt));
  if (entry.type !== "user") return "";
  const text = textOf(blocksOf(entry));
  if (entry.isMeta) return _nullishCoalesce(_optionalChain([HOOK_OUTPUT, 'access', _2 => _2.exec, 'call', _3 => _3(text), 'optionalAccess', _4 => _4[1]]), () => ( ""));
  const tag = (name) => _nullishCoalesce(_optionalChain([new RegExp(`<${name}>(.*?)</${name}>`, "s"), 'access', _5 => _5.exec, 'call', _6 => _6(text), 'optionalAccess', _7 => _7[1]]), () => ( ""));
  if (!/^<command-(name|message)>/.test(text)) return text.trim() && text;
  return tag("command-name") === "/opencode:transfer" ? "" : `${tag("command-name")} ${tag("command-args")}`.trim();
}

// src/transfer/session-export.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _crypto = require('crypto');

// src/transfer/host-tools.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var SAME_TOOLS = ["Read", "Write", "Edit", "Grep", "Glob", "WebFetch"];
var ARGUMENTS = /* @__PURE__ */ new Map([
  ["old_string", "oldString"],
  ["new_string", "newString"],
  ["replace_all", "replaceAll"],
  ["glob", "include"]
]);
function asHostCall({ tool, input }, major) {
  if (tool === "Bash") return { name: major === 1 ? "bash" : "shell", input };
  if (!SAME_TOOLS.includes(tool)) return { name: tool, input };
  const rename = (key) => key === "file_path" ? major === 1 ? "filePath" : "path" : _nullishCoalesce(ARGUMENTS.get(key), () => ( key));
  return {
    name: tool.toLowerCase(),
    input: Object.fromEntries(Object.entries(input).map(([key, value]) => [rename(key), value]))
  };
}

// src/transfer/session-export.ts
var USAGE = { cost: 0, tokens: { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } } };
function sessionExport(messages, target) {
  const start = Date.now() - messages.length - 1e3;
  const newId = idMaker(start);
  const draft = { ...target, id: newId("ses"), start, newId };
  const { id, title, directory, version } = draft;
  const info = { id, title, projectID: "global", time: { created: start, updated: Date.now() } };
  const own = target.major === 1 ? { slug: "from-claude", directory, version, permission: _chunkMGJFE43Acjs.UNATTENDED_V1 } : { ...USAGE, location: { directory } };
  return { info: { ...info, ...own }, messages: (target.major === 1 ? messagesOfV1 : messagesOfV2)(messages, draft) };
}
function idMaker(start) {
  let order = BigInt(start) * 4096n;
  return (prefix) => `${prefix}_${BigInt.asUintN(48, ++order).toString(16).padStart(12, "0")}${_crypto.randomBytes.call(void 0, 7).toString("hex")}`;
}
function messagesOfV1(messages, { id: sessionID, start, newId, agent, model, directory }) {
  let parentID = newId("msg");
  return messages.map((message, index) => {
    const [id, created] = [newId("msg"), start + index];
    const part = (block) => ({
      id: newId("prt"),
      sessionID,
      messageID: id,
      ...partOfV1(block, created)
    });
    if (message.role === "user") {
      parentID = id;
      const info2 = { id, sessionID, role: "user", time: { created }, agent, model: _chunkMGJFE43Acjs.splitModel.call(void 0, model) };
      return { info: info2, parts: [part({ type: "text", text: message.text })] };
    }
    const info = {
      ...{ id, sessionID, parentID, role: "assistant", agent, mode: agent, ...USAGE },
      providerID: "anthropic",
      modelID: message.model,
      time: { created, completed: created },
      path: { cwd: directory, root: directory },
      finish: finishOf(message.blocks)
    };
    return { info, parts: message.blocks.map(part) };
  });
}
function partOfV1(block, at) {
  if (block.type === "text") return block;
  const { name, input } = asHostCall(block, 1);
  const outcome = block.failed ? { status: "error", error: block.output } : { status: "completed", output: block.output, title: name, metadata: {} };
  return { type: "tool", tool: name, callID: block.id, state: { ...outcome, input, time: { start: at, end: at } } };
}
function messagesOfV2(messages, { start, newId, agent }) {
  return messages.map((message, index) => {
    const [id, created] = [newId("msg"), start + index];
    if (message.role === "user") return { id, type: "user", text: message.text, time: { created } };
    const time = { created, completed: created };
    const content = message.blocks.map((block) => contentOfV2(block, time));
    const model = { providerID: "anthropic", id: message.model };
    return { id, type: "assistant", agent, model, content, finish: finishOf(message.blocks), time };
  });
}
function contentOfV2(block, time) {
  if (block.type === "text") return block;
  const { name, input } = asHostCall(block, 2);
  const outcome = block.failed ? { status: "error", error: { type: "tool.execution", message: block.output } } : { status: "completed", content: [{ type: "text", text: block.output }] };
  return { type: "tool", id: block.id, name, state: { ...outcome, input }, time };
}
var finishOf = (blocks) => blocks.some(({ type }) => type === "call") ? "tool-calls" : "stop";

// src/transfer/index.ts
async function transfer(opencode, { transcriptPath, directory }) {
  const transcript = await _promises.readFile.call(void 0, transcriptPath, "utf8").catch((error) => {
    const cause = error.code === "ENOENT" ? "does not exist; Claude Code writes it after the first message" : `cannot be read (${error.code})`;
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`There is no conversation to transfer: ${transcriptPath} ${cause}.`);
  });
  const messages = readConversation(transcript);
  const opening = messages.find((message) => message.role === "user");
  if (!opening)
    throw new (0, _chunk5IFDD6YMcjs.OpencodeError)(`There is no conversation to transfer: ${transcriptPath} holds no message of yours.`);
  const catalog = await opencode.catalog();
  const { agent, model = catalog.models[0] } = _chunkMGJFE43Acjs.resolveChoice.call(void 0, catalog, {});
  const session = sessionExport(messages, {
    major: opencode.major,
    version: opencode.version,
    directory,
    title: `From Claude: ${opening.text.slice(0, 60).replace(/[\s\p{Cc}]+/gu, " ").trim()}`,
    agent: agent.name,
    model: _nullishCoalesce(_optionalChain([model, 'optionalAccess', _8 => _8.id]), () => ( ""))
  });
  await opencode.importSession(session);
  const blocks = messages.flatMap((message) => message.role === "assistant" ? message.blocks : []);
  return {
    sessionId: session.info.id,
    messages: messages.length,
    toolCalls: blocks.filter(({ type }) => type === "call").length
  };
}

// src/commands/transfer.ts
var transfer2 = async ({ flags }, caller) => {
  const directory = _chunk2KOAV34Ycjs.requireRoot.call(void 0, caller.cwd);
  const source = _optionalChain([flags, 'access', _9 => _9.source, 'optionalAccess', _10 => _10.replace, 'call', _11 => _11(/^~(?=[\\/])/, () => _os2.default.homedir())]);
  const transcriptPath = source ? _path2.default.resolve(caller.cwd, source) : _nullishCoalesce(caller.transcriptPath, () => ( findTranscript(caller)));
  if (!transcriptPath)
    throw new (0, _chunkOJ7FJQNGcjs.UserError)("Outside Claude Code, transfer needs --source FILE, a transcript in ~/.claude/projects.");
  if (!_fs.existsSync.call(void 0, transcriptPath)) {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(
      source ? `There is no file ${transcriptPath}.` : "This conversation has nothing to carry over yet."
    );
  }
  const opencode = await _chunkDC6M5332cjs.connect.call(void 0, { directory, env: process.env, server: !flags["no-server"] });
  const moved = await transfer(opencode, { transcriptPath, directory }).finally(() => opencode.close());
  const carried = `${_chunkJQ2D6CN3cjs.count.call(void 0, moved.messages, "message")} and ${_chunkJQ2D6CN3cjs.count.call(void 0, moved.toolCalls, "tool call")}`;
  return {
    json: moved,
    text: () => `Carried ${carried} into opencode. Continue in ${directory} with:
  opencode --session ${moved.sessionId}`
  };
};
function findTranscript({ claudeSession }) {
  const projects = _path2.default.join(_nullishCoalesce(process.env.CLAUDE_CONFIG_DIR, () => ( _path2.default.join(_os2.default.homedir(), ".claude"))), "projects");
  if (!claudeSession || !_fs.existsSync.call(void 0, projects)) return void 0;
  return _fs.readdirSync.call(void 0, projects).map((project) => _path2.default.join(projects, project, `${claudeSession}.jsonl`)).find((file) => _fs.existsSync.call(void 0, file));
}


exports.transfer = transfer2;
