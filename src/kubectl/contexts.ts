import fs from 'node:fs'
import {Refusal} from '../objects/problem.js'
import {at, listAt} from '../objects/tree.js'
import type {Kubeconfig} from './kubeconfig.js'

export interface Context {
  name: string
  server: string
  namespace: string
  /** What makes kubectl use it. */
  flags: string[]
}

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'

/** With no kubeconfig, kubectl in a pod uses the pod's service account. */
function inCluster(env: NodeJS.ProcessEnv): Context {
  if (!env.KUBERNETES_SERVICE_HOST || !fs.existsSync(`${SERVICE_ACCOUNT}/token`))
    throw new Refusal(
      `No kubeconfig was found at ${env.KUBECONFIG || '~/.kube/config'}. Set the input kubeconfig, or log in to the cluster in an earlier step.`
    )
  const namespace = env.POD_NAMESPACE || fs.readFileSync(`${SERVICE_ACCOUNT}/namespace`, 'utf8').trim()
  return {name: 'in-cluster', server: `https://${env.KUBERNETES_SERVICE_HOST}`, namespace, flags: []}
}

/** The contexts that are asked for, or else the current one. */
export function chooseContexts({configs}: Kubeconfig, names: string[] | undefined, env: NodeJS.ProcessEnv): Context[] {
  if (!configs.length && !names) return [inCluster(env)]
  const all = (section: string): Record<string, unknown>[] => configs.flatMap(config => listAt(config, `${section}s`))
  const find = (section: string, name: unknown): unknown => all(section).find(entry => entry.name === name)?.[section]
  const known = all('context').map(({name}) => name)
  const offer = known.length ? `It has ${known.slice(0, 20).join(', ')}.` : 'It has no contexts at all.'

  const current = configs.map(config => config['current-context']).find(Boolean)
  if (!names && !current) throw new Refusal(`The kubeconfig has no current-context, so set the input context. ${offer}`)
  return (names ?? [String(current)]).map(name => {
    const context = find('context', name)
    if (!context) throw new Refusal(`The kubeconfig has no context "${name}". ${offer}`)
    const server = at(find('cluster', at(context, 'cluster')), 'server')
    // kubectl would fall back to localhost:8080.
    if (!server)
      throw new Refusal(
        `The kubeconfig gives no server for the cluster "${String(at(context, 'cluster'))}", which the context "${name}" needs.`
      )
    const user = at(context, 'user')
    if (user && !all('user').some(entry => entry.name === user))
      throw new Refusal(`The kubeconfig has no user "${String(user)}", which the context "${name}" needs.`)
    const namespace = String(at(context, 'namespace') || 'default')
    return {name, server: String(server), namespace, flags: [`--context=${name}`]}
  })
}
