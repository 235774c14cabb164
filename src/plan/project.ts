// What a server-side apply would leave, had the fold already happened. A dry run cannot fold, so a plan sends this.
import type {FieldSet, Mapping} from '../objects/object.js'
import {at, isMapping} from '../objects/tree.js'

function identify(step: string): {step: string; key: unknown; matches(item: unknown): boolean} {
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

function projectList(live: unknown[], desired: unknown[], mine: FieldSet, others: FieldSet): unknown[] {
  const keys = Object.keys({...mine, ...others})
    .filter(step => /^[kv]:/.test(step))
    .map(identify)
  const keyOf = (item: unknown): ReturnType<typeof identify> | undefined => keys.find(({matches}) => matches(item))
  const liveByKey = new Map(live.map(item => [keyOf(item), item]))
  const wanted = new Set(desired.map(keyOf))
  const queue = desired.map(item => {
    const key = keyOf(item)
    return key ? project(liveByKey.get(key), item, mine[key.step], others[key.step]) : item
  })
  // The manifest's items take the places of their old selves, in the manifest's order; the others stay where they are.
  const placed = live.flatMap(item => {
    const key = keyOf(item)
    if (!key) return desired.some(other => isSameUnowned(item, other)) ? queue.splice(0, 1) : [item]
    if (wanted.has(key)) return queue.splice(0, 1)
    const left = leftOver(item, mine[key.step], others[key.step])
    return left === undefined ? [] : [isMapping(left) ? {...(key.key as Mapping), ...left} : left]
  })
  return [...placed, ...queue]
}

/** An item that admission added has no owner, and so no recorded key. */
function isSameUnowned(item: unknown, other: unknown): boolean {
  return isMapping(item) ? item.name !== undefined && item.name === at(other, 'name') : item === other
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
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}
