import type { JsonSchema } from "../driver/driver.ts";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const MAX_DEPTH = 8;
const PRIMITIVES: Record<string, string> = {
  string: "string",
  number: "number",
  integer: "number",
  boolean: "boolean",
  null: "null",
};

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

export const member = (namespace: string, name: string): string =>
  IDENTIFIER.test(name) ? `${namespace}.${name}` : `${namespace}[${JSON.stringify(name)}]`;

export const comment = (text: string): string => `/** ${text.replace(/\s+/g, " ").replaceAll("*/", "*\\/").trim()} */`;

/** A JSON Schema as a TypeScript type. With `describe`, each property has its description in a comment. */
export function typeOf(root: JsonSchema, describe = false): string {
  const visiting = new Set<string>();

  function write(schema: Schema | undefined, depth: number): string {
    if (typeof schema !== "object" || !schema || depth > MAX_DEPTH) return "unknown";
    const inner = (part: Schema | undefined): string => write(part, depth + 1);
    const alternatives = schema.anyOf ?? schema.oneOf;
    if (schema.$ref) return follow(schema.$ref, depth);
    if ("const" in schema) return JSON.stringify(schema.const);
    if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
    if (alternatives && !schema.properties) return union(alternatives.map(inner));
    if (schema.allOf && !schema.type) return schema.allOf.map((part) => grouped(inner(part))).join(" & ");
    if (Array.isArray(schema.type)) return union(schema.type.map((type) => inner({ ...schema, type })));
    if (schema.type === "array") return `${grouped(inner(schema.items))}[]`;
    if (schema.type !== "object" && schema.type) return PRIMITIVES[schema.type] ?? "unknown";
    if (!schema.properties)
      return schema.type ? `Record<string, ${inner(schema.additionalProperties as Schema)}>` : "unknown";
    const fields = Object.entries(schema.properties).map(([key, field]) => {
      const note = describe && field?.description ? `${comment(field.description)} ` : "";
      return `${note}${IDENTIFIER.test(key) ? key : JSON.stringify(key)}${schema.required?.includes(key) ? "" : "?"}: ${inner(field)}`;
    });
    return fields.length ? `{ ${fields.join("; ")} }` : "{}";
  }

  function follow(ref: string, depth: number): string {
    if (visiting.has(ref)) return "unknown";
    const target = ref
      .split("/")
      .slice(1)
      .reduce<unknown>((node, key) => Object(node)[key], root);
    visiting.add(ref);
    const type = write(target as Schema, depth + 1);
    visiting.delete(ref);
    return type;
  }

  return write(root, 0);
}

const union = (types: string[]): string => [...new Set(types)].join(" | ") || "never";
const grouped = (type: string): string => (/ [|&] /.test(type) ? `(${type})` : type);
