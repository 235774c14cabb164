// A dry run judges an object against the cluster as it is. These are the refusals that the same run may mend.
import {ApiError, isWebhookDown} from '../cluster/errors.js'
import {DEFINITION, isBinding} from '../objects/kinds.js'
import {groupKindOf, groupOf, type KubeObject} from '../objects/object.js'
import {at, groupBy, listAt} from '../objects/tree.js'

/** An object that the run creates or changes. */
export interface Change {
  object: KubeObject
  isNew: boolean
}

interface Mender {
  kinds: string[]
  mends(change: Change, refused: KubeObject, error: ApiError): boolean
}

const ADMISSION = 'admissionregistration.k8s.io'

function isBeside({object}: Change, refused: KubeObject): boolean {
  return [undefined, refused.metadata.namespace].includes(object.metadata.namespace)
}

function names(text: string, name: unknown): boolean {
  return text.split(/[\s"',:/]+/).includes(String(name))
}

export function defines(definition: KubeObject, object: KubeObject): boolean {
  return at(definition, 'spec', 'group') === groupOf(object) && at(definition, 'spec', 'names', 'kind') === object.kind
}

const MENDERS: Mender[] = [
  {
    kinds: ['Namespace'],
    mends: ({object, isNew}, refused, {code, message}) =>
      object.metadata.name === refused.metadata.namespace &&
      (isNew ? code === 403 || code === 404 : /PodSecurity|denied (the )?request/.test(message))
  },
  {kinds: [DEFINITION], mends: ({object}, refused, {code}) => defines(object, refused) && code !== 403},
  {
    kinds: ['Role.rbac.authorization.k8s.io', 'ClusterRole.rbac.authorization.k8s.io'],
    mends: (change, refused, {code, message}) =>
      isBinding(refused) &&
      (code === 404 || /attempting to grant/.test(message)) &&
      isBeside(change, refused) &&
      at(refused, 'roleRef', 'name') === change.object.metadata.name
  },
  {
    kinds: ['ServiceAccount', 'PriorityClass.scheduling.k8s.io', 'RuntimeClass.node.k8s.io'],
    mends: (change, refused, {code, message}) =>
      code === 403 &&
      /not found|was found/.test(message) &&
      isBeside(change, refused) &&
      names(message, change.object.metadata.name)
  },
  {
    kinds: ['ResourceQuota'],
    mends: (change, refused, {message}) =>
      isBeside(change, refused) && names(/ quota: \S+/.exec(message)?.[0] ?? '', change.object.metadata.name)
  },
  {
    kinds: ['LimitRange'],
    mends: (change, refused, {code, message}) =>
      code === 403 && /usage per|ratio per|must specify/.test(message) && isBeside(change, refused)
  },
  {
    kinds: ['StorageClass.storage.k8s.io'],
    mends: ({object}, refused, {message}) =>
      /support resize/.test(message) && at(refused, 'spec', 'storageClassName') === object.metadata.name
  },
  {
    kinds: [`ValidatingAdmissionPolicy.${ADMISSION}`, `ValidatingAdmissionPolicyBinding.${ADMISSION}`],
    mends: ({object}, _, {message}) =>
      message.includes('ValidatingAdmissionPolicy') && message.includes(`'${object.metadata.name}'`)
  },
  {
    kinds: [`ValidatingWebhookConfiguration.${ADMISSION}`, `MutatingWebhookConfiguration.${ADMISSION}`],
    mends: ({object}, _, {message}) =>
      listAt(object, 'webhooks').some(({name}) => message.includes(`webhook "${String(name)}"`))
  },
  {
    kinds: ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps', 'Service'],
    mends: ({object}, _, error) => isWebhookDown(error) && error.message.includes(`.${object.metadata.namespace}.svc`)
  }
]

/** Indexes the changes once, and then answers with the first that may mend a refusal. */
export function menderAmong<T extends Change>(
  changes: T[]
): (refused: KubeObject, error: unknown, eligible?: (change: T) => boolean) => T | undefined {
  const byKind = groupBy(changes, ({object}) => groupKindOf(object))
  return (refused, error, eligible = () => true) => {
    if (!(error instanceof ApiError)) return undefined
    for (const {kinds, mends} of MENDERS)
      for (const kind of kinds) {
        const found = byKind
          .get(kind)
          ?.find(change => change.object !== refused && mends(change, refused, error) && eligible(change))
        if (found) return found
      }
    return undefined
  }
}
