// Times one scenario on a control plane of its own. Each run is a whole process with an empty home, as in a new job.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import {setTimeout as sleep} from 'node:timers/promises'
import {type Cluster, startControlPlane} from '../control-plane.js'
import {startSlowLink} from '../front.js'
import {startKubelet} from '../kubelet.js'
import {type Finished, runProcess} from '../process.js'
import {flagsOf, runAction, runCommand, type RunOptions} from '../runner.js'
import {generate} from './manifests.js'
import {thirdRestart, watchMemory} from './probes.js'
import {FILE, type Scenario, type Step} from './scenarios.js'

export const OURS = ['action', 'command']

export interface Sample {
  step: string
  contender: string
  seconds: number
  megabytes?: number
}

interface Place {
  job: string
  namespace: string
  kubeconfig: string
}

function expectExit(run: Finished, code = 0): Finished {
  assert.equal(run.code, code, `the exit code is ${run.code}:\n${run.log.slice(-3000)}`)
  return run
}

async function runPeer({job, namespace, kubeconfig}: Place, commands: string[], code?: number): Promise<number> {
  const env = {PATH: process.env.PATH, HOME: `${job}/home`, KUBECONFIG: kubeconfig}
  let seconds = 0
  for (const command of commands) {
    const run = await runProcess([...command.split(' '), '-n', namespace], {cwd: `${job}/workspace`, env})
    seconds += expectExit(run, code).seconds
  }
  return seconds
}

async function runOurs(contender: string, place: Place, step: Step, options: RunOptions): Promise<number> {
  const {job, namespace, kubeconfig} = place
  const inputs = {kubeconfig, namespace, ...step.inputs}
  const run = await (contender === 'action'
    ? runAction(job, inputs, options)
    : runCommand(job, flagsOf(inputs), options))
  assert.ok(expectExit(run, step.exits?.ours).log.includes(step.says), `no "${step.says}" in:\n${run.log.slice(-3000)}`)
  return run.seconds
}

async function runStep(
  cluster: Cluster,
  scenario: Scenario,
  step: Step,
  contender: string,
  place: Place
): Promise<Sample> {
  fs.writeFileSync(`${place.job}/workspace/${FILE}`, generate({objects: scenario.objects, ...step.shape}))
  fs.rmSync(`${place.job}/home`, {recursive: true, force: true})
  fs.mkdirSync(`${place.job}/home`)
  await sleep(step.pauseMs)
  const row = {step: step.label ?? '', contender}
  const commands = step.peers[contender]
  if (commands) return {...row, seconds: await runPeer(place, commands, step.exits?.peers)}

  let peak: (() => number) | undefined
  let exitedAt = 0
  const started: RunOptions['started'] = child => {
    if (scenario.memory) peak = watchMemory(child)
    child.on('exit', () => (exitedAt = performance.now()))
  }
  const [seconds, since] = await Promise.all([
    runOurs(contender, place, step, {started}),
    step.sinceCrashLoop && thirdRestart(cluster, place.namespace)
  ])
  return {...row, seconds: since ? (exitedAt - since) / 1000 : seconds, megabytes: peak?.()}
}

async function* rounds(cluster: Cluster, scenario: Scenario, runs: number): AsyncIterable<Sample> {
  const job = `${cluster.dir}/job`
  const [direct, slow] = [`${cluster.dir}/direct.kubeconfig`, `${cluster.dir}/slow.kubeconfig`]
  fs.mkdirSync(`${job}/workspace/templates`, {recursive: true})
  fs.writeFileSync(`${job}/workspace/Chart.yaml`, 'apiVersion: v2\nname: app\nversion: 1.0.0\n')
  fs.writeFileSync(direct, cluster.kubeconfig())
  fs.writeFileSync(slow, cluster.kubeconfig(scenario.rtt ? {server: await startSlowLink(cluster, scenario.rtt)} : {}))

  // A new API server builds its schemas on first use, which would count against whoever came first.
  fs.writeFileSync(`${job}/workspace/${FILE}`, generate({objects: 5}))
  await runPeer({job, namespace: 'default', kubeconfig: direct}, [`kubectl apply --server-side -f ${FILE}`])

  const contenders = [...OURS, ...Object.keys(scenario.steps[0]?.peers ?? {})]
  for (let round = 0; round < runs; round++)
    for (const [index, contender] of contenders.entries()) {
      const namespace = `round-${round}-${index}`
      await cluster.api('POST', '/api/v1/namespaces', {metadata: {name: namespace}})
      for (const step of scenario.steps) {
        const kubeconfig = step.label ? slow : direct
        const sample = await runStep(cluster, scenario, step, contender, {job, namespace, kubeconfig})
        if (step.label) yield sample
      }
    }
}

export async function measure(scenario: Scenario, runs: number): Promise<Sample[]> {
  const cluster = await startControlPlane({controllers: Boolean(scenario.controllers)})
  try {
    if (scenario.controllers) await startKubelet(cluster)
    const samples: Sample[] = []
    for await (const sample of rounds(cluster, scenario, runs)) samples.push(sample)
    return samples
  } finally {
    await cluster.stop()
  }
}
