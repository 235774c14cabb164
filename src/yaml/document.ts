export interface Document {
  value: unknown
  line: number
  /** The line of each entry of a top-level `items`. */
  itemLines?: number[]
}

/** A part of a file. */
export interface Passage {
  text: string
  file: string
  firstLine: number
}

/** Turns offsets into line numbers, in linear time as long as they come in order. */
export function lineCounter({text, firstLine}: Passage): (offset: number) => number {
  let line = firstLine
  let start = 0
  let end = text.indexOf('\n')
  return offset => {
    if (offset < start) [line, start, end] = [firstLine, 0, text.indexOf('\n')]
    for (; end !== -1 && end < offset; end = text.indexOf('\n', start)) {
      start = end + 1
      line++
    }
    return line
  }
}
