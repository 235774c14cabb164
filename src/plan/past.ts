// After `kubectl apply`, the old manager co-owns every field, so an apply of ours could remove none of them.
// Its claims are folded into ours before a write.
import {parseJson} from '../objects/json.js'
import {isBuiltIn, isKind} from '../objects/kinds.js'
import {type FieldSet, type KubeObject, LAST_APPLIED, type ManagedFieldsEntry, type Mapping} from '../objects/object.js'
import {at, isMapping, type Path} from '../objects/tree.js'
import {appliedBy, fieldsOf, includes, only, union, without} from './fields.js'
import {keyFrom} from './project.js'

/** Whose fields become ours besides kubectl's, when an object is adopted. */
export interface Inheritance {
  managers?: RegExp
  /** Become ours whoever set them, and so go away unless the manifest has them. */
  paths: Path[]
}

export interface Past {
  /** Whether anything has to be folded. */
  exists: boolean
  /** Whether client-side apply wrote it: the annotation says which fields to remove later, so folding can wait. */
  remembered: boolean
  /** Whether fields become ours that no earlier manifest had, so that they can be removed. */
  seizes: boolean
  /** Ours after the fold. */
  mine: FieldSet
  /** Everybody else's entries after the fold. */
  others: ManagedFieldsEntry[]
}

const POD_SPECS = [
  ['spec', 'template', 'spec'],
  ['spec', 'jobTemplate', 'spec', 'template', 'spec']
]

/** The manifest of the last client-side apply, unless its annotation is missing or garbled. */
export function lastAppliedOf(object: KubeObject): Mapping | undefined {
  try {
    const manifest = parseJson(object.metadata.annotations?.[LAST_APPLIED] ?? 'null')
    return isMapping(manifest) ? manifest : undefined
  } catch {
    return undefined
  }
}

function holdsLastApplied(entry: ManagedFieldsEntry): boolean {
  return includes(entry.fieldsV1, ['metadata', 'annotations', LAST_APPLIED])
}

function isPredecessor(entry: ManagedFieldsEntry, manager: string, adopted: RegExp | undefined): boolean {
  // `before-first-apply` is whatever was there when tracking began, such as replicas that were scaled since.
  if (entry.subresource || entry.manager === 'before-first-apply') return false
  if (entry.manager === manager) return entry.operation === 'Update'
  const isKubectl =
    entry.manager === 'kubectl-client-side-apply' || (entry.manager === 'kubectl' && entry.operation === 'Apply')
  return isKubectl || holdsLastApplied(entry) || Boolean(adopted?.test(entry.manager))
}

/**
 * A client-side apply also owns what the server filled in. That is filled in again the same, except for a pull
 * policy: it depends on the tag that the image had at the time, and another one would restart the pods.
 */
function withoutDefaultPullPolicies(set: FieldSet, applied: unknown): FieldSet {
  const partAt = (step: string): unknown =>
    Array.isArray(applied) && step.startsWith('k:') ? applied.find(keyFrom(step).matches) : at(applied, step.slice(2))
  if (applied === undefined) return set
  const kept = Object.entries(set).filter(([step]) => step !== 'f:imagePullPolicy' || partAt(step) !== undefined)
  return Object.fromEntries(kept.map(([step, below]) => [step, withoutDefaultPullPolicies(below, partAt(step))]))
}

/** A server-side apply of a Secret's `stringData` owns that, and none of the keys that it put into `data`. */
function withStringDataAsData({'f:stringData': keys, ...rest}: FieldSet): FieldSet {
  return union([rest, keys && {'f:data': keys}])
}

/** What the server once filled in itself, and now stands in the manifest's way. */
function outdatedDefaults(live: KubeObject, desired: KubeObject, mine: FieldSet): Path[] {
  // Another type of strategy is refused beside it.
  const rollingUpdates = ['strategy', 'updateStrategy']
    .filter(field => ['Recreate', 'OnDelete'].includes(String(at(desired, 'spec', field, 'type'))))
    .map(field => ['spec', field, 'rollingUpdate'])
  // A serviceAccountName that is removed comes back from its older spelling.
  const aliases = POD_SPECS.filter(
    spec => includes(mine, [...spec, 'serviceAccountName']) && !at(desired, ...spec, 'serviceAccountName')
  ).map(spec => [...spec, 'serviceAccount'])
  return [...rollingUpdates, ...aliases].filter(path => isBuiltIn(live) && at(live, ...path) && !at(desired, ...path))
}

export function pastOf(live: KubeObject, desired: KubeObject, manager: string, inherited?: Inheritance): Past {
  const entries = live.metadata.managedFields ?? []
  const ours = appliedBy(live, manager)
  const predecessors = entries.filter(entry => isPredecessor(entry, manager, inherited?.managers))
  const theirs = predecessors.length ? withoutDefaultPullPolicies(fieldsOf(predecessors), lastAppliedOf(live)) : {}
  const owned = union([ours?.fieldsV1, isKind(live, 'Secret') ? withStringDataAsData(theirs) : theirs])
  const seized = [...(inherited?.paths ?? []), ...outdatedDefaults(live, desired, owned)]
  const others = entries
    .filter(entry => entry !== ours && !predecessors.includes(entry))
    .map(entry => ({...entry, fieldsV1: seized.reduce(without, entry.fieldsV1 ?? {})}))
  return {
    exists: predecessors.length + seized.length > 0,
    remembered: predecessors.some(entry => entry.operation === 'Update' && holdsLastApplied(entry)),
    seizes: seized.length > 0,
    mine: union([owned, ...seized.map(only)]),
    others
  }
}

/** The `managedFields` after the fold. */
export function folded({mine, others}: Past, {apiVersion}: KubeObject, manager: string): ManagedFieldsEntry[] {
  return [{manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: mine}, ...others]
}
