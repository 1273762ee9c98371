import { Builder } from "./builder.ts";
import { cRules } from "./c/rules.ts";
import { csharpRules } from "./csharp/rules.ts";
import type { FileFacts } from "./facts.ts";
import { goRules } from "./go/rules.ts";
import { javaRules } from "./java/rules.ts";
import { javascriptRules } from "./javascript/rules.ts";
import type { Language, Rules } from "./language.ts";
import { phpRules } from "./php/rules.ts";
import { pythonRules } from "./python/rules.ts";
import { rubyRules } from "./ruby/rules.ts";
import { rustRules } from "./rust/rules.ts";

const javascript = { load: () => import("./javascript/extract.ts"), rules: javascriptRules };
const c = { load: () => import("./c/extract.ts"), rules: cRules };

const LANGUAGES: Language[] = [
  { name: "typescript", extensions: ["ts", "mts", "cts"], ...javascript },
  { name: "tsx", extensions: ["tsx"], ...javascript },
  { name: "javascript", extensions: ["js", "jsx", "mjs", "cjs"], ...javascript },
  { name: "python", extensions: ["py", "pyi"], load: () => import("./python/extract.ts"), rules: pythonRules },
  { name: "go", extensions: ["go"], load: () => import("./go/extract.ts"), rules: goRules },
  { name: "rust", extensions: ["rs"], load: () => import("./rust/extract.ts"), rules: rustRules },
  { name: "java", extensions: ["java"], load: () => import("./java/extract.ts"), rules: javaRules },
  { name: "c", extensions: ["c", "h"], ...c },
  { name: "cpp", extensions: ["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h++", "ipp", "inl", "tpp"], ...c },
  { name: "csharp", extensions: ["cs"], load: () => import("./csharp/extract.ts"), rules: csharpRules },
  { name: "ruby", extensions: ["rb", "rake"], load: () => import("./ruby/extract.ts"), rules: rubyRules },
  { name: "php", extensions: ["php"], load: () => import("./php/extract.ts"), rules: phpRules },
  {
    name: "markdown",
    extensions: ["md", "markdown", "mdx"],
    load: () => import("./markdown/extract.ts"),
    rules: { locate: () => undefined },
  },
];

/** The language of the files that steer imports and hold no symbols. */
export const MANIFEST = "manifest";

const MANIFEST_NAME = /(?:^|\/)(?:package\.json|[jt]sconfig[^/]*\.json|go\.mod|Cargo\.toml)$/;

const byName = new Map(LANGUAGES.map((language) => [language.name, language]));
const byExtension = new Map(LANGUAGES.flatMap((language) => language.extensions.map((ext) => [ext, language.name])));

export function languageOf(path: string): string | undefined {
  if (MANIFEST_NAME.test(path)) return MANIFEST;
  const dot = path.lastIndexOf(".");
  return dot === -1 ? undefined : byExtension.get(path.slice(dot + 1).toLowerCase());
}

export const rulesOf = (language: string): Rules | undefined => byName.get(language)?.rules;

/** Parses one file. Throws if its language is not supported, or if the parser fails. */
export async function extract(path: string, source: string): Promise<FileFacts> {
  const text = source.replace(/^\uFEFF/, "");
  const name = languageOf(path);
  if (name === MANIFEST) return { path, language: MANIFEST, symbols: [], mentions: "", body: text };
  const language = byName.get(name ?? "");
  if (!language) {
    throw new Error(`Expected a file that ends in one of .${[...byExtension.keys()].join(" .")}, but got ${path}`);
  }
  const { extract: read, condense } = await language.load();
  const out = new Builder(path, condense?.(text) ?? text);
  await read(out);
  return out.finish(language.name);
}
