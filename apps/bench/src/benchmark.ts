/** One line of the report. */
export interface Row {
  measure: string;
  ours: string;
  /** The peer or baseline, with its name. */
  baseline?: string;
  /** The ratio or figure that the target speaks of. */
  result?: string;
  /** Both are left out for a figure that is only reported. */
  target?: string;
  met?: boolean;
}

export interface Benchmark {
  /** Short and kebab-case: `npm run bench -- WORD` runs those whose `package/name` contains the word. */
  name: string;
  run(report: (row: Row) => void): Promise<void>;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** The wall time of `work`, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes turns between the contenders, so that a busy moment hits them alike, and gives each one's median. */
export async function interleaved<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) samples[index]?.push(await contenders[name]());
  }
  return Object.fromEntries(names.map((name, index) => [name, median(samples[index] ?? [])])) as Record<Name, number>;
}

export const ms = (value: number): string =>
  value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 10 ? 1 : 0)} ms`;

export const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;
