import { existsSync, readFileSync, realpathSync } from "node:fs";
import { cp, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { execa } from "execa";
import { runServer } from "verdaccio";

/** A Verdaccio on loopback that has the packed packages and their dependencies, and no way to any other registry. */
export async function startRegistry(dir, tarballs, sourceDirs) {
  const open = { access: "$all", publish: "$all" };
  const server = await runServer({
    self_path: dir,
    storage: path.join(dir, "storage"),
    max_body_size: "100mb",
    packages: { "**": open },
    log: { type: "stdout", level: "fatal" },
    web: { enable: false },
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const host = `127.0.0.1:${server.address().port}`;
  const url = `http://${host}/`;
  const flags = [
    "--registry",
    url,
    `--//${host}/:_authToken=none`,
    "--ignore-scripts",
    "--provenance=false",
    "--tag=latest",
  ];
  const folders = new Set(sourceDirs.flatMap(installedDependencies));
  // In a folder npm would obey the package's own `publishConfig`, which may name another registry.
  const copies = await Promise.all(
    [...folders].map((folder, index) => repack(folder, path.join(dir, `copy-${index}`))),
  );
  await Promise.all([...tarballs, ...copies].map((spec) => execa("npm", ["publish", spec, ...flags], { cwd: dir })));
  return {
    url,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const manifestOf = (folder) => JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));

async function repack(folder, copy) {
  await cp(folder, copy, { recursive: true, filter: (file) => file !== path.join(folder, "node_modules") });
  await writeFile(path.join(copy, "package.json"), JSON.stringify({ ...manifestOf(folder), publishConfig: undefined }));
  return copy;
}

function installedDependencies(folder) {
  const { dependencies, optionalDependencies } = manifestOf(folder);
  return Object.keys({ ...dependencies, ...optionalDependencies }).flatMap((name) => {
    const places = createRequire(path.join(folder, "package.json")).resolve.paths(name);
    const found = places.map((place) => path.join(place, name)).find((candidate) => existsSync(candidate));
    return found ? [realpathSync(found), ...installedDependencies(realpathSync(found))] : [];
  });
}
