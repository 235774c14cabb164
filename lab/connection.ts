// How the lab itself talks to an API server, and the kubeconfigs that it hands out.
import type {IncomingMessage} from 'node:http'
import https from 'node:https'
import {json} from 'node:stream/consumers'
import type {KubeObject} from '../src/objects/object.js'
import type {Tls} from './loopback.js'

export const MERGE_PATCH = 'application/merge-patch+json'

export interface Endpoint {
  /** On 127.0.0.1. */
  port: number
  /** What the lab's own servers present. */
  tls: Tls
  /** Vouches for the API server and for `tls`. */
  ca: string
  /** `admin` may do anything, `limited` nothing until a test binds it, and `system` is the lab's own. */
  tokens: Record<'admin' | 'limited' | 'system', string>
}

export interface Context {
  name?: string
  server?: string
  token?: string
  /** A kubeconfig's `user`, in place of the token. */
  user?: object
  namespace?: string
}

export interface Connection extends Endpoint {
  agent: https.Agent
  open: (method: string, path: string, body?: object, type?: string) => Promise<IncomingMessage>
  /** The parsed answer, which is a Status for a refusal. */
  api: <T = KubeObject>(method: string, path: string, body?: object, type?: string) => Promise<T>
  /** Whether a GET succeeds. */
  answers: (path: string) => Promise<boolean>
  /** A kubeconfig with these contexts, of which the first is current. By default, admin's. */
  kubeconfig: (...contexts: Context[]) => string
}

function kubeconfig({port, ca, tokens}: Endpoint, contexts: Context[]): string {
  const defaults = {name: 'lab', server: `https://127.0.0.1:${port}`, token: tokens.admin}
  const all = (contexts.length ? contexts : [{}]).map(context => ({...defaults, ...context}))
  const section = (key: string, make: (context: Context) => object): string =>
    `${key}s:\n${all.map(context => `- name: ${context.name}\n  ${key}: ${JSON.stringify(make(context))}\n`).join('')}`
  return [
    `apiVersion: v1\nkind: Config\ncurrent-context: ${all[0]?.name}\n`,
    section('cluster', ({server}) => ({server, 'certificate-authority-data': btoa(ca)})),
    section('user', ({user, token}) => user ?? {token}),
    section('context', ({name, namespace}) => ({cluster: name, user: name, namespace}))
  ].join('')
}

export function connect(endpoint: Endpoint): Connection {
  const {port, ca, tokens} = endpoint
  const agent = new https.Agent({keepAlive: true, ca})
  const open: Connection['open'] = (method, path, body, type = 'application/json') =>
    new Promise((resolve, reject) => {
      const text = body ? JSON.stringify(body) : ''
      // Node frames a DELETE's body only when given its length.
      const headers = {
        authorization: `Bearer ${tokens.system}`,
        'content-type': type,
        'content-length': Buffer.byteLength(text)
      }
      https.request({host: '127.0.0.1', port, path, method, agent, headers}, resolve).on('error', reject).end(text)
    })
  return {
    ...endpoint,
    agent,
    open,
    api: async <T>(...args: Parameters<typeof open>) => (await json(await open(...args))) as T,
    answers: path =>
      open('GET', path).then(
        reply => reply.resume().statusCode === 200,
        () => false
      ),
    kubeconfig: (...contexts) => kubeconfig(endpoint, contexts)
  }
}
