import type {KubeObject, TypeMeta} from '../objects/object.js'
import {at, listAt} from '../objects/tree.js'

/** One kind in one version, as the server serves it. */
export interface Resource extends TypeMeta {
  plural: string
  namespaced: boolean
  hasStatus?: boolean
  /** Whether its objects are stored, which reviews and metrics are not. */
  stored?: boolean
}

export type Query = Record<string, string | undefined>

function namespaced(apiVersion: string, kind: string, plural: string): Resource {
  return {apiVersion, kind, plural, namespaced: true}
}

// What the engine reads by itself. Every supported version of Kubernetes serves these.
export const NAMESPACES: Resource = {apiVersion: 'v1', kind: 'Namespace', plural: 'namespaces', namespaced: false}
export const STORAGE_CLASSES: Resource = {
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  plural: 'storageclasses',
  namespaced: false
}
export const CONFIG_MAPS = namespaced('v1', 'ConfigMap', 'configmaps')
export const CLAIMS = namespaced('v1', 'PersistentVolumeClaim', 'persistentvolumeclaims')
export const PODS = namespaced('v1', 'Pod', 'pods')
export const EVENTS = namespaced('v1', 'Event', 'events')
export const REPLICA_SETS = namespaced('apps/v1', 'ReplicaSet', 'replicasets')
export const AUTOSCALERS = namespaced('autoscaling/v1', 'HorizontalPodAutoscaler', 'horizontalpodautoscalers')

export function groupPath(apiVersion: string): string {
  return apiVersion.includes('/')
    ? `/apis/${apiVersion.split('/').map(encodeURIComponent).join('/')}`
    : `/api/${encodeURIComponent(apiVersion)}`
}

/** Without a namespace, the collection of the whole cluster. */
export function collectionPath(resource: Resource, namespace: string | undefined): string {
  const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ''
  return `${groupPath(resource.apiVersion)}${scope}/${encodeURIComponent(resource.plural)}`
}

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []))
  return pairs.length ? `${path}?${pairs.join('&')}` : path
}

/** What a CustomResourceDefinition will have the server serve. */
export function resourcesDefinedBy(definition: KubeObject): Resource[] {
  return listAt(definition, 'spec', 'versions')
    .filter(version => version.served)
    .map(version => ({
      apiVersion: `${String(at(definition, 'spec', 'group'))}/${String(version.name)}`,
      kind: String(at(definition, 'spec', 'names', 'kind')),
      plural: String(at(definition, 'spec', 'names', 'plural')),
      namespaced: at(definition, 'spec', 'scope') !== 'Cluster',
      hasStatus: Boolean(
        at(version, 'subresources', 'status') ?? at(version, 'schema', 'openAPIV3Schema', 'properties', 'status')
      )
    }))
}
