import {structuredPatch} from 'diff/lib/patch/create.js'

/** The search takes time by the square of the lines that differ. Past these bounds an object is shown as rewritten. */
const MOST_EDITS = 2000
const LEAST_MILLISECONDS = 20

function range(start: number, lines: number): string {
  return `${lines ? start : start - 1},${lines}`
}

function rewritten(before: string, after: string): string {
  const [removed = [], added = []] = [before, after].map(text => text.split('\n').slice(0, -1))
  const signed = (sign: string, lines: string[]): string => (lines.length ? `${sign}${lines.join(`\n${sign}`)}\n` : '')
  return `@@ -${range(1, removed.length)} +${range(1, added.length)} @@\n${signed('-', removed)}${signed('+', added)}`
}

function hunks(before: string, after: string, deadline: number): string | undefined {
  const timeout = Math.max(LEAST_MILLISECONDS, deadline - Date.now())
  const patch = structuredPatch('', '', before, after, '', '', {context: 3, maxEditLength: MOST_EDITS, timeout})
  return patch?.hunks
    .map(({oldStart, oldLines, newStart, newLines, lines}) => {
      return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n${lines.join('\n')}\n`
    })
    .join('')
}

/** Both texts end in a line break, or are empty for an object that does not exist. */
export function unifiedDiff(name: string, before: string, after: string, deadline: number): string {
  if (before === after) return ''
  const header = `--- ${before ? `live/${name}` : '/dev/null'}\n+++ ${after ? `new/${name}` : '/dev/null'}\n`
  return header + ((before && after && hunks(before, after, deadline)) || rewritten(before, after))
}
