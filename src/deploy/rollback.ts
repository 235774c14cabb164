// Takes back what a failed run changed, in reverse order.
import {REPEATABLE} from '../cluster/remote.js'
import {isAwaited} from '../objects/directives.js'
import {type KubeObject, nameOf, withMetadata} from '../objects/object.js'
import {isFailure} from '../objects/result.js'
import {explain} from '../plan/explain.js'
import {type Circumstances, reasonToKeep} from '../plan/guards.js'
import {inReverseStages} from '../plan/order.js'
import {isRun} from '../plan/recreation.js'
import {otherAuthorOf, ownersAfterUndo, undoOf} from '../plan/undo.js'
import {awaitAllGone, deleteOptions, type Going} from './gone.js'
import type {Item} from './item.js'
import {restore, swap} from './recreate.js'
import {conclude, remark} from './results.js'
import type {Session} from './session.js'
import {patchManager} from './strategies/patch.js'
import {surveyOf} from './survey.js'
import {type Awaited, awaitHealth} from './wait.js'

/** An object that is left as the run made it, by design. */
class Stays extends Error {}

class Rollback {
  readonly restored: (Awaited & {item: Item})[] = []
  readonly going: (Going & {item: Item})[] = []
  private readonly circumstances: Circumstances

  constructor(private readonly session: Session) {
    this.circumstances = {survey: surveyOf(session), deleteData: false, isGoing: () => false}
  }

  async undo(item: Item, written: KubeObject): Promise<void> {
    const {remote, result, plan} = item
    const before = plan?.live
    if (before && result.action === 'recreated' && isRun(before))
      throw new Stays('putting the old one back would run it again')
    const now = await remote.get()
    if (!now && !before) return
    if (!now || now.metadata.uid !== written.metadata.uid)
      throw new Error('somebody else has deleted or replaced it since')
    if (before && result.action === 'configured')
      return this.awaitAgain(item, await this.revert(item, before, written, now), now)

    const kept = await reasonToKeep(now, this.circumstances)
    if (kept) throw new Stays(kept.replace(/[;,] (and )?only delete-data: true deletes it/, ''))
    const author = otherAuthorOf(now, remote.manager)
    if (author) throw new Error(`${author} has changed it since`)
    if (before) return this.awaitAgain(item, await swap(this.session, item, now, () => restore(remote, before)))
    // Whatever `cascade` says: pods that outlived their new workload would be a change left behind.
    const live = await remote.delete(
      {...deleteOptions(this.session.inputs, now), propagationPolicy: 'Background'},
      false
    )
    if (live) this.going.push({remote, live, item})
  }

  private async revert(
    {remote}: Item,
    before: KubeObject,
    written: KubeObject,
    first: KubeObject
  ): Promise<KubeObject> {
    let history = {before, written, now: first}
    const reverted = await remote.amend(first, now => {
      history = {before, written, now}
      const {patch, contested} = undoOf(history)
      if (contested.length) throw new Error(`somebody else has changed ${contested.slice(0, 3).join(', ')} since`)
      return remote.patch(
        'merge',
        withMetadata(patch as KubeObject, {resourceVersion: now.metadata.resourceVersion}),
        REPEATABLE
      )
    })
    // The patch made us an updater of those fields, with whom our next apply would conflict.
    const managers = [remote.manager, patchManager(remote.manager)]
    return remote.amend(reverted, now => remote.setOwners(now, ownersAfterUndo(history, managers)))
  }

  private awaitAgain(item: Item, object: KubeObject, before?: KubeObject): void {
    const result = {...item.result, message: '', evidence: undefined}
    if (isAwaited(item.object))
      this.restored.push({item, remote: item.remote, result, object, before, writtenAt: Date.now()})
  }
}

/** Answers whether the cluster is as it was. */
export async function rollBack(session: Session, items: Item[]): Promise<boolean> {
  const changed = items.filter(({written, result}) => written && result.change)
  const rollback = new Rollback(session)
  const failures: Item[] = []
  const failed = (item: Item, cause: string): void => {
    remark(item.result, `the rollback failed: ${cause}`)
    item.result.culprit = true
    failures.push(item)
  }
  const undo = async (item: Item): Promise<void> => {
    const {result} = item
    try {
      await rollback.undo(item, item.written as KubeObject)
      Object.assign(result, {
        culprit: isFailure(result) && !result.message.includes('another object failed'),
        health: null
      })
      conclude(result, 'rolled-back')
    } catch (error) {
      if (error instanceof Stays) remark(result, `not rolled back: ${error.message}`)
      else failed(item, explain(error, result.kind === 'Secret'))
    }
  }
  if (changed.length)
    session.host.log.info(`Rolling back ${changed.length} ${changed.length > 1 ? 'objects' : 'object'}.`)
  for (const stage of inReverseStages(changed)) {
    await Promise.all(stage.map(undo))
    // A custom resource's operator may be the next to go.
    for (const [{item}, reason] of await awaitAllGone(session, rollback.going.splice(0))) failed(item, reason)
  }

  await awaitHealth(session, rollback.restored)
  for (const {item, result} of rollback.restored) {
    item.result.health = result.health
    item.result.evidence ??= result.evidence
    if (isFailure(result)) failed(item, `the previous version is not healthy: ${result.message}`)
    else if (item.result.culprit) remark(item.result, 'the previous version is back')
  }
  if (failures.length)
    session.problems.push({
      message: `The rollback failed for ${failures
        .slice(0, 10)
        .map(({object}) => nameOf(object))
        .join(', ')}.`
    })
  return (
    items.every(({result}) => result.action !== 'unknown' && !result.damaged) &&
    changed.every(({result}) => result.action === 'rolled-back')
  )
}
