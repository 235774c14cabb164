// What a server-side apply would leave, had the fold already happened. A dry run cannot fold, so a plan sends this.
import type {FieldSet, Mapping} from '../objects/object.js'
import {at, isMapping} from '../objects/tree.js'

/** How a field set names an item of a list. */
interface Key {
  step: string
  key: unknown
  matches(item: unknown): boolean
}

export function keyFrom(step: string): Key {
  const key: unknown = JSON.parse(step.slice(2))
  // The protocol of a port is the one key that a manifest may leave to its default.
  const field = (item: unknown, name: string): unknown => at(item, name) ?? (name === 'protocol' ? 'TCP' : undefined)
  const matches = (item: unknown): boolean =>
    isMapping(key) ? Object.entries(key).every(([name, value]) => field(item, name) === value) : item === key
  return {step, key, matches}
}

/** What stays of a value that the manifest does not have: nothing, if it was ours alone. */
function leftOver(live: unknown, mine: FieldSet | undefined, others: FieldSet | undefined): unknown {
  if (!mine) return live
  return others && project(live, undefined, mine, others)
}

function ownsItem(set: FieldSet | undefined): boolean {
  return set !== undefined && ('.' in set || !Object.keys(set).length)
}

/** Unlike a named field, an item goes whole with its owner, even where others have changed a part of it. */
function leftOverItem(live: unknown, {key, step}: Key, mine: FieldSet, others: FieldSet): unknown[] {
  if (ownsItem(mine[step]) && !ownsItem(others[step])) return []
  return [isMapping(key) ? {...key, ...(project(live, undefined, mine[step], others[step]) as Mapping)} : live]
}

/** An item that admission added has no owner, and so no recorded key. */
function nameOrValueOf(item: unknown): unknown {
  return at(item, 'name') ?? item
}

function projectList(live: unknown[], desired: unknown[], mine: FieldSet, others: FieldSet): unknown[] {
  const keys = Object.keys({...mine, ...others})
    .filter(step => /^[kv]:/.test(step))
    .map(keyFrom)
  const identified = (item: unknown): {item: unknown; key?: Key; id: unknown} => {
    const key = keys.find(({matches}) => matches(item))
    return {item, key, id: key ?? nameOrValueOf(item)}
  }
  const old = live.map(identified)
  const oldById = new Map(old.map(({id, item}) => [id, item]))
  const queue = desired.map(identified)
  const wanted = new Set(queue.map(({id}) => id))
  const take = (count: number): unknown[] =>
    queue
      .splice(0, count)
      .map(({item, key, id}) => project(oldById.get(id), item, key && mine[key.step], key && others[key.step]))
  // The server's order: it walks the live list, and at the manifest's next old item takes all of it up to there.
  const placed = old.flatMap(({item, key, id}) => {
    if (!wanted.has(id)) return key ? leftOverItem(item, key, mine, others) : [item]
    const next = queue.findIndex(other => oldById.has(other.id))
    return queue[next]?.id === id ? take(next + 1) : []
  })
  return [...placed, ...take(queue.length)]
}

export function project(live: unknown, desired: unknown, mine?: FieldSet, others?: FieldSet): unknown {
  const hasParts = Object.keys({...mine, ...others}).some(step => step !== '.')
  const wanted = desired ?? (Array.isArray(live) ? [] : {})
  if (hasParts && Array.isArray(live) && Array.isArray(wanted))
    return projectList(live, wanted, mine ?? {}, others ?? {})
  // A mapping that is owned whole, such as a selector, is replaced whole.
  if (!isMapping(live) || !isMapping(wanted) || (!hasParts && (mine ?? others))) return desired ?? live
  const entries = Object.keys({...live, ...wanted}).map(key => {
    const owners = [mine?.[`f:${key}`], others?.[`f:${key}`]] as const
    return [
      key,
      Object.hasOwn(wanted, key) ? project(at(live, key), wanted[key], ...owners) : leftOver(live[key], ...owners)
    ]
  })
  const left = entries.filter(([, value]) => value !== undefined)
  // The server drops a mapping whose last field it removes, even one that the manifest has as `{}`.
  return left.length || !entries.length ? Object.fromEntries(left) : undefined
}
