import {expect, it} from 'vitest'
import type {Action, Result} from '../../src/objects/result.js'
import {boundedDiff, boundedRecords, fullRecords} from '../../src/report/records.js'
import {changed, summaryLine, verdict} from '../../src/report/verdict.js'
import {configMap, secret} from '../support/objects.js'
import {crashed, created, knowing, many, reportOf, type Given} from './outcomes.js'

it('gives a record exactly the documented fields', () => {
  expect(JSON.parse(boundedRecords(reportOf([crashed('web', 'a log', {damaged: true})])).text)).toEqual([
    {
      context: 'prod',
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      namespace: 'shop',
      name: 'web',
      action: 'configured',
      health: 'failed',
      message: 'container app is in CrashLoopBackOff',
      source: 'k8s/web.yaml:14'
    }
  ])
})

it("is not garbled by a Secret that holds the report's own words", () => {
  const words = secret('storefront', {
    a: 'true',
    b: 'created',
    c: 'storefront',
    d: 'Secret',
    e: 'metadata',
    f: 'message'
  })
  const report = reportOf([created(words)])
  expect(JSON.parse(fullRecords(report))[0]).toMatchObject({
    kind: 'Secret',
    name: 'storefront',
    action: 'created',
    message: ''
  })
  expect(report.manifests()).toContain('kind: Secret\nmetadata:\n  name: storefront\n')
  expect(summaryLine(report)).toBe('1 created')
})

it('drops unchanged records first and failed ones last, and keeps their order', () => {
  const report = reportOf([...many(1000, 'unchanged'), ...many(1000, 'created'), ...many(2, 'failed')])
  const {text, omitted} = boundedRecords(report)
  const actions = JSON.parse(text).map((record: Result) => record.action)
  expect([...new Set(actions)]).toEqual(['created', 'failed'])
  expect(omitted).toContain(`${actions.length} of 2002`)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(100_000)
  expect(JSON.parse(fullRecords(report))).toHaveLength(2002)
})

it('hides a secret before it cuts the message that holds it', () => {
  const report = reportOf(
    many(1, 'failed', {message: `${'x'.repeat(3990)}correct-horse${'y'.repeat(200_000)}`}),
    {},
    {},
    knowing('correct-horse')
  )
  expect(JSON.parse(boundedRecords(report).text)[0].message).toMatch(/^x{3990}\*\*\*y+…$/)
})

it('cuts the diff by bytes, between characters', () => {
  const {text, omitted} = boundedDiff(reportOf([created(configMap('a', {text: '🙂'.repeat(40_000)}))]))
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(100_000)
  expect(text).toMatch(/🙂…$/u)
  expect(omitted).toContain('results-file')
})

it('counts actions in one line, with the failures that they do not show', () => {
  expect(summaryLine(reportOf([...many(32, 'unchanged'), ...many(1, 'configured'), ...many(2, 'created')]))).toBe(
    '2 created, 1 configured, 32 unchanged'
  )
  expect(summaryLine(reportOf([crashed('web', '')]))).toBe('1 configured; 1 not healthy')
  expect(summaryLine(reportOf([], {}, {problems: [{message: 'no'}]}))).toBe('no objects; 1 error')
})

it('says changed only where the cluster may not be as it was', () => {
  const same: Action[] = ['unchanged', 'kept', 'failed', 'skipped', 'rolled-back']
  const other: Action[] = ['created', 'configured', 'recreated', 'deleted', 'pruned', 'unknown']
  expect([...same, ...other].filter(action => changed(reportOf(many(1, action))))).toEqual(other)
  expect(changed(reportOf(many(1, 'failed', {damaged: true})))).toBe(true)
})

const TEARDOWN = {command: 'delete', release: 'shop'}
it.each<[string, Action[], Given]>([
  ['Deployed 1 object', ['created', 'unchanged'], {}],
  ['Release shop is up to date', ['unchanged'], {release: 'shop'}],
  ['The deploy failed; no object was changed', ['failed', 'skipped'], {}],
  ['The deploy failed', ['failed', 'created'], {}],
  ['The deploy failed and was rolled back', ['failed', 'rolled-back'], {}],
  ['The deploy failed and was partly rolled back', ['failed', 'rolled-back', 'created'], {}],
  ['Dry run: the deploy would change 2 objects', ['created', 'pruned'], {'dry-run': 'true'}],
  ['Dry run: the deploy would fail', ['failed'], {'dry-run': 'true'}],
  ['Dry run: the deletion of shop would change 1 object', ['deleted'], {...TEARDOWN, 'dry-run': 'true'}],
  ['Dry run without a cluster: the manifests passed the checks', ['skipped'], {'dry-run': 'client'}],
  ['Release shop is deleted, except for 1 kept object', ['deleted', 'kept'], TEARDOWN],
  ['Release shop is already deleted, or was never here', [], TEARDOWN],
  ['The deletion of shop failed; no object was changed', ['failed'], TEARDOWN],
  ['The status check failed', ['failed'], {command: 'status'}],
  ['Nothing was deleted', [], {command: 'sweep', manifests: ''}]
])('concludes "%s"', (expected, actions, given) => {
  expect(
    verdict(
      reportOf(
        actions.flatMap(action => many(1, action)),
        given
      )
    )
  ).toBe(expected)
})
