import {identityOf} from '../objects/object.js'
import {at} from '../objects/tree.js'

/** The fields of a pod that name another object, in variables and volumes alike. */
const FIELDS: Record<string, string[]> = {
  ConfigMap: ['configMap', 'configMapRef', 'configMapKeyRef'],
  Secret: ['secret', 'secretRef', 'secretKeyRef', 'nodePublishSecretRef', 'azureFile'],
  ServiceAccount: ['serviceAccountName'],
  PersistentVolumeClaim: ['claimName']
}
const KINDS = new Map(Object.entries(FIELDS).flatMap(([kind, fields]) => fields.map(field => [field, kind])))

/** The identities of the objects that a pod's spec, or any part of one, refers to. */
export function referencesIn(value: unknown, namespace: string | undefined): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([field, child]) => {
    const kind = KINDS.get(field)
    const name: unknown = at(child, 'secretName') ?? at(child, 'name') ?? child
    if (kind && typeof name === 'string') return identityOf({apiVersion: 'v1', kind, metadata: {name, namespace}})
    return referencesIn(child, namespace)
  })
}
