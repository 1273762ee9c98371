/** A command's arguments, split, with the way back to the text that they came from. */
export interface Words {
  words: string[];
  /** Everything from the word at `index` on, as it was typed. */
  textFrom(index: number): string;
}

export const wordsOfArgv = (argv: string[]): Words => ({
  words: argv,
  textFrom: (index) => argv.slice(index).join(" "),
});

/**
 * Splits what was typed after a slash command. Quotes group a flag's value, and nothing else is special:
 * a backslash stays a backslash, as Windows paths need.
 */
export function wordsOfText(text: string): Words {
  const matches = [...text.matchAll(/(--[\w-]+=)?(?:"([^"]*)"|'([^']*)')(?!\S)|\S+/g)];
  return {
    words: matches.map(([whole, flag = "", double, single], index) => {
      const quoted = double ?? single;
      // Quoted text that looks like a flag stays text, unless it is the value of one.
      const isValue = flag || matches[index - 1]?.[0].startsWith("-");
      return quoted !== undefined && isValue && !quoted.startsWith("-") ? flag + quoted : whole;
    }),
    textFrom: (index) => text.slice(matches[index]?.index ?? text.length),
  };
}
