// How a write is taken back without touching what others have changed since.
import {isDeepStrictEqual} from 'node:util'
import {type KubeObject, LAST_APPLIED, type ManagedFieldsEntry, type Mapping} from '../objects/object.js'
import {at, isMapping, type Path, withValue} from '../objects/tree.js'
import {contentOf, mergePatch} from './content.js'
import {authorsOf, entriesOf, keyOf, pathsIn} from './fields.js'

/** An object before our write, as our write left it, and as it is now. */
export interface History {
  before: KubeObject
  written: KubeObject
  now: KubeObject
}

/** The annotation goes back too, or the next client-side apply would merge against the failed one. */
function restorable(object: KubeObject): KubeObject {
  return withValue(
    contentOf(object),
    ['metadata', 'annotations', LAST_APPLIED],
    object.metadata.annotations?.[LAST_APPLIED]
  )
}

/** What we changed, field by field. A mapping that we added or removed counts as its fields, so others' can stay in it. */
function changedPaths(before: unknown, written: unknown, now: unknown, path: Path): Path[] {
  if (isDeepStrictEqual(before, written)) return []
  const isDivisible = [before, written].every(value => value === undefined || isMapping(value))
  if (!isDivisible || isDeepStrictEqual(written, now)) return [path]
  const keys = Object.keys({...(before as Mapping), ...(written as Mapping)})
  return keys.flatMap(key => changedPaths(at(before, key), at(written, key), at(now, key), [...path, key]))
}

/** The merge patch that takes the write back, and the fields where it cannot because they have changed again. */
export function undoOf(history: History): {patch: Mapping; contested: string[]} {
  const [before, written, now] = [history.before, history.written, history.now].map(restorable) as [
    KubeObject,
    KubeObject,
    KubeObject
  ]
  const paths = Object.keys({...before, ...written}).flatMap(key =>
    changedPaths(before[key], written[key], now[key], [key])
  )
  const isAsLeftBy = (version: KubeObject, path: Path): boolean =>
    isDeepStrictEqual(at(now, ...path), at(version, ...path))
  const restored = paths.reduce((object, path) => withValue(object, path, at(before, ...path)), now)
  // Annotations that are only bookkeeping are not in `now`, and a null for the whole mapping would remove them.
  const withAnnotations = (object: KubeObject): KubeObject =>
    withValue(object, ['metadata', 'annotations'], object.metadata.annotations ?? {})
  return {
    patch: mergePatch(withAnnotations(now), withAnnotations(restored)),
    contested: paths
      .filter(path => !isAsLeftBy(written, path) && !isAsLeftBy(before, path))
      .map(path => `.${path.join('.')}`)
  }
}

/** The owners as they were, except for those who have written since. */
export function ownersAfterUndo({before, written, now}: History, managers: string[]): ManagedFieldsEntry[] {
  const asWritten = new Map(written.metadata.managedFields?.map(entry => [keyOf(entry), entry]))
  const newer = (now.metadata.managedFields ?? []).filter(
    entry => !managers.includes(entry.manager) && !isDeepStrictEqual(entry, asWritten.get(keyOf(entry)))
  )
  return [...new Map([...(before.metadata.managedFields ?? []), ...newer].map(entry => [keyOf(entry), entry])).values()]
}

const CONTROLLERS = ['kube-controller-manager', 'kube-scheduler', 'clusterrole-aggregation-controller']
/** Operators label, annotate, finalize and inject certificates as a matter of course. */
const ROUTINE = /^\.(metadata|status)\b|\.caBundle$/

/** Who else has changed an object that we created. */
export function otherAuthorOf({written, now}: Omit<History, 'before'>, manager: string): string | undefined {
  const other = authorsOf(now).find(
    entry =>
      ![manager, ...CONTROLLERS].includes(entry.manager) &&
      pathsIn(entry.fieldsV1).some(path => entry.manager.startsWith('kubectl') || !ROUTINE.test(path))
  )
  const times = (object: KubeObject): unknown => entriesOf(object, manager).map(({time}) => time)
  return other?.manager ?? (isDeepStrictEqual(times(written), times(now)) ? undefined : `another run of ${manager}`)
}
