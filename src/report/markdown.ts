// Outside text enters Markdown only as code: GitHub makes mentions, references and links even of escaped prose.
import {cut, fit, oneLine, printable} from './text.js'

const CODE_BYTES = 600

/** GitHub's parser stops counting a run of backticks at some length, so a long one is broken up, not outdone. */
function enclosed(text: string, least: number): [ticks: string, content: string] {
  if (!text.includes('`')) return ['`'.repeat(least), text]
  const content = text.replace(/`{16}(?=`)/g, '$& ')
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return ['`'.repeat(Math.max(least, longest + 1)), content]
}

export function code(text: string): string {
  const [ticks, content] = enclosed(cut(oneLine(text).trim(), CODE_BYTES), 1)
  const pad = ticks.length > 1 ? ' ' : ''
  return content && `${ticks}${pad}${content}${pad}${ticks}`
}

export function codeBlock(text: string, language = 'text'): string {
  const [ticks, content] = enclosed(printable(text).trimEnd(), 3)
  return `${ticks}${language}\n${content}\n${ticks}`
}

/** A link only for a plain web address. One with a wildcard or a hidden part leads nowhere. */
export function address(url: string): string {
  return /^https?:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\/[\w.~%/-]*)?$/i.test(url) ? `<${url}>` : code(url)
}

export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

export function folded(title: string, content: string, open = false): string {
  return blocks(`<details${open ? ' open' : ''}><summary>${title}</summary>`, content, '</details>')
}

/** As many items as fit in `bytes`, and a line that counts the rest. */
export function bounded<T>(items: readonly T[], bytes: number, render: (item: T) => string, separator = '\n'): string {
  const texts = fit(items, bytes, render, separator.length)
  return blocks(texts.join(separator), texts.length < items.length && `… and ${items.length - texts.length} more.`)
}

/** A bar ends a cell even inside code, and parsers disagree on a backslash before an escaped one. */
function row(cells: string[]): string {
  const escaped = cells.map(cell => (cell.includes('|') ? cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|') : cell))
  return `| ${escaped.join(' | ')} |`
}

export type Column<T> = [title: string, cell: (item: T) => string]

/** A column that is empty in every row is left out. */
export function table<T>(items: readonly T[], columns: Column<T>[], bytes: number): string {
  const used = columns.filter(([, cell]) => items.some(cell))
  const rows = bounded(items, bytes, item => row(used.map(([, cell]) => cell(item))))
  return [row(used.map(([title]) => title)), row(used.map(() => ':--')), rows].join('\n')
}
