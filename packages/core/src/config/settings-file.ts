import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  applyEdits,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

/** The format of a settings file. A file that names no `version` has this one. */
const VERSION = 1;

export class ConfigError extends Error {
  override name = "ConfigError";
}

export interface Entry {
  /** The key as the user spelled it. */
  key: string;
  value: unknown;
  /** `file:line`, or the name of the layer that has no file. */
  where: string;
}

/** The top-level entries of a JSONC file, or undefined when there is no such file. */
export function readEntries(file: string): Entry[] | undefined {
  const text = readText(file);
  if (text === undefined) return undefined;
  const at = (offset: number): string => `${file}:${text.slice(0, offset).split("\n").length}`;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [broken] = errors;
  if (broken) {
    const problem = printParseErrorCode(broken.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new ConfigError(`${at(broken.offset)}: not valid JSON in UTF-8 (${problem})`);
  }
  if (root && root.type !== "object") throw new ConfigError(`${at(root.offset)}: expected an object, got ${root.type}`);

  const entries = (root?.children ?? []).map(({ children, offset }) => {
    const [key, value] = children as [Node, Node];
    return { key: key.value as string, value: getNodeValue(value) as unknown, where: at(offset) };
  });
  const version = entries.find(({ key }) => key === "version");
  if (version && Number(version.value) !== VERSION) {
    throw new ConfigError(
      `${version.where}: this release reads version ${VERSION}, got ${JSON.stringify(version.value)}`,
    );
  }
  return entries.filter(({ key }) => key !== "version" && key !== "$schema");
}

/**
 * Sets one key, which the file may spell another way, and leaves the rest of the text as it is.
 * An unset key becomes null, since removing it would take the comments around it along.
 */
export async function writeEntry(file: string, key: string, value: unknown, spelled: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const before = readText(file);
  let text = before ?? `{\n  "version": ${VERSION}\n}\n`;
  const keyNode = parseTree(text)?.children?.find(({ children }) => children?.[0]?.value === spelled)?.children?.[0];
  if (keyNode) text = applyEdits(text, [{ offset: keyNode.offset, length: keyNode.length, content: `"${key}"` }]);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  // A key added at the end would come between the last entry and the comment beside it.
  const getInsertionIndex = (keys: string[]): number => (/\/[/*]/.test(text) ? 0 : keys.length);
  text = applyEdits(text, modify(text, [key], value ?? null, { formattingOptions, getInsertionIndex }));
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(file, text, before === undefined ? { mode: 0o600 } : {});
}

function readText(file: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new ConfigError(`${file}: cannot be read (${message})`);
  }
}
