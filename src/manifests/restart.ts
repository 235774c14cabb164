// The input `restart`: an annotation on the pod template, whose change makes the workload roll.
import {createHash, scryptSync} from 'node:crypto'
import type {Inputs} from '../inputs/table.js'
import {isLocalConfig, patchTypeOf} from '../objects/directives.js'
import {isKind} from '../objects/kinds.js'
import {groupKindOf, identityOf, type KubeObject} from '../objects/object.js'
import {at, isMapping, withValue} from '../objects/tree.js'
import type {Manifest} from './manifest.js'
import {referencesIn} from './references.js'

export const CONFIG_DIGEST = 'kube-apply/config-digest'
export const RESTARTED_AT = 'kube-apply/restarted-at'

/** Kinds that replace their pods when `spec.template` changes. To others a change means nothing, or running again. */
const ROLLING = new Set([
  'Deployment.apps',
  'StatefulSet.apps',
  'DaemonSet.apps',
  'Rollout.argoproj.io',
  'Service.serving.knative.dev',
  'DeploymentConfig.apps.openshift.io',
  'CloneSet.apps.kruise.io',
  'StatefulSet.apps.kruise.io',
  'DaemonSet.apps.kruise.io'
])

function rolls(object: KubeObject): boolean {
  // A Rollout with a `workloadRef` has no template of its own.
  const hasTemplate = groupKindOf(object).endsWith('.apps') || isMapping(at(object, 'spec', 'template'))
  return ROLLING.has(groupKindOf(object)) && hasTemplate && patchTypeOf(object) !== 'json' && !isLocalConfig(object)
}

function hashOfData({data, binaryData}: KubeObject): string {
  const sorted = [data, binaryData].map(map => Object.entries(map ?? {}).sort(([a], [b]) => (a < b ? -1 : 1)))
  return createHash('sha256').update(JSON.stringify(sorted)).digest('hex')
}

function configDigests(manifests: Manifest[]): (workload: KubeObject) => string | undefined {
  const hashes = new Map(
    manifests
      .filter(({object}) => isKind(object, 'ConfigMap', 'Secret') && !isLocalConfig(object))
      .map(({object}) => [identityOf(object), hashOfData(object)])
  )
  return workload => {
    const used = new Set(referencesIn(at(workload, 'spec', 'template', 'spec'), workload.metadata.namespace))
    const content = [...used].sort().flatMap(identity => (hashes.has(identity) ? [identity, hashes.get(identity)] : []))
    if (!content.length) return undefined
    // Whoever may read the workload can test guesses at its secrets against this. The salt rules out tables made
    // beforehand, and scrypt makes each guess as slow as a deploy of a thousand workloads can afford.
    return scryptSync(content.join('\n'), identityOf(workload), 16, {N: 1024}).toString('hex')
  }
}

export function markForRestart(manifests: Manifest[], mode: Inputs['restart'], now: Date): Manifest[] {
  if (mode === 'never') return manifests
  const annotation = mode === 'always' ? RESTARTED_AT : CONFIG_DIGEST
  const markOf = mode === 'always' ? (): string => now.toISOString() : configDigests(manifests)
  return manifests.map(manifest => {
    const mark = rolls(manifest.object) ? markOf(manifest.object) : undefined
    if (mark === undefined) return manifest
    return {
      ...manifest,
      object: withValue(manifest.object, ['spec', 'template', 'metadata', 'annotations', annotation], mark)
    }
  })
}
