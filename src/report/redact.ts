// Hides secrets field by field, before YAML or JSON can quote, fold or escape them.
import {isDeepStrictEqual} from 'node:util'
import type {KubeObject, Mapping} from '../objects/object.js'
import {at, isMapping} from '../objects/tree.js'
import {pairItems} from './paths.js'
import {isSecret, MASK, withoutValues} from './secret-fields.js'
import type {Secrets} from './secrets.js'

const FORMER = `${MASK} (before)`
const FIELD_NAME = /^[a-z][A-Za-z]{0,39}$/

/** A password such as `secret` must not turn `secretKeyRef` into something else. */
function hideKey(key: string, secrets: Secrets): string {
  const shown = secrets.hide(key)
  return shown === key || (shown !== MASK && FIELD_NAME.test(key)) ? key : shown
}

function hideValue(value: unknown, secrets: Secrets): unknown {
  if (typeof value === 'string') return secrets.hide(value)
  if (typeof value === 'number' || typeof value === 'bigint')
    return secrets.hide(String(value)) === String(value) ? value : MASK
  if (Array.isArray(value)) return value.map(item => hideValue(item, secrets))
  if (!isMapping(value)) return value
  const keys = Object.keys(value).sort()
  return Object.fromEntries(keys.map(key => [hideKey(key, secrets), hideValue(value[key], secrets)]))
}

/** A copy that is safe to show, with its keys in one order wherever the object came from. */
export function hideObject(object: KubeObject, secrets: Secrets): KubeObject {
  const {apiVersion, kind, metadata, ...content} = object
  const {name, namespace, ...rest} = metadata
  const shown: KubeObject = {
    apiVersion,
    kind,
    metadata: {name, ...(namespace ? {namespace} : {}), ...(hideValue(rest, secrets) as Mapping)}
  }
  for (const field of Object.keys(content).sort()) shown[field] = hideValue(content[field], secrets)
  return isSecret(object) ? withoutValues(object, shown) : shown
}

/** One side of a change: as it is, and as it may be shown. */
export interface Side<T = unknown> {
  real: T
  shown: T
}

function child({real, shown}: Side, key: string | number): Side {
  const step = (value: unknown): unknown => (Array.isArray(value) ? value[Number(key)] : at(value, String(key)))
  return {real: step(real), shown: step(shown)}
}

function formerText(before: string, after: string): string {
  const kept = new Set(after.split('\n'))
  const lines = before.split('\n').map(line => (kept.has(line) ? line : FORMER))
  return before === after ? before.replaceAll(MASK, FORMER) : lines.join('\n')
}

function former(before: Side, after: Side): unknown {
  if (Array.isArray(before.real) && Array.isArray(before.shown) && Array.isArray(after.real)) {
    const partners = pairItems(before.real, after.real)
    return partners.map((partner, index) => former(child(before, index), child(after, partner ?? index)))
  }
  if (isMapping(before.shown))
    return Object.fromEntries(
      Object.entries(before.shown).map(([key, shown]) => [
        key,
        former({real: at(before.real, key), shown}, child(after, key))
      ])
    )
  const holdsSecret = typeof after.shown === 'string' && (after.shown !== after.real || after.shown === MASK)
  if (!holdsSecret || isDeepStrictEqual(before.real, after.real)) return before.shown
  return formerText(String(before.shown), String(after.shown))
}

/**
 * The old object as a diff may show it. Where a field holds a secret now, its old value was most likely a secret too,
 * and one that this run was never told of. The mask for it differs from the new one, so that the change still shows.
 */
export function hideFormer(before: Side<KubeObject>, after: Side<KubeObject>): KubeObject {
  return former(before, after) as KubeObject
}
