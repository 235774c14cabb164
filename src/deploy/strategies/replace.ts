// The strategies that make an object exactly its manifest.
import {ApiError, isLostRace} from '../../cluster/errors.js'
import {DRY_RUN, type Mode, REPEATABLE} from '../../cluster/remote.js'
import type {KubeObject, ManagedFieldsEntry} from '../../objects/object.js'
import {withAssigned} from '../../plan/assigned.js'
import {mergePatch, sameContent} from '../../plan/content.js'
import {appliedBy, authorsOf, entriesOf, pathsIn} from '../../plan/fields.js'
import {folded, pastOf} from '../../plan/past.js'
import {asNew} from '../../plan/recreation.js'
import {previewOf} from './server-side.js'
import {followUp, pinned, posted, rehearsed, type Strategy, type Task, Unfinished} from './strategy.js'

function tolerated(error: unknown): undefined {
  if (!(error instanceof ApiError) || isLostRace(error) || error.code === 0) throw error
  return undefined
}

/** For `catch`, in the steps after one that has left the object as `written`. */
function unfinished(live: KubeObject, written: KubeObject): (error: unknown) => never {
  return error => {
    throw isLostRace(error) || sameContent(live, written) ? error : new Unfinished(written, error)
  }
}

function put({remote, desired, contended}: Task, live: KubeObject, mode: Mode): Promise<KubeObject> {
  const replacement = withAssigned(desired, live)
  if (!contended) return remote.replace(replacement, mode)
  // A PUT needs the latest version, or it would undo what others have just written. The difference needs none.
  const difference = mergePatch(asNew(live), asNew(replacement)) as KubeObject
  return remote.patch('merge', pinned(difference, {live, contended}), mode)
}

/** Applies the manifest, and then rewrites who owns which field, if `ownersOf` has anything to say about that. */
async function claim(
  task: Task,
  ownersOf: (now: KubeObject) => ManagedFieldsEntry[] | undefined,
  isLaterStep: boolean
): Promise<KubeObject> {
  const {remote, desired, live} = task
  const body = pinned(desired, {live, contended: isLaterStep || task.contended})
  return followUp(task, await remote.apply(body, true, REPEATABLE), async (now, contended) => {
    const owners = ownersOf(now)
    return owners ? remote.setOwners(pinned(now, {live: now, contended}), owners) : now
  })
}

export const replace: Strategy = {
  async propose(task) {
    const {remote, desired, live, inherited} = task
    if (!live) return posted(task)
    if (entriesOf(live, remote.manager).length) return rehearsed(mode => put(task, live, mode))

    // A PUT records only the fields that it changes, so by itself it may not make the object ours to delete.
    // An identity that may not apply can still replace.
    const [after, applied] = await Promise.all([put(task, live, DRY_RUN), previewOf(task).catch(tolerated)])
    const ownersOf = (now: KubeObject): ManagedFieldsEntry[] | undefined => {
      const past = pastOf(now, desired, remote.manager, inherited)
      return past.exists ? folded(past, desired, remote.manager) : undefined
    }
    if (sameContent(live, after))
      return {after, claims: applied !== undefined, write: () => claim(task, ownersOf, false)}
    return {
      after,
      async write(mode) {
        const replaced = await put(task, live, mode)
        return (await claim(task, ownersOf, true).catch(tolerated).catch(unfinished(live, replaced))) ?? replaced
      }
    }
  }
}

function hasOneAuthor(live: KubeObject, manager: string): boolean {
  const ours = appliedBy(live, manager)
  const fields = new Set(pathsIn(ours?.fieldsV1))
  const isRival = (entry: ManagedFieldsEntry): boolean =>
    entry !== ours && (entry.manager === manager || pathsIn(entry.fieldsV1).some(path => fields.has(path)))
  return ours !== undefined && !authorsOf(live).some(isRival)
}

async function takeOver(task: Task, live: KubeObject, mode: Mode): Promise<KubeObject> {
  const {remote, desired} = task
  const applied = (await remote.apply(pinned(desired, task), true, mode).catch(tolerated)) ?? live
  const replaced = await followUp(task, applied, (now, contended) => put({...task, contended}, now, REPEATABLE))
    .catch(tolerated)
    .catch(unfinished(live, applied))
  // Status and scale stay with the controllers that write them.
  const ownersOf = (now: KubeObject): ManagedFieldsEntry[] =>
    (now.metadata.managedFields ?? []).filter(entry => entry.subresource || entry === appliedBy(now, remote.manager))
  return claim(task, ownersOf, true).catch(unfinished(live, replaced ?? applied))
}

export const takeover: Strategy = {
  previews: true,
  async propose(task) {
    const {remote, desired, live} = task
    if (!live) return {after: await previewOf(task), write: mode => remote.apply(pinned(desired, task), true, mode)}
    // The replacement decides the content. It also clears away what would make the apply invalid.
    const replaced = await put(task, live, DRY_RUN).catch(tolerated)
    const applied = await previewOf(task).catch((error: unknown) => {
      if (!replaced || !(error instanceof ApiError) || error.code !== 422) throw error
      return replaced
    })
    return {
      after: replaced ?? applied,
      claims: !hasOneAuthor(live, remote.manager),
      write: mode => takeOver(task, live, mode)
    }
  }
}
