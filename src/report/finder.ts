/** From the first character up to, but not including, `end`. */
export interface Span {
  start: number
  end: number
}

/** The length of the shortest string that can be looked for. */
export const SHORTEST = 6

/** Five bits a character in thirty bits: the result depends on the last six characters alone. */
function roll(hash: number, code: number): number {
  return ((hash << 5) ^ code) & 0x3fffffff
}

/** Looks for any number of short strings in one pass. A regular expression would try each of them at each position. */
export class Finder {
  readonly #needles = new Set<string>()
  /** By the hash of their first six characters, longest first. */
  readonly #lengths = new Map<number, number[]>()

  add(needle: string): void {
    if (needle.length < SHORTEST) return
    this.#needles.add(needle)
    let hash = 0
    for (let index = 0; index < SHORTEST; index++) hash = roll(hash, needle.charCodeAt(index))
    const lengths = this.#lengths.get(hash) ?? []
    if (lengths.includes(needle.length)) return
    lengths.push(needle.length)
    lengths.sort((a, b) => b - a)
    this.#lengths.set(hash, lengths)
  }

  /** The longest match at each position, in order. They may overlap. */
  find(text: string): Span[] {
    const spans: Span[] = []
    if (!this.#needles.size || text.length < SHORTEST) return spans
    for (let index = 0, hash = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index))
      const lengths = this.#lengths.get(hash)
      if (!lengths || index < SHORTEST - 1) continue
      const span = this.#longestAt(text, index + 1 - SHORTEST, lengths)
      if (span) spans.push(span)
    }
    return spans
  }

  #longestAt(text: string, start: number, lengths: number[]): Span | undefined {
    for (const length of lengths) {
      const end = start + length
      if (end <= text.length && this.#needles.has(text.slice(start, end))) return {start, end}
    }
    return undefined
  }
}
