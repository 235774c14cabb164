// Whether a kind has namespaces, for when no cluster can be asked or it does not know the kind yet.
import {DEFINITION, isKind} from '../objects/kinds.js'
import type {KubeObject} from '../objects/object.js'
import {at} from '../objects/tree.js'

const CLUSTER_SCOPED = {
  '': 'Namespace Node PersistentVolume ComponentStatus',
  'admissionregistration.k8s.io':
    'MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding',
  'apiextensions.k8s.io': 'CustomResourceDefinition',
  'apiregistration.k8s.io': 'APIService',
  'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
  'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
  'networking.k8s.io': 'IngressClass IPAddress ServiceCIDR',
  'node.k8s.io': 'RuntimeClass',
  policy: 'PodSecurityPolicy',
  'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
  'resource.k8s.io': 'DeviceClass DeviceTaintRule ResourceSlice',
  'scheduling.k8s.io': 'PriorityClass',
  'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass'
}

/** As `groupKindOf` writes them: the built-in kinds, and those that the definitions among `objects` declare. */
export function clusterScopedKinds(objects: KubeObject[]): Set<string> {
  const builtIn = Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) =>
    kinds.split(' ').map(kind => (group ? `${kind}.${group}` : kind))
  )
  const defined = objects
    .filter(object => isKind(object, DEFINITION) && at(object, 'spec', 'scope') === 'Cluster')
    .map(({spec}) => [at(spec, 'names', 'kind'), at(spec, 'group')].filter(part => typeof part === 'string').join('.'))
  return new Set([...builtIn, ...defined])
}
