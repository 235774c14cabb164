import {expect, it} from 'vitest'
import type {KubeObject} from '../../src/objects/object.js'
import {inReverseStages, inWaves, positionOf, positionOnInstall} from '../../src/plan/order.js'
import {
  annotated,
  binding,
  configMap,
  deployment,
  job,
  merge,
  object,
  role,
  widget,
  widgetDefinition
} from '../support/objects.js'

const placed = (objects: KubeObject[]) =>
  objects.map(one => ({kind: one.kind, name: one.metadata.name, position: positionOf(one)}))
const wave = (number: number) => annotated({'kube-apply/wave': String(number)})
const hook = (name: string, events: string, weight = '0') =>
  job(name, {}, annotated({'helm.sh/hook': events, 'helm.sh/hook-weight': weight}))

it('puts what is needed before what needs it, and takes it away in reverse', () => {
  const stages = [
    [object('v1', 'Namespace', 'a')],
    [widgetDefinition('example.com')],
    [configMap('a'), role('a')],
    [binding('a', 'a')],
    [deployment('a'), job('a')],
    [widget('example.com', 'a')],
    [object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'a')]
  ].map(placed)
  const given = stages.toReversed().flat()
  expect(inWaves(given).flat()).toEqual(stages)
  expect(inReverseStages(given)).toEqual(stages.toReversed())
})

it('orders hooks around the waves, and Namespaces before both', () => {
  const objects = [
    object('v1', 'Namespace', 'home', wave(5)),
    hook('light', 'pre-upgrade', '-5'),
    hook('heavy', 'pre-upgrade', '10'),
    job('early', {}, wave(-20)),
    configMap('plain'),
    merge(widgetDefinition('late'), wave(2)),
    configMap('later', {}, wave(10)),
    hook('last', 'post-upgrade', '-1')
  ]
  expect(inWaves(placed(objects.toReversed()))).toEqual(placed(objects).map(one => [[one]]))
})

it.each([
  ['post-install,pre-upgrade', 1, -1],
  ['pre-install, post-upgrade', -1, 1],
  ['pre-upgrade', -1, -1]
])('a %s hook has the phase %i on install and %i later', (events, first, later) => {
  expect([positionOnInstall(hook('a', events)).phase, positionOf(hook('a', events)).phase]).toEqual([first, later])
})
