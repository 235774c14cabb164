// What an object's annotations ask for, in our spelling and in that of Helm, Argo CD, Flux and PipeCD.
import type {KubeObject} from './object.js'
import {Refusal} from './problem.js'

export interface Hook {
  /** -1 before the other objects, 0 among them, 1 after them. */
  phase: number
  runs: 'always' | 'on-install' | 'never'
}

const HOOKS = new Map<string, Hook>([
  ['pre-upgrade', {phase: -1, runs: 'always'}],
  ['presync', {phase: -1, runs: 'always'}],
  ['sync', {phase: 0, runs: 'always'}],
  ['post-upgrade', {phase: 1, runs: 'always'}],
  ['postsync', {phase: 1, runs: 'always'}],
  ['pre-install', {phase: -1, runs: 'on-install'}],
  ['post-install', {phase: 1, runs: 'on-install'}]
])

function annotation(object: KubeObject, name: string): string | undefined {
  return object.metadata.annotations?.[name]?.toString().trim().toLowerCase()
}

function words(object: KubeObject, name: string): string[] {
  return annotation(object, name)?.split(/\s*,\s*/) ?? []
}

function choice<const T extends string>(object: KubeObject, name: string, choices: readonly T[]): T | undefined {
  const value = annotation(object, name)
  const chosen = choices.find(candidate => candidate === value)
  if (value === undefined || chosen) return chosen
  throw new Refusal(`the annotation ${name} is "${value}"; it accepts ${choices.join(', ')}`)
}

function hasSyncOption(object: KubeObject, ...options: string[]): boolean {
  return words(object, 'argocd.argoproj.io/sync-options').some(option => options.includes(option))
}

export function hookOf(object: KubeObject): Hook | undefined {
  const argo = words(object, 'argocd.argoproj.io/hook')
  const events = argo.length ? argo : words(object, 'helm.sh/hook')
  if (!events.length) return undefined
  return [...HOOKS].find(([event]) => events.includes(event))?.[1] ?? {phase: 0, runs: 'never'}
}

/** Where a Helm hook goes on the first install, if an install event says: `post-install,pre-upgrade` relies on it. */
export function installPhaseOf(object: KubeObject): number | undefined {
  const events = annotation(object, 'argocd.argoproj.io/hook') ? [] : words(object, 'helm.sh/hook')
  return [...HOOKS].find(([event, {runs}]) => runs === 'on-install' && events.includes(event))?.[1].phase
}

export function waveOf(object: KubeObject): number {
  const names = ['kube-apply/wave', 'argocd.argoproj.io/sync-wave', ...(hookOf(object) ? ['helm.sh/hook-weight'] : [])]
  for (const name of names) {
    const value = annotation(object, name)
    if (value === undefined) continue
    if (/^[+-]?\d+$/.test(value)) return Number(value)
    throw new Refusal(`the annotation ${name} is "${value}"; it accepts a whole number, such as "-1"`)
  }
  return 0
}

/** The name of the object's strategy, which may be one that does not exist. */
export function strategyOf(object: KubeObject, fallback: string): string {
  const replaces =
    hasSyncOption(object, 'replace=true') || annotation(object, 'pipecd.dev/sync-by-replace') === 'enabled'
  return annotation(object, 'kube-apply/strategy') ?? (replaces ? 'replace' : fallback)
}

export function patchTypeOf(object: KubeObject): 'strategic' | 'merge' | 'json' | undefined {
  return choice(object, 'kube-apply/patch-type', ['strategic', 'merge', 'json'])
}

export function recreateOf(object: KubeObject): 'true' | 'false' | 'always' | undefined {
  return choice(object, 'kube-apply/recreate', ['true', 'false', 'always'])
}

/** Any value but "false" keeps: a misspelt wish to keep an object must not delete it. */
export function isKept(object: KubeObject): boolean {
  const flux = 'kustomize.toolkit.fluxcd.io/prune'
  return (
    (annotation(object, 'kube-apply/keep') ?? 'false') !== 'false' ||
    annotation(object, 'helm.sh/resource-policy') === 'keep' ||
    hasSyncOption(object, 'prune=false', 'delete=false') ||
    (annotation(object, flux) ?? object.metadata.labels?.[flux]) === 'disabled'
  )
}

export function isAwaited(object: KubeObject): boolean {
  return choice(object, 'kube-apply/wait', ['true', 'false']) !== 'false'
}

export function isLocalConfig(object: KubeObject): boolean {
  return (annotation(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false'
}

/** Throws for an annotation of ours whose value is not one that it accepts. */
export function checkDirectives(object: KubeObject): void {
  for (const read of [waveOf, patchTypeOf, recreateOf, isAwaited]) read(object)
}
