// The kubelet's log endpoint, which the API server calls for `kubectl logs`.
import https from 'node:https'
import type {Pod} from 'kubernetes-types/core/v1.js'
import type {Cluster} from '../control-plane.js'
import {listen} from '../loopback.js'

export const LOG_LINE = 'fatal: cannot reach the database'

const WAITING: Record<string, string> = {
  ErrImagePull: "image can't be pulled",
  ImagePullBackOff: 'trying and failing to pull image'
}

function refusal(pod: Pod, container: string, previous: boolean): string | undefined {
  const {initContainerStatuses = [], containerStatuses = []} = pod.status ?? {}
  const status = [...initContainerStatuses, ...containerStatuses].find(({name}) => name === container)
  const subject = `container "${container}" in pod "${pod.metadata?.name}"`
  if (!status) return `${subject} is not available`
  if (status.lastState?.terminated) return undefined
  if (previous) return `previous terminated ${subject} not found`
  const reason = status.state?.waiting?.reason
  return reason && `${subject} is waiting to start: ${WAITING[reason] ?? reason}`
}

/**
 * A log is `starting CONTAINER`, then LOG_LINE or the pod's annotation `lab/log.CONTAINER` or `lab/log`.
 * The annotation is in hex, so that the text is in no manifest.
 */
function logOf(pod: Pod, container: string, query: URLSearchParams): Buffer {
  const {annotations = {}} = pod.metadata ?? {}
  const hex = annotations[`lab/log.${container}`] ?? annotations['lab/log']
  const lines = `starting ${container}\n${hex ? Buffer.from(hex, 'hex') : LOG_LINE}`.split('\n')
  const tail = lines.slice(-Number(query.get('tailLines') ?? lines.length))
  return Buffer.from(`${tail.join('\n')}\n`).subarray(0, Number(query.get('limitBytes') ?? Infinity))
}

/** Returns the port. */
export function serveLogs({api, tls}: Cluster): Promise<number> {
  const server = https.createServer(tls, async (request, response) => {
    const {pathname, searchParams} = new URL(request.url ?? '', 'https://127.0.0.1')
    const [, , namespace, name, container = ''] = pathname.split('/')
    const pod = await api<Pod>('GET', `/api/v1/namespaces/${namespace}/pods/${name}`).catch(() => ({}))
    const error = refusal(pod, container, searchParams.get('previous') === 'true')
    response.writeHead(error ? 400 : 200, {connection: 'close', 'content-type': 'text/plain'})
    response.end(error ?? logOf(pod, container, searchParams))
  })
  return listen(server)
}
