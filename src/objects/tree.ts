import type {Mapping} from './object.js'

export type Path = readonly string[]

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value at a path, or undefined where the path leaves the tree. */
export function at(value: unknown, ...path: Path): unknown {
  for (const key of path) value = isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined
  return value
}

/** The mappings in the list at a path; none where there is no list. */
export function listAt(value: unknown, ...path: Path): Mapping[] {
  const list = at(value, ...path)
  return Array.isArray(list) ? list.filter(isMapping) : []
}

/** A copy with `value` at a path, or without that field for undefined. It is `tree` itself where nothing changes. */
export function withValue<T extends object>(tree: T, path: Path, value: unknown): T {
  if (at(tree, ...path) === value) return tree
  const [key = '', ...rest] = path
  const {[key]: child, ...others} = tree as Mapping
  const next = rest.length ? withValue(isMapping(child) ? child : {}, rest, value) : value
  return (next === undefined ? others : {...tree, [key]: next}) as T
}

/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}
