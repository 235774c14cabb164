// What may not be deleted. Each guard answers with the reason why an object stays, or lets it go.
import {isKept} from '../objects/directives.js'
import {DEFINITION, isBuiltIn, isKind} from '../objects/kinds.js'
import {type KubeObject, nameOf} from '../objects/object.js'
import {messageOf} from '../objects/problem.js'
import {at} from '../objects/tree.js'
import {type ApplySet, ID_LABEL, isCreatedBy, partOf} from './applyset.js'

/** What the guards may ask about the cluster. A question throws where the identity may not find out. */
export interface Survey {
  /** A claim that the garbage collector would delete along with the object. */
  claimOwnedBy(object: KubeObject): Promise<KubeObject | undefined>
  inhabitantsOf(namespace: KubeObject): Promise<KubeObject[]>
  instancesOf(definition: KubeObject): Promise<KubeObject[]>
}

export interface Circumstances {
  survey: Survey
  deleteData: boolean
  release?: ApplySet
  /** Whether the same run deletes this too. */
  isGoing(object: KubeObject): boolean
}

type Guard = (object: KubeObject, circumstances: Circumstances) => string | false | Promise<string | false>

const REMEDY = 'only delete-data: true deletes it'

/** What Kubernetes and its common add-ons put into every namespace. */
const FURNITURE =
  /^(Event|Lease)\/|^ServiceAccount\/default$|^Secret\/default-token-|^ConfigMap\/(kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-(root-cert|crl))$/

function examples(objects: KubeObject[]): string {
  return objects.slice(0, 3).map(nameOf).join(', ') + (objects.length > 3 ? ` and ${objects.length - 3} more` : '')
}

function isStaying(object: KubeObject, {isGoing}: Circumstances): boolean {
  return !object.metadata.deletionTimestamp && !isGoing(object)
}

const markedToKeep: Guard = object => isKept(object) && 'it is marked to keep'

const holdsData: Guard = (object, {deleteData}) =>
  !deleteData && isKind(object, 'PersistentVolumeClaim', 'PersistentVolume', DEFINITION) && `it holds data; ${REMEDY}`

const ownsClaim: Guard = async (object, {deleteData, survey}) => {
  if (deleteData || isKind(object, 'Namespace')) return false
  try {
    const claim = await survey.claimOwnedBy(object)
    return claim !== undefined && `it owns ${nameOf(claim)}; ${REMEDY}`
  } catch (error) {
    const isLikely =
      !isBuiltIn(object) || at(object, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete'
    return isLikely && `it may own a claim, and ${REMEDY}: ${messageOf(error)}`
  }
}

const definitionInUse: Guard = async (object, circumstances) => {
  if (!isKind(object, DEFINITION)) return false
  const others = (await circumstances.survey.instancesOf(object)).filter(instance => isStaying(instance, circumstances))
  return others.length > 0 && `it still has objects that are not being deleted: ${examples(others)}`
}

const namespaceNotOurs: Guard = (object, {deleteData, release}) =>
  isKind(object, 'Namespace') && !deleteData && !isCreatedBy(object, release) && `a namespace may hold data; ${REMEDY}`

const namespaceInhabited: Guard = async (object, circumstances) => {
  if (!isKind(object, 'Namespace')) return false
  const all = await circumstances.survey.inhabitantsOf(object)
  // An object with an owner goes or stays with it, and Endpoints with their Service.
  const isDependent = (other: KubeObject): boolean =>
    isKind(other, 'Endpoints') ||
    (Boolean(other.metadata.ownerReferences?.length) && !isKind(other, 'PersistentVolumeClaim'))
  const others = all.filter(other => isStaying(other, circumstances) && !isDependent(other))
  const guarded = others.filter(other => isKept(other) || partOf(other) || other.metadata.labels?.[ID_LABEL])
  const strangers = others.filter(other => !FURNITURE.test(nameOf(other)))
  if (guarded.length && circumstances.deleteData) return `kept objects or a release live in it: ${examples(guarded)}`
  const blocking = [...new Set([...guarded, ...strangers])]
  return !circumstances.deleteData && blocking.length > 0 && `other objects live in it: ${examples(blocking)}`
}

export const DATA_GUARDS: Guard[] = [holdsData, ownsClaim, definitionInUse, namespaceNotOurs, namespaceInhabited]
export const GUARDS: Guard[] = [markedToKeep, ...DATA_GUARDS]

export async function reasonToKeep(
  object: KubeObject,
  circumstances: Circumstances,
  guards = GUARDS
): Promise<string | undefined> {
  try {
    for (const guard of guards) {
      const reason = await guard(object, circumstances)
      if (reason) return reason
    }
    return undefined
  } catch (error) {
    return `what else depends on it could not be read: ${messageOf(error)}`
  }
}
