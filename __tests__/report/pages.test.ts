// The log, the job summary and the comment.
import fc from 'fast-check'
import {marked} from 'marked'
import {expect, it} from 'vitest'
import {readLog} from '../../lab/workflow-log.js'
import {commentText} from '../../src/report/comment.js'
import {reportText} from '../../src/report/lines.js'
import {fullRecords} from '../../src/report/records.js'
import type {Report} from '../../src/report/report.js'
import {jobSummary} from '../../src/report/summary.js'
import {configMap, deployment, secret, service} from '../support/objects.js'
import {configured, crashed, created, many, reportOf, result, type Given} from './outcomes.js'

const settings = configured(configMap('settings', {level: 'info'}), configMap('settings', {level: 'verbose'}))

/** A run with `text` in every place that a manifest, a server or a pod can fill. */
function reportWith(text: string, {copies = 1, given = {} as Given, names = text} = {}) {
  const results = Array.from({length: copies}, (_, index) => [
    crashed(names, '', {
      context: names,
      message: text + index,
      source: {file: names},
      evidence: {events: [text], logs: [{pod: names, container: names, text}]}
    }),
    configured(configMap('a', {}), configMap('a', {[names]: text}), {namespace: names, message: text}),
    result(service(names), 'unchanged', {message: text})
  ])
  return reportOf(results.flat(), given, {
    problems: [{message: text, source: {file: names}}],
    urls: [`https://${text}/?`]
  })
}

const markdownOf = (report: Report) => [jobSummary(report), commentText(report, {diff: true})]

it('logs a line per object, then each cause once with its evidence, then the verdict', () => {
  const report = reportOf([
    result(service('web'), 'unchanged', {health: 'ready'}),
    crashed('web', 'no database\n'),
    crashed('api', 'no database\n')
  ])
  expect(reportText(report)).toBe(`Service/web     unchanged, ready
Deployment/web  configured, unhealthy
Deployment/api  configured, unhealthy

Deployment/web (k8s/web.yaml:14): configured, unhealthy
Deployment/api (k8s/web.yaml:14): configured, unhealthy
  container app is in CrashLoopBackOff
  Warning events:
    BackOff: restarting failed container
  Log of container app in pod web-x:
    | no database

The deploy failed. 2 configured, 1 unchanged; 2 not healthy.`)
})

it('logs the output of a Job that succeeded, where it was fetched', () => {
  expect(reportText(reportOf([crashed('migrate', '3 tables', {health: 'ready', message: ''})]))).toContain('| 3 tables')
})

it('tells objects apart by namespace and cluster where there are several', () => {
  const report = reportOf([settings, {...settings, context: 'staging', namespace: 'trial'}])
  expect(reportText(report)).toContain('ConfigMap/settings in trial on staging')
  expect(jobSummary(report)).toContain('- `staging`: 1 configured')
  expect(jobSummary(report)).toContain('| `staging` | `trial` | `ConfigMap/settings` | configured |')
})

it('orders the summary: verdict, failures, addresses, changes, diff, and the unchanged folded away', () => {
  const summary = jobSummary(
    reportOf(
      [result(service('web'), 'unchanged'), settings, crashed('web', 'no database')],
      {},
      {urls: ['https://shop.example.com']}
    )
  )
  expect(summary).toMatch(
    /^## ❌ The deploy failed\n.*CrashLoopBackOff.*BackOff: restarting.*no database.*<https:\/\/shop.example.com>.*ConfigMap\/settings.*\+ {2}level: verbose.*<details><summary>1 unchanged.*Service\/web/s
  )
})

it('words a dry run as a plan', () => {
  expect(jobSummary(reportOf([created(service('web'))], {'dry-run': 'true'}))).toMatch(
    /Dry run.*Nothing was written.*Planned changes.*\| to create \|/s
  )
})

it('gives a comment paths and a reason, no message or log, and values only with the diff', () => {
  const report = reportOf(
    [settings, crashed('web', 'quoted', {message: 'quoted CrashLoopBackOff'}), ...many(1, 'kept', {message: 'quoted'})],
    {},
    {problems: [{message: 'quoted'}]}
  )
  expect(commentText(report, {diff: false})).toMatch(/CrashLoopBackOff.*`data.level`/s)
  expect(commentText(report, {diff: false})).not.toMatch(/quoted|restarting|verbose/)
  expect(commentText(report, {diff: true})).toContain('+  level: verbose')
  expect(commentText(report, {diff: true})).not.toContain('quoted')
})

it('lets no outside text become markup, a mention, a link, a workflow command or a terminal escape', () => {
  const pieces = [
    '\n',
    '\r',
    '\n\n',
    '`',
    '```',
    '`'.repeat(300),
    '~~~',
    '|',
    '\\',
    ' ',
    '*',
    '</details>',
    '<img src=EVIL>',
    '@EVIL',
    '[EVIL](x)',
    'www.EVIL.com',
    '::error::EVIL',
    '##[error]EVIL',
    '\x1b[2J',
    '\x9b',
    '\u202e',
    '\u200b',
    '<!-- plan -->'
  ]
  const property = fc.property(fc.array(fc.constantFrom(...pieces), {minLength: 1}), parts => {
    const report = reportWith(`${parts.join('')}EVIL`)
    for (const markdown of markdownOf(report)) {
      const html = marked.parse(markdown, {async: false})
      expect(html).toContain('EVIL')
      expect(html.replace(/<code[^>]*>[^<]*<\/code>/g, '')).not.toContain('EVIL')
    }
    for (const text of [reportText(report, {diff: true}), fullRecords(report)]) {
      expect(readLog(text).commands).toEqual([])
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
    }
    expect(markdownOf(report)[1]).not.toMatch(/^<!--/m)
  })
  fc.assert(property, {seed: 1, numRuns: 300})
})

it("shows a Secret's value nowhere, whatever quoting it would need", () => {
  const property = fc.property(fc.string({unit: fc.constantFrom(...'a\'"\\\n\t :#é`|')}), middle => {
    const value = `HEAD12${middle}TAIL34`
    const leaky = deployment('web', {args: [`--password=${value}`, Buffer.from(value).toString('base64')]})
    const results = [
      created(secret('login', {value})),
      created(leaky),
      crashed('web', `got ${value}`, {message: JSON.stringify(value)})
    ]
    const report = reportOf(
      results,
      {},
      {problems: [{message: value}], urls: [`https://x/${encodeURIComponent(value)}`]}
    )
    const shown = [...markdownOf(report), reportText(report, {diff: true}), fullRecords(report), report.manifests()]
    expect(shown.join()).not.toMatch(/HEAD|TAIL|SEVBRDEy/)
  })
  fc.assert(property, {seed: 1})
})

it.each([
  ['many objects', '語'.repeat(50), 3000],
  ['huge texts', '語`\n'.repeat(50_000), 8],
  ['nothing but backticks', '`'.repeat(300_000), 8]
])("stays inside GitHub's limits with %s, even for a plan below a deployment", (_, text, copies) => {
  const options = {copies, names: text.slice(0, 250)}
  const [summary = '', previous] = markdownOf(reportWith(text, options))
  const both = commentText(reportWith(text, {...options, given: {'dry-run': 'true'}}), {diff: true, previous})
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  expect(Buffer.byteLength(both)).toBeLessThan(65_000)
  expect(summary).toContain('The diff is cut')
})
