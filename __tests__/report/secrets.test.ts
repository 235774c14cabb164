import fc from 'fast-check'
import {expect, it} from 'vitest'
import {LAST_APPLIED, type KubeObject} from '../../src/objects/object.js'
import {Secrets} from '../../src/report/secrets.js'
import {annotated, deployment, object, secret} from '../support/objects.js'
import {knowing} from './outcomes.js'

const base64 = (text: string) => Buffer.from(text).toString('base64')

function learning(...objects: KubeObject[]) {
  const secrets = new Secrets()
  for (const item of objects) secrets.learn(item)
  return secrets
}

it.each([
  ['as it is', 'p<ss "w/rd"!\x1b'],
  ['in base64', 'cDxzcyAidy9yZCIhGw=='],
  ['in base64 without padding', 'cDxzcyAidy9yZCIhGw'],
  ['as JSON escapes it', String.raw`p<ss \"w/rd\"!\u001b`],
  ["as Go's JSON escapes it", String.raw`p\u003css \"w/rd\"!\u001b`],
  ['as Go quotes it', String.raw`p<ss \"w/rd\"!\x1b`],
  ["as Go quotes Go's JSON", String.raw`p\\u003css \\\"w/rd\\\"!\\u001b`],
  ['in a URL', 'p%3Css%20%22w%2Frd%22!%1B'],
  ['in a query', 'p%3Css+%22w%2Frd%22%21%1B']
])('hides a value %s', (_, spelling) => {
  expect(knowing('p<ss "w/rd"!\x1b').hide(`got ${spelling}.`)).toBe('got ***.')
})

it.each(['a:', 'ab:', 'abc:'])('hides a password in the base64 of a login that starts with %s', user => {
  expect(knowing('correct-horse').hide(base64(`${user}correct-horse`))).toMatch(/^\w{3,6}\*\*\*[\w=]{0,3}$/)
})

it('hides single lines of a value, but not its short ones', () => {
  expect(knowing('first-line\r\n  second-line\n}\n').hide('second-line } first-line')).toBe('*** } ***')
})

it('hides the password of a connection string on its own', () => {
  expect(knowing('postgres://shop:correct-horse@db/shop').hide('shop gave correct-horse')).toBe('shop gave ***')
})

it('leaves no piece of values that overlap or contain each other', () => {
  expect(knowing('abcdefgh', 'efghijkl', 'abcdef').hide('(abcdefghijkl)')).toBe('(***)')
})

it('hides a value that a colour code splits', () => {
  expect(knowing('correct-horse').display('correct-\x1b[31mhorse\x1b[0m')).toBe('***')
})

it('leaves values under six characters alone, except where an error quotes their field', () => {
  const secrets = learning(secret('login', {tls: 'true', pin: '54321'}))
  expect(secrets.hide('true 54321')).toBe('true 54321')
  expect(secrets.hide(String.raw`"{\"data\":{\"pin\":\"NTQzMjE=\"}}"`)).toBe(String.raw`"{\"data\":{***}}"`)
})

it('never hides a name, but hides the same letters elsewhere', () => {
  const secrets = learning(
    secret('login', {app: 'storefront', user: 'postgres', url: 'storefront/x1'}),
    deployment('storefront'),
    deployment('postgres-main')
  )
  expect(secrets.hide('storefront postgres-main-0 postgres storefront/x1')).toBe('storefront postgres-main-0 *** ***')
})

it.each([
  ['data', {data: {key: base64('correct-horse')}}],
  ['data that its author did not encode', {data: {key: 'correct-horse'}}],
  ['a misspelt stringData', {stringdata: {key: 'correct-horse'}}],
  ['a value that is not text', {stringData: {key: {nested: ['correct-horse']}}}],
  ['the last-applied copy', annotated({[LAST_APPLIED]: JSON.stringify(secret('a', {key: 'correct-horse'}))})],
  ['a JSON patch of one key', {patch: [{op: 'add', path: '/data/key', value: base64('correct-horse')}]}],
  ['a JSON patch of all keys', {patch: [{op: 'add', path: '/stringData', value: {key: 'correct-horse'}}]}],
  ['a JSON patch of the whole', {patch: [{op: 'replace', path: '', value: secret('a', {key: 'correct-horse'})}]}],
  ['a registry password', {stringData: {'.dockerconfigjson': '{"auths":{"r":{"password":"correct-horse"}}}'}}],
  ['a registry login', {data: {'.dockercfg': base64(`{"r":{"auth":"${base64('me:correct-horse')}"}}`)}}],
  ['a file that is not UTF-8', {data: {key: btoa('caf\xe9\ncorrect-horse\n')}}]
])('learns a value from %s', (_, content) => {
  expect(learning(object('v1', 'Secret', 'a', content)).hide('a correct-horse')).toBe('a ***')
})

it('learns nothing from a custom resource that is called Secret', () => {
  const custom = object('vault.example.com/v1', 'Secret', 'a', {spec: {region: 'eu-west-1'}})
  expect(learning(custom).hide('eu-west-1')).toBe('eu-west-1')
})

it('finds thousands of alike values, and a huge one, in megabytes of text', () => {
  const values = Array.from({length: 5000}, (_, index) => `password-of-app-${index}.`)
  const text = `${values.join(' ')} `.repeat(20) + 'a'.repeat(1_000_000)
  expect(knowing(...values, `${'a'.repeat(500_000)}b`).hide(text)).toBe(`${'*** '.repeat(100_000)}***`)
})

it('hides any value in any spelling, and nothing around it', () => {
  const value = fc.string({
    unit: fc.oneof(fc.constantFrom(...'ab"\\\n <&%'), fc.string({unit: 'binary', minLength: 1, maxLength: 1})),
    minLength: 4,
    maxLength: 200,
    size: 'max'
  })
  const json = (text: string) => JSON.stringify(text).slice(1, -1)
  const spelling = fc.constantFrom(String, base64, json, (text: string) => json(json(text)), encodeURIComponent)
  const property = fc.property(fc.array(value, {minLength: 1}), spelling, (middles, spell) => {
    const values = middles.map(middle => `x${middle}y`)
    const hidden = knowing(...values).hide(values.map(text => `«${spell(text)}»`).join(''))
    expect(hidden).toBe('«***»'.repeat(values.length))
  })
  fc.assert(property, {seed: 1, numRuns: 300})
})
