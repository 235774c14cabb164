import type {KubeObject, Mapping} from '../objects/object.js'
import type {Health} from '../objects/result.js'
import {at, listAt} from '../objects/tree.js'

export interface Verdict {
  /** Null for an object that has a status and says nothing in it. */
  health: Health | null
  message: string
  /** The status is from before the write, so nothing can be read from it or from the pods. */
  stale?: boolean
}

/** What a rule may know besides the object. */
export interface Facts {
  /** The object as it was before this run, unless this run created it. */
  before?: KubeObject
  /** Whether this run created or changed it only a moment ago. */
  justWritten?: boolean
  /** Whether this run changed something that its pods need, and left the pods. */
  mended?: boolean
  /** Whether its kind has a status. */
  hasStatus?: boolean
  /** For a claim: whether its storage class binds only once a pod uses it. */
  waitsForConsumer?: boolean
}

export type Rule = (object: KubeObject, facts: Facts) => Verdict

export const ready = (message = ''): Verdict => ({health: 'ready', message})
export const progressing = (message: string): Verdict => ({health: 'progressing', message})
export const failed = (message: string): Verdict => ({health: 'failed', message})
export const STALE: Verdict = {...progressing('its controller has not seen the new version yet'), stale: true}

export function conditionOf(object: unknown, type: string): Mapping | undefined {
  return listAt(object, 'status', 'conditions').find(condition => condition.type === type)
}

/** The condition, if it holds. */
export function holding(object: unknown, type: string): Mapping | undefined {
  const condition = conditionOf(object, type)
  return condition?.status === 'True' ? condition : undefined
}

/** `Reason: message`, of a condition, a container's state or an event. */
export function wordsOf(state: unknown): string {
  return [at(state, 'reason'), at(state, 'message')].filter(Boolean).join(': ')
}

/** The server leaves a zero out. */
export function count(object: KubeObject, ...path: string[]): number {
  return Number(at(object, ...path) ?? 0)
}
