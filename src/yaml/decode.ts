import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js'
import {Refusal} from '../objects/problem.js'

/** Strict, since kubectl would deploy each byte that it cannot read as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', {fatal: true}).decode(bytes)
  } catch {
    throw new Refusal('The text is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8.')
  }
}
