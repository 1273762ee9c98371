/** The oldest release of each line that the tests have passed on. Before 1.18, a plugin's permission check may not hold. */
const OLDEST = { 1: "1.18.3", 2: "2.1.2" };

/** Says what to do when the opencode version in `text` is too old. A development build, 0.0.0, passes. */
export function tooOld(text: string, who: string): string | undefined {
  const version = /\d+\.\d+\.\d+/.exec(text)?.[0];
  if (!version || version === "0.0.0") return undefined;
  const oldest = OLDEST[Number.parseInt(version, 10) < 2 ? 1 : 2];
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0) return undefined;
  return `${who} needs opencode ${oldest} or later, and this is ${version}. Run \`opencode upgrade\`.`;
}

/** The same for the opencode that this code runs inside, which names its version only in its runtime's flags. */
export function runningHostTooOld(who: string): string | undefined {
  return tooOld(process.execArgv.find((flag) => flag.startsWith("--user-agent=opencode/")) ?? "", who);
}
