import type {KubeObject, ManagedFieldsEntry} from '../objects/object.js'
import type {Client, Receipt, RetryOptions} from './client.js'
import {ignoring, isWebhookDown} from './errors.js'
import {collectionPath, type Query, type Resource, withQuery} from './resource.js'
import type {Exchange} from './transport.js'

/** A write is either a dry run, or comes with the way to tell whether it landed if its answer is lost. */
export type Mode = typeof DRY_RUN | {landed: Receipt['landed']; urgent?: boolean}
export const DRY_RUN = 'dry-run'
/** For a write that can be sent twice, since it does the same or loses a race the second time. */
export const REPEATABLE: Mode = {landed: () => false}

export type PatchType = 'strategic' | 'merge' | 'json'

export interface DeleteOptions {
  propagationPolicy: string
  gracePeriodSeconds?: number
  preconditions: {uid?: string; resourceVersion?: string}
}

const PATCH_TYPES: Record<PatchType, string> = {
  strategic: 'application/strategic-merge-patch+json',
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json'
}

export function optionsFor({path}: Remote, mode: Mode): RetryOptions {
  // A dry run leaves it to the plan whether a webhook that is down is worth waiting for.
  if (mode === DRY_RUN) return {retries: error => (isWebhookDown(error) ? false : undefined)}
  return {receipt: {path, landed: mode.landed}, urgent: mode.urgent}
}

/** One object's place in a cluster, whether or not it exists. */
export class Remote {
  readonly path: string

  constructor(
    readonly client: Client,
    readonly resource: Resource,
    readonly namespace: string | undefined,
    readonly name: string,
    readonly manager: string
  ) {
    this.path = `${collectionPath(resource, namespace)}/${encodeURIComponent(name)}`
  }

  /** The same object, written under another field manager. */
  as(manager: string): Remote {
    return new Remote(this.client, this.resource, this.namespace, this.name, manager)
  }

  get(): Promise<KubeObject | undefined> {
    return this.client.request({method: 'GET', path: this.path}).then(answer => this.seen(answer), ignoring(404))
  }

  apply(body: KubeObject, force: boolean, mode: Mode): Promise<KubeObject> {
    const exchange: Exchange = {method: 'PATCH', path: this.path, body, type: 'application/apply-patch+yaml'}
    return this.write(exchange, mode, {force: force ? 'true' : undefined})
  }

  create(body: KubeObject, mode: Mode): Promise<KubeObject> {
    return this.write({method: 'POST', path: collectionPath(this.resource, this.namespace), body}, mode)
  }

  replace(body: KubeObject, mode: Mode): Promise<KubeObject> {
    return this.write({method: 'PUT', path: this.path, body}, mode)
  }

  patch(type: PatchType, body: unknown, mode: Mode): Promise<KubeObject> {
    return this.write({method: 'PATCH', path: this.path, body, type: PATCH_TYPES[type]}, mode)
  }

  /** Rewrites who owns which field, provided that the object is still at the version of `live`. */
  setOwners(live: KubeObject, entries: ManagedFieldsEntry[]): Promise<KubeObject> {
    // The server reads an empty list as "leave them", and one empty entry as "none".
    const metadata = {resourceVersion: live.metadata.resourceVersion, managedFields: entries.length ? entries : [{}]}
    return this.patch('merge', {metadata}, REPEATABLE)
  }

  /** Makes a write that depends on the object's version, and reads it again whenever a controller writes first. */
  amend(known: KubeObject, write: (now: KubeObject) => Promise<KubeObject>): Promise<KubeObject> {
    return this.client.untilWon(async races => {
      const now = races ? await this.get() : known
      if (!now || now.metadata.uid !== known.metadata.uid) throw new Error('somebody else has deleted or replaced it')
      return write(now)
    })
  }

  /** Answers with the object while it is still going, or undefined once it has gone. */
  async delete(options: DeleteOptions, dryRun: boolean): Promise<KubeObject | undefined> {
    // With a body, the server ignores the options in the query.
    const body = {...options, dryRun: dryRun ? ['All'] : undefined}
    const landed: Receipt['landed'] = live =>
      !live || live.metadata.uid !== options.preconditions.uid || Boolean(live.metadata.deletionTimestamp)
    const receipt = dryRun ? undefined : {path: this.path, landed}
    const answer = await this.client.request({method: 'DELETE', path: this.path, body}, {receipt}).catch(ignoring(404))
    const left = answer as KubeObject | undefined
    return left?.metadata?.deletionTimestamp && left.metadata.uid === options.preconditions.uid
      ? this.seen(left)
      : undefined
  }

  private async write(exchange: Exchange, mode: Mode, query?: Query): Promise<KubeObject> {
    const dryRun = mode === DRY_RUN
    const path = withQuery(exchange.path, {
      fieldManager: this.manager,
      fieldValidation: 'Strict',
      dryRun: dryRun ? 'All' : undefined,
      ...query
    })
    return this.seen(
      await this.client.request(
        {...exchange, path, about: `${this.resource.kind}/${this.name}`},
        optionsFor(this, mode)
      )
    )
  }

  private seen(answer: unknown): KubeObject {
    const object = answer as KubeObject
    this.client.onObject(object)
    return object
  }
}
