// In which order objects are written. Deletions go the other way.
import {hookOf, installPhaseOf, waveOf} from '../objects/directives.js'
import {DEFINITION, isBinding, isBuiltIn, isKind, isWorkload} from '../objects/kinds.js'
import {groupOf, type KubeObject} from '../objects/object.js'
import {groupBy} from '../objects/tree.js'

/** Compared from left to right. Objects with the same phase and wave are one wave; with the same rank too, one stage. */
export interface Position {
  phase: number
  wave: number
  rank: number
}

/** The phase of Namespaces and definitions, before every hook and wave. */
export const FOUNDATION = -2

const WITH_WORKLOADS = ['CronJob.batch', 'HorizontalPodAutoscaler.autoscaling', 'Ingress.networking.k8s.io']

/** The first that matches. All else is what workloads depend on, and has rank 1. */
const RANKS: [rank: number, matches: (object: KubeObject) => boolean][] = [
  [0, object => isKind(object, DEFINITION)],
  // A limited identity may bind only a role that exists, and a token without its account is deleted.
  [
    2,
    object => isBinding(object) || (isKind(object, 'Secret') && object.type === 'kubernetes.io/service-account-token')
  ],
  [3, object => isWorkload(object) || isKind(object, ...WITH_WORKLOADS)],
  [4, object => !isBuiltIn(object)],
  // These would stand in the way of everything else until what serves them runs.
  [5, object => ['admissionregistration.k8s.io', 'apiregistration.k8s.io'].includes(groupOf(object))]
]

export function positionOf(object: KubeObject): Position {
  const position = {phase: hookOf(object)?.phase ?? 0, wave: waveOf(object)}
  // A definition waits only if it is asked to, as one whose conversion webhook must run first may be.
  const isLate = position.phase > 0 || (position.phase === 0 && position.wave > 0)
  if (isKind(object, 'Namespace')) return {phase: FOUNDATION, wave: 0, rank: 0}
  if (isKind(object, DEFINITION) && !isLate) return {phase: FOUNDATION, wave: 0, rank: 1}
  return {...position, rank: RANKS.find(([, matches]) => matches(object))?.[0] ?? 1}
}

export function positionOnInstall(object: KubeObject): Position {
  const position = positionOf(object)
  return position.phase === FOUNDATION ? position : {...position, phase: installPhaseOf(object) ?? position.phase}
}

export function compareWaves(a: Position, b: Position): number {
  return a.phase - b.phase || a.wave - b.wave
}

/** Waves, each a list of stages. */
export function inWaves<T extends {position: Position}>(items: T[]): T[][][] {
  const sorted = items.toSorted(({position: a}, {position: b}) => compareWaves(a, b) || a.rank - b.rank)
  const waves = groupBy(sorted, ({position}) => `${position.phase} ${position.wave}`)
  return [...waves.values()].map(wave => [...groupBy(wave, ({position}) => position.rank).values()])
}

export function inReverseStages<T extends {position: Position}>(items: T[]): T[][] {
  return inWaves(items).flat().reverse()
}
