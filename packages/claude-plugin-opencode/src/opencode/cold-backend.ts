import path from "node:path";
import { type Catalog, loadStarters } from "opencode-plugin-core/client";
import type { Backend, Site } from "./backend.ts";
import { findOrBoot } from "./boot-lock.ts";
import { digest } from "./fingerprint.ts";
import { readSaved, save } from "./saved.ts";

/** The fingerprint misses what opencode fetches: its list of models and an organisation's config. */
const CATALOG_MAX_AGE_MS = 10 * 60_000;

/** `opencode run` for each turn. Listing models and agents takes more boots, so their answer is kept. */
export async function coldBackend({ launch, directory, fingerprint, folder }: Site): Promise<Backend> {
  const { coldCatalog, importSession, runRoute } = await loadStarters();
  const file = path.join(folder, `catalog-${digest([fingerprint, directory])}.json`);
  const started = Date.now();
  return {
    catalog: (fresh) =>
      findOrBoot(
        folder,
        () => readSaved<Catalog>(file, fresh ? Date.now() - started : CATALOG_MAX_AGE_MS),
        async () => save(file, await coldCatalog(launch, directory)),
      ),
    route: (plan) => runRoute(launch, plan),
    importSession: (session) => importSession(launch, directory, session),
    close() {},
  };
}
