import type { Catalog } from "../calls/catalog.ts";
import { shapes } from "../calls/tools.ts";
import type { Described, Driver } from "../driver/driver.ts";
import { resultNotes } from "../prompts.ts";
import { comment, member, typeOf } from "./signature.ts";

/** Up to this many matches of a query are shown with all their descriptions. */
const DETAILED = 5;
const MAX_BYTES = 45_000;

/** A signature for everything that the calling agent may call, or for what matches every word of `query`. */
export async function listing(catalog: Catalog, driver: Driver, query = ""): Promise<string> {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const [allTools, allAgents, allSkills] = await Promise.all([catalog.tools(), catalog.agents(), catalog.skills()]);
  const isNamed = [allTools, allAgents, allSkills].flat().some(({ name }) => words.includes(name.toLowerCase()));
  const matching = <Entry extends Described>(namespace: string, entries: Entry[]): Entry[] =>
    entries.filter(({ name, description, hidden }) => {
      if (hidden) return false;
      if (isNamed) return words.includes(name.toLowerCase());
      return words.every((word) => `${namespace}.${name} ${description ?? ""}`.toLowerCase().includes(word));
    });
  const [tools, agents, skills] = [
    matching("tools", allTools),
    matching("agents", allAgents),
    matching("skills", allSkills),
  ];
  const count = tools.length + agents.length + skills.length;
  if (!count)
    return query ? `Nothing matches "${query}". Leave out the query to see all.` : "This agent may call nothing.";

  const isDetailed = words.length > 0 && count <= DETAILED;
  const dataSchemas = await driver.dataSchemas(tools.map(({ name }) => name));
  const entry = (signature: string, description = ""): string => {
    const text = isDetailed ? description.slice(0, 4000) : firstSentence(description);
    return text ? `${comment(text)}\n${signature}` : signature;
  };
  const entries = [
    ...tools.map(({ name, description, input }) => {
      const data = dataSchemas.get(name);
      const returns = shapes.get(name)?.returns ?? (data ? typeOf(data) : "string");
      return entry(
        `${member("tools", name)}(args: ${typeOf(input, isDetailed)}): Promise<${returns}>`,
        resultNotes.get(name) ?? description,
      );
    }),
    ...agents.map(({ name, description }) =>
      entry(
        `${member("agents", name)}(prompt: string, options?: { schema: JSONSchema }): Promise<string | JSON>`,
        description,
      ),
    ),
    ...skills.map(({ name, description }) => entry(`${member("skills", name)}(): Promise<string>`, description)),
  ];
  const text = entries.join("\n");
  if (Buffer.byteLength(text) <= MAX_BYTES) return text;
  const names = Object.entries({ tools, agents, skills }).map(
    ([namespace, found]) => `${namespace}: ${found.map(({ name }) => name).join(", ")}`,
  );
  return [`There are too many to show. Give names or words as the query.`, ...names].join("\n");
}

const firstSentence = (text: string): string => (text.trim().split(/(?<=\.)\s|\n/)[0] ?? "").slice(0, 160);
