// JSON values one after another, as `jq` and `kubectl get -o json` write them. The native parser is the fast way.
import {parseJson} from '../objects/json.js'
import {type Document, lineCounter, type Passage} from './document.js'
import {type Budget, LIMITS} from './limits.js'

interface Extent {
  end: number
  values: number
  /** The offset of each mapping in a top-level `items`. */
  items: number[]
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let slashes = 0
    while (text[at - slashes - 1] === '\\') slashes++
    if (slashes % 2 === 0) return at
  }
  return text.length
}

/** Follows brackets only: whether what lies between them is JSON is for the parser to say. */
function extentOf(text: string, start: number): Extent | undefined {
  const items: number[] = []
  let depth = 0
  let values = 1
  let inItems = false
  for (let at = start; at < text.length && depth <= LIMITS.nesting; at++) {
    const character = text[at]
    if (character === '"') {
      if (depth === 1) inItems = text.startsWith('"items"', at)
      at = closingQuote(text, at)
    } else if (character === ',') values++
    else if (character === '{' || character === '[') {
      if (inItems && depth === 2 && items.length <= LIMITS.objects) items.push(at)
      values += character === '{' ? 2 : 1
      depth++
    } else if ((character === '}' || character === ']') && --depth === 0) return {end: at + 1, values, items}
  }
  return undefined
}

/** The values that are JSON, and the offset of the first text that is not, which may still be YAML. */
export function leadingJson(passage: Passage, budget: Budget): {documents: Document[]; rest: number} {
  const {text} = passage
  const lineAt = lineCounter(passage)
  const opening = /[ \t\n]*\{/y
  const documents: Document[] = []
  let rest = 0
  while (opening.test(text)) {
    const start = opening.lastIndex - 1
    const extent = extentOf(text, start)
    if (!extent) break
    budget.spend('values', extent.values)
    const value = attempt(text.slice(start, extent.end))
    if (!value) {
      budget.spend('values', -extent.values)
      break
    }
    documents.push({value, line: lineAt(start), ...(extent.items.length && {itemLines: extent.items.map(lineAt)})})
    opening.lastIndex = rest = extent.end
  }
  return {documents, rest}
}

function attempt(json: string): unknown {
  try {
    return parseJson(json)
  } catch {
    return undefined
  }
}
