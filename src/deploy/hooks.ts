// Helm tells an install from an upgrade by its own records. Here the cluster's objects have to tell.
import {isDeepStrictEqual} from 'node:util'
import {readMany} from '../cluster/list.js'
import {endOf} from '../health/workloads.js'
import {hookOf, isKept} from '../objects/directives.js'
import {isKind} from '../objects/kinds.js'
import {nameOf} from '../objects/object.js'
import {compareWaves, positionOnInstall} from '../plan/order.js'
import {isRun} from '../plan/recreation.js'
import type {Item} from './item.js'
import {remark} from './results.js'

/** What is shared, kept, only patched or made by Kubernetes may be there before the first install. */
function provesInstall({object, remote, strategy, unserved}: Item): boolean {
  const mayPredate =
    isKept(object) ||
    isKind(object, 'PersistentVolumeClaim') ||
    nameOf(object) === 'ServiceAccount/default' ||
    !remote.namespace ||
    strategy.partial
  return !mayPredate && !hookOf(object) && !unserved
}

async function isInstalled(items: Item[]): Promise<boolean> {
  const remotes = items.filter(provesInstall).map(({remote}) => remote)
  return (await Promise.all(remotes.map(readMany(remotes)))).some(Boolean)
}

/** All of them, unless one never succeeded. Then the install goes on from there, with what that hook may need. */
async function spentAmong(hooks: Item[]): Promise<Item[]> {
  const runs = await Promise.all(
    hooks.filter(({object}) => isRun(object)).map(async item => ({item, live: await item.remote.get()}))
  )
  const unfinished = runs.filter(({live}) => live && endOf(live) !== 'succeeded')
  if (!unfinished.length) return hooks
  // One that is not there has either removed itself or not had its turn.
  const hadItsTurn = ({position}: Item): boolean =>
    unfinished.every(({item}) => compareWaves(position, item.position) <= 0)
  return runs.filter(({item, live}) => (live ? endOf(live) === 'succeeded' : hadItsTurn(item))).map(({item}) => item)
}

/** The items without the install hooks that have had their run, and with each hook in its place. */
export async function withHooksDue(items: Item[]): Promise<Item[]> {
  const installOnly = items.filter(({object}) => hookOf(object)?.runs === 'on-install')
  const movable = items.filter(({object, position}) => !isDeepStrictEqual(positionOnInstall(object), position))
  if (!installOnly.length && !movable.length) return items
  if (!(await isInstalled(items))) {
    for (const item of movable) item.position = positionOnInstall(item.object)
    return items
  }
  const spent = new Set(await spentAmong(installOnly))
  for (const {result} of spent) remark(result, 'it is a hook for the first install only')
  return items.filter(item => !spent.has(item))
}
