import {execFileSync} from 'node:child_process'
import {expect} from 'vitest'
import type {CheckedRun} from '../../support/checks.js'
import {annotated, configMap, deployment, image, job, pod, stream} from '../../support/objects.js'
import {REAL_NODES} from '../../support/real-images.js'
import {test} from '../../support/sandbox.js'

const wave = (number: number) => annotated({'kube-apply/wave': String(number)})
const helm = (events: string, weight = 0) => annotated({'helm.sh/hook': events, 'helm.sh/hook-weight': String(weight)})
const argo = (hook: string) => annotated({'argocd.argoproj.io/hook': hook})

/** The names of the objects, in the order in which they were first written. */
const orderOf = ({writes}: CheckedRun) => [...new Set(writes.map(({path}) => path.replace(/^.*\/|\?.*$/g, '')))]

test('goes through the waves in numeric order', async ({apply}) => {
  const argoWave = annotated({'argocd.argoproj.io/sync-wave': '2'})
  const run = await apply([
    configMap('d', {}, wave(10)),
    configMap('c', {}, argoWave),
    deployment('b'),
    job('a', {}, wave(-1))
  ])
  expect(orderOf(run.passes())).toEqual(['a', 'b', 'c', 'd'])
})

test.for([true, false])(
  'holds the app back until its migration succeeds, with wait: %s',
  async (wait, {apply, get}) => {
    const app = (word: string) => [deployment('web'), job('migrate', image(word), wave(-1))]
    ;(await apply(app('fail'), {wait})).fails({'Job/migrate': 'created', 'Deployment/web': 'skipped'})
    expect(await get('deployment/web')).toBeUndefined()
    const run = (await apply(app('app'), {wait})).passes({'Job/migrate': 'recreated', 'Deployment/web': 'created'})
    expect(run.results).toMatchObject([{health: wait ? 'ready' : null}, {health: 'ready'}])
  }
)

test('repairs an object that changed while an earlier wave was running', async ({apply, front, get, kubectl}) => {
  ;(await apply([configMap('late')])).passes()
  front.fault = async ({write, path}) => {
    if (write && path.includes('/jobs/')) await kubectl('delete configmap/late')
  }
  ;(await apply([configMap('late'), job('first', {}, wave(-1))])).passes({'ConfigMap/late': 'created'})
  expect(await get('configmap/late')).toBeDefined()
})

test('runs Argo CD’s hooks around the rest on every apply, and skips the others', async ({apply}) => {
  const app = [
    job('after', {}, argo('PostSync')),
    deployment('web'),
    job('before', {}, argo('PreSync')),
    job('sorry', {}, argo('SyncFail'))
  ]
  expect(orderOf((await apply(app)).passes({'Job/sorry': 'skipped'}))).toEqual(['before', 'web', 'after'])
  const expected = {'Job/before': 'recreated', 'Deployment/web': 'unchanged', 'Job/after': 'recreated'} as const
  ;(await apply(app, {'dry-run': true})).passes(expected).wroteNothing()
  ;(await apply(app)).passes(expected)
})

test('waits for a hook’s Pod to end, not only to be ready', async ({apply}) => {
  const check = pod('check', image('fail'), {...helm('pre-upgrade'), spec: {restartPolicy: 'Never'}})
  ;(await apply([check, configMap('settings')])).fails({'ConfigMap/settings': 'skipped'})
})

test('runs a post-install,pre-upgrade hook after the install and before each upgrade', async ({apply}) => {
  const app = (word: string) => [job('migrate', {}, helm('post-install,pre-upgrade')), deployment('db', image(word))]
  expect(orderOf((await apply(app('one'))).passes())).toEqual(['db', 'migrate'])
  expect(orderOf((await apply(app('two'))).passes())).toEqual(['migrate', 'db'])
})

test.for(['fail', 'missing'])('goes on with an install whose hook did not succeed: %s', async (word, {apply}) => {
  const app = (seed: string) => [
    configMap('app'),
    job('schema', {}, helm('post-install', -1)),
    configMap('rows', {seed}, helm('post-install')),
    job('seed', image(seed), helm('post-install')),
    job('announce', {}, helm('post-install', 1))
  ]
  ;(await apply(app(word))).fails({'Job/announce': 'skipped'})
  ;(await apply(app('app'))).passes({
    'Job/schema': 'skipped',
    'ConfigMap/rows': 'configured',
    'Job/seed': 'recreated',
    'Job/announce': 'created'
  })
  ;(await apply(app('app'))).passes({'Job/seed': 'skipped'}).wroteNothing()
})

// The chart's own image and probes are not among those that a real node acts out.
test.skipIf(REAL_NODES)(
  'deploys what helm template prints for a new chart with hooks',
  async ({apply, job: machine, write}) => {
    const inWorkspace = {cwd: `${machine}/workspace`, encoding: 'utf8'} as const
    execFileSync('helm', ['create', 'shop'], inWorkspace)
    write(
      'shop/templates/hooks.yaml',
      stream(
        job('migrate', {}, helm('pre-install,pre-upgrade', 1)),
        configMap('scripts', {}, helm('pre-install,pre-upgrade', -1)),
        job('welcome', {}, helm('post-install')),
        job('wipe', {}, helm('pre-delete'))
      )
    )
    const manifests = execFileSync('helm', ['template', 'shop', 'shop'], inWorkspace)
    const first = (await apply(manifests)).passes({'Pod/shop-test-connection': 'skipped', 'Job/wipe': 'skipped'})
    expect(orderOf(first)).toEqual(['scripts', 'migrate', 'shop', 'welcome'])
    expect(orderOf((await apply(manifests)).passes({'Job/welcome': 'skipped'}))).toEqual(['migrate'])
    ;(await apply(manifests, {command: 'status'})).passes()
  }
)
