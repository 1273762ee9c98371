import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BIG, FILES, numbered } from "./sample.ts";
import { attempt } from "./stage.ts";

export function files({ host, project, run, value }) {
  test("a word changed in a long file with a long line and CRLF is the only change", async () => {
    const report = await run(`const text = await tools.read({ filePath: "big.txt" });
      await tools.write({ filePath: "big.txt", content: text.replace("before", "after") })`);
    expect(report).toContain("Files changed: big.txt");
    expect(project.read("big.txt") === BIG.replace("before", "after")).toBe(true);
  });

  test("read gives ranges, empty files and folders exactly, and refuses text that it would garble", async () => {
    const reads = [
      { path: "big.txt", offset: 2, limit: 2 },
      { path: "empty.txt" },
      { path: "blank.txt" },
      { path: "src" },
      { path: "latin1.txt" },
      { path: "missing.txt" },
    ];
    expect(await value(`[${reads.map((args) => attempt(`tools.read(${JSON.stringify(args)})`))}]`)).toEqual([
      "2: line of text\r\n3: line of text\r\n",
      "",
      "\n\n",
      "file1.ts\nfile2.ts",
      expect.stringContaining("not UTF-8"),
      expect.stringContaining("File not found"),
    ]);
  });

  test("a file comes back from read and write, or from edit, as it was saved", async () => {
    const saved = [
      "\uFEFFé before\n",
      "a\r\nbefore\nb\rc\r\n",
      "a\rbefore\r",
      "before",
      `${"x".repeat(1999)}😀 before \n\n`,
    ];
    const named = (folder, texts) => Object.fromEntries(texts.map((text, index) => [`${folder}/${index} é.txt`, text]));
    project.write({ ...named("written", saved), ...named("edited", saved) });
    await value(`Promise.all(${JSON.stringify([...saved.keys()])}.flatMap((index) => [
      tools.read({ path: \`written/\${index} é.txt\` }).then((text) => tools.write({ path: \`written/\${index} é.txt\`, content: text.replace("before", "after") })),
      tools.edit({ path: \`edited/\${index} é.txt\`, oldString: "before", newString: "after" }),
    ]))`);
    const changed = saved.map((text) => text.replace("before", "after"));
    for (const folder of ["written", "edited"])
      expect(Object.keys(named(folder, saved)).map(project.read)).toEqual(changed);
  });

  test("what the host would garble is refused, with the cause", async () => {
    project.write({ "odd/utf16.txt": Buffer.from("\uFEFFcafé\n", "utf16le"), "odd/price.txt": "cost\n" });
    const [read, edit, editLatin1, grep, dollars] = await value(`[
      ${attempt('tools.read({ path: "odd/utf16.txt" })')},
      ${attempt('tools.edit({ path: "odd/utf16.txt", oldString: "caf", newString: "x" })')},
      ${attempt('tools.edit({ path: "latin1.txt", oldString: "caf", newString: "x" })')},
      ${attempt('tools.grep({ pattern: "^caf", include: "latin1.txt" })')},
      ${attempt('tools.edit({ path: "odd/price.txt", oldString: "cost", newString: "$$5", replaceAll: true })')},
    ]`);
    expect(read).toContain("UTF-16");
    expect([edit, editLatin1, grep]).toEqual(numbered(3, () => expect.stringContaining("is not UTF-8")));
    expect(readFileSync(path.join(project.dir, "latin1.txt"))).toEqual(FILES["latin1.txt"]);
    expect([dollars, project.read("odd/price.txt")]).toEqual(
      host === "v1"
        ? [expect.stringContaining("would expand the $$"), "cost\n"]
        : [expect.stringContaining("Edited"), "$$5\n"],
    );
  });
}
