// Plays scheduler, kubelet and load balancer. No container runs: kubelet/fates.ts says what becomes of each.
import readline from 'node:readline'
import {setTimeout as sleep} from 'node:timers/promises'
import type {Pod, Service} from 'kubernetes-types/core/v1.js'
import {MERGE_PATCH} from './connection.js'
import type {Cluster} from './control-plane.js'
import {serveLogs} from './kubelet/logs.js'
import {NODE, runPod} from './kubelet/pod.js'

export {LOG_LINE} from './kubelet/logs.js'
export const LOAD_BALANCER_IP = '192.0.2.10'

type Handler<T> = (object: T, path: string, deleted: boolean) => Promise<unknown>

/** Lasts through a restart of the API server: each new watch begins with every object that exists. */
async function watch<T extends Pod | Service>(cluster: Cluster, resource: string, handle: Handler<T>): Promise<void> {
  while (!cluster.stopped.aborted) {
    try {
      const input = await cluster.open('GET', `/api/v1/${resource}?watch=1&resourceVersion=0`)
      for await (const line of readline.createInterface({input})) {
        const {type, object} = JSON.parse(line) as {type?: string; object: T}
        if (!type || type === 'ERROR') continue
        const path = `/api/v1/namespaces/${object.metadata?.namespace}/${resource}/${object.metadata?.name}`
        handle(object, path, type === 'DELETED').catch(rethrowUnlessCutOff)
      }
    } catch (error) {
      rethrowUnlessCutOff(error)
    }
    await sleep(100)
  }
}

function rethrowUnlessCutOff(error: unknown): void {
  const {code = ''} = error as NodeJS.ErrnoException
  if (!['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'ABORT_ERR'].includes(code)) throw error
}

function podHandler(cluster: Cluster): Handler<Pod> {
  const running = new Map<string | undefined, {images: string; life: AbortController}>()
  return async (pod, path, deleted) => {
    const {uid, deletionTimestamp, deletionGracePeriodSeconds} = pod.metadata ?? {}
    // A pod's images are the one part of it that can change in place.
    const images = JSON.stringify([pod.spec?.initContainers, pod.spec?.containers].flat().map(each => each?.image))
    const leaving = deleted || deletionTimestamp
    if (!leaving && running.get(uid)?.images === images) return
    running.get(uid)?.life.abort()
    running.delete(uid)
    if (!deleted && deletionGracePeriodSeconds)
      await cluster.api('DELETE', path, {gracePeriodSeconds: 0, preconditions: {uid}})
    if (leaving) return
    const life = new AbortController()
    running.set(uid, {images, life})
    await runPod(cluster, pod, path, AbortSignal.any([life.signal, cluster.stopped])).catch((error: unknown) => {
      if (!life.signal.aborted) running.delete(uid)
      throw error
    })
  }
}

/** The annotation `lab/hostname` gives a host name in place of the IP address; `none` withholds the address. */
function serviceHandler({api}: Cluster): Handler<Service> {
  return async ({metadata, spec, status}, path, deleted) => {
    const hostname = metadata?.annotations?.['lab/hostname']
    if (deleted || spec?.type !== 'LoadBalancer' || status?.loadBalancer?.ingress || hostname === 'none') return
    const ingress = [hostname ? {hostname} : {ip: LOAD_BALANCER_IP}]
    await api('PATCH', `${path}/status`, {status: {loadBalancer: {ingress}}}, MERGE_PATCH)
  }
}

/** Runs until the cluster is stopped. */
export async function startKubelet(cluster: Cluster): Promise<void> {
  await cluster.api('POST', '/api/v1/nodes', {
    metadata: {name: NODE, labels: {'kubernetes.io/os': 'linux'}},
    status: {
      addresses: [{type: 'InternalIP', address: '127.0.0.1'}],
      daemonEndpoints: {kubeletEndpoint: {Port: await serveLogs(cluster)}},
      conditions: [{type: 'Ready', status: 'True'}]
    }
  })
  await cluster.api('PATCH', `/api/v1/nodes/${NODE}`, {spec: {taints: null}}, MERGE_PATCH)
  void watch(cluster, 'pods', podHandler(cluster))
  void watch(cluster, 'services', serviceHandler(cluster))
}
