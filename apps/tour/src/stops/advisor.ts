import type { Stop } from "../tour.ts";

const question = "What is the riskiest part of the uncommitted change?";

export const advisor: Stop = {
  title: "opencode-advisor: a consultation, with a failover",
  async run(tour) {
    tour.script(({ model, results }) => {
      if (model === "senior") return { status: 429, error: "Rate limit reached" };
      if (model === "backup") return { text: "src/cart.ts:8 loops one step past the last item. Restore `<`." };
      return results.length ? { text: "Done." } : { calls: [{ name: "ask_advisor", args: { question } }] };
    });
    tour.say(`The agent asks "${question}" The first model on the advisor's list fails.`);
    const { tools } = await tour.ask(`Call ask_advisor once with this question, and change nothing: ${question}`);
    const advice = tools.find(({ name }) => name === "ask_advisor")?.output;
    if (!advice?.includes("[Advice from")) throw new Error(advice ?? "The model did not call ask_advisor.");
    tour.show(advice);
  },
};
