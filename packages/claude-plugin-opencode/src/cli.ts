#!/usr/bin/env node
import { wordsOfArgv } from "./arguments/words.ts";
import { dispatch } from "./commands/dispatch.ts";
import { terminalCaller } from "./commands/terminal-caller.ts";

const [name = "--help", ...argv] = process.argv.slice(2);

void dispatch(name, wordsOfArgv(argv), terminalCaller()).then(({ output, error, exitCode }) => {
  // The console, unlike a bare write, bears a reader that has gone, as with `| head`.
  if (output) console.log(output);
  if (error) console.error(error);
  process.exitCode = exitCode;
});
