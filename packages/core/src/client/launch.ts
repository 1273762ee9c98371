/** All that it takes to start one installation of opencode. */
export interface Launch {
  binary: string;
  major: 1 | 2;
  env: NodeJS.ProcessEnv;
  /** The folder whose `index.js` exports `guard` by default. */
  guardDir: string;
  /** A command that hands its last argument to `endOrphans`. It runs if this process dies before opencode has. */
  reaper: string[];
}
