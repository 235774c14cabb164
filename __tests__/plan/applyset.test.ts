import fc from 'fast-check'
import {expect, test} from 'vitest'
import {applySet, applySetOf, decodeRecord, digestOf, encodeRecord, ID_LABEL, scopeOf} from '../../src/plan/applyset.js'
import {annotated, configMap, deployment, inNamespace, merge, object} from '../support/objects.js'

const set = applySet('app', 'shop')
const parent = encodeRecord(set, {kinds: [], namespaces: [], members: ''})

test("the id is that of the ApplySet specification, by which kubectl checks a parent's label", () => {
  expect(set.id).toBe('applyset-ASQZzYK9-axn1GkNYZkyuflqkUbgm_lonsxS2jyAQVg-v1')
})

test('a record is read as it was written', () => {
  const names = fc.array(fc.stringMatching(/^[a-zA-Z][a-z.-]{0,9}$/))
  const expiresAt = fc.option(fc.constant('2030-01-01T00:00:00.000Z'), {nil: undefined})
  const records = fc.record({kinds: names, namespaces: names, members: fc.string(), expiresAt})
  fc.assert(
    fc.property(records, record => void expect(decodeRecord(set, encodeRecord(set, record))).toEqual(record)),
    {seed: 1}
  )
})

test.for([
  ['a copy in another namespace', inNamespace('staging')],
  ['a copy under another name', {metadata: {name: 'other-tool.app'}}],
  ['the parent of another tool', annotated({'applyset.kubernetes.io/tooling': 'kubectl/v1.34'})],
  ['one without the id', {metadata: {labels: {[ID_LABEL]: undefined}}}]
] as const)('%s is no record', ([, change]) => {
  expect(applySetOf(parent)).toEqual(set)
  expect(applySetOf(merge(parent, change))).toBeUndefined()
})

test('a scope has each kind once, and each namespace but its own', () => {
  const objects = [
    deployment('web', {}, inNamespace('shop')),
    configMap('a', {}, inNamespace('b')),
    object('v1', 'Namespace', 'a')
  ]
  expect(scopeOf(set, objects, {kinds: ['Secret', 'ConfigMap'], namespaces: ['c']})).toEqual({
    kinds: ['ConfigMap', 'Deployment.apps', 'Namespace', 'Secret'],
    namespaces: ['a', 'b', 'c']
  })
})

test('the digest tells which objects there are, whatever their order and content', () => {
  const digest = digestOf([configMap('a'), configMap('b')])
  expect(digestOf([configMap('b'), configMap('a', {key: 'two'})])).toBe(digest)
  expect(digestOf([configMap('a'), configMap('c')])).not.toBe(digest)
})
