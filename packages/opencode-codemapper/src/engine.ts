import path from "node:path";
import { isInside } from "opencode-plugin-core/plugin";
import { askCm, type CmCall } from "./cm/adapter.ts";
import { findCm } from "./cm/binary.ts";
import type { EngineChoice } from "./cm/choice.ts";
import { type Progress, ProjectIndex } from "./index/project-index.ts";
import { callPath } from "./tools/call-path.ts";
import type { Args, ToolCall } from "./tools/definitions.ts";
import { edges } from "./tools/edges.ts";
import { expand } from "./tools/expand.ts";
import { fit } from "./tools/fit.ts";
import { impact } from "./tools/impact/impact.ts";
import type { Item } from "./tools/items.ts";
import { BYTES_PER_TOKEN, map } from "./tools/map.ts";
import { outline } from "./tools/outline.ts";
import { search } from "./tools/search.ts";
import { displayPath, type Target } from "./tools/target.ts";
import { View } from "./tools/view.ts";
import { ParserPool } from "./workers/parser-pool.ts";

export type EngineCall = ToolCall | { tool: "edges"; args: Args<"map"> };

export interface Settings {
  engine?: EngineChoice;
  maxBytes?: number;
  canRead?(file: string): boolean;
  progress?: Progress;
}

const KEPT_INDEXES = 4;

const HOW_TO_NARROW = {
  search: "Use a longer query, exact, or path.",
  map: "Pass a smaller path, or a budget.",
  outline: "Call search with this file as path.",
  expand: "Pass Class.method, or a folder as path to see the calls in it.",
  path: "Ask for a part of the chain.",
  impact: "Call expand on a changed symbol, or pass a nearer base.",
  edges: "Pass a smaller path.",
};

/** Answers every tool, for the plugin and for the command. */
export class Engine {
  private readonly parsers: ParserPool;
  private readonly watch: boolean;
  /** By root, the least recently used first. */
  private readonly indexes = new Map<string, ProjectIndex>();

  /** An engine that will answer many calls should watch its folders. */
  constructor({ parsers = new ParserPool(), watch = false } = {}) {
    this.parsers = parsers;
    this.watch = watch;
  }

  async run(call: EngineCall, target: Target, settings: Settings = {}): Promise<Item[]> {
    const { engine, canRead = () => true, progress } = settings;
    const shown = displayPath(target.project, target.real);
    if (call.tool === "outline" && !target.isFile) throw new Error(`${shown} is a folder. Use map for a folder.`);
    if (target.isFile && !canRead(target.real)) throw new Error(`The permission rules keep ${shown} from being read.`);
    const budget = call.tool === "map" ? call.args.budget : undefined;
    const maxBytes = Math.min(settings.maxBytes ?? Infinity, Math.floor((budget ?? Infinity) * BYTES_PER_TOKEN));

    const cm = call.tool === "impact" || call.tool === "edges" ? undefined : findCm(engine);
    const items = await (cm
      ? askCm(cm, call as CmCall, target, { canRead, maxBytes })
      : call.tool === "outline"
        ? outline(target, this.parsers)
        : this.withIndex(target, progress, (index) => this.answer(call, new View(index, target, canRead), maxBytes)));
    return fit(items, maxBytes, HOW_TO_NARROW[call.tool]);
  }

  save(): void {
    for (const index of this.indexes.values()) index.save();
  }

  close(): void {
    for (const index of this.indexes.values()) index.close();
    this.parsers.close();
  }

  private answer(
    call: Exclude<EngineCall, { tool: "outline" }>,
    view: View,
    maxBytes: number,
  ): Item[] | Promise<Item[]> {
    switch (call.tool) {
      case "search":
        return search(view, call.args);
      case "map":
        return map(view, call.args, maxBytes);
      case "expand":
        return expand(view, call.args, maxBytes);
      case "path":
        return callPath(view, call.args);
      case "impact":
        return impact(view, call.args, this.parsers);
      case "edges":
        return edges(view);
    }
  }

  /** The project's index, unless the target is outside it or ignored, as in node_modules. Then its folder is a root. */
  private async withIndex(
    target: Target,
    progress: Progress | undefined,
    read: (index: ProjectIndex) => Item[] | Promise<Item[]>,
  ): Promise<Item[]> {
    const folder = target.isFile ? path.dirname(target.real) : target.real;
    const covered =
      isInside(target.project, folder) &&
      (folder === target.project || (await this.indexOf(target.project).covers(displayPath(target.project, folder))));
    const index = this.indexOf(covered ? target.project : folder);
    return index.read(() => read(index), progress);
  }

  private indexOf(root: string): ProjectIndex {
    const index = this.indexes.get(root) ?? new ProjectIndex(root, this.parsers, this.watch);
    this.indexes.delete(root);
    this.indexes.set(root, index);
    for (const [oldRoot, old] of [...this.indexes].slice(0, -KEPT_INDEXES)) {
      this.indexes.delete(oldRoot);
      old.close();
    }
    return index;
  }
}
