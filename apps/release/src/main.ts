import path from "node:path";
import { execa } from "execa";
import { packAll } from "./pack.ts";
import { publish } from "./publish.ts";
import { applyChangesets } from "./version.ts";

const root = path.resolve(import.meta.dirname, "../../..");
const [command] = process.argv.slice(2);

if (command === "version") await applyChangesets(root);
else {
  const { stdout: gitDir } = await execa("git", ["rev-parse", "--absolute-git-dir"], { cwd: root });
  const packed = await packAll(root, path.join(root, "release"), gitDir);
  for (const { tarball, tag } of packed) console.log(`${path.relative(root, tarball).padEnd(46)}tag ${tag}`);
  if (command === "publish") await publish(root, packed);
}
