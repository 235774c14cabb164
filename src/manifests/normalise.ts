// Ways of writing an object that mean the same, made one. Each changes the object in place.
import {randomInt} from 'node:crypto'
import {DEFINITION, isKind} from '../objects/kinds.js'
import {groupKindOf, type KubeObject, type Mapping} from '../objects/object.js'
import {at, isMapping, listAt} from '../objects/tree.js'

export function dropNulls(value: unknown): void {
  if (Array.isArray(value)) for (const item of value) dropNulls(item)
  else if (isMapping(value))
    for (const key of Object.keys(value)) {
      const child = value[key]
      if (child === null) delete value[key]
      else if (typeof child === 'object') dropNulls(child)
    }
}

/** Even in a patch these say which object is meant, and delete nothing. */
export function dropEmptyNames({metadata}: Mapping): void {
  if (!isMapping(metadata)) return
  for (const field of ['name', 'generateName', 'namespace'])
    if (metadata[field] === null || metadata[field] === '') delete metadata[field]
}

/** The server does the same, but then keeps a key that later leaves `stringData`. */
export function foldStringData(object: KubeObject): void {
  const {stringData, data} = object
  if (!isKind(object, 'Secret') || stringData === undefined) return
  delete object.stringData
  const encoded = Object.entries(stringData ?? {}).map(([key, text]: [string, unknown]) => [
    key,
    typeof text === 'string' ? Buffer.from(text).toString('base64') : null
  ])
  if (encoded.length) object.data = {...(data as Mapping | undefined), ...Object.fromEntries(encoded)}
}

function bundleHolders(object: KubeObject): unknown[] {
  switch (groupKindOf(object)) {
    case 'APIService.apiregistration.k8s.io':
      return [object.spec]
    case DEFINITION:
      return [at(object, 'spec', 'conversion', 'webhook', 'clientConfig')]
    case 'MutatingWebhookConfiguration.admissionregistration.k8s.io':
    case 'ValidatingWebhookConfiguration.admissionregistration.k8s.io':
      return listAt(object, 'webhooks').map(({clientConfig}) => clientConfig)
    default:
      return []
  }
}

/** Sent empty, these would erase what a controller filled in. */
export function dropPlaceholders(object: KubeObject): void {
  const {rules, aggregationRule} = object
  if (object.kind === 'ClusterRole' && aggregationRule && Array.isArray(rules) && !rules.length) delete object.rules
  // "Cg==" is a lone line break, which kubebuilder wrote where an empty bundle was not allowed.
  for (const holder of bundleHolders(object))
    if (isMapping(holder) && (holder.caBundle === '' || holder.caBundle === 'Cg==')) delete holder.caBundle
}

/** The server's alphabet, which can spell no word. */
const NAME_CHARACTERS = 'bcdfghjklmnpqrstvwxz2456789'

/** A create whose answer is lost can be tried again only if its name is known. Returns whether it made one. */
export function generateName({metadata}: KubeObject): boolean {
  if (metadata.name || !metadata.generateName) return false
  const suffix = Array.from({length: 5}, () => NAME_CHARACTERS[randomInt(NAME_CHARACTERS.length)])
  metadata.name = metadata.generateName.slice(0, 58) + suffix.join('')
  return true
}
