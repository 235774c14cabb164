// What stands between the action and the API server: a recorder that can inject faults, and a slow link.
import {setMaxListeners} from 'node:events'
import type {IncomingMessage, ServerResponse} from 'node:http'
import https from 'node:https'
import net from 'node:net'
import {buffer} from 'node:stream/consumers'
import type {Cluster} from './control-plane.js'
import {listen} from './loopback.js'

export interface Request {
  method: string
  path: string
  /** It could change the cluster: not a read, a dry run or a question about oneself. */
  write: boolean
  body: string
}

export interface Refusal {
  code: number
  reason?: string
  message?: string
  headers?: Record<string, string>
}

/** `reset` drops the connection with the request unsent. `lose` sends it, and drops the answer. */
export type Fault = Refusal | 'reset' | 'lose' | false | undefined | void

export interface Front {
  url: string
  requests: Request[]
  /** Asked about each request before it goes on. It may take its time. */
  fault: (request: Request) => Fault | Promise<Fault>
  dropConnections: () => void
}

function describe(method: string, path: string, body: string): Request {
  // A DELETE with a body takes its options from there alone.
  const dry = method === 'DELETE' && body ? /"dryRun":\s*\[\s*"All"/.test(body) : path.includes('dryRun=All')
  return {method, path, body, write: method !== 'GET' && !dry && !path.includes('/selfsubject')}
}

function refuse(response: ServerResponse, {headers, ...status}: Refusal): void {
  response.writeHead(status.code, {'content-type': 'application/json', ...headers})
  response.end(JSON.stringify({kind: 'Status', apiVersion: 'v1', status: 'Failure', ...status}))
}

/** With a prefix, the cluster is served under that path, as Rancher does it. */
export async function startFront({port, tls, agent, stopped}: Cluster, prefix = ''): Promise<Front> {
  const handle = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const {method = 'GET', url = ''} = incoming
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    const path = url.slice(prefix.length)
    const request = describe(method, path, body.toString())
    front.requests.push(request)
    const fault = url.startsWith(prefix) ? await front.fault(request) : {code: 404, message: 'no such cluster'}
    if (fault === 'reset') return void response.destroy()
    if (fault && typeof fault === 'object') return refuse(response, fault)
    const {host: _, ...headers} = incoming.headers
    const outgoing = https.request({host: '127.0.0.1', port, path, method, agent, headers}, reply => {
      reply.on('error', () => response.destroy())
      if (fault === 'lose') return void response.destroy()
      response.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders()
      reply.pipe(response)
    })
    outgoing.on('error', () => response.destroy()).end(body)
    response.on('close', () => response.writableFinished || outgoing.destroy())
  }
  const server = https.createServer(tls, handle)
  const front: Front = {
    url: `https://127.0.0.1:${await listen(server)}${prefix}`,
    requests: [],
    fault: () => undefined,
    dropConnections: () => server.closeAllConnections()
  }
  setMaxListeners(Infinity, stopped)
  stopped.addEventListener('abort', () => server.close().closeAllConnections())
  return front
}

/** A TCP relay that adds a round-trip time, and so keeps HTTP/2. Returns its URL. */
export async function startSlowLink({port}: Cluster, rttMs: number): Promise<string> {
  const relay = (from: net.Socket, to: net.Socket): net.Socket =>
    from
      .setNoDelay()
      .unref()
      .on('data', chunk => setTimeout(() => to.writable && to.write(chunk), rttMs / 2))
      .on('close', () => setTimeout(() => to.end(), rttMs / 2 + 1))
      .on('error', () => to.destroy())
  const server = net.createServer(client => {
    const remote = net.connect(port, '127.0.0.1')
    relay(client, remote)
    relay(remote, client)
  })
  return `https://127.0.0.1:${await listen(server)}`
}
