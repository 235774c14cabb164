import fs from 'node:fs'
import {expect} from 'vitest'
import {annotated, configMap, deployment, image, job, secret} from '../../support/objects.js'
import {LOG_LINE, test} from '../../support/sandbox.js'

const command = 'status'

test('waits for health, and hands over the live objects without their secrets', async ({apply}) => {
  const app = [deployment('web', image('slow')), secret('token', {key: 'correct-horse'})]
  ;(await apply(app, {wait: false})).passes()
  const run = (await apply(app, {command})).passes().wroteNothing().hides('correct-horse')
  expect(JSON.parse(fs.readFileSync(String(run.outputs['results-file']), 'utf8'))).toMatchObject([
    {action: 'unchanged', health: 'ready', live: {status: {availableReplicas: 1}}},
    {action: 'unchanged', health: 'ready', live: {kind: 'Secret'}}
  ])
})

test('fails a missing object, and still reports the rest', async ({apply}) => {
  ;(await apply([deployment('web')])).passes()
  const brief = job('brief', {}, {spec: {ttlSecondsAfterFinished: 0}})
  expect((await apply([configMap('absent'), deployment('web'), brief], {command})).fails().results).toMatchObject([
    {action: 'failed', health: null, message: 'it does not exist'},
    {action: 'unchanged', health: 'ready'},
    {action: 'skipped'}
  ])
})

test.for(['crash', 'missing'])('calls a %s pod failed whether or not it waits', async (word, {apply}) => {
  const app = [deployment('web', image(word))]
  ;(await apply(app)).fails()
  for (const wait of [true, false]) {
    const run = (await apply(app, {command, wait})).fails().says(word === 'crash' ? LOG_LINE : 'not found')
    expect(run.results).toMatchObject([{action: 'unchanged', health: 'failed'}])
  }
})

test('looks once with wait: false, and leaves out what the manifest says not to await', async ({apply}) => {
  const app = (wait: string) => [deployment('web', image('never'), annotated({'kube-apply/wait': wait}))]
  ;(await apply(app('true'), {wait: false})).passes()
  const run = await apply(app('true'), {command, wait: false})
  expect(run.fails().results).toMatchObject([
    {health: 'progressing', message: expect.not.stringContaining('timed out')}
  ])
  expect((await apply(app('false'), {command, wait: false})).passes().results).toMatchObject([{health: null}])
})

test('finds the objects of a release without their manifests', async ({apply, run}) => {
  ;(await run({command, release: 'shop'})).fails().says('There is no release shop')
  ;(await apply([configMap('settings'), deployment('web')], {release: 'shop'})).passes()
  const found = (await run({command, release: 'shop'})).passes().wroteNothing()
  expect(found.results?.map(({name, health}) => `${name} ${health}`).sort()).toEqual(['settings ready', 'web ready'])
})
