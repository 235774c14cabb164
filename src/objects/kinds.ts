// What is known about kinds without asking a cluster.
import {groupKindOf, groupOf, type TypeMeta} from './object.js'

export const DEFINITION = 'CustomResourceDefinition.apiextensions.k8s.io'

/** Other groups under k8s.io, such as the Gateway API's, are custom resources. */
const BUILT_IN_GROUP =
  /^([^.]*|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io)$/

const WORKLOADS = [
  'Pod',
  'ReplicationController',
  'Deployment.apps',
  'StatefulSet.apps',
  'DaemonSet.apps',
  'ReplicaSet.apps',
  'Job.batch'
]

export function isKind(type: TypeMeta, ...groupKinds: string[]): boolean {
  return groupKinds.includes(groupKindOf(type))
}

export function isBuiltIn(type: TypeMeta): boolean {
  return BUILT_IN_GROUP.test(groupOf(type))
}

/** Whether it runs pods, or is one. */
export function isWorkload(type: TypeMeta): boolean {
  return isKind(type, ...WORKLOADS)
}

export function isBinding(type: TypeMeta): boolean {
  return isKind(type, 'RoleBinding.rbac.authorization.k8s.io', 'ClusterRoleBinding.rbac.authorization.k8s.io')
}
