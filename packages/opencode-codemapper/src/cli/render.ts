import { printable } from "opencode-plugin-core/plugin";
import { countsInWords, type Item, type Reach } from "../tools/items.ts";

const HEADINGS: Partial<Record<Item["kind"], string>> = {
  implementation: "implementations",
  caller: "callers",
  callee: "callees",
  test: "tests",
  unresolved_call: "calls of the same name, target unknown",
  changed: "changed",
  test_file: "tests to run",
};

export function render(items: Item[]): string {
  if (items.length === 0) return "Nothing found.";
  const ofImpact = items[0]?.kind === "impact";
  const lines = items.flatMap((item, index) => {
    const heading = HEADINGS[item.kind];
    const line = describe(item) + (ofImpact && "target" in item ? ` -> ${item.target}` : "");
    if (heading) return items[index - 1]?.kind === item.kind ? [`    ${line}`] : [`  ${heading}`, `    ${line}`];
    return index > 0 && (item.kind === "definition" || item.kind === "notice") ? ["", line] : [line];
  });
  return printable(lines.join("\n"));
}

function describe(item: Item): string {
  switch (item.kind) {
    case "symbol":
    case "definition":
    case "implementation":
    case "changed": {
      const name = item.owner ? `${item.owner}.${item.name}` : item.name;
      const signature = "signature" in item ? item.signature : undefined;
      const change = item.kind === "changed" ? `${item.change} ` : "";
      const source = item.kind === "definition" && item.source ? `\n\n${item.source}\n` : "";
      return `${item.path}:${item.lines.join("-")}  ${change}${signature ? `${name}  ${signature}` : `${item.symbolType} ${name}`}${references(item)}${source}`;
    }
    case "doc_section":
      return `${item.path}:${item.line}  ${"#".repeat(item.level ?? 1)} ${item.heading}`;
    case "endpoint":
      return `${item.path}:${item.line}  endpoint ${item.name}`;
    case "stats":
      return [
        `${item.path}: ${item.totalFiles} files, ${item.totalSymbols} symbols, ${size(item.totalBytes)} (${item.engine} engine)`,
        `  ${countsInWords(item.filesByLanguage)}`,
        `  ${countsInWords(item.symbolsByType)}\n`,
      ].join("\n");
    case "file":
      return `${item.path}  ${item.language}, ${size(item.sizeBytes ?? 0)}${references(item)}`;
    case "directory":
      return `${item.path}/  ${countsInWords(item.filesByLanguage)}, ${size(item.sizeBytes)}`;
    case "caller":
      return `${item.path}:${item.line}  ${item.caller}${reach(item)}`;
    case "unresolved_call":
      return `${item.path}:${item.line}  ${item.caller} -> ${item.name}`;
    case "callee":
      return item.resolved
        ? `${item.path}:${item.line}  ${item.callee}${reach(item)}`
        : `${item.callee} (${item.external ? "external" : "unresolved"})`;
    case "test":
      return `${item.path}:${item.callLine ?? item.line}  ${item.testName}${reach(item)}`;
    case "call_path":
      return item.steps
        .map((step, index) => `${index ? "-> " : "   "}${step.name}  ${step.path}:${step.line}${reach(step)}`)
        .join("\n");
    case "impact":
      return `Against ${item.base}: ${item.changedFiles} files and ${item.changedSymbols} symbols changed, ${item.testFiles} test files to run`;
    case "test_file":
      return `${item.path}  ${item.distance === 0 ? "changed" : `distance ${item.distance}`}`;
    case "edge":
      return `${item.path}:${item.line}  ${item.caller} -> ${item.callee}  ${item.calleePath}:${item.calleeLines[0]}`;
    case "notice":
      return `${item.message} ${item.suggestedAction}`;
  }
}

const reach = ({ via, through }: Reach): string => (through ? ` (through ${through})` : via ? ` (${via})` : "");

const references = (item: Item): string =>
  "references" in item && item.references ? `  [called from ${item.references}]` : "";

const size = (bytes: number): string =>
  bytes < 1000 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
