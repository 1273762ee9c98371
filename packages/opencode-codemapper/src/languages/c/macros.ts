const ARGUMENTS = String.raw`(?:\([^()\n]*\))?`;

/** Where a macro stands that the grammars, which do not preprocess, would take for a type or a name. */
const DECORATIONS = new RegExp(
  [
    // class LIB_EXPORT Repo {
    String.raw`(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+${ARGUMENTS}(?= (?!final\b)\w+\s*(?:[:{]|final\b))`,
    // LIB_API int open(…);
    String.raw`\b[A-Z][A-Z\d_]*(?:_API|EXPORT|EXTERN|_INLINE|CONSTEXPR\d*|NODISCARD|NOEXCEPT|_PRIVATE|_UNUSED)\b(?![(;,])`,
    // int WINAPI open(…), and char FAR *name
    String.raw`(?<=\b(?:void|int|char|long|short|double|float) \*? ?)[A-Z][A-Z\d_]+(?= \*? ?\w)`,
    // LIBCALL const char *open(…)
    String.raw`^[A-Z][A-Z\d_]+(?= (?:void|int|char|long|unsigned|double|bool|const|static|struct|size_t)\b)`,
    // Q_OBJECT or LIB_BEGIN_NAMESPACE on a line of its own.
    String.raw`^[ \t]*[A-Z][A-Z\d]*_[A-Z\d_]+(?=[ \t]*\r?\n(?!\s*[})]))`,
    // void lock() const ACQUIRES(mutex) {
    String.raw`(?<=\)(?: const)? )[A-Z][A-Z\d_]+${ARGUMENTS}(?= \{)`,
    // Thread annotations, as in `int count GUARDED_BY(mutex);`
    String.raw`\b[A-Z_]*(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED|LOCK_FUNCTION)\([^()\n]*\)`,
  ].join("|"),
  "gm",
);

/** Replaces decorating macros with as many spaces, outside the lines that define or test them. */
export const blankMacros = (text: string): string =>
  text.replace(DECORATIONS, (macro, at: number) =>
    /^\s*#/.test(text.slice(text.lastIndexOf("\n", at) + 1, at)) ? macro : " ".repeat(macro.length),
  );
