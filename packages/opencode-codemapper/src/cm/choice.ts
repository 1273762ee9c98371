export const ENGINES = ["builtin", "cm"] as const;
export type EngineChoice = (typeof ENGINES)[number];
