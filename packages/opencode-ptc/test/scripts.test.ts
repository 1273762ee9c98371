import { onBothHosts } from "testkit/vitest";
import { describe } from "vitest";
import { agents } from "./scripts/agents.ts";
import { files } from "./scripts/files.ts";
import { hooks } from "./scripts/hooks.ts";
import { reports } from "./scripts/reports.ts";
import { results } from "./scripts/results.ts";
import { rules } from "./scripts/rules.ts";
import { sandbox } from "./scripts/sandbox.ts";
import { useStage } from "./scripts/stage.ts";
import { stops } from "./scripts/stops.ts";

onBothHosts("a script", (host) => {
  const stage = useStage(host);
  describe("gets results made for programs", () => results(stage));
  describe("reads and writes files exactly", () => files(stage));
  describe("is held to the host's rules", () => rules(stage));
  describe("is held to other plugins' hooks", () => hooks(stage));
  describe("runs agents", () => agents(stage));
  describe("is stopped", () => stops(stage));
  describe("reports", () => reports(stage));
  describe("in its sandbox", () => sandbox(stage));
});
