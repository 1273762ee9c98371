/** Markdown code, closed or not, where such tags are an answer's own content. */
const CODE = /(?:^|\n)[ \t]*(`{3,}|~{3,})[\s\S]*?(?:\n[ \t]*\1|$)|(`{1,2})[^`\n]+\2/;

/** The ways in which model families spell a call when they write one as text, each up to its end or the text's. */
const CALLS = [
  /<(?<tag>(?:\w+:)?(?:function_calls|tool_calls?|tool_use|invoke(?= name=)))[\s>][\s\S]*?(?:<\/\k<tag>>|$)/,
  /<function=[\s\S]*?(?:<\/function>|$)/,
  /<[|｜]+(?:tool[_▁]calls(?:_section)?[_▁]begin|DSML)[\s\S]*/,
  /\[TOOL_CALLS\][\s\S]*/,
];

const CODE_OR_CALL = new RegExp([`(?:${CODE.source})`, ...CALLS.map(({ source }) => source)].join("|"), "g");

export function withoutToolMarkup(text: string): string {
  return text.replace(CODE_OR_CALL, (match, fence, ticks) => (fence || ticks ? match : "")).trim();
}
