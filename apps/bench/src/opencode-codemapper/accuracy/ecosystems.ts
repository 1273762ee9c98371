import { cp, mkdir, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { npmSources } from "../corpora.ts";
import { downloaded } from "../downloads.ts";
import { rustTruth } from "./oracles/rust-analyzer.ts";
import { typescriptTruth } from "./oracles/typescript.ts";
import type { Truth } from "./score.ts";

/** How to get a language's published code, and the true calls in it. */
export interface Ecosystem {
  resolver: string;
  /** The file in oracles/ that asks it. */
  oracle: string;
  /** The commands that must succeed for `download` and `truth` to work. */
  needs: string[];
  /** Downloads `name@version` with the ecosystem's own client, and leaves only its sources in `folder/code`. */
  download(name: string, version: string, folder: string): Promise<void>;
  truth(code: string): Truth | Promise<Truth>;
}

export const oracleFile = (file: string) => path.join(import.meta.dirname, "oracles", file);

async function printed(command: string, args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  return JSON.parse((await execa(command, args, { ...options, maxBuffer: 2 ** 30 })).stdout);
}

const copy = (from: string, folder: string, skip: RegExp) =>
  cp(from, path.join(folder, "code"), { recursive: true, filter: (file) => !skip.test(path.relative(from, file)) });

const pipInstall = (spec: string, target: string, ...flags: string[]) =>
  execa("python3", ["-m", "pip", "install", "--no-compile", "--target", target, ...flags, spec]);

export const ecosystems = {
  TypeScript: {
    resolver: "the TypeScript checker",
    oracle: "typescript.ts",
    needs: ["npm --version", "python3 --version"],
    async download(name, version, folder) {
      const [spec = "", inner = "src"] = name.split(":");
      await copy(await npmSources(`${spec}@${version}`, inner), folder, /\btests?\b|__tests__|benchmarks|\.json$/);
    },
    truth: typescriptTruth,
  },
  Python: {
    resolver: "jedi",
    oracle: "jedi-calls.py",
    needs: ["python3 -m pip --version"],
    async download(name, version, folder) {
      await pipInstall(`${name}==${version}`, path.join(folder, "installed"), "--no-deps");
      await copy(path.join(folder, "installed"), folder, /\.dist-info|^bin$|\.pyi$/);
    },
    async truth(code) {
      const tools = await downloaded("jedi-0.19.2", (folder) => pipInstall("jedi==0.19.2", folder));
      return printed("python3", [oracleFile("jedi-calls.py"), code], { env: { PYTHONPATH: tools } });
    },
  },
  Go: {
    resolver: "go/types",
    oracle: "calls.go",
    needs: ["go version"],
    async download(name, version, folder) {
      const env = { GOFLAGS: "-modcacherw", GOMODCACHE: path.join(folder, "modules") };
      const { Dir } = await printed("go", ["mod", "download", "-json", `${name}@${version}`], { cwd: folder, env });
      await copy(Dir, folder, /testdata/);
      await execa("chmod", ["-R", "u+w", folder]);
    },
    truth: (code) => printed("go", ["run", oracleFile("calls.go")], { cwd: code, env: { GOFLAGS: "-mod=mod" } }),
  },
  Rust: {
    resolver: "rust-analyzer",
    oracle: "rust-analyzer.ts",
    needs: ["cargo --version", "rust-analyzer --version"],
    async download(name, version, folder) {
      await mkdir(path.join(folder, "src"));
      await writeFile(path.join(folder, "src", "lib.rs"), "");
      const manifest = `[package]\nname = "holder"\nedition = "2021"\n[dependencies]\n${name} = "=${version}"\n`;
      await writeFile(path.join(folder, "Cargo.toml"), manifest);
      const { packages } = await printed("cargo", ["metadata", "--format-version", "1"], { cwd: folder });
      const crate = packages.find((found: { name: string }) => found.name === name);
      await copy(path.dirname(crate.manifest_path), folder, /^rust-toolchain|^\.cargo/);
    },
    truth: rustTruth,
  },
  Java: {
    resolver: "javac",
    oracle: "JavacCalls.java",
    needs: ["javac -version", "mvn --version"],
    async download(name, version, folder) {
      const artifact = `-Dartifact=${name}:${version}:jar:sources`;
      await execa("mvn", ["--quiet", "dependency:copy", artifact, "-DoutputDirectory=."], { cwd: folder });
      const [jar = ""] = (await readdir(folder)).filter((file) => file.endsWith(".jar"));
      await mkdir(path.join(folder, "unpacked"));
      await execa("jar", ["xf", path.join(folder, jar)], { cwd: path.join(folder, "unpacked") });
      await copy(path.join(folder, "unpacked"), folder, /^META-INF/);
    },
    truth: (code) => printed("java", [oracleFile("JavacCalls.java"), code]),
  },
} satisfies Record<string, Ecosystem>;
