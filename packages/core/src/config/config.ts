import type * as z from "zod/mini";
import { ConfigError, type Entry, readEntries, writeEntry } from "./settings-file.ts";
import { validate } from "./validate.ts";

export interface ConfigSpec<Schema extends z.ZodMiniObject> {
  /** Every key is optional or has a default. */
  schema: Schema;
  options?: Record<string, unknown>;
  projectFile?: string;
  globalFile?: string;
  /** Other spellings of a key, such as `{ advisorModel: "advisorModels" }`. */
  aliases?: Record<string, keyof z.output<Schema>>;
  /** Keys that a project file may not set, because anyone can put one in a repository. */
  userOnly?: (keyof z.output<Schema>)[];
}

export type Source = { layer: "options" | "default"; file?: undefined } | { layer: "project" | "global"; file: string };

export interface Resolved<Values> {
  values: Values;
  sources: Record<keyof Values, Source>;
  /** One sentence for each entry that was ignored. */
  warnings: string[];
}

export interface Config<Values> {
  /** Reads the files anew, so a hand edit applies at once. Throws `ConfigError` with the file and line. */
  read(): Resolved<Values>;
  /**
   * Saves each key to the file that supplies it, else to the project file if there is one, else to the global file.
   * A key that the options supply changes in memory only. Returns where each went.
   */
  write(changes: Partial<Values>): Promise<Partial<Record<keyof Values, Source>>>;
}

interface Layer {
  source: Source;
  entries: Map<string, Entry>;
}

const loose = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

/** Settings resolved key by key: plugin options, then the project file, then the global file, then defaults. */
export function createConfig<Schema extends z.ZodMiniObject>(spec: ConfigSpec<Schema>): Config<z.output<Schema>> {
  type Values = z.output<Schema>;
  const { shape } = spec.schema;
  const keys = Object.keys(shape);
  const spellings = new Map(keys.map((key) => [loose(key), key]));
  for (const [alias, key] of Object.entries(spec.aliases ?? {})) spellings.set(loose(alias), key as string);
  const options = { ...spec.options };
  const accepts = ({ layer }: Source, key: string): boolean => layer !== "project" || !spec.userOnly?.includes(key);

  function loadLayer(source: Source, warnings: string[]): Layer[] {
    const found = source.file
      ? readEntries(source.file)
      : Object.entries(options).map(([key, value]) => ({ key, value, where: "plugin options" }));
    if (!found) return [];
    const entries = new Map<string, Entry>();
    for (const entry of found) {
      const key = spellings.get(loose(entry.key));
      const earlier = key === undefined ? undefined : entries.get(key);
      if (!key) warnings.push(`${entry.where}: "${entry.key}" is ignored; the keys are ${keys.join(", ")}`);
      else if (!accepts(source, key)) warnings.push(`${entry.where}: "${key}" is ignored in a project file`);
      else if (earlier && loose(earlier.key) === loose(entry.key)) {
        throw new ConfigError(`${entry.where}: "${key}" is set twice; keep one`);
      } else if (!earlier || loose(entry.key) === loose(key)) entries.set(key, entry);
    }
    return [{ source, entries }];
  }

  function loadLayers(warnings: string[] = []): Layer[] {
    const sources: Source[] = [{ layer: "options" }];
    if (spec.projectFile) sources.push({ layer: "project", file: spec.projectFile });
    if (spec.globalFile) sources.push({ layer: "global", file: spec.globalFile });
    return sources.flatMap((source) => loadLayer(source, warnings));
  }

  function check(key: string, value: unknown, where: string): unknown {
    const result = validate(shape[key] as z.core.$ZodType, value);
    if (result.problem !== undefined) throw new ConfigError(`${where}: ${key}: ${result.problem}`);
    return result.value;
  }

  return {
    read() {
      const warnings: string[] = [];
      const layers = loadLayers(warnings);
      const values: Record<string, unknown> = {};
      const sources: Record<string, Source> = {};
      for (const key of keys) {
        const layer = layers.find(({ entries }) => entries.get(key)?.value != null);
        const entry = layer?.entries.get(key);
        values[key] = check(key, entry?.value, entry?.where ?? "defaults");
        sources[key] = layer?.source ?? { layer: "default" };
      }
      return { values, sources, warnings } as Resolved<Values>;
    },

    async write(changes) {
      const layers = loadLayers();
      const fallback: Source = spec.globalFile ? { layer: "global", file: spec.globalFile } : { layer: "options" };
      const plan = Object.entries(changes).map(([key, value]) => {
        check(key, value, "new setting");
        const layer =
          layers.find(({ entries }) => entries.get(key)?.value != null) ??
          layers.find(({ entries }) => entries.has(key)) ??
          layers.find(({ source }) => source.layer === "project" && accepts(source, key));
        return { key, value, source: layer?.source ?? fallback, spelled: layer?.entries.get(key)?.key ?? key };
      });
      for (const { key, value, source, spelled } of plan) {
        if (!source.file) options[spelled] = value;
        else await writeEntry(source.file, key, value, spelled);
      }
      return Object.fromEntries(plan.map(({ key, source }) => [key, source])) as Record<keyof Values, Source>;
    },
  };
}
