// Where what was deployed can be reached.
import {isKind} from '../objects/kinds.js'
import type {KubeObject, Mapping} from '../objects/object.js'
import {at, listAt} from '../objects/tree.js'

const GATEWAY_API = 'gateway.networking.k8s.io'

function strings(list: unknown): string[] {
  return Array.isArray(list) ? list.map(String) : []
}

function balancers(object: KubeObject): string[] {
  return listAt(object, 'status', 'loadBalancer', 'ingress')
    .flatMap(({hostname, ip}) => (hostname || ip ? String(hostname || ip) : []))
    .map(host => (host.includes(':') ? `[${host}]` : host))
}

/** A pattern is no address. */
function plainPath(path: unknown): string {
  return typeof path === 'string' && /^\/[\w./~-]+$/.test(path) ? path : ''
}

function ofIngress(ingress: KubeObject): string[] {
  const tls = listAt(ingress, 'spec', 'tls')
  const isSecure = (host: string): boolean =>
    tls.some(({hosts}) => !hosts || strings(hosts).some(name => name === host || name === host.replace(/^[^.]+/, '*')))
  const rules = listAt(ingress, 'spec', 'rules')
  return (rules.length ? rules : [{}]).flatMap(rule => {
    const paths = listAt(rule, 'http', 'paths').map(({path}) => plainPath(path))
    const path = paths.includes('') ? '' : (paths[0] ?? '')
    const hosts = rule.host ? [String(rule.host)] : balancers(ingress)
    return hosts.map(host => `${isSecure(host) ? 'https' : 'http'}://${host}${path}`)
  })
}

function origin(scheme: 'http' | 'https', host: string, port: unknown): string {
  const isDefault = port === undefined || port === (scheme === 'https' ? 443 : 80)
  return `${scheme}://${host}${isDefault ? '' : `:${String(port)}`}`
}

function covers(pattern: unknown, host: string): boolean {
  return !pattern || pattern === host || (String(pattern).startsWith('*.') && host.endsWith(String(pattern).slice(1)))
}

/** Only its Gateway knows the protocol and the port. Where that is not among the objects, HTTPS is the likely one. */
function ofRoute(route: KubeObject, gateways: KubeObject[]): string[] {
  const listeners = listAt(route, 'spec', 'parentRefs').flatMap(
    ({name, namespace = route.metadata.namespace, sectionName, port}) =>
      gateways
        .filter(({metadata}) => metadata.name === name && metadata.namespace === namespace)
        .flatMap(gateway => listAt(gateway, 'spec', 'listeners'))
        .filter(listener => (!sectionName || listener.name === sectionName) && (!port || listener.port === port))
  )
  const named = strings(at(route, 'spec', 'hostnames'))
  return (named.length ? named : strings(listeners.flatMap(({hostname}) => hostname ?? []))).map(host => {
    const find = (protocol: string): Mapping | undefined =>
      listeners.find(listener => listener.protocol === protocol && covers(listener.hostname, host))
    const listener = find('HTTPS') ?? find('HTTP')
    return origin(listener?.protocol === 'HTTP' ? 'http' : 'https', host, listener?.port)
  })
}

function ofService(service: KubeObject): string[] {
  const ports = listAt(service, 'spec', 'ports').filter(({protocol = 'TCP'}) => protocol === 'TCP')
  return balancers(service).flatMap(host =>
    ports.map(({port, name, appProtocol}) =>
      origin(port === 443 || [name, appProtocol].includes('https') ? 'https' : 'http', host, port)
    )
  )
}

/** Routes before Services, since the first is the one that people are sent to. */
export function addressesOf(objects: KubeObject[]): string[] {
  const all = (kind: string): KubeObject[] => objects.filter(object => isKind(object, kind))
  const gateways = all(`Gateway.${GATEWAY_API}`)
  const urls = [
    ...all('Ingress.networking.k8s.io').flatMap(ofIngress),
    ...all(`HTTPRoute.${GATEWAY_API}`).flatMap(route => ofRoute(route, gateways)),
    ...all('Service').flatMap(ofService)
  ]
  return [...new Set(urls)].filter(url => !url.includes('*'))
}
