#!/usr/bin/env node
import { wordsOfArgv } from "./arguments/words.ts";
import { dispatch } from "./commands/dispatch.ts";
import { print } from "./commands/print.ts";
import { terminalCaller } from "./commands/terminal-caller.ts";

const [name = "--help", ...argv] = process.argv.slice(2);

void dispatch(name, wordsOfArgv(argv), terminalCaller()).then(({ output, error, exitCode }) => {
  if (output) print(output);
  if (error) console.error(error);
  process.exitCode = exitCode;
});
