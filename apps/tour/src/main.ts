import { parseArgs } from "node:util";
import { HOSTS } from "testkit";
import { openTour } from "./open-tour.ts";
import { advisor } from "./stops/advisor.ts";
import { btw } from "./stops/btw.ts";
import { codemap } from "./stops/codemap.ts";
import { ptc } from "./stops/ptc.ts";
import { review } from "./stops/review.ts";

const STOPS = { review, codemap, ptc, advisor, btw };
const USAGE = `Usage: npm start -- [--model provider/model [DIR]] [--host v1|v2] [--only ${Object.keys(STOPS).join("|")}]`;

try {
  await main();
} catch (error) {
  console.error(`\n${(error as Error).message}`);
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { model: text, host: text, only: text, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  const host = HOSTS.find((name) => name === values.host);
  const stops = Object.entries(STOPS).filter(([name]) => !values.only || name === values.only);
  if (values.host !== host || !stops.length || positionals.length > (values.model ? 1 : 0)) throw new Error(USAGE);

  const { tour, close } = await openTour({ host, model: values.model, dir: positionals[0] });
  process.once("SIGINT", () => close().then(() => process.exit(130)));
  console.log(
    values.model
      ? `The real opencode ${tour.host}, with ${tour.model} under your own sign-in, in ${tour.dir}.`
      : `The real opencode ${tour.host}, with a scripted model: its answers are canned, and only the mechanics are real.\n` +
          "For a real model, run: npm start -- --model provider/model [DIR]",
  );
  try {
    for (const [, stop] of stops) {
      console.log(`\n── ${stop.title}\n`);
      await stop.run(tour);
    }
  } finally {
    await close();
  }
}
