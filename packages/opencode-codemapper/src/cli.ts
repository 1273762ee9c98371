#!/usr/bin/env node
import { Command, Option } from "commander";
import manifest from "../package.json";
import { ENGINES } from "./cm/choice.ts";
import type { EngineCall } from "./engine.ts";
import { ParserPool } from "./workers/parser-pool.ts";
import { optimiseLater } from "./workers/v8-tuning.ts";

const program = new Command("codemap")
  .description("Symbols, callers, call paths and the impact of a change, for the code in the current folder.")
  .version(manifest.version)
  .option("--json", "print the items as one JSON array")
  .option("-C, --directory <folder>", "the project, if not the current folder")
  .addOption(new Option("--engine <name>", "cm is the default when CODEMAPPER_BIN is set").choices(ENGINES))
  .configureHelp({ showGlobalOptions: true });

/** Operands and options are named as the tool's arguments are. A scope may be given either way. */
function command(tool: EngineCall["tool"], operands: string, description: string): Command {
  const subcommand = program.command(`${tool} ${operands}`).description(description);
  if (operands.includes("[path]")) subcommand.option("--path <path>", "the same as the operand");
  return subcommand.action(async () => {
    // Most runs have a file to parse, and a parser can start while the engine loads.
    const parsers = new ParserPool();
    parsers.warmUp();
    const { execute } = await import("./cli/execute.ts");
    const given = subcommand.args.map((value, index) => [subcommand.registeredArguments[index]?.name(), value]);
    return execute(tool, { ...subcommand.opts(), ...Object.fromEntries(given) }, program.opts(), parsers);
  });
}

const FUZZY = ["--fuzzy", "match any part of a name, in any case"] as const;

command("search", "<query> [path]", "find symbols, headings and endpoints by name")
  .option("--exact", "match whole names, in their case")
  .allowUnknownOption();
command("map", "[path]", "list a folder's files").option(
  "--budget <tokens>",
  "the most referenced first, in this many tokens",
  Number,
);
command("outline", "<file>", "list one file's symbols or headings");
command("expand", "<symbol> [path]", "show a symbol's definition, callers, callees and tests")
  .option(...FUZZY)
  .option("--source", "include the definition's code");
command("path", "<from> <to> [path]", "find the shortest chain of calls between two symbols").option(...FUZZY);
command("impact", "[base]", "show what changed, who calls it and which tests to run").option(
  "--base <ref>",
  "the same as the operand",
);
command("edges", "[path]", "export every resolved call");

// The reader has all that it wants, as with `codemap edges | head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
optimiseLater();
await program.parseAsync();
