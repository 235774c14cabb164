/** A JSON object. Integers beyond 2^53 are `bigint`, so that they reach the server as they were written. */
export type Mapping = Record<string, unknown>

export interface OwnerReference {
  apiVersion: string
  kind: string
  name: string
  uid: string
  controller?: boolean
}

/** A `FieldsV1` tree: `f:name` is a field, `k:{…}` a keyed list item, `v:…` a set member and `.` the node itself. */
export interface FieldSet {
  [step: string]: FieldSet
}

export interface ManagedFieldsEntry {
  manager: string
  operation: 'Apply' | 'Update'
  apiVersion: string
  subresource?: string
  time?: string
  fieldsType: 'FieldsV1'
  fieldsV1?: FieldSet
}

export interface ObjectMeta {
  name: string
  generateName?: string
  namespace?: string
  labels?: Record<string, string>
  annotations?: Record<string, string>
  uid?: string
  resourceVersion?: string
  generation?: number
  creationTimestamp?: string
  deletionTimestamp?: string
  finalizers?: string[]
  ownerReferences?: OwnerReference[]
  managedFields?: ManagedFieldsEntry[]
}

export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: ObjectMeta
  [field: string]: unknown
}

export type TypeMeta = Pick<KubeObject, 'apiVersion' | 'kind'>

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export function groupOf({apiVersion}: Pick<TypeMeta, 'apiVersion'>): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')))
}

/** `Deployment.apps` or `ConfigMap`: a kind, whatever its version. */
export function groupKindOf(type: TypeMeta): string {
  const group = groupOf(type)
  return group ? `${type.kind}.${group}` : type.kind
}

/** The same for two manifests exactly when they are the same object in a cluster. */
export function identityOf(object: KubeObject): string {
  return `${groupKindOf(object)}/${object.metadata.namespace ?? ''}/${object.metadata.name}`
}

/** `Deployment/web`, for messages. */
export function nameOf(object: KubeObject): string {
  return `${object.kind}/${object.metadata.name}`
}

export function withMetadata(object: KubeObject, metadata: Partial<ObjectMeta>): KubeObject {
  return {...object, metadata: {...object.metadata, ...metadata}}
}
