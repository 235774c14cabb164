// Which pods belong to the new version of a workload, and what holds them up.
import {isDeepStrictEqual} from 'node:util'
import type {KubeObject} from '../objects/object.js'
import {at, groupBy, withValue} from '../objects/tree.js'
import {type Trouble, troublesOf} from './pods.js'
import {wordsOf} from './verdict.js'
import {endOf} from './workloads.js'

/** What a namespace holds around its workloads. */
export interface Surroundings {
  pods: KubeObject[]
  replicaSets: KubeObject[]
  events: KubeObject[]
}

export interface Family {
  /** Of the new version only. */
  pods: KubeObject[]
  troubles: Trouble[]
  /** Warning events of the object, its new ReplicaSet and those pods, each cause once, oldest first. */
  warnings: string[]
}

/** By its template, as the controller decides: the revision annotation lags when replicas change at the same time. */
function isNewSet(set: KubeObject, deployment: KubeObject): boolean {
  const template = (owner: KubeObject): unknown =>
    at(withValue(owner, ['spec', 'template', 'metadata', 'labels', 'pod-template-hash'], undefined), 'spec', 'template')
  return isDeepStrictEqual(template(set), template(deployment))
}

function controllerOf(object: KubeObject): string | undefined {
  return object.metadata.ownerReferences?.find(owner => owner.controller)?.uid
}

function isCurrent(pod: KubeObject, owner: KubeObject): boolean {
  const labels = pod.metadata.labels ?? {}
  if (owner.kind === 'StatefulSet') return labels['controller-revision-hash'] === at(owner, 'status', 'updateRevision')
  if (owner.kind !== 'DaemonSet') return true
  return labels['pod-template-generation'] === owner.metadata.annotations?.['deprecated.daemonset.template.generation']
}

/** A StatefulSet replaces pods in order and only once they are ready, so a broken old one blocks even its own fix. */
function blockersOf(owner: KubeObject, old: KubeObject[]): Trouble[] {
  if (owner.kind !== 'StatefulSet') return []
  const isReplacedAnyway =
    at(owner, 'spec', 'podManagementPolicy') === 'Parallel' &&
    at(owner, 'spec', 'updateStrategy', 'type') !== 'OnDelete'
  return old.flatMap(troublesOf).map(trouble => ({
    ...trouble,
    nature: isReplacedAnyway ? 'passing' : trouble.nature,
    cause: `the pod ${trouble.pod} has an earlier version and is not ready, so the StatefulSet does not replace it. Run "kubectl delete pod ${trouble.pod} -n ${owner.metadata.namespace}" to let the rollout go on. There, ${trouble.cause}`
  }))
}

/** Indexes a namespace once, and then answers for each of its objects. */
export function familiesIn({pods, replicaSets, events}: Surroundings): (object: KubeObject) => Family {
  const podsOf = groupBy(
    pods.filter(pod => !pod.metadata.deletionTimestamp),
    controllerOf
  )
  const setsOf = groupBy(replicaSets, controllerOf)
  const eventsOf = groupBy(events, event => at(event, 'involvedObject', 'uid'))
  return object => {
    const sets = (setsOf.get(object.metadata.uid) ?? []).filter(set => isNewSet(set, object))
    const owned =
      object.kind === 'Pod' ? [object] : [object, ...sets].flatMap(owner => podsOf.get(owner.metadata.uid) ?? [])
    // An evicted pod stays around after its replacement has come.
    const relevant = owned.filter(pod => ['Job', 'Pod'].includes(object.kind) || !endOf(pod))
    const versions = groupBy(relevant, pod => isCurrent(pod, object))
    const current = versions.get(true) ?? []
    const warnings = [...new Set([object, ...sets, ...current])]
      .flatMap(member => eventsOf.get(member.metadata.uid) ?? [])
      .sort((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion))
    // Two pods of one workload word the same cause with their own names in it.
    const causes = groupBy(warnings, event =>
      wordsOf(event).replace(new RegExp(`${escaped(object.metadata.name)}-[\\w()-]+`, 'g'), '')
    )
    return {
      pods: current,
      troubles: [...current.flatMap(troublesOf), ...blockersOf(object, versions.get(false) ?? [])],
      warnings: [...causes.values()].map(([event]) => wordsOf(event))
    }
  }
}

function escaped(name: string): string {
  return name.replace(/\W/g, '\\$&')
}
