// Creating an object, and deleting one in order to create it again.
import {hasCode, isLostRace, Stopped, UnknownOutcome} from '../cluster/errors.js'
import {DRY_RUN, type Mode, type Remote} from '../cluster/remote.js'
import {recreateOf} from '../objects/directives.js'
import type {KubeObject} from '../objects/object.js'
import {messageOf} from '../objects/problem.js'
import {at} from '../objects/tree.js'
import {explain} from '../plan/explain.js'
import {entriesOf} from '../plan/fields.js'
import {DATA_GUARDS, GUARDS, reasonToKeep} from '../plan/guards.js'
import {
  afterRecreation,
  asNew,
  isRun,
  reasonNotToRestore,
  reasonToRecreate,
  withoutHeldPorts
} from '../plan/recreation.js'
import {awaitGone, deleteOptions} from './gone.js'
import type {Item, Plan} from './item.js'
import type {Session} from './session.js'
import type {Strategy, Task} from './strategies/strategy.js'
import {surveyOf} from './survey.js'

function creationReceipt({remote, desired}: Pick<Task, 'remote' | 'desired'>, urgent?: boolean): Mode {
  const sentAt = Date.now()
  const lifetimeMs = Number(at(desired, 'spec', 'ttlSecondsAfterFinished')) * 1000
  return {
    urgent,
    landed(now) {
      // No pod runs to its end within a second, but after that a Job may have come and gone.
      if (!now && Date.now() - sentAt > lifetimeMs + 1000)
        throw new UnknownOutcome('the answer to its creation was lost, and it removes itself, so it may have run')
      return now !== undefined && entriesOf(now, remote.manager).length > 0
    }
  }
}

export async function planCreation(strategy: Strategy, task: Task): Promise<Plan> {
  const {after, write} = await strategy.propose(task)
  return {action: 'created', after, write: write && (() => write(creationReceipt(task)))}
}

/** Why an object whose update was refused as immutable is recreated. Throws that refusal if it is not. */
export function reasonForRefused({session, desired}: Task, live: KubeObject, error: unknown): string {
  const asked = recreateOf(desired) ?? String(session.inputs.recreate)
  const reason =
    reasonToRecreate(desired, live, messageOf(error)) ?? (asked === 'false' ? undefined : 'an immutable field changed')
  if (reason) return reason
  const refusal = explain(error, live.kind === 'Secret').replace(/\.$/, '')
  throw new Error(
    `${refusal}. To delete it and create it again, set recreate: true or the annotation kube-apply/recreate.`
  )
}

/** The server validates before it looks for the name or at the quota, so either refusal shows that all else is well. */
async function proveValid({remote, desired}: Task, live: KubeObject): Promise<void> {
  await remote.create(withoutHeldPorts(desired, live), DRY_RUN).catch((error: unknown) => {
    if (!hasCode(error, 409) && !(hasCode(error, 403) && error.message.includes('exceeded quota'))) throw error
  })
}

/** Creates an object again as it was, with its owners, even just after time has run out. */
export async function restore(remote: Remote, old: KubeObject): Promise<KubeObject> {
  const created = await remote.create(asNew(old), creationReceipt({remote, desired: old}, true))
  return remote.amend(created, now => remote.setOwners(now, old.metadata.managedFields ?? [])).catch(() => created)
}

/** Answers with what became of the old object. */
async function putBack({remote}: Item, old: KubeObject): Promise<{restored: boolean; text: string}> {
  const reason = reasonNotToRestore(old)
  if (reason) return {restored: false, text: `The old one was deleted, and is not put back since ${reason}`}
  try {
    await restore(remote, old)
    return {restored: true, text: 'The old one was put back'}
  } catch (error) {
    return {
      restored: false,
      text: `The old one was deleted, and could not be put back: ${explain(error, old.kind === 'Secret')}`
    }
  }
}

/** Deletes `old`, waits until it has gone and calls `create`. If that fails, `old` is created again. */
export async function swap(
  session: Session,
  item: Item,
  old: KubeObject,
  create: () => Promise<KubeObject>
): Promise<KubeObject> {
  const {remote, result} = item
  const going = await remote.delete(deleteOptions(session.inputs, old), false)
  result.damaged = true
  if (going) await awaitGone(session, remote, going)
  // The quota controller takes a moment to notice that the old one has gone.
  const retries = (error: unknown, elapsedMs: number): boolean =>
    hasCode(error, 403) && error.message.includes('exceeded quota') && elapsedMs < 3000
  try {
    const created = await session.client.retry(create, {retries})
    result.damaged = false
    return created
  } catch (error) {
    // After a lost race the name is taken, and the caller plans against what has taken it.
    if (error instanceof UnknownOutcome || isLostRace(error)) throw error
    const {restored, text} = await putBack(item, old)
    result.damaged = !restored
    const cause = error instanceof Stopped ? error.message : explain(error, old.kind === 'Secret')
    throw new Error(`the new one could not be created: ${cause.replace(/\.$/, '')}. ${text}.`)
  }
}

export async function planRecreation(item: Item, task: Task, live: KubeObject, reason: string): Promise<Plan> {
  const {session, remote, desired} = task
  const circumstances = {survey: surveyOf(session), deleteData: session.inputs['delete-data'], isGoing: () => false}
  const [kept] = await Promise.all([
    // The mark protects what an object holds, and a Job that runs again loses nothing.
    reasonToKeep(live, circumstances, isRun(live) ? DATA_GUARDS : GUARDS),
    proveValid(task, live),
    remote.delete(deleteOptions(session.inputs, live), true)
  ])
  if (kept) throw new Error(`${reason}, so it would have to be recreated, but ${kept}`)
  const create = async (): Promise<KubeObject> => {
    const {after, write} = await planCreation(item.strategy, {session, remote, desired, live: undefined})
    return write?.() ?? after
  }
  const after = afterRecreation(desired, live)
  return {action: 'recreated', note: reason, live, after, write: () => swap(session, item, live, create)}
}
