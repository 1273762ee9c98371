import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  files: string[];
  devDependencies?: Record<string, string>;
  publishConfig?: Record<string, unknown>;
  [field: string]: unknown;
}

export interface Package {
  dir: string;
  manifest: Manifest;
}

export const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, "utf8"));

export const writeJson = (file: string, value: unknown): void =>
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

export function publicPackages(root: string): Package[] {
  return readdirSync(path.join(root, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(root, "packages", name))
    .map((dir) => ({ dir, manifest: readJson<Manifest>(path.join(dir, "package.json")) }))
    .filter(({ manifest }) => !manifest.private);
}
