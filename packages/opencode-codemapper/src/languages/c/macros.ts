const ARGUMENTS = String.raw`(?:\([^()\n]*\))?`;

/** A macro that wraps a function's result type, as in `LIB_EXTERN(int) open(…)`. */
const WRAPPED_TYPE = /^((?:static |extern )?)([A-Z][A-Z\d_]+)\(([\w \t*]+)\)(?=\s+\**[A-Za-z_]\w*[a-z]\w* ?\()/gm;

/** The test macros that take a title: those of Catch2, doctest and Boost. */
export const TITLED_TEST = /^(?:(?:TEMPLATE_)?TEST_CASE(?:_METHOD|_FIXTURE)?|SCENARIO|BOOST_\w+_TEST_CASE)$/;
const MACRO_BEFORE_BLOCK = /^([ \t]*)(\w*TEST_CASE\w*|SCENARIO)\(((?:"[^"\n]*"|[^"()])*)\)(?=\s*\{)/gm;

/** A type as a macro's first argument, as in `DEFINE_FLAG(int, size, 8)`, which derails the grammars for long. */
const TYPE_ARGUMENT =
  /(?<=\b(?:[A-Z][A-Z\d_]+|cast)\()(?:(?:const|unsigned|void|bool|char|short|int|long|float|double) ?)+\**(?=,)/g;

/** The C++ grammar does not know `{}` as a default argument. */
const EMPTY_DEFAULT = /(?<== )\{\}(?=\s*[,)])/g;

/** A macro that the file defines as a specifier, such as `#define lib_constexpr constexpr`. */
const SPECIFIER_MACRO =
  /^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+(?:constexpr|inline|explicit|noexcept|__attribute__|__declspec)\b/gm;

/** A `#define` with its continued lines. */
const DEFINITION = /^[ \t]*#[ \t]*define(?:.*\\\r?\n)*.*/gm;
const COMMENT = /"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\//g;

/** Where a macro stands that the grammars, which do not preprocess, would take for a type or a name. */
const DECORATIONS = new RegExp(
  [
    // class LIB_EXPORT Repo {
    String.raw`(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+${ARGUMENTS}(?= (?!final\b)\w+\s*(?:[:{]|final\b))`,
    // LIB_API int open(…);
    String.raw`\b[A-Z][A-Z\d_]*(?:_API|EXPORT|EXTERN|_INLINE|CONSTEXPR\d*|NODISCARD|NOEXCEPT|_PRIVATE|_UNUSED)\b(?![(;,])`,
    // int WINAPI open(…), and char FAR *name
    String.raw`(?<=\b(?:void|int|char|long|short|double|float) \*? ?)[A-Z][A-Z\d_]+(?= \*? ?\w)`,
    // LIBCALL const char *open(…), and LIB_FUNC Table *create(…)
    String.raw`^[A-Z][A-Z\d_]+(?= (?:void|int|char|long|unsigned|double|bool|const|static|struct|size_t)\b| \w*[a-z]\w* [*&]*\w+ ?\()`,
    // Q_OBJECT or LIB_BEGIN_NAMESPACE on a line of its own.
    String.raw`^[ \t]*[A-Z][A-Z\d]*_[A-Z\d_]+(?=[ \t]*\r?\n(?!\s*[})]))`,
    // void lock() const ACQUIRES(mutex) {
    String.raw`(?<=\)(?: const)? )[A-Z][A-Z\d_]+${ARGUMENTS}(?= \{)`,
    // void swap() LIB_NOEXCEPT;
    String.raw`(?<=\)(?: const)? )[A-Z\d_]+(?:NOEXCEPT|OVERRIDE|NOTHROW)\b`,
    // Qt's Q_PROPERTY(…), `private slots:`, `signals:` and `emit changed()`
    String.raw`^[ \t]*Q_[A-Z_]+\(.*\)(?=[ \t]*\r?\n(?!\s*\{))|(?<=\b(?:public|protected|private) )(?:slots|Q_SLOTS)\b`,
    String.raw`^[ \t]*(?:signals|Q_SIGNALS):|\b(?:emit|Q_EMIT|Q_INVOKABLE)(?= \w)`,
    // Thread annotations, as in `int count GUARDED_BY(mutex);`
    String.raw`\b[A-Z_]*(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED|LOCK_FUNCTION)\([^()\n]*\)`,
  ].join("|"),
  "gm",
);

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** The grammars end a definition at a comment, and take the next line for the body of one that ends in spaces. */
function plainDefinition(definition: string): string {
  const plain = definition.replace(COMMENT, (part) => (part.startsWith('"') ? part : part.replace(/[^\r\n\\]/g, " ")));
  return /^\s*#\s*define\s+\w+(\([^)]*\))?\s+$/.test(plain) ? plain.trimEnd().padStart(plain.length) : plain;
}

/** Replaces what only the preprocessor understands with as many spaces. Lines that define or test a macro keep it. */
export function blankMacros(source: string): string {
  const blankUse = (macro: string, at: number, text: string): string =>
    /^\s*#/.test(text.slice(text.lastIndexOf("\n", at) + 1, at)) ? macro : blank(macro);
  const specifiers = [...source.matchAll(SPECIFIER_MACRO)].map(([, name]) => name).join("|");
  return (specifiers ? source.replace(new RegExp(`\\b(?:${specifiers})\\b`, "g"), blankUse) : source)
    .replace(DEFINITION, plainDefinition)
    .replace(WRAPPED_TYPE, (_, storage, macro, type) => `${storage}${blank(macro)} ${type} `)
    .replace(EMPTY_DEFAULT, "0 ")
    .replace(TYPE_ARGUMENT, (type) => "_".padEnd(type.length))
    .replace(MACRO_BEFORE_BLOCK, (all, indent, macro, args) =>
      TITLED_TEST.test(macro) ? `${indent}${macro}(${blank(args)})` : all,
    )
    .replace(DECORATIONS, blankUse);
}
