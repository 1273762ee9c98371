export const answerAsJson = (prompt: string, schema: object): string =>
  `${prompt}\n\nA program reads your final message. Make it only JSON that fits this JSON Schema:\n${JSON.stringify(schema)}`;

export const repairJson = (problem: string): string =>
  `That answer does not fit the schema. ${problem}\nAnswer again, with only the JSON.`;

const SHELL = "Runs a command and gives all that it printed; an exit code other than 0 does not throw.";

/** In the listing these replace the host's descriptions, which tell of line numbers and caps that a script never meets. */
export const resultNotes = new Map([
  ["read", "Gives a file's exact text, or a folder's entries, one a line."],
  ["grep", 'Gives every line that matches a regular expression, as "path:line:text", one a line.'],
  ["glob", "Gives the path of every file that matches."],
  ["bash", SHELL],
  ["shell", SHELL],
]);
