import { cpSync, statSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { downloaded } from "./downloads.ts";

export interface Corpus {
  name: string;
  /** The folder of sources, which is to be copied and not changed. */
  sources(): Promise<string>;
  /** Functions with callers in several files. */
  symbols: string[];
  /** A file to edit, and the code of a new function for it that calls the first symbol. */
  file: string;
  newCaller(name: string): string;
}

export async function npmSources(spec: string, inner: string): Promise<string> {
  const folder = await downloaded(spec, async (cwd) => {
    const { stdout } = await execa("npm", ["pack", "--silent", spec], { cwd });
    await execa("tar", ["-xzf", stdout.trim()], { cwd });
  });
  return path.join(folder, "package", inner);
}

const NOT_LIBRARY = /^(test|tests|idlelib|tkinter|turtledemo|site-packages|dist-packages|__pycache__)$/;

export const python: Corpus = {
  name: "Python's standard library",
  sources: () =>
    downloaded("python-library", async (folder) => {
      const { stdout } = await execa("python3", ["-c", "import sysconfig; print(sysconfig.get_path('stdlib'))"]);
      const filter = (file: string) =>
        file.endsWith(".py") || (statSync(file).isDirectory() && !NOT_LIBRARY.test(path.basename(file)));
      cpSync(stdout, folder, { recursive: true, dereference: true, filter });
    }),
  symbols: ["urlsplit", "namedtuple", "getLogger", "dedent", "rmtree"],
  file: "urllib/parse.py",
  newCaller: (name) => `\ndef ${name}():\n    return urlsplit("")\n`,
};

export const effect: Corpus = {
  name: "effect",
  sources: () => npmSources("effect@3.22.6", "src"),
  symbols: ["identity", "hasProperty", "pipeArguments", "globalValue", "isNonEmptyArray"],
  file: "Function.ts",
  newCaller: (name) => `\nexport function ${name}() { return identity(1) }\n`,
};
