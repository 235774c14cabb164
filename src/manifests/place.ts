// Which namespace each object goes to in one cluster. The manifests that are passed in stay as they are.
import {isDeepStrictEqual} from 'node:util'
import {isLocalConfig} from '../objects/directives.js'
import {isBinding, isKind} from '../objects/kinds.js'
import {groupKindOf, identityOf, type KubeObject, nameOf, withMetadata} from '../objects/object.js'
import {formatSource, type Problem, Refusal} from '../objects/problem.js'
import {at, groupBy, withValue} from '../objects/tree.js'
import type {Manifest} from './manifest.js'
import {clusterScopedKinds} from './scope.js'

export interface Placement {
  /** The input. */
  namespace: string | undefined
  /** The context's. */
  fallback: string
  /** Undefined for a kind that the cluster does not know, or where there is no cluster. */
  isNamespaced(object: KubeObject): boolean | undefined
}

/** The one namespace, other than `target`, that the manifests spell out. */
function oldNamespace(namespaced: Manifest[], target: string): string | undefined {
  const elsewhere = namespaced.filter(
    ({object}) => (object.metadata.namespace ?? target) !== target && !isLocalConfig(object)
  )
  const spelled = [...groupBy(elsewhere, ({object}) => object.metadata.namespace ?? '')]
  const [first, second] = spelled
  const culprit = spelled.find(([name]) => name.startsWith('kube-')) ?? second
  if (!culprit) return first?.[0]
  const places = spelled
    .slice(0, 10)
    .map(([name, [{object, source}]]) => `${name} (${formatSource(source) || nameOf(object)})`)
  const why = second
    ? 'Objects of several namespaces are not merged into one'
    : "Objects are not moved out of Kubernetes' own namespaces"
  const message = `The input namespace is ${target}, but the manifests name ${places.join(', ')}. ${why}; leave the input out, or deploy those objects in a step of their own.`
  throw new Refusal([{message, source: culprit[1][0].source}])
}

function follow(object: KubeObject, old: string, target: string): KubeObject {
  if (isKind(object, 'Namespace') && object.metadata.name === old) {
    const label = ['metadata', 'labels', 'kubernetes.io/metadata.name']
    return withMetadata(withValue(object, label, at(object, ...label) && target), {name: target})
  }
  if (!isBinding(object) || !Array.isArray(object.subjects)) return object
  const subjects = object.subjects.map((subject: object) =>
    at(subject, 'kind') === 'ServiceAccount' && at(subject, 'namespace') === old
      ? {...subject, namespace: target}
      : subject
  )
  return {...object, subjects}
}

function withoutRepeats(manifests: Manifest[]): Manifest[] {
  const problems: Problem[] = []
  const groups = groupBy(manifests, ({object}) => (isLocalConfig(object) ? object : identityOf(object)))
  for (const [first, ...others] of groups.values())
    for (const {object, source} of others)
      if (!isDeepStrictEqual(object, first.object)) {
        const sources = `${formatSource(first.source)} and ${formatSource(source)}`
        problems.push({
          message: `${nameOf(object)} is given twice, in ${sources}, and the two differ; remove or rename one.`,
          source
        })
      }
  if (problems.length) throw new Refusal(problems)
  return [...groups.values()].map(([first]) => first)
}

/** `moved` says that some manifest spelled out a namespace other than the input. */
export function placeManifests(manifests: Manifest[], where: Placement): {manifests: Manifest[]; moved: boolean} {
  const {namespace: target, fallback} = where
  const clusterScoped = clusterScopedKinds(manifests.map(({object}) => object))
  const namespaced = new Set(
    manifests.filter(({object}) => where.isNamespaced(object) ?? !clusterScoped.has(groupKindOf(object)))
  )
  const old = target && oldNamespace([...namespaced], target)
  const placed = manifests.map(manifest => {
    const namespace = namespaced.has(manifest) ? (target ?? manifest.object.metadata.namespace ?? fallback) : undefined
    const object = withValue(manifest.object, ['metadata', 'namespace'], namespace)
    return {...manifest, object: target && old ? follow(object, old, target) : object}
  })
  return {manifests: withoutRepeats(placed), moved: Boolean(old)}
}
