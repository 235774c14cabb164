// Keeps outside text harmless and within bounds. Secrets must be hidden first: a cut could leave a piece of one.
import {stripVTControlCharacters} from 'node:util'

/** Without terminal escapes, and without the invisible characters that reorder a line or start another. */
export function printable(text: string): string {
  if (!/[^\t\n -~]/.test(text)) return text
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\p{Cf}]/gu, '')
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]+/g, ' ')
}

/**
 * GitHub's runner obeys a line that starts with `::` or has `##[` anywhere. A space breaks both up. Unlike
 * `stop-commands`, that needs no lines of its own, and so suits a terminal too.
 */
export function withoutCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

export function indent(text: string, prefix: string): string {
  return prefix + text.replaceAll('\n', `\n${prefix}`)
}

/** Breaks lines at spaces. A word that is longer than `width` stays whole. */
export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n')
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

/** At most `bytes` of UTF-8, with `…` where the rest was. */
export function cut(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text
  const {read} = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes - Buffer.byteLength('…'))))
  return `${text.slice(0, read)}…`
}

/** The texts of as many leading items as fit in `bytes`, with `gap` bytes between them. The rest is not rendered. */
export function fit<T>(items: readonly T[], bytes: number, render: (item: T) => string, gap = 1): string[] {
  const texts: string[] = []
  for (const item of items) {
    const text = render(item)
    bytes -= Buffer.byteLength(text) + gap
    if (bytes < 0) break
    texts.push(text)
  }
  return texts
}
