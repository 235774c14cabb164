// The syntax of one YAML document. js-yaml holds to the specification, so what kubectl also tolerates is mended first.
import {type Event, parseEvents, YAMLException} from 'js-yaml'
import {Refusal} from '../objects/problem.js'
import type {Passage} from './document.js'
import {type Budget, inFigures, LIMITS, matchesOver, OverLimit} from './limits.js'

export const TOO_DEEP = `The document is nested over ${LIMITS.nesting} levels deep, or an alias is inside its own anchor; flatten it.`
export const NO_BREAK_SPACE =
  'There is a no-break space (U+00A0) where YAML needs a plain one, as in text from a web page; replace it.'
export const SLASH_COMMENT = 'The text has a // or /* comment, which neither JSON nor YAML has; remove it.'
const UNDER_INDENTED = 'deficient indentation'
const UNCLOSED = 'A quote or bracket above this line is still open; close it.'

/** The parser's reasons that a slip of the hand leads to, in the words of that slip. */
const ADVICE: [reason: RegExp, advice: string][] = [
  [/^nesting/, TOO_DEEP],
  [/^tab char/, 'This line is indented with a tab; YAML takes only spaces.'],
  [/^unexpected end/, UNCLOSED],
  [/escape|hexadecimal/, 'A backslash in double quotes starts no known escape; double it, or use single quotes.'],
  [/tag/, 'A value that starts with "!" is read as a tag; put it in quotes.'],
  [
    /^missed comma/,
    'A comma is missing inside brackets, or a value there has brackets of its own, such as ${NAME}, and needs quotes.'
  ],
  [
    /^bad indent/,
    'This line does not fit the ones above; align it with its neighbours, and put quotes around a value that has ": " or starts with a symbol.'
  ]
]

/** Marks of where a text was copied from, which explain a fault better than the parser can. */
const PASTED: [text: RegExp, advice: string][] = [
  [/^```/m, 'The text has the ``` lines of a Markdown code block; remove them.'],
  [/^ *\xa0|^[ -]*[\w./-]+:\xa0|^ *-\xa0/m, NO_BREAK_SPACE],
  [/^\/[/*]/m, SLASH_COMMENT]
]

function explain(reason: string, text: string): string {
  const [, advice] =
    PASTED.find(([pattern]) => pattern.test(text)) ?? ADVICE.find(([pattern]) => pattern.test(reason)) ?? []
  return advice ?? `This is not valid YAML (${reason}); check the indentation, colons and quotes here and just above.`
}

/** The text with the same meaning to kubectl and the same lines, where a refusal is js-yaml's alone. */
function mended(text: string, reason: string, at: number): string | undefined {
  const splice = (start: number, end: number, insert: string): string => text.slice(0, start) + insert + text.slice(end)
  if (reason === UNDER_INDENTED && at < text.length) {
    const start = text.lastIndexOf('\n', at - 1) + 1
    if (!text.slice(start, at).trim()) return splice(start, start, ' '.repeat(64))
    // The same reason is given for a tab between tokens, anywhere in a line with brackets.
    const tab = text.lastIndexOf('\t', at)
    return tab < start ? undefined : splice(tab, tab + 1, ' ')
  }
  if (reason === 'unknown escape sequence' && text[at] === "'") return splice(at - 1, at, '')
  if (text[at] === '#' && /\S/.test(text[at - 1] ?? '')) return splice(at, at, ' ')
  return undefined
}

function checkSize({text}: Passage): void {
  if (matchesOver(text, /[,[{:\\]|[-?]\s|''/g, LIMITS.documentMarks))
    throw new OverLimit(
      `The document has over ${inFigures(LIMITS.documentMarks)} commas, brackets, colons, dashes and escapes; split it with "---" lines, or write it as JSON.`
    )
}

/** The offsets in the events are into the passage that comes with them. */
export function eventsOf(passage: Passage, budget: Budget): {events: Event[]; passage: Passage} {
  checkSize(passage)
  let {text} = passage
  // The run of under-indented lines that was mended last. A fault in or just after it is an unclosed quote's doing.
  let run = {first: 0, last: -Infinity}
  for (;;) {
    try {
      // js-yaml counts a scalar, and a key that it tries out, as levels too.
      return {events: parseEvents(text, {maxDepth: LIMITS.nesting + 2}), passage: {...passage, text}}
    } catch (error) {
      if (!(error instanceof YAMLException) || !error.mark) throw error
      const {reason, mark} = error
      const line = passage.firstLine + mark.line
      const adjoins = line <= run.last + 1
      const next = mended(text, reason, mark.position)
      if (next === undefined) {
        const open = line === run.last || reason === UNDER_INDENTED || (adjoins && reason.startsWith('unexpected end'))
        const source = {file: passage.file, line: open && run.first ? run.first : line}
        throw new Refusal([{message: open ? UNCLOSED : explain(reason, text), source}])
      }
      if (reason === UNDER_INDENTED) run = {first: adjoins ? run.first : line, last: line}
      budget.spend('reparsedCharacters', text.length, {file: passage.file, line: run.first || line})
      text = next
    }
  }
}
