// The server's refusals, shortened and with the remedy.
import {ApiError, isMissingNamespace} from '../cluster/errors.js'
import {messageOf} from '../objects/problem.js'

const LONGEST_VALUE = 120
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^"{}[\]]+/sy

const ADVICE: [RegExp, string][] = [
  [
    /expected string, got (?!&?(map|\[))|cannot unmarshal (number|bool) into .* of type string/,
    'Put the value in quotes.'
  ],
  [
    /expected numeric|cannot unmarshal string into .* of type u?int/,
    'Write the number without quotes, or a variable as ${NAME:int}.'
  ],
  [/field not declared in schema|unknown field/, "Check the field's spelling and indentation."],
  [/duplicate entries for key/, 'Keep one of the two entries.'],
  [
    / is forbidden: User .* cannot /,
    "Grant this to the kubeconfig's identity: docs/permissions.md lists what each command needs."
  ],
  [/annotations: Too long/, 'Client-side apply keeps a copy of the object in an annotation; use strategy: server-side.']
]

/** Where the quoted string or Go value that starts at `from` ends. */
function endOfValue(text: string, from: number): number {
  let depth = 0
  TOKEN.lastIndex = from
  for (let token = TOKEN.exec(text)?.[0]; token; token = TOKEN.exec(text)?.[0]) {
    if (token === '{' || token === '[') depth++
    if (token === '}' || token === ']') depth--
    if (!depth && /^["}\]]/.test(token) && !/[\w{*]/.test(text[TOKEN.lastIndex] ?? '')) return TOKEN.lastIndex
  }
  return text.length
}

/** Errors quote whole pod specs, and patch errors the live object. A dump goes whole: a cut could split a secret. */
function withoutDumps(text: string, longest: number): string {
  let shortened = ''
  let done = 0
  for (const {index, 0: lead} of text.matchAll(/Invalid value: (?=["[{]|[\w.*&[\]]+\{)/g)) {
    const from = index + lead.length
    if (from < done) continue
    const end = endOfValue(text, from)
    shortened += text.slice(done, from) + (end - from > longest ? '…' : text.slice(from, end))
    done = end
  }
  return shortened + text.slice(done)
}

/** `isSecret` drops every quoted value, however short. */
export function explain(error: unknown, isSecret = false): string {
  if (!(error instanceof ApiError)) return messageOf(error)
  if (error.code === 0) return `the cluster could not be reached: ${error.message}`
  if (error.code === 401) return `the cluster rejected the credentials (${error.message}); they may have expired`
  if (isMissingNamespace(error)) return `${error.message}. Create it first, or set create-namespace: true.`
  const text = withoutDumps(error.message, isSecret ? 0 : LONGEST_VALUE)
    .replace(/^failed to create typed patch object \(.*?\): (errors:\n)?/, '')
    .replace(/&value\.valueUnstructured\{Value:(.*?)\}/g, isSecret ? '…' : '$1')
    .replace(/(pod updates may not change fields other than .*)\n[^]*/, '$1')
    // An older server gives no reason when an apply may patch, and may not create.
    .replace(/ is forbidden: $/, ' is forbidden: User of the kubeconfig cannot create it')
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1]
  return advice ? `${text.replace(/\.$/, '')}. ${advice}` : text
}
