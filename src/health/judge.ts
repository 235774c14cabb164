// Health as a pure function of one object. A kind with a rule of its own is one entry in RULES.
import {isDeepStrictEqual} from 'node:util'
import {DEFINITION, isBuiltIn} from '../objects/kinds.js'
import {groupKindOf, type KubeObject} from '../objects/object.js'
import {at, listAt} from '../objects/tree.js'
import {
  conditionOf,
  type Facts,
  failed,
  holding,
  progressing,
  ready,
  type Rule,
  STALE,
  type Verdict,
  wordsOf
} from './verdict.js'
import * as workloads from './workloads.js'

/** A controller that names no generation gets a moment to react to a change. */
function awaitsReaction(object: KubeObject, {before, justWritten}: Facts): boolean {
  if (!before || !justWritten) return false
  return before.metadata.generation !== object.metadata.generation && isDeepStrictEqual(before.status, object.status)
}

const service: Rule = object =>
  at(object, 'spec', 'type') !== 'LoadBalancer' || listAt(object, 'status', 'loadBalancer', 'ingress').length
    ? ready()
    : progressing('the load balancer has no address yet')

const claim: Rule = (object, {waitsForConsumer}) => {
  const phase = at(object, 'status', 'phase')
  if (phase === 'Bound') return ready()
  if (phase === 'Lost') return failed('its volume is lost')
  return waitsForConsumer ? ready('waits for its first consumer') : progressing('not bound to a volume yet')
}

const definition: Rule = (object, facts) => {
  const names = conditionOf(object, 'NamesAccepted')
  if (names?.status === 'False') return awaitsReaction(object, facts) ? STALE : failed(wordsOf(names))
  return holding(object, 'Established') ? ready() : progressing('not established yet')
}

const apiService: Rule = object =>
  holding(object, 'Available') ? ready() : progressing(wordsOf(conditionOf(object, 'Available')) || 'not available yet')

const customResource: Rule = (object, facts) => {
  const readiness = conditionOf(object, 'Ready')
  const stalled = holding(object, 'Stalled')
  const deciding = stalled ?? readiness
  const {generation = 0} = object.metadata
  if (!deciding) {
    if (!facts.hasStatus) return ready()
    return facts.justWritten && !facts.before
      ? progressing('has not reported a status yet')
      : {health: null, message: ''}
  }
  // Some controllers write a hash there, which says nothing about order.
  const observed = Number(deciding.observedGeneration ?? at(object, 'status', 'observedGeneration'))
  if (observed < generation) return {...STALE, message: `its status is for generation ${observed}, not ${generation}`}
  if (Number.isNaN(observed) && awaitsReaction(object, facts)) return STALE
  if (stalled) return failed(`Stalled: ${wordsOf(stalled)}`)
  return readiness?.status === 'True'
    ? ready()
    : progressing(`not Ready: ${wordsOf(readiness) || 'no reason is given'}`)
}

const RULES: Record<string, Rule> = {
  'Deployment.apps': workloads.deployment,
  'StatefulSet.apps': workloads.statefulSet,
  'DaemonSet.apps': workloads.daemonSet,
  'ReplicaSet.apps': workloads.replicaSet,
  ReplicationController: workloads.replicaSet,
  'Job.batch': workloads.job,
  Pod: workloads.pod,
  Service: service,
  PersistentVolumeClaim: claim,
  [DEFINITION]: definition,
  'APIService.apiregistration.k8s.io': apiService
}

export function judge(object: KubeObject, facts: Facts = {}): Verdict {
  // A Job that removes itself has ended first, and that is its verdict.
  if (object.metadata.deletionTimestamp && !workloads.endOf(object)) return failed('it is being deleted')
  const rule = RULES[groupKindOf(object)] ?? (isBuiltIn(object) ? undefined : customResource)
  return rule?.(object, facts) ?? ready()
}
