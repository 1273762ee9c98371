import type { ModelRequest } from "testkit";
import type { Benchmark } from "../benchmark.ts";
import { onEachHost } from "./stage.ts";

export const prefix: Benchmark = {
  name: "prefix",
  async run(report) {
    for (const protocol of ["openai", "anthropic"] as const) {
      await onEachHost(async ({ world, seed, keepBusy, requestFor }) => {
        const where = `${world.host}, ${protocol} protocol, 200 messages`;
        const session = await seed(200);
        const main = await keepBusy(session);
        await session.command("btw", "Why?");
        const share = repeatedShare(await requestFor("Why?"), main);
        report({
          measure: `Share of the request that repeats the main session's last one (${where})`,
          ours: `${(share * 100).toFixed(2)}%`,
          target: "99% or more",
          met: share >= 0.99,
        });

        const nextRequest = async (sideQuestion: boolean): Promise<string> => {
          const twin = await seed(200);
          await keepBusy(twin);
          if (sideQuestion) await twin.command("btw", "Why?");
          await twin.abort();
          const { raw } = await keepBusy(twin);
          // Seeding makes up the ids of sessions and calls.
          return raw.replace(/\b(ses|call)_\w+/g, "$1");
        };
        const identical = (await nextRequest(true)) === (await nextRequest(false));
        report({
          measure: `The main session's next request, with and without a side question (${where})`,
          ours: identical ? "identical" : "different",
          target: "identical",
          met: identical,
        });
      }, protocol);
    }
  },
};

function repeatedShare(side: ModelRequest, main: ModelRequest): number {
  const [ours, theirs] = [cacheOrder(side), cacheOrder(main)];
  let same = 0;
  while (same < ours.length && ours[same] === theirs[same]) same++;
  return same / ours.length;
}

/** A request as a provider's cache reads it. The host moves its markers on messages with every request. */
function cacheOrder({ raw }: ModelRequest): string {
  const { messages, input, ...head } = JSON.parse(raw);
  return (
    JSON.stringify(head) +
    JSON.stringify(messages ?? input, (key, value) => (key === "cache_control" ? undefined : value))
  );
}
