// Whether a run may have mended a workload without replacing its pods.
import {isDeepStrictEqual} from 'node:util'
import type {KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'

/** The fields of a pod that name another object, and its kind. */
const REFERENCES: [field: RegExp, kind: string][] = [
  [/^configMap/, 'ConfigMap'],
  [/^secret/, 'Secret'],
  [/^serviceAccountName$/, 'ServiceAccount'],
  [/^claimName$/, 'PersistentVolumeClaim']
]
/** These bear on every pod of their namespace. */
const LIMITS = ['ResourceQuota', 'LimitRange']

function podOf(workload: KubeObject): unknown {
  return workload.kind === 'Pod' ? workload.spec : at(workload, 'spec', 'template')
}

function namedIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([field, child]) => {
    const kind = REFERENCES.find(([pattern]) => pattern.test(field))?.[1]
    return kind ? `${kind}/${String(at(child, 'secretName') ?? at(child, 'name') ?? child)}` : namedIn(child)
  })
}

export function keepsItsPods(before: KubeObject, after: KubeObject): boolean {
  return isDeepStrictEqual(podOf(before), podOf(after))
}

/** Answers whether a workload's pods need one of these objects. */
export function needsAnyOf(objects: KubeObject[]): (workload: KubeObject) => boolean {
  const known = new Set(
    objects.map(
      ({kind, metadata}) => `${metadata.namespace} ${LIMITS.includes(kind) ? kind : `${kind}/${metadata.name}`}`
    )
  )
  return workload =>
    known.size > 0 &&
    [...LIMITS, ...namedIn(podOf(workload))].some(name => known.has(`${workload.metadata.namespace} ${name}`))
}
