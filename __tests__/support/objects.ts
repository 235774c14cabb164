// Small valid objects. `extra` is merged over each, so a case shows only what it is about.
import type {KubeObject, Mapping} from '../../src/objects/object.js'
import {isMapping} from '../../src/objects/tree.js'
import {onRealNode} from './real-images.js'

export function merge<T>(base: T, extra: unknown): T {
  if (!isMapping(base) || !isMapping(extra)) return extra as T
  return {...base, ...Object.fromEntries(Object.entries(extra).map(([key, value]) => [key, merge(base[key], value)]))}
}

export const object = (apiVersion: string, kind: string, name: string, ...extras: Mapping[]) =>
  extras.reduce<KubeObject>(merge, {apiVersion, kind, metadata: {name}})
export const annotated = (annotations: Record<string, string>) => ({metadata: {annotations}})
export const inNamespace = (namespace: string) => ({metadata: {namespace}})

/** One YAML stream. Object n, counted from 1, is on line 2n. */
export const stream = (...objects: object[]) => objects.map(item => `---\n${JSON.stringify(item)}\n`).join('')

/** Part of a container, with one of the fates in lab/kubelet/fates.ts. */
export const image = (word: string) => ({image: `registry.example/${word}:1`})

/** Part of a workload, whose pods then have this log: all their containers, or the one named. */
export const logging = (text: string, container?: string) => ({
  spec: {template: annotated({[container ? `lab/log.${container}` : 'lab/log']: Buffer.from(text).toString('hex')})}
})

const template = (name: string, container: Mapping, spec?: Mapping) => ({
  metadata: {labels: {app: name}},
  spec: {containers: [{name: 'app', ...image('app'), ...container}], ...spec}
})
export const workload = (kind: string, name: string, container: Mapping = {}, extra: Mapping = {}) =>
  onRealNode(
    object(
      'apps/v1',
      kind,
      name,
      {spec: {selector: {matchLabels: {app: name}}, template: template(name, container)}},
      extra
    )
  )
export const deployment = (name: string, container?: Mapping, extra?: Mapping) =>
  workload('Deployment', name, container, extra)
export const job = (name: string, container: Mapping = {}, extra: Mapping = {}) =>
  onRealNode(
    object(
      'batch/v1',
      'Job',
      name,
      {spec: {backoffLimit: 0, template: template(name, container, {restartPolicy: 'Never'})}},
      extra
    )
  )
export const pod = (name: string, container: Mapping = {}, extra: Mapping = {}) =>
  onRealNode(object('v1', 'Pod', name, template(name, container), extra))

export const configMap = (name: string, data: Mapping = {key: 'one'}, extra: Mapping = {}) =>
  object('v1', 'ConfigMap', name, {data}, extra)
export const secret = (name: string, stringData: Mapping, extra: Mapping = {}) =>
  object('v1', 'Secret', name, {stringData}, extra)
export const service = (name: string, extra: Mapping = {}) =>
  object('v1', 'Service', name, {spec: {selector: {app: name}, ports: [{port: 80}]}}, extra)

const NOT_AWAITED = annotated({'kube-apply/wait': 'false'})
export const claim = (name: string, extra: Mapping = {}) => {
  const spec = {accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}}
  return object('v1', 'PersistentVolumeClaim', name, NOT_AWAITED, {spec}, extra)
}
export const ingress = (name: string, host: string, extra: Mapping = {}) => {
  const paths = [{path: '/', pathType: 'Prefix', backend: {service: {name, port: {number: 80}}}}]
  return object('networking.k8s.io/v1', 'Ingress', name, NOT_AWAITED, {spec: {rules: [{host, http: {paths}}]}}, extra)
}

const apiGroup = 'rbac.authorization.k8s.io'
export const RBAC = `${apiGroup}/v1`
export const role = (name: string, resources = ['configmaps'], verbs = ['get'], apiGroups = ['']) =>
  object(RBAC, 'Role', name, {rules: [{apiGroups, resources, verbs}]})
export const binding = (
  name: string,
  roleName: string,
  subjects: Mapping[] = [{kind: 'User', name: 'someone', apiGroup}]
) => object(RBAC, 'RoleBinding', name, {roleRef: {apiGroup, kind: 'Role', name: roleName}, subjects})

export const widgetDefinition = (group: string, fields: Mapping = {size: {type: 'integer'}}) => {
  const properties = {
    spec: {type: 'object', properties: fields},
    status: {type: 'object', 'x-kubernetes-preserve-unknown-fields': true}
  }
  const schema = {openAPIV3Schema: {type: 'object', properties}}
  const versions = [{name: 'v1', served: true, storage: true, subresources: {status: {}}, schema}]
  const spec = {group, scope: 'Namespaced', names: {kind: 'Widget', plural: 'widgets'}, versions}
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `widgets.${group}`, {spec})
}
export const widget = (group: string, name: string, spec: Mapping = {size: 1}) =>
  object(`${group}/v1`, 'Widget', name, {spec})
