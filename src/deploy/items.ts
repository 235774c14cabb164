// From targets to the items that an apply writes.
import {readMany} from '../cluster/list.js'
import {endOf} from '../health/workloads.js'
import {hookOf, isKept, strategyOf} from '../objects/directives.js'
import {isKind} from '../objects/kinds.js'
import {type ApplySet, asMemberOf} from '../plan/applyset.js'
import {positionOf} from '../plan/order.js'
import type {Item} from './item.js'
import type {Target} from './resolve.js'
import {conclude, remark} from './results.js'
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

/** An install hook runs only while none of the ordinary objects exists yet, or again if it failed. */
export async function withoutSpentHooks(items: Item[]): Promise<Item[]> {
  const hooks = items.filter(({object}) => hookOf(object)?.runs === 'on-install')
  if (!hooks.length) return items
  // What is shared, kept or only patched may be there before the first install.
  const ordinary = items.filter(
    ({object, remote, strategy, unserved}) =>
      !hookOf(object) &&
      !isKept(object) &&
      !isKind(object, 'PersistentVolumeClaim') &&
      remote.namespace &&
      !strategy.partial &&
      !unserved
  )
  const read = readMany(ordinary.map(({remote}) => remote))
  if (!(await Promise.all(ordinary.map(({remote}) => read(remote)))).some(Boolean)) return items
  const lives = await Promise.all(hooks.map(({remote}) => remote.get()))
  const spent = new Set(hooks.filter((_, index) => !lives[index] || endOf(lives[index]) !== 'failed'))
  for (const {result} of spent) remark(result, 'it is a hook for the first install only')
  return items.filter(item => !spent.has(item))
}
