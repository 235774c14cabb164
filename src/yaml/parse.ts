// Reads a file as kubectl does: it is cut at lines that start with "---", and each part is JSON or one YAML document.
import {type Problem, problemsOf, Refusal, type Source} from '../objects/problem.js'
import {Builder} from './build.js'
import {type Document, lineCounter, type Passage} from './document.js'
import {eventsOf} from './events.js'
import {leadingJson} from './json.js'
import {Budget, inFigures, LIMITS, matchesOver, OverLimit} from './limits.js'

// oxlint-disable-next-line no-control-regex -- these are what YAML forbids
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/

/** Files that were joined with `cat` have byte-order marks in the middle. */
function* passagesOf(whole: Passage): Generator<Passage> {
  const lineAt = lineCounter(whole)
  const part = (start: number, end?: number): Passage => ({
    text: whole.text.slice(start, end),
    file: whole.file,
    firstLine: lineAt(start)
  })
  let start = 0
  for (const {0: separator, index} of whole.text.matchAll(/(?:^|\n)\ufeff?---[ \t]*(?:#[^\n]*)?(?=\n|$)/g)) {
    if (index > start) yield part(start, index + 1)
    start = index + separator.length + 1
  }
  yield part(start)
}

function refuseAt(passage: Passage, offset: number, message: string): never {
  throw new Refusal([{message, source: {file: passage.file, line: lineCounter(passage)(offset)}}])
}

function checkCharacters(passage: Passage): void {
  const control = CONTROL.exec(passage.text)
  if (control?.[0] === '\0')
    refuseAt(
      passage,
      control.index,
      'The text has zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8.'
    )
  if (control) {
    const code = control[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
    refuseAt(
      passage,
      control.index,
      `This line has the control character U+${code}; remove it, or write "\\u${code}" in double quotes.`
    )
  }
  const crowded = /(?<=^|\n)---/.exec(passage.text)
  if (crowded) refuseAt(passage, crowded.index, 'Only a comment may follow "---"; move the rest to the next line.')
}

/** Gives a place to the problems that have none. A limit that was passed stays one. */
export function placed(error: unknown, source: Source): unknown {
  if (error instanceof Refusal) for (const problem of error.problems) problem.source ??= source
  return error
}

function yamlDocument(given: Passage, budget: Budget): Document | undefined {
  checkCharacters(given)
  // To kubectl U+0085 ends a line.
  const {events, passage} = eventsOf({...given, text: given.text.replaceAll('\x85', '\n')}, budget)
  if (!events.length) return undefined
  const builder = new Builder(events, passage, budget)
  try {
    return builder.document()
  } catch (error) {
    throw placed(error, {file: passage.file, line: builder.line})
  }
}

function documentsOf(passage: Passage, budget: Budget): Document[] {
  const {documents, rest} = leadingJson(passage, budget)
  const text = passage.text.slice(rest)
  if (!text.trim()) return documents
  const last = yamlDocument({...passage, text, firstLine: lineCounter(passage)(rest)}, budget)
  return last && last.value !== null ? [...documents, last] : documents
}

/** Each document that is not empty. One with a fault comes as a problem and its text, and does not hide the others. */
export function* readDocuments(
  text: string,
  file: string,
  budget: Budget
): Generator<Document | (Problem & {passage: Passage})> {
  if (matchesOver(text, /\r\n?|[\n\x85]/g, LIMITS.fileLines))
    throw new OverLimit(`The file has over ${inFigures(LIMITS.fileLines)} lines; split it.`, {file})
  const whole = {text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), file, firstLine: 1}
  for (const passage of passagesOf(whole)) {
    try {
      budget.spend('documents', 1)
      yield* documentsOf(passage, budget)
    } catch (error) {
      placed(error, {file, line: passage.firstLine})
      if (!(error instanceof Refusal) || error instanceof OverLimit) throw error
      for (const problem of problemsOf(error)) yield {...problem, passage}
    }
  }
}

/** The documents that are not empty. Throws the faults of all of them together. */
export function parseDocuments(text: string, file: string): Document[] {
  const documents: Document[] = []
  const problems: Problem[] = []
  for (const read of readDocuments(text, file, new Budget())) {
    if ('value' in read) documents.push(read)
    else if (problems.push({message: read.message, source: read.source}) === LIMITS.problems) break
  }
  if (problems.length) throw new Refusal(problems)
  return documents
}
