// The ways in which servers, kubectl and applications write a value when they repeat it.
import {isUtf8} from 'node:buffer'
import {unicodeEscape} from '../objects/json.js'
import {SHORTEST} from './finder.js'

/** Above this size a value is a file. Nobody puts one in a URL, or in the middle of another base64 text. */
const CREDENTIAL_BYTES = 2048
const GO_ESCAPES: Record<string, string> = {
  '\x07': '\\a',
  '\b': '\\b',
  '\f': '\\f',
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '\v': '\\v',
  '"': '\\"',
  '\\': '\\\\'
}

function hex(character: string, digits: number): string {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0')
}

function json(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

function goJson(text: string): string {
  return json(text).replace(/[<>&\u2028\u2029]/g, unicodeEscape)
}

function goQuoted(text: string): string {
  return text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, character => {
    if (character < '\x80') return GO_ESCAPES[character] ?? `\\x${hex(character, 2)}`
    return character.length > 1 ? `\\U${hex(character, 8)}` : unicodeEscape(character)
  })
}

/** A patch error quotes JSON that holds the last-applied annotation, which is JSON itself: three levels. */
function escaped(text: string, levels = 3): string[] {
  if (!levels || !/["\\<>&]|[^ -~]/.test(text)) return [text]
  const next = [...new Set([json(text), goJson(text), goQuoted(text)])].filter(form => form !== text)
  return [text, ...next.flatMap(form => escaped(form, levels - 1))]
}

function urlEncoded(text: string): string[] {
  if (!/[^\w.~-]/.test(text)) return []
  const component = encodeURIComponent(text)
  const strict = component.replace(/[!'()*]/g, character => `%${hex(character, 2).toUpperCase()}`)
  const form = new URLSearchParams({v: text}).toString().slice(2)
  return [component, strict, strict.replaceAll('%20', '+'), form, encodeURI(text)]
}

/** The characters that the bytes alone decide when `offset` other bytes come first, as in `user:password`. */
function embeddedBase64(bytes: Buffer, offset: number): string {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64')
  return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3))
}

/** Every text that gives the value away. */
export function spellingsOf(bytes: Buffer): string[] {
  const text = bytes.toString()
  const trimmed = text.trim()
  const readable = isUtf8(bytes)
  if ((readable ? trimmed : bytes).length < SHORTEST) return []
  const base64 = bytes.toString('base64')
  const spellings = [base64, base64.replace(/=?=$/, '')]
  if (bytes.length <= CREDENTIAL_BYTES) {
    const core = readable ? Buffer.from(trimmed) : bytes
    spellings.push(
      ...[0, 1, 2].map(offset => embeddedBase64(core, offset)),
      ...escaped(trimmed),
      ...urlEncoded(trimmed)
    )
  } else if (readable) spellings.push(...escaped(trimmed, 1))
  const lines = trimmed.split(/[\r\n]+/).map(line => line.trim())
  const passwords = Array.from(trimmed.matchAll(/:\/\/[^\s:/@]*:([^\s/@]+)@/g), ([, password = '']) => password)
  const parts = [...lines, ...passwords].filter(part => part.length >= SHORTEST && !part.includes('\ufffd'))
  return spellings.concat(parts.flatMap(part => escaped(part)))
}
