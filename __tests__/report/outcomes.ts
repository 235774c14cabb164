// Outcomes as the engine hands them over, with only what a case is about.
import {parseInputs} from '../../src/inputs/parse.js'
import {inputTable} from '../../src/inputs/table.js'
import type {KubeObject} from '../../src/objects/object.js'
import type {Action, Outcome, Result} from '../../src/objects/result.js'
import {buildReport} from '../../src/report/report.js'
import {Secrets} from '../../src/report/secrets.js'
import {configMap, deployment} from '../support/objects.js'

export type Given = Record<string, string>

export const TABLE = inputTable(['server-side'])
export const inputsOf = (given: Given = {}) => parseInputs(TABLE, name => ({manifests: 'k8s', ...given})[name])

export const result = (object: KubeObject, action: Action, extra: Partial<Result> = {}): Result => ({
  context: 'prod',
  apiVersion: object.apiVersion,
  kind: object.kind,
  namespace: 'shop',
  name: object.metadata.name,
  action,
  health: null,
  message: '',
  ...extra
})
export const created = (after: KubeObject) => result(after, 'created', {change: {after}})
export const configured = (before: KubeObject, after: KubeObject, extra: Partial<Result> = {}) =>
  result(after, 'configured', {change: {before, after}, ...extra})
export const many = (count: number, action: Action, extra: Partial<Result> = {}) =>
  Array.from({length: count}, (_, index) => result(configMap(`${action}-${index}`), action, extra))
export const crashed = (name: string, log: string, extra: Partial<Result> = {}) =>
  result(deployment(name), 'configured', {
    health: 'failed',
    message: 'container app is in CrashLoopBackOff',
    source: {file: 'k8s/web.yaml', line: 14},
    evidence: {
      events: ['BackOff: restarting failed container'],
      logs: [{pod: `${name}-x`, container: 'app', text: log}]
    },
    ...extra
  })

export const outcomeOf = (results: Result[], extra: Partial<Outcome> = {}): Outcome => ({
  results,
  problems: [],
  manifests: results.flatMap(({change}) => change?.after ?? []),
  urls: [],
  ...extra
})

export function knowing(...values: string[]) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

export const reportOf = (results: Result[], given?: Given, extra?: Partial<Outcome>, secrets = new Secrets()) =>
  buildReport(outcomeOf(results, extra), inputsOf(given), secrets)
