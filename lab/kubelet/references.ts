// The Secrets and ConfigMaps without which a container cannot start, and the kubelet's words for their absence.
import type {ConfigMap, Container, Pod} from 'kubernetes-types/core/v1.js'
import type {Connection} from '../connection.js'

interface Reference {
  kind: 'Secret' | 'ConfigMap'
  name?: string
  key?: string
  optional?: boolean
}

async function absence({api}: Connection, pod: Pod, reference: Reference): Promise<string | undefined> {
  const {kind, name, key, optional} = reference
  if (!name || optional) return undefined
  const namespace = pod.metadata?.namespace
  const found = await api<ConfigMap>('GET', `/api/v1/namespaces/${namespace}/${kind.toLowerCase()}s/${name}`)
  if (!found.metadata?.name) return `${kind.toLowerCase()} "${name}" not found`
  return key && found.data?.[key] === undefined ? `couldn't find key ${key} in ${kind} ${namespace}/${name}` : undefined
}

function either(secret?: Omit<Reference, 'kind'>, configMap?: Omit<Reference, 'kind'>): Reference {
  return secret ? {kind: 'Secret', ...secret} : {kind: 'ConfigMap', ...configMap}
}

export async function absentReference(
  cluster: Connection,
  pod: Pod,
  container: Container
): Promise<string | undefined> {
  const references = [
    ...(container.envFrom ?? []).map(source => either(source.secretRef, source.configMapRef)),
    ...(container.env ?? []).map(({valueFrom}) => either(valueFrom?.secretKeyRef, valueFrom?.configMapKeyRef))
  ]
  return (await Promise.all(references.map(reference => absence(cluster, pod, reference)))).find(Boolean)
}

export async function absentVolume(cluster: Connection, pod: Pod): Promise<string | undefined> {
  for (const {name, secret, configMap} of pod.spec?.volumes ?? []) {
    const error = await absence(cluster, pod, either(secret && {...secret, name: secret.secretName}, configMap))
    if (error) return `MountVolume.SetUp failed for volume "${name}" : ${error}`
  }
  return undefined
}
