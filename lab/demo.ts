// Runs the built action on examples/app against a throwaway control plane, as a workflow would.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import {styleText} from 'node:util'
import {startControlPlane} from './control-plane.js'
import {startKubelet} from './kubelet.js'
import {type ActionRun, type Inputs, ROOT, runAction} from './runner.js'
import {CLUSTER_TOOLS, useTools} from './tools.js'

function heading(text: string): void {
  console.log(`\n${process.stdout.isTTY ? styleText('bold', text) : text}\n`)
}

function show(run: ActionRun): void {
  for (const line of run.shown) console.log(`  ${line}`)
  console.log(`\n  The step ${run.code ? 'failed' : 'passed'} in ${run.seconds.toFixed(2)} s. Its results output:`)
  const rows = run.results?.map(({kind, name, action, health, source}) => [`${kind}/${name}`, {action, health, source}])
  console.table(Object.fromEntries(rows ?? []))
}

await useTools(CLUSTER_TOOLS)
console.log('Starting etcd, kube-apiserver and kube-controller-manager on 127.0.0.1. The kubelet is simulated.')
const cluster = await startControlPlane()
const job = `${cluster.dir}/job`
const app = `${job}/workspace/examples/app`

async function deploy(title: string, inputs: Inputs, expected: {code: number; web: string}): Promise<ActionRun> {
  heading(title)
  const target = {kubeconfig: cluster.kubeconfig(), namespace: 'shop', 'create-namespace': true}
  const run = await runAction(job, {...target, manifests: 'examples/app', timeout: '1m', ...inputs})
  await run.post()
  show(run)
  assert.deepEqual({code: run.code, web: run.results?.find(({kind}) => kind === 'Deployment')?.action}, expected)
  return run
}

function edit(file: string, from: string, to: string): void {
  fs.writeFileSync(`${app}/${file}`, fs.readFileSync(`${app}/${file}`, 'utf8').replace(from, to))
}

try {
  await startKubelet(cluster)
  fs.cpSync(`${ROOT}/examples/app`, app, {recursive: true})
  await deploy('1. Deploy examples/app', {}, {code: 0, web: 'created'})

  edit('web.yaml', 'replicas: 2', 'replicas: 3')
  const {outputs} = await deploy('2. Ask for three replicas, and deploy again', {}, {code: 0, web: 'configured'})
  console.log(`  Its diff output:\n\n${outputs.diff?.replace(/^(?=.)/gm, '  ')}`)

  edit('page.yaml', 'nine', 'ten')
  const crashing = {images: 'web=registry.example/crash:2', rollback: true}
  await deploy('3. Deploy a new page and an image that crashes, with rollback', crashing, {code: 1, web: 'rolled-back'})

  await deploy('4. Ask for the status: the version before is running', {command: 'status'}, {code: 0, web: 'unchanged'})
} finally {
  await cluster.stop()
  console.log('\nThe control plane is stopped, and its files are removed.')
}
