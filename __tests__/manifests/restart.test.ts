import {describe, expect, it} from 'vitest'
import {CONFIG_DIGEST, markForRestart, RESTARTED_AT} from '../../src/manifests/restart.js'
import {configMap, deployment, object} from './workspace.js'

const NOW = new Date('2026-02-03T04:05:06Z')
const mark = (objects, mode) =>
  markForRestart(
    objects.map(item => ({object: item})),
    mode,
    NOW
  ).map(manifest => manifest.object)
const digest = (...objects) => mark(objects, 'on-config')[0].spec.template.metadata?.annotations[CONFIG_DIGEST]
const used = {name: 'used'}
const reader = {containers: [{envFrom: [{configMapRef: used}]}]}

describe('markForRestart', () => {
  it.each([
    ['ConfigMap', reader],
    ['ConfigMap', {initContainers: [{env: [{valueFrom: {configMapKeyRef: used}}]}]}],
    ['ConfigMap', {volumes: [{configMap: used}]}],
    ['Secret', {containers: [{env: [{valueFrom: {secretKeyRef: used}}]}]}],
    ['Secret', {containers: [{envFrom: [{secretRef: used}]}]}],
    ['Secret', {volumes: [{secret: {secretName: 'used'}}]}],
    ['Secret', {volumes: [{projected: {sources: [{secret: used}]}}]}]
  ])('rolls a workload when the %s in %j changes', (kind, pod) => {
    const digestFor = value => digest(deployment('web', pod), object('v1', kind, 'used', {data: {value}}))
    expect(digestFor('YQ==')).toMatch(/^[\da-f]{32}$/)
    expect(digestFor('YQ==')).not.toBe(digestFor('Yg=='))
  })

  it('does not roll it for the order of keys, for labels, or for what it does not use', () => {
    const others = [
      configMap('unused'),
      object('v1', 'Secret', 'used'),
      configMap('used', {metadata: {namespace: 'other'}})
    ]
    expect(
      digest(
        deployment('web', reader),
        configMap('used', {data: {b: '2', a: '1'}, metadata: {labels: {a: 'b'}}}),
        ...others
      )
    ).toBe(digest(deployment('web', reader), configMap('used', {data: {a: '1', b: '2'}})))
    expect(digest(deployment('web', reader), ...others)).toBeUndefined()
  })

  it('does not show that two workloads have the same configuration', () => {
    expect(digest(deployment('a', reader), configMap('used'))).not.toBe(
      digest(deployment('b', reader), configMap('used'))
    )
  })

  it('stamps a copy with the time for always, and nothing for never', () => {
    const web = deployment('web', {})
    expect(mark([web], 'always')[0].spec.template.metadata).toEqual({
      annotations: {[RESTARTED_AT]: '2026-02-03T04:05:06.000Z'}
    })
    expect(mark([web], 'never')).toEqual([deployment('web', {})])
  })

  it.each(['always', 'on-config'])('leaves what does not roll alone for %s', mode => {
    const objects = [
      configMap('used'),
      object('batch/v1', 'Job', 'a', {spec: {template: {spec: reader}}}),
      object('v1', 'Pod', 'a', {spec: reader}),
      object('argoproj.io/v1alpha1', 'Rollout', 'a', {spec: {workloadRef: {}}}),
      object('apps/v1', 'Deployment', 'a', {metadata: {annotations: {'kube-apply/patch-type': 'json'}}, patch: []})
    ]
    expect(mark(objects, mode)).toEqual(objects)
  })
})
