// A word in a container's image decides its fate, for init containers too. Reasons and messages are the kubelet's
// (pkg/kubelet/images and kuberuntime) and containerd's; only the pauses are shorter.
//
//   crash, fail    exits 1: a crash loop that reaches its third restart in about a second, or a failed pod where
//                  the restart policy is Never
//   recover        exits 1 twice, then works
//   missing        the image is not found
//   flaky          the registry answers 503 for two seconds, then the pull works
//   slow           takes 3 s to start
//   never          runs, and is never ready or done
//   anything else  is ready at once, or exits 0 where it is meant to end
import type {Container, ContainerState, ContainerStatus, Pod} from 'kubernetes-types/core/v1.js'
import {absentReference, absentVolume} from './references.js'
import type {Connection} from '../connection.js'

export interface Life {
  pod: Pod
  container: Container
  init: boolean
  cluster: Connection & {minor: number}
  report: (status: Partial<ContainerStatus>) => void
  warn: (reason: string, message: string) => Promise<void>
  pause: (milliseconds: number) => Promise<void>
}

const STEP_MS = 250
const BACK_OFFS = ['10s', '20s', '40s', '1m20s', '2m40s']

export function now(): string {
  return new Date().toISOString().replace(/\.\d+/, '')
}

export function isSidecar(container: Container): boolean {
  return container.restartPolicy === 'Always'
}

function has({container}: Life, ...words: string[]): boolean {
  return words.some(word => container.image?.includes(word))
}

function exited(exitCode: number): ContainerState {
  return {terminated: {exitCode, reason: exitCode ? 'Error' : 'Completed', startedAt: now(), finishedAt: now()}}
}

async function waitAs({report, pause}: Life, reason: string, message?: string, ms = STEP_MS): Promise<void> {
  report({state: {waiting: {reason, message}}})
  await pause(ms)
}

async function failToPull(life: Life, code: string, cause: string): Promise<void> {
  const {image} = life.container
  const error = `rpc error: code = ${code} desc = failed to pull and unpack image "${image}": failed to resolve reference "${image}": ${cause}`
  await life.warn('Failed', `Failed to pull image "${image}": ${error}`)
  await life.warn('Failed', 'Error: ErrImagePull')
  await waitAs(life, 'ErrImagePull', error)
  await life.warn('Failed', 'Error: ImagePullBackOff')
  // Before 1.32 the cause is gone from the status while the kubelet backs off.
  const kept = life.cluster.minor >= 32 ? `: ErrImagePull: ${error}` : ''
  await waitAs(life, 'ImagePullBackOff', `Back-off pulling image "${image}"${kept}`, 2000 - STEP_MS)
}

async function prepare(life: Life): Promise<void> {
  const {cluster, pod, container, warn, pause} = life
  for (let error; (error = await absentVolume(cluster, pod)); await pause(STEP_MS)) await warn('FailedMount', error)
  while (has(life, 'missing')) await failToPull(life, 'NotFound', `${container.image}: not found`)
  if (has(life, 'flaky'))
    await failToPull(life, 'Unknown', 'unexpected status from HEAD request: 503 Service Unavailable')
  if (has(life, 'slow')) await pause(3000)
  for (let error; (error = await absentReference(cluster, pod, container));) {
    await warn('Failed', `Error: ${error}`)
    await waitAs(life, 'CreateContainerConfigError', error)
  }
}

async function crashLoop(life: Life, crashes: number): Promise<void> {
  const {pod, container, report, warn, pause} = life
  const podId = `${pod.metadata?.name}_${pod.metadata?.namespace}(${pod.metadata?.uid})`
  for (let restartCount = 0; restartCount < crashes; restartCount++) {
    const state = exited(1)
    report({state, restartCount})
    await pause(STEP_MS / 2)
    await warn('BackOff', `Back-off restarting failed container ${container.name} in pod ${podId}`)
    report({lastState: state})
    const backOff = BACK_OFFS[restartCount]
    const message = `back-off ${backOff ?? '5m0s'} restarting failed container=${container.name} pod=${podId}`
    await waitAs(life, 'CrashLoopBackOff', message, backOff ? STEP_MS : 10_000)
  }
  report({restartCount: crashes})
}

/** Plays one container's life up to where it stays. Answers whether what comes after it may start. */
export async function live(life: Life): Promise<boolean> {
  const {pod, container, init, report, warn} = life
  const sidecar = init && isSidecar(container)
  await prepare(life)
  if (has(life, 'crash', 'fail', 'recover')) {
    if (pod.spec?.restartPolicy === 'Never' && !sidecar) {
      report({state: exited(1)})
      return false
    }
    await crashLoop(life, has(life, 'recover') ? 2 : Infinity)
  }
  const ends = init ? !sidecar : pod.spec?.restartPolicy !== 'Always'
  const stuck = has(life, 'never')
  if (ends && !stuck) report({state: exited(0), ready: init})
  else report({state: {running: {startedAt: now()}}, started: true, ready: !stuck})
  if (stuck && !ends) await warn('Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 503')
  return !(stuck && ends)
}
