// One pod: binds it, starts its containers in order, and reports what they do.
import {setTimeout as sleep} from 'node:timers/promises'
import type {Container, ContainerStatus, Pod} from 'kubernetes-types/core/v1.js'
import {MERGE_PATCH} from '../connection.js'
import type {Cluster} from '../control-plane.js'
import {type Life, live, now} from './fates.js'
import {podStatus} from './status.js'

export const NODE = 'lab'

/** Records each warning once. */
function recorder({api}: Cluster, {metadata}: Pod, fieldPath: string): Life['warn'] {
  const {name, namespace, uid} = metadata ?? {}
  const seen = new Set<string>()
  return async (reason, message) => {
    if (seen.has(message)) return
    seen.add(message)
    await api('POST', `/api/v1/namespaces/${namespace}/events`, {
      metadata: {generateName: `${name}.`},
      involvedObject: {apiVersion: 'v1', kind: 'Pod', name, namespace, uid, fieldPath},
      source: {component: 'kubelet', host: NODE},
      type: 'Warning',
      reason,
      message,
      count: 1,
      firstTimestamp: now(),
      lastTimestamp: now()
    })
  }
}

export async function runPod(cluster: Cluster, pod: Pod, path: string, signal: AbortSignal): Promise<void> {
  const {initContainers = [], containers = [], nodeName} = pod.spec ?? {}
  const {name, uid} = pod.metadata ?? {}
  if (!nodeName) await cluster.api('POST', `${path}/binding`, {metadata: {name}, target: {name: NODE}})

  const [inits, mains]: [ContainerStatus[], ContainerStatus[]] = [[], []]
  let sent = ''
  let sending: Promise<unknown> = Promise.resolve()
  // A status goes out only when a container pauses or settles, so a pod that simply starts costs one write.
  const publish = (): Promise<unknown> =>
    (sending = sending.then(() => {
      const [before, current] = [sent, (sent = JSON.stringify([inits, mains]))]
      if (before === current || signal.aborted) return undefined
      return cluster.api(
        'PATCH',
        `${path}/status`,
        {metadata: {uid}, status: podStatus(pod, inits, mains)},
        MERGE_PATCH
      )
    }))
  const pause = async (milliseconds: number): Promise<void> => {
    await publish()
    await sleep(milliseconds, undefined, {signal})
  }
  const lifeOf = (container: Container, init: boolean): Life => {
    const state = {waiting: {reason: initContainers.length ? 'PodInitializing' : 'ContainerCreating'}}
    const {image = ''} = container
    const status = {name: container.name, image, imageID: '', ready: false, started: false, restartCount: 0, state}
    ;(init ? inits : mains).push(status)
    const warn = recorder(cluster, pod, `spec.${init ? 'initContainers' : 'containers'}{${container.name}}`)
    return {cluster, pod, container, init, warn, pause, report: change => Object.assign(status, change)}
  }

  const first = initContainers.map(container => lifeOf(container, true))
  const rest = containers.map(container => lifeOf(container, false))
  for (const life of first) if (!(await live(life))) return void (await publish())
  await Promise.all(rest.map(life => live(life).then(publish)))
}
