import {applyPatch} from 'diff'
import fc from 'fast-check'
import {expect, it} from 'vitest'
import {LAST_APPLIED} from '../../src/objects/object.js'
import {unifiedDiff} from '../../src/report/diff.js'
import {changedPaths} from '../../src/report/paths.js'
import {fullRecords} from '../../src/report/records.js'
import {annotated, configMap, deployment, object, secret} from '../support/objects.js'
import {configured, created, knowing, reportOf, result} from './outcomes.js'

const edits = (diff = '') =>
  diff
    .split('\n')
    .filter(line => /^[-+] /.test(line))
    .map(line => line.replace(/ +/, ''))
const withEnv = (env: Record<string, string>) =>
  deployment('web', {env: Object.entries(env).map(([name, value]) => ({name, value}))})

it('shows a change as a unified diff, whatever the order of keys', () => {
  const {entries} = reportOf([
    configured(configMap('a', {z: 'same', level: 'info'}), configMap('a', {level: 'debug', z: 'same'}))
  ])
  expect(entries[0]?.diff).toBe(
    '--- live/shop/ConfigMap/a\n+++ new/shop/ConfigMap/a\n@@ -3,5 +3,5 @@\n metadata:\n   name: a\n data:\n-  level: info\n+  level: debug\n   z: same\n'
  )
})

it('makes a diff that turns the old text into the new', () => {
  const text = fc.array(fc.constantFrom('a\n', 'b\n', '-- c\n', '\n'), {maxLength: 30}).map(lines => lines.join(''))
  const property = fc.property(text, text, (before, after) => {
    fc.pre(before !== after)
    expect(applyPatch(before, unifiedDiff('x', before, after, Infinity))).toBe(after)
  })
  fc.assert(property, {seed: 1})
})

it('shows an object as rewritten where too many lines differ to search', () => {
  const lines = (word: string) => Array.from({length: 50_000}, (_, index) => `${word}${index}\n`).join('')
  const diff = unifiedDiff('x', `same\n${lines('a')}`, `same\n${lines('b')}`, Infinity)
  expect(diff).toContain('@@ -1,50001 +1,50001 @@\n-same\n')
})

it("shows which of a Secret's keys are added, removed or changed, and no value however short", () => {
  const {entries} = reportOf([
    configured(secret('a', {gone: '1', pin: '2', same: '3'}), secret('a', {new: '4', pin: '5', same: '3'}))
  ])
  expect(edits(entries[0]?.diff)).toEqual(['-gone: "***"', '-pin: "*** (before)"', '+new: "***"', '+pin: "***"'])
})

it('hides the value that a secret replaces, which the run was never told of', () => {
  const change = configured(withEnv({TOKEN: 'Bearer old-token'}), withEnv({MODE: 'a', TOKEN: 'Bearer new-token'}))
  const diff = reportOf([change], {}, {}, knowing('new-token')).entries[0]?.diff
  expect(edits(diff)).toEqual(expect.arrayContaining(['-value: "*** (before)"', '+value: Bearer ***']))
  expect(diff).not.toContain('old-token')
})

it('hides the replaced line of a file, and keeps the others', () => {
  const file = (token: string) => configMap('a', {file: `host=db\ntoken=${token}\n`})
  const {entries} = reportOf([configured(file('old-token'), file('new-token'))], {}, {}, knowing('new-token'))
  expect(edits(entries[0]?.diff)).toEqual(['-*** (before)', '+token=***'])
})

it('only names what a teardown without manifests deletes', () => {
  const before = withEnv({TOKEN: 'substituted-long-ago'})
  const report = reportOf([result(before, 'deleted', {change: {before}})], {
    command: 'delete',
    manifests: '',
    release: 'shop'
  })
  expect(report.entries[0]?.diff).toMatch(/@@\n-apiVersion: apps\/v1\n-kind: Deployment\n-metadata:\n- {2}name: web\n$/)
})

it('hides a secret that became a number or a key, and leaves field names whole', () => {
  const custom = object('x.io/v1', 'X', 'a', {spec: {pin: 48151623, 'key-48151623': 1, secretKeyRef: 2n ** 60n}})
  const manifests = reportOf([created(custom)], {}, {}, knowing('48151623', 'secret')).manifests()
  expect(manifests).toContain('spec:\n  key-***: 1\n  pin: "***"\n  secretKeyRef: 1152921504606846976\n')
})

it("hides short values in a JSON patch and in a live Secret's last-applied copy", () => {
  const patch = object('v1', 'Secret', 'a', {patch: [{op: 'add', path: '/stringData/pin', value: 'q7'}]})
  const live = secret('a', {pin: 'q8'}, annotated({[LAST_APPLIED]: '{"stringData":{"pin":"q9"}}'}))
  const report = reportOf([result(live, 'unchanged', {live})], {}, {manifests: [patch]})
  expect(report.manifests()).toContain('path: /stringData/pin\n  value: "***"')
  expect(JSON.parse(fullRecords(report))[0].live).toEqual(secret('a', {pin: '***'}, annotated({[LAST_APPLIED]: '***'})))
})

it('names changed paths, following list items by name', () => {
  const env = 'spec.template.spec.containers[app].env'
  expect(changedPaths(withEnv({A: '1', B: '1', C: '1'}), withEnv({N: '1', A: '1', B: '2'}))).toEqual([
    `${env}[N]`,
    `${env}[B].value`,
    `${env}[C]`
  ])
  expect(changedPaths(withEnv({A: '1', B: '1'}), withEnv({B: '1', A: '1'}))).toEqual([env])
  expect(changedPaths({args: ['a', 'b']}, {args: ['a', 'c']})).toEqual(['args[1]'])
})
