"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } } function _nullishCoalesce(lhs, rhsFn) { if (lhs != null) { return lhs; } else { return rhsFn(); } } function _optionalChain(ops) { let lastAccessLHS = undefined; let value = ops[0]; let i = 1; while (i < ops.length) { const op = ops[i]; const fn = ops[i + 1]; i += 2; if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) { return undefined; } if (op === 'access' || op === 'optionalAccess') { lastAccessLHS = value; value = fn(value); } else if (op === 'call' || op === 'optionalCall') { value = fn((...args) => value.call(lastAccessLHS, ...args)); lastAccessLHS = undefined; } } return value; }



var _chunk3DAUMDN2cjs = require('./chunk-3DAUMDN2.cjs');


var _chunkDQPFPUD6cjs = require('./chunk-DQPFPUD6.cjs');


var _chunkVPKXKKHGcjs = require('./chunk-VPKXKKHG.cjs');



var _chunkOJ7FJQNGcjs = require('./chunk-OJ7FJQNG.cjs');


var _chunk5IFDD6YMcjs = require('./chunk-5IFDD6YM.cjs');


var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/arguments/words.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var wordsOfArgv = (argv) => ({
  words: argv,
  textFrom: (index) => argv.slice(index).join(" ")
});
function wordsOfText(text) {
  const matches = [...text.matchAll(/(--[\w-]+=)?(?:"([^"]*)"|'([^']*)')(?!\S)|\S+/g)];
  return {
    words: matches.map(([whole, flag = "", double, single], index) => {
      const quoted = _nullishCoalesce(double, () => ( single));
      const isValue = flag || _optionalChain([matches, 'access', _ => _[index - 1], 'optionalAccess', _2 => _2[0], 'access', _3 => _3.startsWith, 'call', _4 => _4("-")]);
      return quoted !== void 0 && isValue && !quoted.startsWith("-") ? flag + quoted : whole;
    }),
    textFrom: (index) => text.slice(_nullishCoalesce(_optionalChain([matches, 'access', _5 => _5[index], 'optionalAccess', _6 => _6.index]), () => ( text.length)))
  };
}

// src/commands/dispatch.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );

// src/arguments/parse.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var _util = require('util');
var MAX_NUMBER = 2 ** 31 - 1;
var DASHED_TEXT = /^(-+\s|---|-\d)/;
var LONG_DASH_FLAG = /^[—–][a-z]\S*$/;
function parseArguments(command, syntax, { words, textFrom }) {
  const names = [...syntax.flags, "json", "help"];
  const options = Object.fromEntries(
    names.map((name) => {
      const { value, short } = _chunk3DAUMDN2cjs.specOf.call(void 0, name);
      return [name, { type: value ? "string" : "boolean", ...short && { short } }];
    })
  );
  const unknownFlag = (word) => _chunkOJ7FJQNGcjs.mistyped.call(void 0, 
    `${command} has no flag ${word}${syntax.takes === "text" ? " (text that starts with a dash goes after --)" : ""}.`,
    word,
    names.map((name) => `--${name}`)
  );
  const flags = {};
  let text = "";
  for (const token of _util.parseArgs.call(void 0, { args: words, options, strict: false, tokens: true }).tokens) {
    const word = _nullishCoalesce(words[token.index], () => ( ""));
    if (token.kind === "option" && !DASHED_TEXT.test(word)) {
      const isBundled = /^-[^-]./.test(word);
      if (isBundled || !Object.hasOwn(options, token.name)) throw unknownFlag(word.split("=")[0]);
      setFlag(flags, token.name, token.value);
    } else if (LONG_DASH_FLAG.test(word)) throw unknownFlag(word);
    else if (syntax.takes === "text") {
      text = textFrom(token.index + Number(token.kind === "option-terminator"));
      break;
    } else if (syntax.takes === "id" && !text) text = word;
    else throw new (0, _chunkOJ7FJQNGcjs.UserError)(`${command} expects ${syntax.takes ? "one job id" : "only flags"}, got "${word}".`);
  }
  const clash = _chunk3DAUMDN2cjs.EXCLUSIVE.find((pair) => pair.every((name) => name in flags));
  if (clash) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`--${clash[0]} and --${clash[1]} cannot be used together.`);
  return { flags, text };
}
function setFlag(flags, name, given) {
  const { value, multiple, numeric } = _chunk3DAUMDN2cjs.specOf.call(void 0, name);
  const refuse = (expected) => {
    throw new (0, _chunkOJ7FJQNGcjs.UserError)(`--${name} expects ${expected}, got ${given ? `"${given}"` : "nothing"}.`);
  };
  if (!value) flags[name] = given === void 0 || refuse("no value");
  else if (!_optionalChain([given, 'optionalAccess', _7 => _7.trim, 'call', _8 => _8()]) || given.startsWith("-")) refuse(value);
  else if (multiple) flags[name] = [..._nullishCoalesce(flags[name], () => ( [])), given];
  else if (name in flags) throw new (0, _chunkOJ7FJQNGcjs.UserError)(`--${name} is given twice.`);
  else if (!numeric) flags[name] = given;
  else if (/^[1-9]\d*$/.test(given) && Number(given) <= MAX_NUMBER) flags[name] = Number(given);
  else refuse(`a whole number from 1 to ${MAX_NUMBER}`);
}

// src/commands/dispatch.ts
async function dispatch(name, words, caller) {
  let asJson = words.words.includes("--json");
  try {
    if (["help", "--help", "-h"].includes(name))
      return { output: (await Promise.resolve().then(() => _interopRequireWildcard(require("./help-BHX4Y36R.cjs")))).overview(), exitCode: _chunkVPKXKKHGcjs.EXIT.ok };
    if (name === "--version") return { output: (await Promise.resolve().then(() => _interopRequireWildcard(require("./help-BHX4Y36R.cjs")))).version(), exitCode: _chunkVPKXKKHGcjs.EXIT.ok };
    const command = Object.hasOwn(_chunk3DAUMDN2cjs.COMMANDS, name) ? _chunk3DAUMDN2cjs.COMMANDS[name] : void 0;
    if (!command) throw _chunkOJ7FJQNGcjs.mistyped.call(void 0, `There is no command "${name}".`, name, Object.keys(_chunk3DAUMDN2cjs.COMMANDS));
    const args = parseArguments(name, command, words);
    if (args.flags.help)
      return { output: (await Promise.resolve().then(() => _interopRequireWildcard(require("./help-BHX4Y36R.cjs")))).usage(caller.prefix + name, command), exitCode: _chunkVPKXKKHGcjs.EXIT.ok };
    asJson = _nullishCoalesce(args.flags.json, () => ( false));
    const { text, json, exitCode = _chunkVPKXKKHGcjs.EXIT.ok } = await (await command.load())(args, caller);
    return { output: asJson ? JSON.stringify(json) : _chunkDQPFPUD6cjs.printable.call(void 0, text()), exitCode };
  } catch (cause) {
    const error = _chunkDQPFPUD6cjs.printable.call(void 0, _chunk5IFDD6YMcjs.messageOf.call(void 0, cause));
    return { output: asJson ? JSON.stringify({ status: "failed", error }) : "", error, exitCode: _chunkVPKXKKHGcjs.EXIT.failed };
  }
}





exports.wordsOfArgv = wordsOfArgv; exports.wordsOfText = wordsOfText; exports.dispatch = dispatch;
