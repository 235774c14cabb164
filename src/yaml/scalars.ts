// What an unquoted scalar means to kubectl, whose Go library follows neither YAML 1.1 nor 1.2.
import {Refusal} from '../objects/problem.js'

export type Scalar = string | number | bigint | boolean | null

function spelled(value: Scalar, words: string): [string, Scalar][] {
  return words.split(' ').map(word => [word, value])
}

const WORDS = new Map([
  ...spelled(true, 'y Y yes Yes YES true True TRUE on On ON'),
  ...spelled(false, 'n N no No NO false False FALSE off Off OFF'),
  ...spelled(null, ' ~ null Null NULL'),
  ...spelled(Number.NaN, '.nan .NaN .NAN'),
  ...spelled(Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'),
  ...spelled(-Infinity, '-.inf -.Inf -.INF')
])

const SMALL_DECIMAL = /^[1-9]\d{0,14}$/
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i
/** After a leading dot, an underscore may only stand between digits. Elsewhere it may stand anywhere. */
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i

function integerOf(digits: string): bigint | undefined {
  const [, sign, magnitude] = INTEGER.exec(digits.replace(/^0b([-+])/, '$10b')) ?? []
  if (magnitude === undefined || magnitude.length > 1000) return undefined
  const value = BigInt(magnitude.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n)
  return value >= -(2n ** 63n) && value < 2n ** (sign ? 63n : 64n) ? value : undefined
}

function numberOf(text: string): number | bigint | undefined {
  if (SMALL_DECIMAL.test(text)) return Number(text)
  if (text.startsWith('.') && !FRACTION.test(text)) return undefined
  const digits = text.replaceAll('_', '')
  const integer = integerOf(digits)
  if (integer !== undefined) return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer
  return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined
}

export function plainScalar(text: string): Scalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined
  if (word !== undefined) return word
  const first = text.charAt(0)
  return (first >= '+' && first <= '9' ? numberOf(text) : undefined) ?? text
}

const TAG_TYPES = new Map([
  ['bool', ['boolean']],
  ['int', ['number', 'bigint']],
  ['float', ['number', 'bigint']],
  ['null', ['object']]
])

/** A tag that kubectl does not know leaves the text as it is. */
export function taggedScalar(tag: string, text: string): Scalar {
  const name = /^(?:!!|!<tag:yaml\.org,2002:)(\w+)>?$/.exec(tag)?.[1] ?? ''
  if (name === 'binary') return binaryText(text)
  const types = TAG_TYPES.get(name)
  if (!types) return text
  const value = plainScalar(text)
  if (types.includes(typeof value)) return value
  throw new Refusal(`The value is not what its tag !!${name} says; correct it, or remove the tag.`)
}

function binaryText(base64: string): string {
  try {
    return new TextDecoder('utf-8', {fatal: true, ignoreBOM: true}).decode(Buffer.from(atob(base64), 'latin1'))
  } catch {
    throw new Refusal('The value tagged !!binary is not text in base64; remove the tag to send the base64 itself.')
  }
}

/** Go prints a fraction with the fewest digits that tell it apart as a 32-bit float. */
function floatKey(value: number): string {
  const single = Math.fround(value)
  if (!Number.isFinite(single)) return Number.isNaN(single) ? '.nan' : `${single < 0 ? '-' : ''}.inf`
  let digits = 1
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++
  const shortest = Number(single.toPrecision(digits))
  const size = Math.abs(shortest)
  if (!size) return Object.is(single, -0) ? '-0' : '0'
  return size >= 1e-4 && size < 1e6 ? String(shortest) : shortest.toExponential().replace(/[-+](?=\d$)/, '$&0')
}

/** JSON has only text for keys, so `on` becomes "true" and `0x10` becomes "16". */
export function keyText(key: Exclude<Scalar, null>, written: string): string {
  return typeof key === 'number' && integerOf(written.replaceAll('_', '')) === undefined ? floatKey(key) : String(key)
}
