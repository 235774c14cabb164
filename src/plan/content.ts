// `resourceVersion` and `generation` move on writes that change nothing, so objects are compared by content.
import {isDeepStrictEqual} from 'node:util'
import {type KubeObject, LAST_APPLIED, type Mapping} from '../objects/object.js'
import {isMapping} from '../objects/tree.js'

const BOOKKEEPING = new Set([
  LAST_APPLIED,
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
  // The status of an autoscaler, as autoscaling/v1 shows it.
  'autoscaling.alpha.kubernetes.io/conditions',
  'autoscaling.alpha.kubernetes.io/current-metrics'
])

export function contentOf({status: _status, ...object}: KubeObject): KubeObject {
  const {name, generateName, namespace, labels, finalizers, ownerReferences} = object.metadata
  const kept = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => !BOOKKEEPING.has(key))
  const annotations = kept.length ? Object.fromEntries(kept) : undefined
  const metadata = Object.entries({generateName, namespace, labels, annotations, finalizers, ownerReferences})
  return {...object, metadata: {name, ...Object.fromEntries(metadata.filter(([, value]) => value))}}
}

export function sameContent(a: KubeObject, b: KubeObject): boolean {
  return isDeepStrictEqual(contentOf(a), contentOf(b))
}

/** The JSON merge patch (RFC 7386) that turns one mapping into another. */
export function mergePatch(from: Mapping, to: Mapping): Mapping {
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])]
  const changes = keys.flatMap((key): [string, unknown][] => {
    const [old, next] = [from[key], to[key]]
    if (isDeepStrictEqual(old, next)) return []
    return [[key, isMapping(old) && isMapping(next) ? mergePatch(old, next) : (next ?? null)]]
  })
  return Object.fromEntries(changes)
}
