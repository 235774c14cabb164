// The strategies that make an object exactly its manifest.
import {ApiError, isLostRace} from '../../cluster/errors.js'
import {DRY_RUN, type Mode, type Remote, REPEATABLE} from '../../cluster/remote.js'
import type {KubeObject, ManagedFieldsEntry} from '../../objects/object.js'
import {withAssigned} from '../../plan/assigned.js'
import {sameContent} from '../../plan/content.js'
import {appliedBy, authorsOf, entriesOf, pathsIn} from '../../plan/fields.js'
import {previewOf} from './server-side.js'
import {pinned, rehearsed, type Strategy} from './strategy.js'

export const replace: Strategy = {
  async propose({remote, desired, live}) {
    if (!live) return rehearsed(mode => remote.create(desired, mode))
    const proposal = await rehearsed(mode => remote.replace(withAssigned(desired, live), mode))
    if (entriesOf(live, remote.manager).length || !sameContent(live, proposal.after)) return proposal
    // A PUT that changes nothing leaves no trace, and the object would not be ours to delete.
    return {...proposal, claims: true, write: mode => remote.apply(pinned(desired, {live}), true, mode)}
  }
}

function tolerated(error: unknown): undefined {
  if (!(error instanceof ApiError) || isLostRace(error) || error.code === 0) throw error
  return undefined
}

function hasOneAuthor(live: KubeObject, manager: string): boolean {
  const ours = appliedBy(live, manager)
  const fields = new Set(pathsIn(ours?.fieldsV1))
  const isRival = (entry: ManagedFieldsEntry): boolean =>
    entry !== ours && (entry.manager === manager || pathsIn(entry.fieldsV1).some(path => fields.has(path)))
  return ours !== undefined && !authorsOf(live).some(isRival)
}

async function takeOver(remote: Remote, desired: KubeObject, live: KubeObject, mode: Mode): Promise<KubeObject> {
  const applied = (await remote.apply(pinned(desired, {live}), true, mode).catch(tolerated)) ?? live
  await remote.amend(applied, now => remote.replace(withAssigned(desired, now), REPEATABLE)).catch(tolerated)
  const last = await remote.apply(pinned(desired, {live, contended: true}), true, REPEATABLE)
  // Status and scale stay with the controllers that write them.
  return remote.amend(last, now => {
    const ours = appliedBy(now, remote.manager)
    return remote.setOwners(
      now,
      (now.metadata.managedFields ?? []).filter(entry => entry === ours || entry.subresource)
    )
  })
}

export const takeover: Strategy = {
  previews: true,
  async propose(task) {
    const {remote, desired, live} = task
    if (!live) return {after: await previewOf(task), write: mode => remote.apply(pinned(desired, task), true, mode)}
    // The replacement decides the content. It also clears away what would make the apply invalid.
    const replaced = await remote.replace(withAssigned(desired, live), DRY_RUN).catch(tolerated)
    const applied = await previewOf(task).catch((error: unknown) => {
      if (!replaced || !(error instanceof ApiError) || error.code !== 422) throw error
      return replaced
    })
    return {
      after: replaced ?? applied,
      claims: !hasOneAuthor(live, remote.manager),
      write: mode => takeOver(remote, desired, live, mode)
    }
  }
}
