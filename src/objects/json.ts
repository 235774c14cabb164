import {isInteger, parse, stringify} from 'lossless-json'

// The native functions are ten times as fast, and exact for all but integers of 16 digits or more.
const LONG_INTEGER = /[:,[]\s*-?\d{16}/

function exactNumber(digits: string): number | bigint {
  const number = Number(digits)
  return isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number
}

export function parseJson(text: string): unknown {
  return LONG_INTEGER.test(text) ? parse(text, null, exactNumber) : JSON.parse(text)
}

export function toJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent)
  } catch {
    return stringify(value, null, indent) ?? ''
  }
}

/** For one UTF-16 code unit. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
