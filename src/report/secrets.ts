import {CONFIG_DIGEST} from '../manifests/restart.js'
import type {KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'
import {Finder, type Span} from './finder.js'
import {isSecret, MASK, valuesOf} from './secret-fields.js'
import {spellingsOf} from './spellings.js'
import {printable} from './text.js'

/** A long value is looked for in pieces, which bounds the work at each position and finds a part that is quoted alone. */
const PIECE = 64

function merged(spans: Span[]): Span[] {
  const runs: Span[] = []
  for (const span of spans) {
    const last = runs.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else runs.push(span)
  }
  return runs
}

/** What the run knows to be secret, and the one exit for its text. */
export class Secrets {
  readonly #known = new Set<string>()
  readonly #pieces = new Finder()
  readonly #names = new Finder()

  /** For a credential or an entry of `secrets`. */
  add(value: string): void {
    this.#remember(Buffer.from(value))
  }

  /** For every manifest and live object: a Secret's values are hidden from now on, and any object's name is not. */
  learn(object: KubeObject): void {
    for (const name of [object.metadata.name, object.metadata.namespace]) if (name) this.#names.add(String(name))
    if (isSecret(object)) for (const value of valuesOf(object)) this.#remember(value)
    // Guesses at a workload's secrets could be tested against it.
    const digest = at(object, 'spec', 'template', 'metadata', 'annotations', CONFIG_DIGEST)
    if (typeof digest === 'string') this.add(digest)
  }

  hide(text: string): string {
    const found = this.#pieces.find(text)
    if (!found.length) return text
    const names = this.#names.find(text).reverse()
    let shown = ''
    let done = 0
    let endOfName = 0
    for (const {start, end} of merged(found)) {
      while ((names.at(-1)?.start ?? Infinity) <= start) endOfName = Math.max(endOfName, names.pop()?.end ?? 0)
      if (end <= endOfName) continue
      shown += text.slice(done, start) + MASK
      done = end
    }
    return shown + text.slice(done)
  }

  /** Hidden and printable. Removing a colour code can join the halves of a secret, so what is left is hidden again. */
  display(text: string): string {
    const hidden = this.hide(text)
    const shown = printable(hidden)
    return shown === hidden ? shown : this.hide(shown)
  }

  #remember(value: Buffer): void {
    const key = value.toString('latin1')
    if (this.#known.has(key)) return
    this.#known.add(key)
    for (const spelling of new Set(spellingsOf(value))) {
      for (let end = PIECE; end < spelling.length; end += PIECE) this.#pieces.add(spelling.slice(end - PIECE, end))
      this.#pieces.add(spelling.slice(-PIECE))
    }
  }
}
