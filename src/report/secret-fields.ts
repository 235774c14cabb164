// Where a Secret keeps its values. It may be a manifest that the server will refuse, so no shape is taken for granted.
import {groupOf, LAST_APPLIED, type KubeObject, type Mapping} from '../objects/object.js'
import {at, isMapping, listAt, withValue} from '../objects/tree.js'
import {SHORTEST} from './finder.js'

export const MASK = '***'

/** Any other field counts as data, so that a misspelt `stringData` stays secret too. */
const PUBLIC_FIELDS = new Set(['apiVersion', 'kind', 'metadata', 'type', 'immutable'])
const REGISTRY_CREDENTIALS = ['password', 'auth', 'identitytoken', 'registrytoken']

/** A custom resource may be called Secret as well; its group has a dot. */
export function isSecret(object: KubeObject): boolean {
  return object.kind.toLowerCase() === 'secret' && !groupOf(object).includes('.')
}

/** The JSON parser's complaint is of no use here: text that is not JSON has no parts to hide. */
function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text))
  } catch {
    return undefined
  }
}

function registryCredentials(file: Buffer): Buffer[] {
  const config = parsed(file)
  const registries = at(config, 'auths') ?? config
  return Object.values(isMapping(registries) ? registries : {}).flatMap(registry => {
    const login = Buffer.from(String(at(registry, 'auth') ?? ''), 'base64')
    const given = REGISTRY_CREDENTIALS.map(field => Buffer.from(String(at(registry, field) ?? '')))
    return [...given, login, login.subarray(login.indexOf(':') + 1)]
  })
}

function valuesUnder(field: string, key: string, value: unknown): Buffer[] {
  if (value === null || value === undefined) return []
  if (typeof value === 'object') return Object.entries(value).flatMap(entry => valuesUnder(field, ...entry))
  const text = String(value)
  const bytes = Buffer.from(text, field === 'data' ? 'base64' : 'utf8')
  const base64 = bytes.toString('base64')
  const values: Buffer[] = [bytes]
  // A value that its author forgot to encode.
  if (field === 'data' && base64 !== text) values.push(Buffer.from(text))
  // Too short to hide wherever it occurs, but a patch error quotes it as a field.
  if (bytes.length && bytes.length < SHORTEST) values.push(Buffer.from(`"${key}":"${base64}"`))
  return key === '.dockerconfigjson' || key === '.dockercfg' ? values.concat(registryCredentials(bytes)) : values
}

/** The top-level field that a JSON patch operation writes to, and the key in it. */
function targetOf(operation: Mapping): [field: string, key: string] {
  const [, field = '', key = ''] = String(operation.path).split('/')
  return [field, key]
}

export function valuesOf(secret: unknown): Buffer[] {
  if (!isMapping(secret)) return []
  const fields = Object.entries(secret).filter(([field]) => !PUBLIC_FIELDS.has(field) && field !== 'patch')
  const patched = listAt(secret, 'patch').flatMap(operation => {
    const [field, key] = targetOf(operation)
    if (operation.path === '') return valuesOf(operation.value)
    return PUBLIC_FIELDS.has(field) ? [] : valuesUnder(field, key, operation.value)
  })
  const copy = at(secret, 'metadata', 'annotations', LAST_APPLIED)
  return fields
    .flatMap(([field, value]) => valuesUnder(field, '', value))
    .concat(patched, copy ? valuesOf(parsed(copy)) : [])
}

function masked(value: unknown): unknown {
  if (!isMapping(value)) return value === null || value === undefined ? value : MASK
  const keys = Object.keys(value).sort()
  return Object.fromEntries(keys.map(key => [key, value[key] === null ? null : MASK]))
}

function maskedOperation(operation: Mapping): Mapping {
  return PUBLIC_FIELDS.has(targetOf(operation)[0])
    ? operation
    : withValue(operation, ['value'], masked(operation.value))
}

/** `shown` with the Secret's keys and none of its values, however short. */
export function withoutValues(secret: KubeObject, shown: KubeObject): KubeObject {
  const copy = ['metadata', 'annotations', LAST_APPLIED]
  const result = {...withValue(shown, copy, masked(at(secret, ...copy)))}
  for (const field of Object.keys(secret).filter(name => !PUBLIC_FIELDS.has(name))) {
    const operations = field === 'patch' && Array.isArray(secret.patch)
    result[field] = operations ? listAt(shown, field).map(maskedOperation) : masked(secret[field])
  }
  return result
}
