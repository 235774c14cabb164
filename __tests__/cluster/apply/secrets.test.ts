// No secret gets out, and outside text stays text, on the way through a real server.
import {marked} from 'marked'
import {expect} from 'vitest'
import {STRATEGIES} from '../../../src/deploy/strategies/table.js'
import {annotated, configMap, deployment, image, logging, secret} from '../../support/objects.js'
import {test} from '../../support/sandbox.js'

const DEBUG = {env: {RUNNER_DEBUG: '1'}}
const [LIVE, NEW] = ['live <"pass"> word', 'new <"pass"> word']

test.for([...STRATEGIES.keys()])(
  '%s shows no new or live value, whether it is refused or not',
  async (strategy, {apply, kubectl}) => {
    await kubectl('apply -f -', [
      secret('login', {password: LIVE, pin: '7531'}),
      secret('frozen', {password: LIVE}, {immutable: true})
    ])
    const manifests = [
      secret('login', {password: NEW}, {type: 'kubernetes.io/basic-auth'}),
      secret('login', {password: NEW}, {metadata: {labels: {'not a key': 'x'}}}),
      secret('login', {password: NEW}, {immutable: 'maybe'}),
      secret('login', {password: NEW}, {stringdata: {password: NEW}}),
      secret('frozen', {password: NEW}),
      secret('login', {password: NEW, pin: '8642'})
    ]
    const codes = new Set()
    for (const manifest of manifests)
      codes.add((await apply([manifest], {strategy}, DEBUG)).hides(LIVE, NEW, btoa('7531'), btoa('8642')).code)
    expect([...codes]).toEqual(strategy === 'create' ? [0] : [1, 0])
  }
)

test('status, pruning and deletion show no live value', async ({apply, run}) => {
  await apply([secret('a', {password: LIVE}), secret('b', {password: NEW})], {release: 'shop'})
  ;(await run({command: 'status', release: 'shop'}, DEBUG)).passes({'Secret/a': 'unchanged'}).hides(LIVE, NEW)
  ;(await apply([secret('b', {password: NEW})], {release: 'shop', prune: true}))
    .passes({'Secret/a': 'pruned'})
    .hides(LIVE, NEW)
  ;(await run({command: 'delete', release: 'shop'})).passes({'Secret/b': 'deleted'}).hides(NEW)
})

test('an entry of secrets is hidden wherever it is put, line by line too', async ({apply, get}) => {
  const KEY = '-----BEGIN KEY-----\nfirst-line-of-key\nsecond-line-of-key\n'
  const deploy = manifest => apply([manifest], {secrets: 'KEY'}, {env: {KEY}})
  ;(await deploy(configMap('a', {key: '${KEY}'}))).passes().hides('first-line-of-key', 'second-line-of-key')
  expect((await get('cm/a')).data.key).toBe(KEY)
  ;(await deploy(configMap('a', {}, {metadata: {labels: {key: '${KEY}'}}})))
    .fails()
    .says('Invalid value')
    .hides('second-line-of-key')
})

test('a Secret that holds true, a kind or the app’s name leaves the records readable', async ({apply, ns}) => {
  const values = {flag: 'true', app: 'storefront', kind: 'Deployment', action: 'created', ns}
  const run = await apply([secret('storefront', values), deployment('storefront')])
  run.passes({'Deployment/storefront': 'created'}).says(/Deployment\/storefront +created/)
  expect(run.outputs).toMatchObject({summary: '2 created', changed: 'true'})
  expect(run.commands.filter(({command}) => command === 'add-mask')).toEqual([])
})

const HOSTILE = 'x\n::set-output name=a::planted\n ##[warning]planted\n```\n</details><script>planted</script>'

test.for([
  ['a pod’s log', [secret('login', {password: NEW}), deployment('shop', image('crash'), logging(`${NEW}${HOSTILE}`))]],
  ['an annotation’s value', [configMap('a', {}, annotated({'kube-apply/strategy': HOSTILE}))]],
  ['a field’s name', [configMap('a', {}, {[HOSTILE]: 1})]],
  ['a name', [configMap(HOSTILE.replaceAll('/', ''))]]
])('%s issues no command and becomes no markup', async ([, manifests], {apply}) => {
  const run = (await apply(manifests, {}, DEBUG)).fails().says('planted').hides(NEW)
  expect(run.commands.filter(({text}) => text === 'planted')).toEqual([])
  expect(marked.parse(run.report)).not.toContain('<script')
})
