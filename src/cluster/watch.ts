// Follows objects as they change, through cut connections, and without the right to watch or list if need be.
import type {KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'
import type {Client} from './client.js'
import {pause} from './deadline.js'
import {ApiError, hasCode} from './errors.js'
import {byCollection, type Collection, exchangeFor, list, received} from './list.js'
import {backoffMs} from './patience.js'
import type {Remote} from './remote.js'

export interface Observer {
  /** All that there is. */
  listed(objects: KubeObject[]): void
  changed(object: KubeObject, deleted: boolean): void
}

const POLL_MS = 1000
/** Shorter than the silence after which a connection counts as dead. */
const WATCH_SECONDS = '30'

/** Runs until the signal. It starts with a list, unless it is given a version to go on from. Throws if it may not list. */
export async function follow(
  client: Client,
  collection: Collection,
  observer: Observer,
  signal: AbortSignal,
  since?: string
): Promise<void> {
  let version = since
  let mayWatch = true
  for (let failures = 0; !signal.aborted;) {
    if (!version || !mayWatch) {
      const {items, metadata} = await list(client, collection)
      if (signal.aborted) return
      observer.listed(items)
      version = metadata.resourceVersion
    }
    if (mayWatch) {
      const query = {
        watch: 'true',
        resourceVersion: version,
        allowWatchBookmarks: 'true',
        timeoutSeconds: WATCH_SECONDS
      }
      try {
        await client.stream(exchangeFor(collection, query), signal, line => {
          const {type, object} = line as {type: string; object: KubeObject}
          if (type === 'ERROR') throw new ApiError(Number(at(object, 'code')), String(at(object, 'message')))
          failures = 0
          version = object.metadata.resourceVersion
          if (type !== 'BOOKMARK') observer.changed(received(client, collection.resource, object), type === 'DELETED')
        })
      } catch (error) {
        mayWatch = !hasCode(error, 403, 405)
        // After a cut it goes on from where it was, and so misses nothing. A list is the way back from all else.
        if (!hasCode(error, 0, 429, 502, 503) || failures > 5) version = undefined
      }
    }
    await pause(mayWatch ? backoffMs(Math.min(failures++, 4)) : POLL_MS, signal)
  }
}

export interface Followed {
  remote: Remote
  /** The version that our write returned. Nothing after it is missed, not even a Job that removes itself. */
  since?: string
  /** `object` is its last state if that was seen, and undefined if it is simply not there. */
  see(object: KubeObject | undefined, gone: boolean): void
}

async function followGroup(
  group: [Followed, ...Followed[]],
  signal: AbortSignal,
  metadataOnly: boolean
): Promise<void> {
  const {client, resource, namespace, name} = group[0].remote
  const byName = new Map(group.map(followed => [followed.remote.name, followed]))
  const observer: Observer = {
    listed(objects) {
      const found = new Map(objects.map(object => [object.metadata.name, object]))
      for (const [key, {see}] of byName) see(found.get(key), !found.has(key))
    },
    changed(object, deleted) {
      const followed = byName.get(object.metadata.name)
      // The watch starts at the group's first write, so it replays what came before the others.
      if (!(Number(object.metadata.resourceVersion) <= Number(followed?.since))) followed?.see(object, deleted)
    }
  }
  const [since] = group.map(followed => followed.since).sort((a, b) => Number(a) - Number(b))
  const fieldSelector = group.length === 1 && /^[\w.:-]+$/.test(name) ? `metadata.name=${name}` : undefined
  try {
    await follow(client, {resource, namespace, fieldSelector, metadataOnly}, observer, signal, since)
  } catch (error) {
    if (!hasCode(error, 403, 404, 405)) throw error
    while (!signal.aborted) {
      observer.listed((await Promise.all(group.map(({remote}) => remote.get()))).filter(object => object !== undefined))
      await pause(POLL_MS, signal)
    }
  }
}

/** Follows named objects until the signal, with a few requests for each kind. */
export async function followEach(all: Followed[], signal: AbortSignal, metadataOnly = false): Promise<void> {
  const groups = [true, false].flatMap(written =>
    byCollection(
      all.filter(({since}) => Boolean(since) === written),
      ({remote}) => remote
    )
  )
  await Promise.all(groups.map(group => followGroup(group, signal, metadataOnly)))
}
