// Whole workflows, run by act: expressions, defaults from action.yml, outputs and the post step are the real thing.
import fs from 'node:fs'
import {expect} from 'vitest'
import {ROOT} from '../../lab/runner.js'
import {startGitHub} from '../github/server.js'
import {act} from '../support/act.js'
import {LOG_LINE, test as base, until} from '../support/sandbox.js'

const recipe = name => fs.readFileSync(`${ROOT}/examples/workflows/${name}.yml`, 'utf8')
const pullRequest = (action, number) => ({
  event: 'pull_request',
  payload: {action, number, pull_request: {number, head: {sha: 'abc1234', repo: {full_name: 'acme/shop'}}}}
})
const tag = name => ({event: 'push', payload: {ref: `refs/tags/${name}`}})
const imageOf = workload => workload.spec.template.spec.containers[0].image

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  github: async ({}, use) => use(await startGitHub()),
  workflow: ({cluster, github, job, ns}, use) =>
    use(async (text, trigger, expectedCode = 0) => {
      const secrets = {GITHUB_TOKEN: 'workflow-token', KUBECONFIG: btoa(cluster.kubeconfig({namespace: ns}))}
      const vars = {IMAGE: 'registry.example/shop', PREVIEW_DOMAIN: 'preview.example'}
      const {code, log} = await act(job, text, {api: github.url, secrets, vars, ...trigger})
      expect(code, log).toBe(expectedCode)
      return log
    })
})

const READS_OUTPUTS = `
on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        id: deploy
        with:
          kubeconfig: \${{ secrets.KUBECONFIG }}
          manifests: k8s/
      - env:
          OUTPUTS: \${{ toJSON(steps.deploy.outputs) }}
        run: |
          echo "$OUTPUTS" > "\${{ vars.FOLDER }}/outputs.json"
          cp "\${{ steps.deploy.outputs.results-file }}" "\${{ vars.FOLDER }}/results.json"
`

test('the next step of a workflow reads the outputs', async ({workflow, job, ns}) => {
  await workflow(READS_OUTPUTS, {event: 'push', vars: {FOLDER: job}})
  const [outputs, file] = ['outputs', 'results'].map(name => JSON.parse(fs.readFileSync(`${job}/${name}.json`, 'utf8')))
  expect(outputs).toMatchObject({summary: '3 created', changed: 'true'})
  const records = [
    {kind: 'ConfigMap', namespace: ns, action: 'created', source: 'k8s/page.yaml:1'},
    {kind: 'Deployment', name: 'web', health: 'ready'},
    {kind: 'Service', name: 'web'}
  ]
  expect([JSON.parse(outputs.results), file]).toMatchObject([records, records])
})

test('the preview recipe deploys a pull request, says where, and removes it on closing', async ({
  workflow,
  github,
  get
}) => {
  await workflow(recipe('preview'), pullRequest('opened', 7))
  expect(imageOf(await get('deployment/web', 'pr-7'))).toBe('registry.example/shop:abc1234')
  expect(github.comments).toMatchObject([{body: expect.stringContaining('http://pr-7.preview.example')}])

  expect(await workflow(recipe('preview'), {event: 'schedule'})).toMatch(/sweep.*Job succeeded/)
  expect(await get('deployment/web', 'pr-7')).toBeDefined()

  await workflow(recipe('preview'), pullRequest('closed', 7))
  await until('the namespace to go', async () => !(await get('namespace/pr-7')))
  expect(github.comments).toMatchObject([{body: expect.stringMatching(/deleted|removed/i)}])
})

test('the release recipe migrates first, and puts the old version back when the new one crashes', async ({
  workflow,
  kubectl,
  get
}) => {
  await kubectl('create namespace shop')
  await workflow(recipe('release'), tag('v1'))
  const [migration, web] = [await get('job/migrate', 'shop'), await get('deployment/web', 'shop')]
  expect([migration, web].map(imageOf)).toEqual(['registry.example/shop-migrations:v1', 'registry.example/shop:v1'])
  expect(migration.status.completionTime <= web.metadata.creationTimestamp).toBe(true)

  // Only the app is to crash, so the migration keeps an image that works.
  const log = await workflow(recipe('release').replace(/(migrate=.*:).*/, '$1v2'), tag('v2-crash'), 1)
  expect(log).toContain(LOG_LINE)
  expect(log).toMatch(/Deployment\/web.*rolled-back|rolled-back.*Deployment\/web/)
  expect(imageOf(await get('deployment/web', 'shop'))).toBe('registry.example/shop:v1')
})
