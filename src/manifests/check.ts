// What can be said of an object without a cluster. No complaint quotes a value other than a name.
import type {KubeObject, Mapping} from '../objects/object.js'
import {at, isMapping} from '../objects/tree.js'
import {type Fault, fieldName, quoted, type Step} from './fields.js'

const API_VERSION = /^([a-z\d]([a-z\d.-]*[a-z\d])?\/)?[a-z\d][a-z\d-]*$/
const KIND = /^[a-z][a-z\d-]*$/i
/** The rules for names differ from kind to kind, and are the server's to apply. This is what no path may hold. */
const UNSAFE_IN_PATH = /^\.\.?$|[/\\%?#\p{Cc}\p{Cs}]|^\s|\s$/u
/** Go ignores line breaks, and insists on padding. */
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/

function isText(value: unknown, path: Step[], fault: Fault): value is string {
  if (typeof value === 'string') return true
  const found = typeof value === 'boolean' ? 'a boolean (as yes, no, on, off, y and n are too)' : 'a number'
  fault(
    typeof value === 'object'
      ? `${fieldName(path)} is a ${Array.isArray(value) ? 'list' : 'mapping'} where a string belongs; put it in quotes, or write it as a block after "|".`
      : `${fieldName(path)} is ${found} where a string belongs; put it in quotes.`
  )
  return false
}

/** The entries that are strings. A null is left for a patch to delete with. */
function textsAt(object: Mapping, path: string[], fault: Fault): [string, string][] {
  const map = at(object, ...path) ?? {}
  if (isMapping(map))
    return Object.entries(map).filter(
      (entry): entry is [string, string] => entry[1] !== null && isText(entry[1], [...path, entry[0]], fault)
    )
  fault(`${fieldName(path)} is not a mapping; write each entry as "key: value", with no dash before it.`)
  return []
}

function checkType(object: Mapping, fault: Fault): void {
  const rules = [
    ['apiVersion', API_VERSION, 'v1 or apps/v1'],
    ['kind', KIND, 'ConfigMap or Deployment']
  ] as const
  for (const [field, pattern, examples] of rules) {
    const value = object[field] ?? undefined
    if (typeof value === 'string' && pattern.test(value)) continue
    const misspelt = Object.keys(object).find(key => key !== field && key.trim().toLowerCase() === field.toLowerCase())
    if (value !== undefined) fault(`${field} is not valid; write one such as ${examples}.`)
    else if (misspelt) fault(`${field} is missing; write it in place of ${quoted(misspelt)}.`)
    else fault(`${field} is missing; add one such as ${examples}.`)
  }
}

function checkNames(object: Mapping, fault: Fault): void {
  const present = ['name', 'generateName', 'namespace'].filter(field => at(object, 'metadata', field) !== undefined)
  if (present.every(field => field === 'namespace'))
    fault('metadata.name is missing or empty; give the object a name, indented under metadata.')
  for (const field of present) {
    const name = at(object, 'metadata', field)
    if (!isText(name, ['metadata', field], fault)) continue
    const subject = `metadata.${field} is ${quoted(name)}`
    if (name.includes('${') && field !== 'namespace')
      fault(`${subject}; give its variable a value in the input substitute.`)
    else if (UNSAFE_IN_PATH.test(name) || name.length > 1000)
      fault(
        `${subject}, which cannot be part of a URL; use a name without / \\ % ? #, control characters or space around it.`
      )
  }
}

function checkData(object: Mapping, fault: Fault): void {
  if (object.apiVersion !== 'v1' || (object.kind !== 'Secret' && object.kind !== 'ConfigMap')) return
  const [plain, encoded] = object.kind === 'Secret' ? ['stringData', 'data'] : ['data', 'binaryData']
  textsAt(object, [plain], fault)
  for (const [key, value] of textsAt(object, [encoded], fault)) {
    const digits = value.replace(/[\r\n]/g, '')
    if (digits.length % 4 || !BASE64.test(digits))
      fault(`${fieldName([encoded, key])} is not base64; encode it, or move it to ${plain}, which takes plain text.`)
  }
}

/** Whether the object is sound enough for the rest of the program to rely on its type. */
export function checkObject(object: Mapping, report: Fault): object is KubeObject {
  let sound = true
  const fault: Fault = message => {
    sound = false
    report(message)
  }
  for (const check of [checkType, checkNames, checkData]) check(object, fault)
  for (const field of ['labels', 'annotations']) textsAt(object, ['metadata', field], fault)
  return sound
}
