// Standard output and standard error share one screen, whose last line may be showing progress.
import {styleText} from 'node:util'
import {plain, type Paint} from '../report/lines.js'
import {cut, oneLine} from '../report/text.js'

const ERASE_LINE = '\r\x1b[K'
let showsProgress = false

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb'
}

export function paintFor(stream: NodeJS.WriteStream): Paint {
  return isTerminal(stream) && !process.env.NO_COLOR
    ? (tone, text) => styleText(tone, text, {validateStream: false})
    : plain
}

export function write(stream: NodeJS.WriteStream, text: string): void {
  if (showsProgress) process.stderr.write(ERASE_LINE)
  showsProgress = false
  stream.write(text)
}

/** For a terminal. It replaces the last one, and is cut to the width: a line that wraps cannot be erased. */
export function showProgress(text: string): void {
  const {stderr} = process
  write(stderr, paintFor(stderr)('dim', cut(oneLine(text), (stderr.columns || 80) - 1)))
  showsProgress = true
}
