import type { Host, ToolCall } from "opencode-plugin-core/plugin";
import { Catalog } from "./calls/catalog.ts";
import { Dispatcher } from "./calls/dispatcher.ts";
import { type OpenDriver, Relay } from "./driver/relay.ts";
import { openV1Driver } from "./driver/v1/driver.ts";
import type { Tap } from "./driver/v1/tap.ts";
import { openV2Driver } from "./driver/v2/driver.ts";
import { listing } from "./listing/listing.ts";
import { progressFor } from "./progress/show-progress.ts";
import { Account } from "./report/account.ts";
import { report } from "./report/report.ts";
import { runScript } from "./sandbox/run-script.ts";
import { WorkerPool } from "./sandbox/worker-pool.ts";

export interface Runtime {
  /** Resolves with the report of a script that succeeded, and rejects with that of one that did not. */
  execute(code: string, timeoutMs: number | undefined, call: ToolCall): Promise<string>;
  list(query: string | undefined, call: ToolCall): Promise<string>;
}

const builtFile = (name: string): URL => new URL(name, import.meta.url);

// One for the process, however many projects it serves.
const pool = new WorkerPool(builtFile("worker.js"));

export function createRuntime(host: Host, tap: Tap): Runtime {
  const { native, directory } = host;
  const showProgress = progressFor(host);
  const openDriver: OpenDriver = (given) => {
    const options = { ...given, sdkFile: builtFile("sdk.js") };
    return native.version === 1 ? openV1Driver(native, tap, options) : openV2Driver(native.context, options);
  };

  return {
    async execute(code, timeoutMs, call) {
      const account = new Account(directory);
      const relay = new Relay(host, call, openDriver);
      const catalog = new Catalog(host, call, relay);
      const dispatcher = new Dispatcher(directory, relay, catalog, account);
      const context = { sessionID: call.sessionId, messageID: call.messageId, agent: call.agent, directory };
      const hideProgress = showProgress(call, () => account.progress());
      const outcome = await runScript(
        pool,
        { code, context, timeoutMs, signal: call.signal },
        {
          names: (namespace) => catalog.names(namespace),
          call: (scriptCall) => dispatcher.call(scriptCall),
          isWaitingForPerson: () => relay.isWaitingForPerson,
        },
      );
      await dispatcher.close();
      hideProgress();
      account.noteFiles(host.root, relay.changedFiles);
      const text = report(code, outcome, account);
      if ("error" in outcome) throw new Error(text);
      return text;
    },

    async list(query, call) {
      const relay = new Relay(host, call, openDriver);
      try {
        return await listing(new Catalog(host, call, relay), await relay.driver(), query);
      } finally {
        await relay.close();
      }
    },
  };
}
