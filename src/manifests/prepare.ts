// From one parsed document to the objects that may be sent.
import {checkDirectives, strategyOf} from '../objects/directives.js'
import type {Mapping} from '../objects/object.js'
import {messageOf, type Problem, type Source} from '../objects/problem.js'
import {at, isMapping} from '../objects/tree.js'
import type {Budget} from '../yaml/limits.js'
import {checkObject} from './check.js'
import {dropExported} from './exported.js'
import type {Fault} from './fields.js'
import type {Manifest} from './manifest.js'
import {dropEmptyNames, dropNulls, dropPlaceholders, foldStringData, generateName} from './normalise.js'
import {causeOfNoKind, HELM_TEMPLATE, isEncrypted, isQuotedTemplate, SOPS_FILE} from './unrendered.js'
import {substitute, type Variables} from './variables.js'

export interface Preparation {
  strategy: string
  variables: Variables
  budget: Budget
  report(problem: Problem): void
  /** The file has Helm's syntax somewhere, so its objects are worth a search. */
  mentionsHelm: boolean
}

function isList({kind, items}: Mapping): boolean {
  return typeof kind === 'string' && kind.endsWith('List') && (Array.isArray(items) || items === null)
}

/** The entries of a list of one kind, as the server writes it, have no kind of their own. */
function typed(item: unknown, list: Mapping): unknown {
  const bare = isMapping(item) && list.kind !== 'List' && !item.kind && !item.apiVersion
  return bare ? {...item, apiVersion: list.apiVersion, kind: String(list.kind).slice(0, -'List'.length)} : item
}

function whyNoObject(value: unknown, {file}: Source, {mentionsHelm}: Preparation): string | undefined {
  if (Array.isArray(value))
    return 'This is a bare list; put "---" lines between its objects, or put them under the items of a List.'
  if (!isMapping(value))
    return 'This is a lone value, not a Kubernetes object; make it a comment with "#", or leave the file out.'
  if (isEncrypted(value)) return SOPS_FILE
  if (mentionsHelm && isQuotedTemplate(value)) return HELM_TEMPLATE
  if (typeof value.apiVersion === 'string' && value.apiVersion.startsWith('kustomize.config.k8s.io/'))
    return 'This is a kustomization; save it as kustomization.yaml, and name its folder in the input manifests.'
  return value.kind === undefined && value.metadata === undefined ? causeOfNoKind(file) : undefined
}

/** `Deployment/web: `, as far as the object can say. */
function subjectOf(object: Mapping): string {
  const parts = [object.kind, at(object, 'metadata', 'name')].filter(
    part => typeof part === 'string' && /^[\w.:${}-]{1,253}$/.test(part)
  )
  return `${parts.join('/') || 'Object'}: `
}

function prepareObject(written: Mapping, source: Source, how: Preparation): Manifest[] {
  const fault: Fault = message => how.report({message: subjectOf(written) + message, source})
  const object = how.variables.size ? substitute(written, how.variables, how.budget, fault) : written
  if (!object) return []
  dropEmptyNames(object)
  if (!checkObject(object, fault)) return []
  const patches = strategyOf(object, how.strategy) === 'patch'
  if (!patches) dropNulls(object)
  try {
    checkDirectives(object)
  } catch (error) {
    fault(`${messageOf(error)}.`)
  }
  dropExported(object)
  foldStringData(object)
  if (!patches) dropPlaceholders(object)
  return [{object, source, ...(generateName(object) && {generated: true})}]
}

export function prepare(value: unknown, source: Source, how: Preparation, itemLines: number[] = []): Manifest[] {
  if (isMapping(value) && isList(value) && !isEncrypted(value))
    return ((value.items ?? []) as unknown[]).flatMap((item, index) => {
      const line = itemLines[index]
      return item === null ? [] : prepare(typed(item, value), line ? {...source, line} : source, how)
    })
  how.budget.spend('objects', 1)
  const message = whyNoObject(value, source, how)
  if (message === undefined) return prepareObject(value as Mapping, source, how)
  how.report({message, source})
  return []
}
