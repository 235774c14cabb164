// From targets to the items that an apply writes.
import {strategyOf} from '../objects/directives.js'
import {type ApplySet, asMemberOf} from '../plan/applyset.js'
import {positionOf} from '../plan/order.js'
import type {Item} from './item.js'
import type {Target} from './resolve.js'
import {conclude} from './results.js'
import type {Session} from './session.js'
import type {Strategy} from './strategies/strategy.js'
import {STRATEGIES} from './strategies/table.js'

export function itemOf(target: Target, strategy: Strategy): Item {
  return {...target, strategy, position: positionOf(target.object)}
}

/** Fails the object if its annotation names a strategy that does not exist. */
export function strategyFor(
  {inputs}: Pick<Session, 'inputs'>,
  {object, result}: Pick<Target, 'object' | 'result'>
): Strategy | undefined {
  const name = strategyOf(object, inputs.strategy)
  const strategy = STRATEGIES.get(name)
  if (!strategy)
    conclude(
      result,
      'failed',
      `the annotation kube-apply/strategy is "${name}"; it accepts ${[...STRATEGIES.keys()].join(', ')}`
    )
  return strategy
}

export function itemsOf(session: Session, targets: Target[], set: ApplySet | undefined): Item[] {
  return targets.flatMap(target => {
    const strategy = strategyFor(session, target)
    if (!strategy) return []
    return itemOf(set && !strategy.partial ? {...target, object: asMemberOf(target.object, set)} : target, strategy)
  })
}
