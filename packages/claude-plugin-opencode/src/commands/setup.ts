import { messageOf } from "opencode-plugin-core/client";
import type { Flags } from "../arguments/flags.ts";
import { findRoot, requireRoot } from "../git/find-root.ts";
import { git } from "../git/git.ts";
import { openStore } from "../jobs/store.ts";
import { chooseModels } from "../jobs/thread.ts";
import { connect, type Opencode } from "../opencode/index.ts";
import { paragraphs } from "../render/units.ts";
import { settingsConfig } from "../settings/config.ts";
import { isGateOn, readWorktreeSetup, setGate, setWorktreeSetup } from "../settings/repository-settings.ts";
import type { Settings } from "../settings/settings.ts";
import { UserError } from "../user-error.ts";
import { EXIT, type Run } from "./command.ts";

interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

const unlessNone = (value: string | undefined): string | undefined => (value === "none" ? undefined : value);

export const setup: Run = async ({ flags }, { cwd, prefix }) => {
  const root = findRoot(cwd);
  const connection = connect({ directory: root ?? cwd, env: process.env, server: !flags["no-server"] });
  const opencode = await connection.catch(() => undefined);
  try {
    const saved = [...(await saveDefaults(flags, root, connection)), ...(await saveForRepository(flags, cwd))];
    const checks = await inspect(cwd, root, connection, opencode);
    const ready = checks.every(({ ok }) => ok);
    const rows = checks.map(({ name, ok, detail }) => `${ok ? "✓" : "✗"} ${name.padEnd(10)} ${detail}`);
    const ending = ready ? `Ready. Try ${prefix}review.` : "Not ready: fix what is marked ✗.";
    return {
      json: { ready, saved, checks },
      text: () => paragraphs(saved.join("\n"), rows.join("\n"), ending),
      exitCode: ready || saved.length ? EXIT.ok : EXIT.failed,
    };
  } finally {
    await opencode?.close();
  }
};

async function saveDefaults(flags: Flags, root: string | undefined, connection: Promise<Opencode>): Promise<string[]> {
  if (flags.model && flags.model.length > 1) throw new UserError("setup saves one --model.");
  const changes: Partial<Settings> = {};
  if (flags.model || flags.variant) {
    const [choice] = chooseModels(flags, settingsConfig(root).read().values);
    Object.assign(changes, flags.model && { model: unlessNone(choice?.model) }, {
      variant: unlessNone(choice?.variant),
    });
    if (changes.model || changes.variant)
      await (await connection).check({ model: unlessNone(choice?.model), variant: changes.variant });
  }
  if (flags.auto || flags["no-auto"]) changes.auto = flags.auto ?? false;
  if (!Object.keys(changes).length) return [];
  const files = Object.values(await settingsConfig(root).write(changes)).map(({ file }) => file);
  return [`Saved to ${[...new Set(files)].join(" and ")}.`];
}

async function saveForRepository(flags: Flags, cwd: string): Promise<string[]> {
  const { "enable-review-gate": enable, "disable-review-gate": disable, "worktree-setup": command } = flags;
  if (!enable && !disable && !command) return [];
  const store = openStore(requireRoot(cwd));
  if (enable || disable) await setGate(store, enable ?? false);
  if (command) await setWorktreeSetup(store, unlessNone(command) ?? "");
  return [`Saved for ${store.root}.`];
}

async function inspect(
  cwd: string,
  root: string | undefined,
  connection: Promise<Opencode>,
  opencode?: Opencode,
): Promise<Check[]> {
  const checks: Check[] = [];
  async function check(name: string, probe: () => Promise<string> | string): Promise<boolean> {
    const result = await Promise.resolve()
      .then(probe)
      .then(
        (detail) => ({ ok: true, detail }),
        (error) => ({ ok: false, detail: messageOf(error) }),
      );
    checks.push({ name, ...result });
    return result.ok;
  }

  await check("opencode", async () => {
    const { version, binary, fallbackReason } = await connection;
    return `${version} at ${binary}${fallbackReason ? `, without the warm server: ${fallbackReason}` : ""}`;
  });
  let settings: Partial<Settings> = {};
  const hasSettings = await check("defaults", () => {
    const { values, warnings } = settingsConfig(root).read();
    settings = values;
    return [`permission asks are ${values.auto ? "approved (--auto)" : "refused"}`, ...warnings].join("; ");
  });
  const [choice = {}] = chooseModels({}, settings);
  const hasModels =
    opencode &&
    (await check("sign-in", async () => {
      const { models, signedIn } = await opencode.catalog();
      // The check throws the way to sign in, unless the saved default is a model that needs none.
      if (!signedIn) await opencode.check(choice);
      return [...new Set(models.map(({ id }) => id.split("/")[0]))].join(", ");
    }));
  if (hasModels && hasSettings) {
    await check("model", async () => {
      const { model = "chosen by opencode" } = await opencode.check(choice);
      return `${model}${choice.variant ? `, variant ${choice.variant}` : ""} (${choice.model ? "saved" : "opencode's default"})`;
    });
  }
  await check(
    "git",
    async () =>
      `${(await git(cwd, ["--version"])).replace("git version ", "")} in ${await git(requireRoot(cwd), ["rev-parse", "--show-toplevel"])}`,
  );
  if (!root) return checks;
  const store = openStore(root);
  await check("gate", () => (isGateOn(store) ? "on: Claude's changes are reviewed whenever it stops" : "off"));
  await check("worktrees", () => readWorktreeSetup(store) ?? "no setup command");
  return checks;
}
