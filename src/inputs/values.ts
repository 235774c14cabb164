// The kinds of value that an input can have. A parser gets text that is not empty, and throws what it accepts.
import {Refusal} from '../objects/problem.js'

export type Parser<T> = (text: string) => T

export const AUTO = '<auto>'
const UNITS: Record<string, number> = {d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000}
const LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/
const LABEL_RULE = 'up to 63 lower-case letters, digits and "-", starting and ending with a letter or digit'

function refuse(value: string, accepted: string): never {
  throw new Refusal(`is "${value.slice(0, 100)}"; it accepts ${accepted}`)
}

export const text: Parser<string> = value => value

export function matching(pattern: RegExp, accepted: string): Parser<string> {
  return value => (pattern.test(value) ? value : refuse(value, accepted))
}

export function choice<const T extends string>(...choices: readonly T[]): Parser<T> {
  return value => choices.find(candidate => candidate === value.toLowerCase()) ?? refuse(value, choices.join(', '))
}

export const boolean: Parser<boolean> = value => choice('true', 'false')(value) === 'true'

export function auto<T>(parse: Parser<T>): Parser<T | undefined> {
  return value => (value.toLowerCase() === AUTO ? undefined : parse(value))
}

export function list<T>(parse: Parser<T>): Parser<T[]> {
  return value =>
    value
      .split(/\r\n|\r|\n/)
      .map(line => line.trim())
      .filter(line => line && !line.startsWith('#'))
      .map(line => parse(line))
}

export function atLeastOne<T>(parse: Parser<T[]>): Parser<T[]> {
  return value => {
    const entries = [...new Set(parse(value))]
    return entries.length ? entries : refuse(value, 'one entry or more')
  }
}

/** In milliseconds. */
export function duration({least, most}: {least: string; most: string}): Parser<number> {
  const measure = (value: string): number =>
    /^(\d+|(\d+(\.\d+)?[dhms])+)$/.test(value)
      ? [...value.matchAll(/([\d.]+)(\D?)/g)].reduce(
          (sum, [, n, unit]) => sum + Number(n) * (UNITS[unit || 's'] ?? 0),
          0
        )
      : Number.NaN
  return value => {
    const milliseconds = measure(value.toLowerCase())
    if (milliseconds >= measure(least) && milliseconds <= measure(most)) return milliseconds
    return refuse(value, `a duration from ${least} to ${most}, such as 90s, 5m, 1h30m, 7d or plain seconds`)
  }
}

export const namespace: Parser<string> = value =>
  value === '*' ? value : matching(LABEL, `a namespace's name: ${LABEL_RULE}`)(value)

export interface ReleaseName {
  name: string
  namespace?: string
}

export const release: Parser<ReleaseName> = value => {
  const parts = value.split('/')
  const [name = '', home] = parts.toReversed()
  const valid = parts.length <= 2 && [...name.split('.'), home ?? 'x'].every(part => LABEL.test(part))
  return valid && name.length <= 200
    ? {name, namespace: home}
    : refuse(value, `NAME or NAMESPACE/NAME, each ${LABEL_RULE}`)
}

/** `latest`, `cluster`, `1.34` or `1.34.3`. */
export const kubectlVersion: Parser<string> = value => {
  const version = value.toLowerCase().replace(/^v/, '')
  if (/^1\.\d$/.test(version))
    return refuse(value, `"${version}0" in quotes: YAML reads ${version}0 without them as ${version}`)
  return /^(latest|cluster|\d+\.\d+(\.\d+(-[a-z]+\.\d+)?)?)$/.test(version)
    ? version
    : refuse(value, '1.34.3, v1.34.3, 1.34, latest or cluster')
}

export const url: Parser<string> = value => {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value.replace(/\/+$/, '')
  throw new Refusal('is not a URL; it accepts one that starts with https:// or http://')
}

export interface ImageOverride {
  /** A repository or a container's name. Without it, the image's own repository. */
  key?: string
  image: string
}

export const image: Parser<ImageOverride> = value => {
  const [, key, reference] = /^(?:([^\s=]+)\s*=\s*)?(\w(?:[\w.:/@-]*[\w.-])?)$/.exec(value) ?? []
  return reference && !/:@|\/[:/]/.test(reference)
    ? {key, image: reference}
    : refuse(value, 'IMAGE or KEY=IMAGE, one a line. An image that ends in ":" or "@" got an empty tag or digest')
}

const VARIABLE = /^[A-Za-z_]\w*$/

/** The entry is not echoed: it may be a secret that was pasted in place of its name. */
export const variableName: Parser<string> = value => {
  if (VARIABLE.test(value)) return value
  throw new Refusal(
    "has an entry that is not a name; it accepts names of environment variables, with their values under the step's env"
  )
}

export const assignment: Parser<[name: string, value: string]> = entry => {
  const [, name = '', value] = /^([^=]*?)\s*=\s*(.*)$/s.exec(entry) ?? []
  if (value === undefined || !VARIABLE.test(name))
    throw new Refusal('has an entry that is not NAME=value; a value of several lines belongs in secrets')
  if (!value) throw new Refusal(`gives ${name} an empty value; write ${name}="" if that is meant`)
  return [name, value === '""' ? '' : value]
}
