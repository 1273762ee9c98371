import { validate } from "opencode-plugin-core/config";
import * as z from "zod/mini";

export const SEVERITIES = ["critical", "high", "medium", "low"] as const;
const VERDICTS = ["SHIP", "FIX FIRST"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Finding {
  severity: (typeof SEVERITIES)[number];
  title: string;
  body: string;
  file?: string;
  lineStart?: number;
  lineEnd?: number;
  confidence?: number;
  recommendation: string;
  /** Why the place that the finding names does not exist. */
  unverified?: string;
  /** In a panel, the models that reported it. */
  models?: string[];
  /** In a panel, what the other models said of the same lines. */
  alsoReported?: Finding[];
}

export interface Reply {
  verdict: Verdict;
  summary: string;
  findings: Finding[];
}

const prose = z.catch(z.string(), "");
const line = z.catch(z.optional(z.pipe(z.coerce.number(), z.int().check(z.minimum(1)))), undefined);
const spelled = (respell: (word: string) => string) => z.pipe(z.string(), z.transform(respell));

const replySchema = z.object({
  verdict: z.pipe(
    spelled((word) => word.trim().toUpperCase().replace(/[_-]/, " ")),
    z.enum(VERDICTS),
  ),
  summary: prose,
  findings: z.array(
    z.object({
      severity: z.pipe(
        spelled((word) => word.trim().toLowerCase()),
        z.enum(SEVERITIES),
      ),
      title: z.string(),
      body: prose,
      file: z.catch(z.optional(z.string()), undefined),
      lineStart: line,
      lineEnd: line,
      confidence: z.catch(z.optional(z.number().check(z.minimum(0), z.maximum(1))), undefined),
      recommendation: prose,
    }),
  ),
});

/** Reads the reviewer's answer. Prose or a code fence around the object is fine; a second verdict is not. */
export function parseReply(text: string): { reply: Reply } | { problem: string } {
  if (!text.trim()) return { problem: "it was empty" };
  const verdicts = text.match(/(?<!\\)"verdict"\s*:/g)?.length ?? 0;
  if (verdicts > 1) return { problem: `it holds ${verdicts} verdicts` };
  const fenced = [...text.matchAll(/^```\w*\s*\n(.*?)^```/gms)].map((match) => match[1] as string);
  const source = fenced.find((block) => block.includes('"verdict"')) ?? text;
  const start = source.search(/\{\s*"/);
  if (start < 0) return { problem: "it holds no JSON object" };
  try {
    const result = validate(replySchema, JSON.parse(source.slice(start, source.lastIndexOf("}") + 1)));
    return result.problem === undefined ? { reply: result.value } : { problem: result.problem };
  } catch (error) {
    return { problem: `its JSON is broken (${(error as Error).message})` };
  }
}
