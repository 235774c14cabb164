import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {ApiError} from '../../src/cluster/errors.js'
import {errorFromKubectl} from '../../src/deploy/strategies/kubectl-errors.js'
import {LAST_APPLIED} from '../../src/objects/object.js'
import {isMapping} from '../../src/objects/tree.js'
import {withAssigned} from '../../src/plan/assigned.js'
import {mergePatch, sameContent} from '../../src/plan/content.js'
import {isAboutImmutability, reasonNotToRestore, reasonToRecreate, withoutHeldPorts} from '../../src/plan/recreation.js'
import {
  annotated,
  binding,
  claim,
  configMap,
  job,
  merge,
  object,
  service,
  widgetDefinition
} from '../support/objects.js'

test.for([
  [true, {status: {ready: true}}],
  [true, {metadata: {resourceVersion: '2', generation: 2}}],
  [true, annotated({[LAST_APPLIED]: '{}', 'deployment.kubernetes.io/revision': '2'})],
  [false, annotated({team: 'shop'})],
  [false, {metadata: {finalizers: ['example.com/hold']}}],
  [false, {data: {key: 'two'}}]
])('the same content is %s with %j', ([same, extra]) => {
  expect(sameContent(configMap('a'), merge(configMap('a'), extra))).toBe(same)
})

test('a merge patch turns the one mapping into the other', () => {
  const patched = (target, patch) => {
    if (!isMapping(patch)) return patch
    const result = isMapping(target) ? {...target} : {}
    for (const [key, value] of Object.entries(patch))
      if (value === null) delete result[key]
      else result[key] = patched(result[key], value)
    return result
  }
  const {mapping} = fc.letrec(tie => ({
    value: fc.oneof({maxDepth: 3}, fc.constantFrom(0, '', false, [1], [2]), tie('mapping')),
    mapping: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'))
  }))
  const property = fc.property(mapping, mapping, (from, to) => {
    expect(patched(from, mergePatch(from, to))).toEqual(to)
  })
  fc.assert(property, {seed: 1})
})

describe('a replacement', () => {
  const volume = claimRef => object('v1', 'PersistentVolume', 'disk', {spec: {claimRef}})
  const converting = conversion => merge(widgetDefinition('example.com'), {spec: {conversion}})
  const webhook = clientConfig => converting({strategy: 'Webhook', webhook: {clientConfig}})
  const [bound, injected] = [volume({name: 'data', uid: '1'}), webhook({url: 'u', caBundle: 'ca'})]
  const labelled = labels => object('batch/v1', 'Job', 'once', {spec: {template: {metadata: labels && {labels}}}})
  const balanced = (type, loadBalancerClass) => service('web', {spec: {type, loadBalancerClass}})

  test.for([
    ['the claim of a volume', volume(undefined), bound],
    ['the uid of the claim that it names', volume({name: 'data'}), bound],
    ['the volume of a claim', claim('data'), claim('data', {spec: {volumeName: 'disk'}})],
    ['an injected bundle', webhook({url: 'u'}), injected],
    ["a Job's own labels", labelled(undefined), labelled({'controller-uid': '1'})]
  ])('keeps %s', ([, desired, live]) => expect(withAssigned(desired, live).spec).toEqual(live.spec))

  test.for([
    ['the uid of another claim', volume({name: 'other'}), bound],
    ['the bundle of a webhook that is gone', converting({strategy: 'None'}), injected],
    ['the class of a load balancer that is gone', balanced('ClusterIP'), balanced('LoadBalancer', 'a')]
  ])('drops %s', ([, desired, live]) => expect(withAssigned(desired, live).spec).toEqual(desired.spec))
})

describe('a recreation', () => {
  test.for([
    [true, 422, 'spec.selector: Invalid value: {}: field is immutable'],
    [true, 422, 'spec.clusterIPs[0]: Invalid value: ["None"]: may not change once set'],
    [true, 422, 'parameters: Forbidden: updates to parameters are forbidden.'],
    [true, 422, 'value: Forbidden: may not be changed in an update.'],
    [false, 422, 'ConfigMap "immutable" is invalid: data[a b]: Invalid value: "a b"'],
    [false, 422, 'spec.resources.requests.storage: Forbidden: field can not be less than status.capacity'],
    [false, 500, '.spec.immutable: field not declared in schema']
  ])('is %s for a %i with %s', ([expected, code, message]) => {
    expect(isAboutImmutability(new ApiError(code, message))).toBe(expected)
  })

  const done = job('once', {}, {status: {conditions: [{type: 'Complete', status: 'True'}]}})
  const hook = job('once', {}, annotated({'helm.sh/hook': 'pre-upgrade'}))
  const template = 'spec.template: field is immutable'
  test.for([
    ['its roleRef changed', binding('b', 'two'), binding('b', 'one'), 'cannot change roleRef'],
    [undefined, binding('b', 'one'), binding('b', 'one'), 'subjects are immutable'],
    ['its template changed', job('once'), done, template],
    ['its template changed', hook, hook, template],
    [undefined, job('once'), job('once'), template],
    [undefined, job('once'), done, 'the label team is immutable']
  ])('happens unasked because %s (%#)', ([reason, ...question]) => expect(reasonToRecreate(...question)).toBe(reason))

  test('that fails puts back neither a Job nor a claim that had a volume', () => {
    const old = [job('once'), claim('data', {spec: {volumeName: 'disk'}}), claim('data'), configMap('a')]
    expect(old.map(object => Boolean(reasonNotToRestore(object)))).toEqual([true, true, false, false])
  })

  test('is tried without the ports and the address that the old Service holds', () => {
    const exposed = (clusterIP, ...ports) =>
      service('web', {spec: {clusterIP, ports: ports.map(nodePort => ({nodePort}))}})
    expect(withoutHeldPorts(exposed('10.0.0.1', 1, 2), exposed('10.0.0.1', 1))).toEqual(
      exposed(undefined, undefined, 2)
    )
  })
})

test.for([
  [403, 'not here', 'Error from server (Forbidden): error when creating "f.json": not here'],
  [
    409,
    'modified',
    'Error from server (Conflict): error when applying patch:\n{"data":{"a":"(NotFound)"}}\nto:\nName: "a"\nfor: "f.json": error when patching "f.json": modified'
  ],
  [422, 'The Secret "a" is invalid: type', 'Warning: something\nThe Secret "a" is invalid: type'],
  [0, 'Unable to connect to the server: EOF', 'Unable to connect to the server: EOF']
])('what kubectl prints for a %i becomes that error, without the patch', ([code, message, printed]) => {
  expect(errorFromKubectl(new Error(printed))).toMatchObject({code, message})
})
