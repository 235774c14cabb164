// An outcome with its secrets hidden. Everything that people see is made from this, and nothing from the outcome itself.
import {hasManifests} from '../inputs/parse.js'
import type {Inputs} from '../inputs/table.js'
import {isUrl} from '../web/url.js'
import {memoize} from '../objects/memo.js'
import type {KubeObject} from '../objects/object.js'
import type {Problem, Source} from '../objects/problem.js'
import {succeeded, type Evidence, type Outcome, type Result} from '../objects/result.js'
import {toYaml} from '../yaml/dump.js'
import {unifiedDiff} from './diff.js'
import {hideFormer, hideObject} from './redact.js'
import type {Secrets} from './secrets.js'
import {oneLine} from './text.js'

/** For the diffs of all objects together. */
const DIFF_MILLISECONDS = 2000

export interface Entry extends Result {
  diff: string
}

export interface Report {
  /** Undefined where the inputs did not parse. */
  command: Inputs['command'] | undefined
  dryRun: Inputs['dry-run']
  release: string | undefined
  succeeded: boolean
  entries: Entry[]
  problems: Problem[]
  urls: string[]
  /** The distinct contexts and namespaces of the entries. */
  contexts: string[]
  namespaces: string[]
  /** The manifests as one YAML stream. */
  manifests: () => string
}

/** A file's path is a name, and an annotation needs it whole. A URL can carry a token. */
function hideSource(source: Source | undefined, secrets: Secrets): Source | undefined {
  return source && isUrl(source.file) ? {...source, file: secrets.display(source.file)} : source
}

function hideEvidence({events, logs}: Evidence, secrets: Secrets): Evidence {
  return {
    events: events.map(event => secrets.display(event)),
    logs: logs.map(log => ({...log, text: secrets.display(log.text)}))
  }
}

function nameOnly({apiVersion, kind, metadata: {name, namespace}}: KubeObject): KubeObject {
  return {apiVersion, kind, metadata: {name, namespace}}
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].filter(Boolean)
}

export function buildReport(outcome: Outcome, inputs: Inputs | undefined, secrets: Secrets): Report {
  const {results, manifests} = outcome
  const objects = [...manifests, ...results.flatMap(({change, live}) => [change?.before, change?.after, live])]
  for (const object of new Set(objects)) if (object) secrets.learn(object)

  // A creation's object is usually a manifest too, and dumping is the largest cost of a report.
  const hide = memoize((object: KubeObject) => hideObject(object, secrets))
  const dump = memoize(toYaml)
  const contexts = distinct(results.map(result => result.context))
  // A teardown by name is not told which `secrets` went into the objects, so it cannot show their content.
  const blind = inputs !== undefined && !hasManifests(inputs)
  const deadline = Date.now() + DIFF_MILLISECONDS

  const changeOf = ({change, context, namespace, kind, name}: Result): Pick<Entry, 'change' | 'diff'> => {
    if (!change) return {diff: ''}
    const [old, next] = [change.before && blind ? nameOnly(change.before) : change.before, change.after].map(
      real => real && {real, shown: hide(real)}
    )
    const [before, after] = [old && next ? hideFormer(old, next) : old?.shown, next?.shown]
    const path = oneLine([contexts.length > 1 && context, namespace, kind, name].filter(Boolean).join('/'))
    return {
      change: {before, after},
      diff: unifiedDiff(path, before ? dump(before) : '', after ? dump(after) : '', deadline)
    }
  }

  return {
    command: inputs?.command,
    dryRun: inputs?.['dry-run'] ?? 'false',
    release: inputs?.release?.name,
    succeeded: succeeded(outcome),
    entries: results.map(result => ({
      ...result,
      ...changeOf(result),
      message: secrets.display(result.message),
      source: hideSource(result.source, secrets),
      live: result.live && hide(result.live),
      evidence: result.evidence && hideEvidence(result.evidence, secrets)
    })),
    problems: outcome.problems.map(({message, source}) => ({
      message: secrets.display(message),
      source: hideSource(source, secrets)
    })),
    urls: outcome.urls.map(url => secrets.display(url)),
    contexts,
    namespaces: distinct(results.map(result => result.namespace)),
    manifests: () => manifests.map(manifest => `---\n${dump(hide(manifest))}`).join('')
  }
}

/** `Deployment/web`, with its namespace and context where the run has several. */
export function labelOf({kind, name, namespace, context}: Result, {namespaces, contexts}: Report): string {
  const where = namespace && namespaces.length > 1 ? ` in ${namespace}` : ''
  return oneLine(`${kind}/${name}${where}${contexts.length > 1 ? ` on ${context}` : ''}`)
}
