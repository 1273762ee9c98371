import { nearest } from "../client/nearest.ts";

export interface ModelRef {
  provider: string;
  id: string;
  variant?: string;
}

export interface ModelInfo {
  provider: string;
  providerName: string;
  id: string;
  name: string;
  variants: string[];
  contextTokens: number;
}

export function formatModel({ provider, id, variant }: ModelRef): string {
  return `${provider}/${id}${variant ? `#${variant}` : ""}`;
}

/** Finds `provider/model` or `provider/model#variant`, in any letter case. The error names the nearest choices. */
export function findModel(spec: string, models: ModelInfo[]): ModelRef & { info: ModelInfo } {
  const [name = "", variantName] = spec.split("#").map((part) => part.trim());
  const info = named(name, models, formatModel);
  if (!info) {
    const hint = models.length ? `Try ${nearest(name, models.map(formatModel)).join(", ")}` : "Sign in to a provider";
    throw new Error(`opencode has no model "${name}". ${hint}.`);
  }
  const variant = variantName ? named(variantName, info.variants, String) : undefined;
  if (variantName && !variant) {
    throw new Error(`${name} has no variant "${variantName}". It has ${info.variants.join(", ") || "none"}.`);
  }
  return { provider: info.provider, id: info.id, variant, info };
}

function named<T>(name: string, items: T[], nameOf: (item: T) => string): T | undefined {
  return (
    items.find((item) => nameOf(item) === name) ??
    items.find((item) => nameOf(item).toLowerCase() === name.toLowerCase())
  );
}
