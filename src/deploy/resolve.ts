// From manifests to targets: each object gets its resource, its namespace and its record in one cluster.
import type {Remote} from '../cluster/remote.js'
import {type Resource, resourcesDefinedBy} from '../cluster/resource.js'
import type {Manifest} from '../manifests/manifest.js'
import {placeManifests} from '../manifests/place.js'
import {markForRestart} from '../manifests/restart.js'
import {hookOf, isLocalConfig} from '../objects/directives.js'
import {DEFINITION, isKind} from '../objects/kinds.js'
import type {KubeObject, TypeMeta} from '../objects/object.js'
import type {Result} from '../objects/result.js'
import {groupBy} from '../objects/tree.js'
import {convert} from './convert.js'
import {conclude, remark} from './results.js'
import type {Session} from './session.js'

export interface Target {
  object: KubeObject
  remote: Remote
  result: Result
  /** Its name was made up for this run. */
  generated?: boolean
  /** Its kind is served only once a definition in this run is. */
  unserved?: boolean
  /** The same object, in a version that is served until then. */
  formerly?: Remote
}

export interface Resolved {
  targets: Target[]
  /** Objects of a kind that the cluster does not have. */
  unknown: Result[]
  moved: boolean
}

interface Serving {
  resource?: Resource
  /** The same kind in another version. */
  successor?: Resource
  unserved?: boolean
}

const typeKey = ({apiVersion, kind}: TypeMeta): string => `${apiVersion} ${kind}`

function reasonToSkip(object: KubeObject): string | undefined {
  if (isLocalConfig(object)) return 'it is local configuration'
  return hookOf(object)?.runs === 'never' ? 'it is a hook for something other than a deploy' : undefined
}

async function discover(
  {discovery, inputs, dryRun}: Session,
  objects: KubeObject[]
): Promise<(type: TypeMeta) => Serving> {
  const definitions = objects.filter(object => isKind(object, DEFINITION)).flatMap(resourcesDefinedBy)
  const defined = new Map(definitions.map(resource => [typeKey(resource), resource]))
  const lookUp = async (key: string, type: TypeMeta): Promise<Serving> => {
    const resource = await discovery.find(type)
    if (resource) return {resource: defined.get(key) ?? resource}
    const coming = defined.get(key)
    // A real apply reads the object once its definition is written.
    const isReadLater = coming && inputs.command === 'apply' && !dryRun
    return {
      resource: coming,
      unserved: Boolean(coming),
      successor: isReadLater ? undefined : await discovery.findSuccessor(type)
    }
  }
  const types = [...groupBy(objects, typeKey)]
  const found = new Map(await Promise.all(types.map(async ([key, [type]]) => [key, await lookUp(key, type)] as const)))
  return type => found.get(typeKey(type)) ?? {}
}

export async function resolve(session: Session, given: Manifest[]): Promise<Resolved> {
  const {inputs} = session
  const isApply = inputs.command === 'apply'
  const sendable = (all: Manifest[]): KubeObject[] =>
    all.map(({object}) => object).filter(object => !reasonToSkip(object))
  let serving = await discover(session, sendable(given))
  if (isApply && inputs.convert) {
    given = await convert(session, given, object => (reasonToSkip(object) ? undefined : serving(object).successor))
    serving = await discover(session, sendable(given))
  }
  const {manifests, moved} = placeManifests(given, {
    namespace: inputs.namespace,
    fallback: session.context.namespace,
    isNamespaced: object => (serving(object).resource ?? serving(object).successor)?.namespaced
  })

  const resolved: Resolved = {targets: [], unknown: [], moved}
  for (const {object, source, generated} of markForRestart(manifests, inputs.restart, new Date())) {
    const result = session.record(object, source)
    const {resource, successor, unserved} = serving(object)
    // Reading and deleting work in any version.
    const usable = isApply ? resource : (successor ?? resource)
    const skip = reasonToSkip(object)
    if (skip) remark(result, skip)
    else if (usable) {
      const [remote, formerly] = [
        session.remote(usable, object.metadata),
        successor && session.remote(successor, object.metadata)
      ]
      resolved.targets.push({object, result, generated, unserved, remote, formerly})
    } else if (successor) {
      const remedy = 'Change the manifest, or for a built-in kind set convert: true.'
      conclude(
        result,
        'failed',
        `the cluster serves ${object.kind} as ${successor.apiVersion}, not ${object.apiVersion}. ${remedy}`
      )
    } else resolved.unknown.push(result)
  }
  return resolved
}

export function failAsUnknown(result: Result): void {
  const remedy = 'Check the spelling, or install its CustomResourceDefinition, which may be among the manifests.'
  conclude(result, 'failed', `the cluster has no kind ${result.kind} in ${result.apiVersion}. ${remedy}`)
}
