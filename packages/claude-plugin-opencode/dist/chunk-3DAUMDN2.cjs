"use strict";Object.defineProperty(exports, "__esModule", {value: true}); function _interopRequireWildcard(obj) { if (obj && obj.__esModule) { return obj; } else { var newObj = {}; if (obj != null) { for (var key in obj) { if (Object.prototype.hasOwnProperty.call(obj, key)) { newObj[key] = obj[key]; } } } newObj.default = obj; return newObj; } }

var _chunkCWLR4RWKcjs = require('./chunk-CWLR4RWK.cjs');

// src/arguments/flags.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var FLAGS = {
  base: { value: "REF", help: "Review everything since the merge base with REF" },
  staged: { help: "Review only what is staged" },
  commit: { value: "REF", help: "Review one commit" },
  path: { value: "PATH", multiple: true, help: "Review only this file, folder or pattern; may be repeated" },
  "fail-on-findings": { help: "Exit with 2 on FIX FIRST" },
  model: { value: "PROVIDER/MODEL", multiple: true, short: "m", help: "The model; repeat it on a review for a panel" },
  variant: { value: "NAME", help: "The model's variant, such as high" },
  agent: { value: "NAME", help: "The opencode agent" },
  "read-only": { help: "Let opencode read, and nothing else" },
  write: { help: "Let a resumed read-only thread write" },
  auto: { help: "Approve what opencode would ask you for; a deny still holds" },
  "no-auto": { help: "Refuse what opencode would ask you for" },
  worktree: { help: "Work in a separate git worktree" },
  resume: { help: "Continue this repository's newest thread" },
  "resume-job": { value: "ID", help: "Continue the thread of that job" },
  fresh: { help: "Start a new thread (the default)" },
  background: { help: "Print the job's id and return" },
  wait: { help: "Wait until the job has ended" },
  "wait-ms": { value: "N", numeric: true, help: "Wait at most this long; the job goes on" },
  "timeout-ms": { value: "N", numeric: true, help: "End the job when opencode is silent for this long" },
  "no-server": { help: "Start opencode for this command alone" },
  all: { help: "Every job of the repository, not only this Claude session's" },
  discard: { help: "Delete the worktree and its changes" },
  source: { value: "FILE", help: "The Claude transcript (.jsonl) to carry over" },
  "enable-review-gate": { help: "Review this repository's changes whenever Claude stops" },
  "disable-review-gate": { help: "Turn the gate off" },
  "worktree-setup": { value: "COMMAND", help: "Run this in each new worktree of this repository" },
  json: { help: "Print JSON" },
  help: { short: "h", help: "Show this help" }
};
var specOf = (name) => FLAGS[name];
var EXCLUSIVE = [
  ["commit", "base"],
  ["commit", "staged"],
  ["read-only", "write"],
  ["auto", "no-auto"],
  ["fresh", "resume"],
  ["fresh", "resume-job"],
  ["background", "wait"],
  ["background", "fail-on-findings"],
  ["enable-review-gate", "disable-review-gate"]
];

// src/commands/catalog.ts
_chunkCWLR4RWKcjs.init_cjs_shims.call(void 0, );
var JOB_FLAGS = [
  ...["model", "variant", "agent", "read-only", "resume", "resume-job", "fresh"],
  ...["background", "wait", "wait-ms", "timeout-ms", "no-server"]
];
var REVIEW_FLAGS = ["base", "staged", "commit", "path", "fail-on-findings", ...JOB_FLAGS];
var starting = (kind) => async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./start-SOEYWJ4B.cjs")))).start(kind);
var COMMANDS = {
  review: {
    summary: "Review the uncommitted changes, a branch or a commit",
    operand: "[focus]",
    takes: "text",
    flags: REVIEW_FLAGS,
    load: starting("review")
  },
  "adversarial-review": {
    summary: "Review with the design under attack",
    operand: "[focus]",
    takes: "text",
    flags: REVIEW_FLAGS,
    load: starting("adversarial-review")
  },
  rescue: {
    summary: "Hand a task to opencode, as text or on stdin",
    operand: "TASK",
    takes: "text",
    flags: ["worktree", "write", "auto", "no-auto", ...JOB_FLAGS],
    load: starting("rescue")
  },
  status: {
    summary: "Show running and recent jobs",
    operand: "[id]",
    takes: "id",
    flags: ["all"],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./status-FBDFRRET.cjs")))).status
  },
  result: {
    summary: "Print a job's result",
    operand: "[id]",
    takes: "id",
    flags: ["wait", "wait-ms", "fail-on-findings"],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./result-NYQJSDFE.cjs")))).result
  },
  cancel: {
    summary: "End a job and everything that it started",
    operand: "[id]",
    takes: "id",
    flags: [],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./cancel-E2RGSAXM.cjs")))).cancel
  },
  apply: {
    summary: "Bring in the changes of a --worktree task",
    operand: "[id]",
    takes: "id",
    flags: ["discard"],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./apply-E2YEZ27U.cjs")))).apply
  },
  transfer: {
    summary: "Carry the Claude conversation into an opencode session",
    flags: ["source", "no-server"],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./transfer-JXSI4C77.cjs")))).transfer
  },
  setup: {
    summary: 'Check the installation and save defaults; the value "none" removes one',
    flags: [
      "model",
      "variant",
      "auto",
      "no-auto",
      "enable-review-gate",
      "disable-review-gate",
      "worktree-setup",
      "no-server"
    ],
    load: async () => (await Promise.resolve().then(() => _interopRequireWildcard(require("./setup-CDX3QF3P.cjs")))).setup
  }
};





exports.specOf = specOf; exports.EXCLUSIVE = EXCLUSIVE; exports.COMMANDS = COMMANDS;
