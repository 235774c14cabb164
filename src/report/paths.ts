import {at, isMapping} from '../objects/tree.js'

function nameOfItem(item: unknown): string | undefined {
  const name = at(item, 'name')
  return typeof name === 'string' ? name : undefined
}

/** For each item of `list`, the index of the same one in `other`: by name where names tell items apart, else by position. */
export function pairItems(list: unknown[], other: unknown[]): (number | undefined)[] {
  const named = [list, other].every(items => new Set([undefined, ...items.map(nameOfItem)]).size > items.length)
  const indexes = new Map(other.map((item, index) => [named ? nameOfItem(item) : index, index]))
  return list.map((item, index) => indexes.get(named ? nameOfItem(item) : index))
}

/** Where two trees differ, as in `spec.containers[web].image`. It names no value. */
export function changedPaths(before: unknown, after: unknown, path = ''): string[] {
  if (isMapping(before) && isMapping(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)])
    return [...keys].flatMap(key => changedPaths(at(before, key), at(after, key), path ? `${path}.${key}` : key))
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return before === after ? [] : [path]
  const pathOf = (item: unknown, index: number): string => `${path}[${nameOfItem(item) ?? index}]`
  const partners = pairItems(after, before)
  const paired = new Set(partners)
  const paths = [
    ...partners.flatMap((partner, index) =>
      changedPaths(before[partner ?? -1], after[index], pathOf(after[index], index))
    ),
    ...before.flatMap((item, index) => (paired.has(index) ? [] : [pathOf(item, index)]))
  ]
  const reordered = partners.some((partner, index) => partner !== index)
  return !paths.length && reordered ? [path] : paths
}
