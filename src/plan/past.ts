// After `kubectl apply`, the old manager co-owns every field, so an apply of ours could remove none of them.
// Its claims are folded into ours before a write.
import {type FieldSet, type KubeObject, LAST_APPLIED, type ManagedFieldsEntry} from '../objects/object.js'
import {at, type Path} from '../objects/tree.js'
import {appliedBy, fieldsOf, includes, only, union, without} from './fields.js'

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
  /** Ours after the fold. */
  mine: FieldSet
  /** Everybody else's entries after the fold. */
  others: ManagedFieldsEntry[]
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

/** The server refuses another type of strategy beside the `rollingUpdate` that it once filled in itself. */
function outdatedDefaults(live: KubeObject, desired: KubeObject): Path[] {
  return ['strategy', 'updateStrategy']
    .filter(field => ['Recreate', 'OnDelete'].includes(String(at(desired, 'spec', field, 'type'))))
    .map(field => ['spec', field, 'rollingUpdate'])
    .filter(path => live.apiVersion === 'apps/v1' && at(live, ...path) && !at(desired, ...path))
}

export function pastOf(live: KubeObject, desired: KubeObject, manager: string, inherited?: Inheritance): Past {
  const entries = live.metadata.managedFields ?? []
  const ours = appliedBy(live, manager)
  const predecessors = entries.filter(entry => isPredecessor(entry, manager, inherited?.managers))
  const seized = [...(inherited?.paths ?? []), ...outdatedDefaults(live, desired)]
  const others = entries
    .filter(entry => entry !== ours && !predecessors.includes(entry))
    .map(entry => ({...entry, fieldsV1: seized.reduce(without, entry.fieldsV1 ?? {})}))
  return {
    exists: predecessors.length + seized.length > 0,
    remembered: predecessors.some(entry => entry.operation === 'Update' && holdsLastApplied(entry)),
    mine: union([ours?.fieldsV1, fieldsOf(predecessors), ...seized.map(only)]),
    others
  }
}

/** The `managedFields` after the fold. */
export function folded({mine, others}: Past, {apiVersion}: KubeObject, manager: string): ManagedFieldsEntry[] {
  return [{manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: mine}, ...others]
}
