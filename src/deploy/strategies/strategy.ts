import {DRY_RUN, type Mode, type Remote} from '../../cluster/remote.js'
import {type KubeObject, type ManagedFieldsEntry, withMetadata} from '../../objects/object.js'
import {withTraceOwnedBy} from '../../plan/bare.js'
import type {Inheritance} from '../../plan/past.js'
import type {Session} from '../session.js'

/** After this many lost races, a write no longer insists on the version that it was planned against. */
export const CONTENDED_FROM = 3

/** One object to be written, and all that a strategy may need to know about it. */
export interface Task {
  session: Session
  remote: Remote
  desired: KubeObject
  live: KubeObject | undefined
  /** Set with `adopt`. */
  inherited?: Inheritance
  /** `desired` has the live number of replicas, since an autoscaler manages them. */
  autoscaled?: boolean
  /** The dry run of a forced apply of `desired`, if it is already under way. */
  preview?: Promise<KubeObject>
  /** Others keep writing to the object faster than it can be planned. */
  contended?: boolean
}

export interface Proposal {
  /** The object as the write would leave it. */
  after: KubeObject
  /** The write is due even if the content is the same, since it changes who owns which field. */
  claims?: boolean
  /** Those from whom taking a field is a conflict. */
  rivals?: ManagedFieldsEntry[]
  write?(mode: Mode): Promise<KubeObject>
}

/** A write of several steps has changed the object, and then failed or was stopped. */
export class Unfinished extends Error {
  constructor(
    readonly written: KubeObject,
    cause: unknown
  ) {
    super('a later step failed', {cause})
  }
}

export interface Strategy {
  /** Asks the server what the write would do, and writes nothing. A refusal is thrown. */
  propose(task: Task): Promise<Proposal>
  /** It begins with the dry run of a forced apply, which can go out beside the read. */
  previews?: boolean
  /** It leaves an object that exists with whoever has it. */
  yields?: boolean
  /** Its manifests are parts of objects, which never become ours. */
  partial?: boolean
}

/** For a write that is one request. */
export async function rehearsed(write: (mode: Mode) => Promise<KubeObject>): Promise<Proposal> {
  return {after: await write(DRY_RUN), write}
}

/** A later step of a write. It cannot go back to the plan, so it tries again from what the object is now. */
export function followUp(
  task: Task,
  known: KubeObject,
  write: (now: KubeObject, contended: boolean) => Promise<KubeObject>
): Promise<KubeObject> {
  let races = task.contended ? CONTENDED_FROM : 0
  return task.remote.amend(known, now => write(now, races++ >= CONTENDED_FROM))
}

export function posted({remote, desired}: Pick<Task, 'remote' | 'desired'>): Promise<Proposal> {
  return rehearsed(mode => remote.create(withTraceOwnedBy(remote.manager, desired), mode))
}

/**
 * With the precondition that the object is as it was planned against, so that a write does what was checked.
 * No stored object has version 1, so it stands for "does not exist": the server ignores it when it creates.
 */
export function pinned(object: KubeObject, {live, contended}: Pick<Task, 'live' | 'contended'>): KubeObject {
  if (!live) return withMetadata(object, {resourceVersion: '1'})
  return withMetadata(object, {
    uid: live.metadata.uid,
    resourceVersion: contended ? undefined : live.metadata.resourceVersion
  })
}
