// Each context has a namespace of its own, and so stands for a cluster.
import {expect} from 'vitest'
import type {Context} from '../../../lab/connection.js'
import type {Inputs} from '../../../lab/runner.js'
import type {CheckedRun} from '../../support/checks.js'
import * as o from '../../support/objects.js'
import {closedPort, test as base} from '../../support/sandbox.js'

const NAMES = ['eu', 'us', 'asia']
type Deploy = (app: object[], inputs?: Inputs, us?: Context) => Promise<CheckedRun>

const test = base.extend<{deploy: Deploy}>({
  deploy: async ({apply, cluster, front, ns}, use) => {
    for (const name of NAMES) await cluster.api('POST', '/api/v1/namespaces', {metadata: {name: `${ns}-${name}`}})
    await use((app, inputs, us) => {
      const contexts = NAMES.map(name => ({
        name,
        server: front.url,
        namespace: `${ns}-${name}`,
        ...(name === 'us' && us)
      }))
      return apply(app, {kubeconfig: cluster.kubeconfig(...contexts), namespace: undefined, context: NAMES, ...inputs})
    })
  }
})

const story = ({results}: CheckedRun) => results?.map(({context, action}) => `${context} ${action}`)
const app = (key: string) => [o.configMap('settings', {key})]
const DENIED = {code: 403, message: 'not here'}

test.for(['server-side', 'client-side'])('%s deploys to the clusters in order', async (strategy, {deploy}) => {
  expect(story((await deploy(app('one'), {strategy})).passes())).toEqual(['eu created', 'us created', 'asia created'])
  const run = (await deploy(app('two'), {strategy})).passes()
  expect(story(run)).toEqual(['eu configured', 'us configured', 'asia configured'])
  expect(run.writes.map(({path}) => /-(\w+)\/configmaps/.exec(path)?.[1])).toEqual(NAMES)
})

test('a refusal in any cluster keeps all of them from being written', async ({cluster, deploy}) => {
  const run = (await deploy(app('one'), {}, {token: cluster.tokens.limited})).fails().wroteNothing()
  expect(story(run)).toEqual(['eu skipped', 'us failed', 'asia skipped'])
})

test('so does a cluster that cannot be reached', async ({deploy}) => {
  const run = await deploy(app('one'), {timeout: '5s'}, {server: `https://127.0.0.1:${await closedPort()}`})
  expect(story(run.fails().says('context us').wroteNothing())).toEqual(['eu skipped', 'us skipped', 'asia skipped'])
})

test('the first failure stops the rest, and a rollback reaches those before', async ({deploy, front, get, ns}) => {
  front.fault = ({write, path}) => write && path.includes(`${ns}-us/`) && DENIED
  expect(story((await deploy(app('one'))).fails())).toEqual(['eu created', 'us failed', 'asia skipped'])
  expect(story((await deploy(app('two'), {rollback: true})).fails())).toEqual([
    'eu rolled-back',
    'us failed',
    'asia skipped'
  ])
  expect((await get('configmap/settings', `${ns}-eu`))?.data).toEqual({key: 'one'})
})

test('nothing is pruned anywhere until every cluster is deployed', async ({deploy, front, get, ns}) => {
  const inputs = {release: 'shop', prune: true}
  ;(await deploy([o.configMap('old')], inputs)).passes()
  front.fault = ({write, path}) => write && path.includes(`${ns}-asia/configmaps/settings`) && DENIED
  ;(await deploy(app('one'), inputs)).fails()
  expect(await get('configmap/old', `${ns}-eu`)).toBeDefined()
})
