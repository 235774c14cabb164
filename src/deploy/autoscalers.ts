import {ignoring} from '../cluster/errors.js'
import {list} from '../cluster/list.js'
import {AUTOSCALERS} from '../cluster/resource.js'
import {isKept} from '../objects/directives.js'
import {isKind} from '../objects/kinds.js'
import {memoize} from '../objects/memo.js'
import {identityOf, type KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'
import {partOf} from '../plan/applyset.js'
import {includes} from '../plan/fields.js'
import type {Session} from './session.js'

export const REPLICAS = ['spec', 'replicas']

function isScaledByController(live: KubeObject): boolean {
  return (live.metadata.managedFields ?? []).some(
    entry => entry.subresource === 'scale' && !entry.manager.startsWith('kubectl') && includes(entry.fieldsV1, REPLICAS)
  )
}

function targetOf(scaler: KubeObject): string {
  const target = at(scaler, 'spec', 'scaleTargetRef')
  return [scaler.metadata.namespace, at(target, 'kind'), at(target, 'name')].join('/')
}

/** Answers whether a manifest would take replicas from an autoscaler, in the cluster or among `objects`. */
export function autoscalingIn(
  session: Session,
  objects: KubeObject[]
): (desired: KubeObject, live: KubeObject) => Promise<boolean> {
  const coming = objects.filter(
    // A patch of an autoscaler need not say what it scales.
    object => isKind(object, 'HorizontalPodAutoscaler.autoscaling') && at(object, 'spec', 'scaleTargetRef', 'name')
  )
  const replaced = new Set(coming.map(identityOf))
  const comingTargets = new Set(coming.map(targetOf))
  const scalersIn = memoize((namespace: string | undefined) =>
    list(session.client, {resource: AUTOSCALERS, namespace}).catch(ignoring(403, 404))
  )
  const declared = new Set(objects.map(identityOf))
  const isPruned = (scaler: KubeObject, member: KubeObject): boolean =>
    session.inputs.prune &&
    partOf(scaler) !== undefined &&
    partOf(scaler) === partOf(member) &&
    !declared.has(identityOf(scaler)) &&
    !isKept(scaler)
  return async (desired, live) => {
    const replicas = at(live, ...REPLICAS)
    if (replicas === undefined) return false
    if ((at(desired, ...REPLICAS) ?? 1) === replicas && !isScaledByController(live)) return false
    const target = [live.metadata.namespace, live.kind, live.metadata.name].join('/')
    if (comingTargets.has(target)) return true
    const isLeaving = (scaler: KubeObject): boolean => replaced.has(identityOf(scaler)) || isPruned(scaler, desired)
    const scalers = await scalersIn(live.metadata.namespace)
    return scalers
      ? scalers.items.some(scaler => targetOf(scaler) === target && !isLeaving(scaler))
      : isScaledByController(live)
  }
}
