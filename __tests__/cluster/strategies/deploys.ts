import {expect} from 'vitest'
import type {Inputs} from '../../../lab/runner.js'
import type {KubeObject, Mapping} from '../../../src/objects/object.js'
import {at, listAt} from '../../../src/objects/tree.js'
import type {CheckedRun} from '../../support/checks.js'
import {object} from '../../support/objects.js'

export type Apply = (manifests: object[], inputs?: Inputs) => Promise<CheckedRun>

/** The strategies after which an object is what its manifest says. */
export const DECLARATIVE = ['server-side', 'client-side', 'replace', 'takeover']
export const NO_WAIT = {wait: false}

export const podSpecOf = (workload: KubeObject | undefined) => at(workload, 'spec', 'template', 'spec') as Mapping
export const containerOf = (workload: KubeObject | undefined) => listAt(podSpecOf(workload), 'containers')[0]
export const withPodSpec = (spec: Mapping) => ({spec: {template: {spec}}})
export const actionsOf = ({results}: CheckedRun) => [...new Set(results?.map(({action}) => action))]

export const autoscaler = (name: string, minReplicas: number) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', name, {
    spec: {minReplicas, maxReplicas: 9, scaleTargetRef: {apiVersion: 'apps/v1', kind: 'Deployment', name}}
  })

/** A deploy that passes, and does what its dry run said. */
export async function foretold(apply: Apply, manifests: object[], inputs: Inputs = {}): Promise<CheckedRun> {
  const story = ({results, outputs}: CheckedRun) => ({
    records: results?.map(({kind, name, action, message}) => `${kind}/${name} ${action} ${message}`),
    diff: outputs.diff
  })
  const plan = (await apply(manifests, {...NO_WAIT, ...inputs, 'dry-run': true})).passes().wroteNothing()
  const run = (await apply(manifests, {...NO_WAIT, ...inputs})).passes()
  expect(story(plan)).toEqual(story(run))
  return run
}

/** One that also leaves nothing for the next one to write. */
export async function settle(apply: Apply, manifests: object[], inputs: Inputs = {}): Promise<CheckedRun> {
  const run = await foretold(apply, manifests, inputs)
  expect(actionsOf((await apply(manifests, {...NO_WAIT, ...inputs})).passes().wroteNothing())).toEqual(['unchanged'])
  return run
}
