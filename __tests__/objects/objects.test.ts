import fc from 'fast-check'
import {expect, test} from 'vitest'
import {checkDirectives, hookOf, isKept, strategyOf, waveOf} from '../../src/objects/directives.js'
import {parseJson, toJson} from '../../src/objects/json.js'
import {isBuiltIn} from '../../src/objects/kinds.js'
import {at, withValue} from '../../src/objects/tree.js'
import {annotated, configMap} from '../support/objects.js'

const marked = annotations => configMap('a', {}, annotated(annotations))

test('a 64-bit integer survives JSON exactly', () => {
  const property = fc.property(fc.bigInt({min: -(2n ** 63n), max: 2n ** 63n}), number => {
    const text = `{"a":[${number}],"b":${number},"c":0.5}`
    expect(toJson(parseJson(text))).toBe(text)
  })
  fc.assert(property, {seed: 1})
})

test('setting a value leaves the original as it was', () => {
  const path = fc.array(fc.constantFrom('a', 'b', 'constructor', '__proto__'), {minLength: 1})
  const property = fc.property(path, path, fc.integer(), (first, second, value) => {
    const tree = withValue({}, first, 'old')
    const text = toJson(tree)
    expect(at(withValue(tree, second, value), ...second)).toBe(value)
    expect(at(withValue(tree, first, undefined), ...first)).toBeUndefined()
    expect(toJson(tree)).toBe(text)
  })
  fc.assert(property, {seed: 1})
})

test.each([
  ['v1', true],
  ['apps/v1', true],
  ['networking.k8s.io/v1', true],
  ['gateway.networking.k8s.io/v1', false],
  ['example.com/v1', false]
])('whether %s is built in is %s', (apiVersion, expected) => {
  expect(isBuiltIn({apiVersion, kind: 'Thing'})).toBe(expected)
})

test.each([
  [{'kube-apply/keep': 'True'}, true],
  [{'kube-apply/keep': 'yes'}, true],
  [{'kube-apply/keep': 'false'}, false],
  [{'helm.sh/resource-policy': 'keep'}, true],
  [{'argocd.argoproj.io/sync-options': 'Validate=false, Prune=false'}, true],
  [{'argocd.argoproj.io/sync-options': 'Delete=false'}, true],
  [{'argocd.argoproj.io/sync-options': 'Validate=false'}, false],
  [{'kustomize.toolkit.fluxcd.io/prune': 'disabled'}, true]
])('whether %j keeps an object is %s', (annotations, expected) => {
  expect(isKept(marked(annotations))).toBe(expected)
})

test.each([
  [{'helm.sh/hook': 'pre-install, pre-upgrade', 'helm.sh/hook-weight': '-5'}, {phase: -1, runs: 'always'}, -5],
  [{'helm.sh/hook': 'post-install'}, {phase: 1, runs: 'on-install'}, 0],
  [{'helm.sh/hook': 'test'}, {phase: 0, runs: 'never'}, 0],
  [{'argocd.argoproj.io/hook': 'PostSync', 'argocd.argoproj.io/sync-wave': '2'}, {phase: 1, runs: 'always'}, 2],
  [{'kube-apply/wave': '1', 'argocd.argoproj.io/sync-wave': '2'}, undefined, 1]
])('%j is the hook %j in wave %d', (annotations, hook, wave) => {
  expect([hookOf(marked(annotations)), waveOf(marked(annotations))]).toEqual([hook, wave])
})

test.each([
  [{'argocd.argoproj.io/sync-options': 'Replace=true'}, 'replace'],
  [{'pipecd.dev/sync-by-replace': 'enabled'}, 'replace'],
  [{'pipecd.dev/sync-by-replace': 'enabled', 'kube-apply/strategy': 'Create'}, 'create'],
  [{}, 'server-side']
])('%j chooses the strategy %s', (annotations, expected) => {
  expect(strategyOf(marked(annotations), 'server-side')).toBe(expected)
})

test.each(['wave', 'patch-type', 'recreate', 'wait'])('a misspelt value of kube-apply/%s is refused', name => {
  expect(() => checkDirectives(marked({[`kube-apply/${name}`]: 'frist'}))).toThrow(
    `kube-apply/${name} is "frist"; it accepts`
  )
})
