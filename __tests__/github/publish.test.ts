import fs from 'node:fs'
import path from 'node:path'
import {expect, it} from 'vitest'
import {readCommandFile, readLog} from '../../lab/workflow-log.js'
import {readInput} from '../../src/github/inputs.js'
import {actionLog} from '../../src/github/log.js'
import {publish} from '../../src/github/publish.js'
import type {Outcome} from '../../src/objects/result.js'
import {crashed, created, inputsOf, knowing, many, outcomeOf} from '../report/outcomes.js'
import {capture, setEnv} from '../report/streams.js'
import {configMap} from '../support/objects.js'
import {jobFile} from './job.js'

async function published(outcome: Outcome, {parsed = true, temp = path.dirname(jobFile())} = {}) {
  const files = {GITHUB_OUTPUT: jobFile(), GITHUB_PATH: jobFile(), GITHUB_STEP_SUMMARY: jobFile()}
  setEnv({...files, RUNNER_TEMP: temp, PATH: process.env.PATH})
  const stdout = capture(process.stdout)
  const secrets = knowing('correct-horse')
  await publish(outcome, {
    inputs: parsed ? inputsOf() : undefined,
    secrets,
    log: actionLog(secrets),
    cancelled: false
  })
  const {log, commands} = readLog(stdout())
  const [addedToPath, summary] = [files.GITHUB_PATH, files.GITHUB_STEP_SUMMARY].map(file =>
    fs.readFileSync(file, 'utf8')
  )
  return {log, commands, temp, addedToPath, summary, outputs: readCommandFile(files.GITHUB_OUTPUT)}
}

it('tells an absent input from an empty one, and trims nothing', () => {
  setEnv({'INPUT_DRY-RUN': '', INPUT_INLINE: ' a\n', INPUT_WAIT: undefined})
  expect(['dry-run', 'inline', 'wait'].map(readInput)).toEqual(['', ' a\n', undefined])
})

it('sets the outputs, and writes the summary and two private files', async () => {
  const kubectl = {path: '/tools/kubectl/kubectl', version: 'v1.34.3', downloaded: true}
  const run = await published(
    outcomeOf([created(configMap('a', {key: 'correct-horse'}))], {kubectl, urls: ['https://a', 'https://b']})
  )
  expect(run.outputs).toMatchObject({
    summary: '1 created',
    changed: 'true',
    url: 'https://a',
    urls: '["https://a","https://b"]',
    'kubectl-path': kubectl.path,
    'kubectl-version': 'v1.34.3'
  })
  for (const file of [run.outputs['results-file'], run.outputs['manifests-file']] as string[]) {
    expect(path.dirname(path.dirname(file))).toBe(run.temp)
    expect([file, path.dirname(file)].map(entry => fs.statSync(entry).mode & 0o777)).toEqual([0o600, 0o700])
    expect(fs.readFileSync(file, 'utf8')).toMatch(/key: \\?"\*\*\*/)
  }
  expect(run.addedToPath).toBe('/tools/kubectl\n')
  expect(run.summary).toContain('Deployed 1 object')
  expect(run.commands).toEqual([])
})

it('leaves PATH alone for a kubectl that was there', async () => {
  const run = await published(outcomeOf([], {kubectl: {path: '/bin/kubectl', version: 'v1.34.3', downloaded: false}}))
  expect(run.addedToPath).toBe('')
})

it('sets the outputs when the inputs did not parse, and says why once', async () => {
  const run = await published(outcomeOf([], {problems: [{message: 'The input wait is bad.'}]}), {parsed: false})
  expect(run.outputs).toMatchObject({results: '[]', changed: 'false', diff: '', url: '', urls: '[]'})
  expect(run.log.match(/The input wait is bad/g)).toHaveLength(1)
  expect(run.summary).toContain('The input wait is bad.')
})

it('annotates a file and line only for a source in the workspace', async () => {
  const problems = ['inline', 'https://example.com/a.yaml', '../a.yaml'].map(file => ({
    message: 'bad',
    source: {file, line: 3}
  }))
  const {commands} = await published(outcomeOf([crashed('web', '')], {problems}))
  expect(commands).toEqual([
    ...problems.map(({source}) => ({command: 'error', text: `${source.file}:3: bad`})),
    {
      command: 'error',
      file: 'k8s/web.yaml',
      line: '14',
      text: expect.stringMatching(/^Deployment\/web.*CrashLoopBackOff$/s)
    }
  ])
})

it('counts the errors past the limit in the tenth annotation, and logs them all', async () => {
  const problems = Array.from({length: 12}, (_, index) => ({message: `fault ${index} ${'x'.repeat(5000)}`}))
  const {commands, log} = await published(outcomeOf([], {problems}))
  expect(commands.map(({text}) => text.length <= 4096)).toEqual(Array(10).fill(true))
  expect(commands[9]?.text).toContain('3 more errors')
  expect(log.match(/fault \d+/g)).toHaveLength(12)
})

it('says in the log that an output is not whole', async () => {
  expect((await published(outcomeOf(many(1000, 'unchanged')))).log).toMatch(/output results has \d+ of 1000 records/)
})

it('still reports when the files cannot be written', async () => {
  const run = await published(outcomeOf(many(1, 'created')), {temp: jobFile()})
  expect(run.outputs).toMatchObject({summary: '1 created', 'results-file': ''})
  expect(run.commands).toMatchObject([{command: 'warning'}])
})

it('logs commentary without secrets or commands, and the same progress once', () => {
  setEnv({RUNNER_DEBUG: undefined})
  const stdout = capture(process.stdout)
  const log = actionLog(knowing('correct-horse'))
  log.debug('unseen')
  log.info('correct-horse\r ::error::x\u200b ##[error]y')
  log.progress('waiting')
  log.progress('waiting')
  log.warning('correct-horse\nis old')
  expect(stdout()).toBe('***\n : :error::x ## [error]y\nwaiting\n::warning::***%0Ais old\n')
})
