import type { Definition } from "../resolve/graph.ts";

const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e|Tests?|[^/]+\.\w*Tests?)\//;
const TEST_NAME =
  /(^|\/)(test_[^/]*|tests?)\.\w+$|[._-](tests?|spec|unittest)\.\w+$|[a-z\d]Tests?\.(java|cs|php|cpp|cc)$/;

export const isTestFile = (file: string): boolean => TEST_NAME.test(file) || TEST_FOLDER.test(file);

const ASIDE_FOLDER = /(^|\/)(vendor|third[_-]?party|deps|examples?|bench(marks?)?|fixtures|testdata)\//;

/** Tests, examples and other projects' code, which rank after the project's own. */
export const isAside = (file: string): boolean => isTestFile(file) || ASIDE_FOLDER.test(file);

/** A test, or the top level of a file that is named as one. Other code in a test file only serves the tests. */
export const isTest = (file: string, { symbol }: Partial<Definition> = {}): boolean =>
  symbol
    ? symbol.kind === "test" ||
      symbol.test === true ||
      (symbol.kind !== "class" && /^test/i.test(symbol.name) && isTestFile(file))
    : TEST_NAME.test(file);
