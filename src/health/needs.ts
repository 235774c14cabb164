// Whether a run may have mended a workload without replacing its pods.
import {isDeepStrictEqual} from 'node:util'
import {referencesIn} from '../manifests/references.js'
import {isKind} from '../objects/kinds.js'
import {identityOf, type KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'

function podOf(workload: KubeObject): unknown {
  return workload.kind === 'Pod' ? workload.spec : at(workload, 'spec', 'template')
}

export function keepsItsPods(before: KubeObject, after: KubeObject): boolean {
  return isDeepStrictEqual(podOf(before), podOf(after))
}

/** Answers whether a workload's pods need one of these objects. A limit bears on every pod of its namespace. */
export function needsAnyOf(objects: KubeObject[]): (workload: KubeObject) => boolean {
  const known = new Set(objects.map(identityOf))
  const limits = objects.filter(object => isKind(object, 'ResourceQuota', 'LimitRange'))
  const limited = new Set(limits.map(({metadata}) => metadata.namespace))
  return workload => {
    const {namespace} = workload.metadata
    return (
      limited.has(namespace) || (known.size > 0 && referencesIn(podOf(workload), namespace).some(id => known.has(id)))
    )
  }
}
