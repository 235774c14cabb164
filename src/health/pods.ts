// What is wrong with a pod, in the words of its status.
import type {KubeObject, Mapping} from '../objects/object.js'
import {at, listAt} from '../objects/tree.js'
import {conditionOf, holding, wordsOf} from './verdict.js'

export interface Trouble {
  /** `lasting` cannot heal, `crash` is a crash loop after the third restart, and `passing` may yet be mended. */
  nature: 'lasting' | 'crash' | 'passing'
  /** The same for all pods that have the same trouble. */
  cause: string
  pod: string
  restarts: number
}

export interface LogSource {
  container: string
  /** The run before the current one has the failure in it. */
  previous: boolean
}

const CRASH_RESTARTS = 3
const STARTING = new Set(['ContainerCreating', 'PodInitializing'])
const BAD_IMAGE = new Set(['InvalidImageName', 'ErrImageNeverPull'])
/** "Does not exist or may require authorization" is left out: a pull secret may still come. */
const NO_SUCH_IMAGE = /code = NotFound|: not found|manifest unknown|name unknown|no matching manifest/i

function containersOf(pod: KubeObject): {status: Mapping; label: string}[] {
  const of = (field: string, title: string): {status: Mapping; label: string}[] =>
    listAt(pod, 'status', field).map(status => ({status, label: `${title} ${String(status.name)}`}))
  return [...of('initContainerStatuses', 'init container'), ...of('containerStatuses', 'container')]
}

function exitOf(terminated: unknown): string {
  return `exit code ${String(at(terminated, 'exitCode'))}${wordsOf(terminated) && ` (${wordsOf(terminated).trim()})`}`
}

function containerTrouble(status: Mapping, label: string): Pick<Trouble, 'nature' | 'cause'> | undefined {
  const waiting = at(status, 'state', 'waiting')
  const ended = at(status, 'state', 'terminated')
  const reason = String(at(waiting, 'reason'))
  const nature = Number(status.restartCount) >= CRASH_RESTARTS ? 'crash' : 'passing'
  if (reason === 'CrashLoopBackOff') {
    const last = at(status, 'lastState', 'terminated')
    return {nature, cause: `${label} is in CrashLoopBackOff${last ? ` after ${exitOf(last)}` : ''}`}
  }
  if (ended && at(ended, 'exitCode') !== 0) return {nature, cause: `${label} ended with ${exitOf(ended)}`}
  if (!waiting || STARTING.has(reason)) return undefined
  const isMissing = BAD_IMAGE.has(reason) || (reason.includes('ImagePull') && NO_SUCH_IMAGE.test(wordsOf(waiting)))
  return {nature: isMissing ? 'lasting' : 'passing', cause: `${label} cannot start: ${wordsOf(waiting)}`}
}

export function troublesOf(pod: KubeObject): Trouble[] {
  if (holding(pod, 'Ready')) return []
  const {name} = pod.metadata
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.status === 'False') return [{nature: 'passing', cause: wordsOf(scheduled), pod: name, restarts: 0}]
  return containersOf(pod).flatMap(({status, label}) => {
    const trouble = containerTrouble(status, label)
    return trouble ? {...trouble, pod: name, restarts: Number(status.restartCount ?? 0)} : []
  })
}

/** The containers whose log may say why the pod is not ready; with `all`, every one that has a log. */
export function logSourcesOf(pod: KubeObject, all = false): LogSource[] {
  return containersOf(pod).flatMap(({status}) => {
    const hasRun = !at(status, 'state', 'waiting') || at(status, 'lastState', 'terminated')
    const isFine = status.ready || at(status, 'state', 'terminated', 'exitCode') === 0
    const previous = Boolean(at(status, 'state', 'running') && at(status, 'lastState', 'terminated'))
    return hasRun && (all || !isFine) ? {container: String(status.name), previous} : []
  })
}
