import {parseArgs} from 'node:util'
import type {InputSpec, InputTable} from '../inputs/table.js'
import {Refusal} from '../objects/problem.js'
import {cut} from '../report/text.js'

export interface Flags {
  /** Undefined for an input that was not given. A list's entries come one a line. */
  read: (name: string) => string | undefined
  help: boolean
  version: boolean
  json: boolean
}

/** The command's own flags, which are no inputs of the action. */
export const OWN_FLAGS = {
  json: 'Print the full records as JSON on standard output, and nothing else there.',
  help: 'Print this text.',
  version: 'Print the version.'
}

export const SHORT_FLAGS: Record<string, string> = {manifests: 'f', namespace: 'n', help: 'h'}

/** Its flag alone means `true`. */
export function isSwitch(spec: InputSpec): boolean {
  return spec.default === 'true' || spec.default === 'false'
}

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number]
type OptionToken = Extract<Token, {kind: 'option'}>

/** Not strict: `parseArgs` has no flag whose value is optional, so the tokens are judged here. */
function tokenise(specs: Map<string, InputSpec>, argv: string[]): Token[] {
  const options = [...specs.keys(), ...Object.keys(OWN_FLAGS)].map(name => {
    const [spec, short] = [specs.get(name), SHORT_FLAGS[name]]
    return [name, {type: spec && !isSwitch(spec) ? 'string' : 'boolean', ...(short && {short})}] as const
  })
  return parseArgs({args: argv, options: Object.fromEntries(options), strict: false, tokens: true}).tokens
}

function unknownFlag({name, rawName}: OptionToken, specs: Map<string, InputSpec>): Refusal {
  const negated = name.replace(/^no-/, '')
  const similar = [...specs.keys()].find(known => name.length > 2 && (known.includes(name) || name.includes(known)))
  const meant = specs.has(negated) ? `${negated} false` : similar
  return new Refusal(`There is no flag ${rawName}.${meant ? ` Did you mean --${meant}?` : ''} See kube-apply --help.`)
}

function strayWord(word: string, table: InputTable): Refusal {
  const advice = table.command.description.includes(`\`${word}\``)
    ? `Write --command ${word}.`
    : 'Put -f before each file or folder, repeat a flag for each entry of its list, and quote a glob or a value with spaces.'
  return new Refusal(`"${cut(word, 100)}" belongs to no flag. ${advice}`)
}

function valueOf({value, inlineValue, rawName}: OptionToken): string {
  if (value === undefined || (!inlineValue && /^--?[a-z]/i.test(value)))
    throw new Refusal(`The flag ${rawName} needs a value. Write one that starts with a dash as ${rawName}=VALUE.`)
  // kubectl takes -n=shop too.
  return inlineValue && !rawName.startsWith('--') ? value.replace(/^=/, '') : value
}

export function parseFlags(table: InputTable, argv: string[]): Flags {
  const specs = new Map(Object.entries<InputSpec>(table))
  const given = new Map<string, string[]>()
  const tokens = tokenise(specs, argv).filter(token => token.kind !== 'option-terminator')
  const optionalValue = (): string | undefined => (tokens[0]?.kind === 'positional' ? tokens.shift()?.value : undefined)

  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'positional') throw strayWord(token.value, table)
    const {name} = token
    const spec = specs.get(name)
    if (!spec) {
      if (!Object.hasOwn(OWN_FLAGS, name)) throw unknownFlag(token, specs)
      if (token.value !== undefined) throw new Refusal(`The flag --${name} takes no value.`)
      given.set(name, [])
    } else if (given.has(name) && !spec.list) {
      throw new Refusal(`The flag --${name} is given twice; keep one.`)
    } else {
      const value = isSwitch(spec) ? (token.value ?? optionalValue() ?? 'true') : valueOf(token)
      given.set(name, [...(given.get(name) ?? []), name === 'manifests' && value === '-' ? '/dev/stdin' : value])
    }
  }
  return {
    read: name => given.get(name)?.join('\n'),
    help: given.has('help'),
    version: given.has('version'),
    json: given.has('json')
  }
}
