// What is timed. The action, the command and each peer go through a scenario's steps in a namespace of their own.
import type {Inputs} from '../runner.js'
import {KINDS, PATCH, type Shape} from './manifests.js'

export interface Step {
  /** Its row in the table. A step without one only prepares, and skips the slow link. */
  label?: string
  /** Where the manifests differ from the scenario's. */
  shape?: Partial<Shape>
  inputs: Inputs
  /** Our log must have this, so that a run which skipped the work cannot win. */
  says: string
  /** The commands of each peer, one after the other. */
  peers: Record<string, string[]>
  /** The exit code that is right here, where it is not 0. */
  exits?: {ours?: number; peers?: number}
  /** Time from the first pod status with three restarts, in place of the process's start. */
  sinceCrashLoop?: boolean
  pauseMs?: number
}

export interface Scenario {
  name: string
  objects: number
  /** In ms. 30 is a hosted runner's round trip within a continent, and 0 a runner inside the cluster. */
  rtt: number
  /** The controllers and the kubelet run only where they are needed, since they share this machine's cores. */
  controllers?: boolean
  memory?: boolean
  /** Left out unless it is asked for. */
  slow?: boolean
  steps: Step[]
}

export const FILE = 'templates/app.yaml'
const APPLY = `kubectl apply -f ${FILE}`
const SERVER_SIDE = `${APPLY} --server-side`
const FORCE = `${SERVER_SIDE} --force-conflicts`
const CREATE = `kubectl create -f ${FILE}`
const REPLACE = `kubectl replace -f ${FILE}`
const ROLLOUT = 'kubectl rollout status deployment'
const HELM = 'helm upgrade --install app .'
const QUICK = {manifests: FILE, wait: false}

function twice(objects: number, inputs: Inputs, peers: Step['peers'], repeated?: Partial<Step>): Step[] {
  return [
    {label: 'first', inputs, peers, says: `${objects} created`},
    {label: 'repeated', inputs, peers, says: `${objects} unchanged`, ...repeated}
  ]
}

function prepare(inputs: Inputs, peers: Step['peers'], shape?: Step['shape']): Step {
  return {inputs: {manifests: FILE, ...inputs}, peers, shape, says: ' created'}
}

function deploy(objects: number, rtt: number): Scenario {
  const peers = {'kubectl apply': [APPLY], 'kubectl apply --server-side': [SERVER_SIDE], helm: [HELM]}
  const slow = objects === 200 && rtt === 100
  return {name: `deploy-${objects}-${rtt}ms`, objects, rtt, slow, steps: twice(objects, QUICK, peers)}
}

function strategy(name: string, peers: Step['peers'], repeated?: Partial<Step>): Scenario {
  return {
    name: `strategy-${name}`,
    objects: 200,
    rtt: 30,
    steps: twice(200, {...QUICK, strategy: name}, peers, repeated)
  }
}

const patch: Step = {
  label: 'first',
  shape: {partial: true},
  inputs: {...QUICK, strategy: 'patch'},
  peers: {'kubectl patch': [`kubectl patch -f ${FILE} -p ${PATCH}`]},
  says: '200 configured'
}

const RELEASE = {...QUICK, release: 'app', prune: true}

function deletion(name: string, cascade: string): Scenario {
  const steps = [
    prepare({release: 'app'}, {'kubectl delete': [SERVER_SIDE, ROLLOUT], 'helm uninstall --wait': [`${HELM} --wait`]}),
    {
      label: cascade,
      inputs: {command: 'delete', release: 'app', cascade},
      peers: {'kubectl delete': [`kubectl delete -f ${FILE}`], 'helm uninstall --wait': ['helm uninstall app --wait']},
      says: '200 deleted'
    }
  ]
  return {name, objects: 200, rtt: 30, controllers: true, slow: cascade === 'background', steps}
}

const PREVIEWS = ['pr-1', 'pr-2', 'pr-3', 'pr-4']

export const SCENARIOS: Scenario[] = [
  ...[5, 35, 200].flatMap(objects => [0, 30, 100].map(rtt => deploy(objects, rtt))),
  {
    name: 'ready',
    objects: 35,
    rtt: 30,
    controllers: true,
    steps: twice(
      35,
      {manifests: FILE},
      {'kubectl apply --server-side, rollout status': [SERVER_SIDE, ROLLOUT], 'helm --wait': [`${HELM} --wait`]}
    )
  },
  {
    name: 'crash-loop',
    objects: 5,
    rtt: 30,
    controllers: true,
    // It has no peer: kubectl and Helm wait for their timeout.
    steps: [
      {
        label: 'status to exit',
        shape: {image: 'crash'},
        inputs: {manifests: FILE},
        peers: {},
        says: 'CrashLoopBackOff',
        exits: {ours: 1},
        sinceCrashLoop: true
      }
    ]
  },
  strategy('client-side', {'kubectl apply': [APPLY]}),
  strategy('create', {'kubectl create': [CREATE]}, {exits: {peers: 1}}),
  strategy('replace', {'kubectl create, then replace': [CREATE]}, {peers: {'kubectl create, then replace': [REPLACE]}}),
  strategy('takeover', {'kubectl apply, replace, apply': [FORCE, REPLACE, FORCE]}),
  {
    name: 'strategy-patch',
    objects: 200,
    rtt: 30,
    steps: [
      prepare(QUICK, {'kubectl patch': [SERVER_SIDE]}),
      patch,
      {...patch, label: 'repeated', says: '200 unchanged'}
    ]
  },
  {
    name: 'dry-run',
    objects: 200,
    rtt: 30,
    steps: [
      prepare(QUICK, {'kubectl diff --server-side': [SERVER_SIDE]}),
      {
        label: '80 changes',
        shape: {version: 2},
        inputs: {...QUICK, 'dry-run': true},
        peers: {'kubectl diff --server-side': [`kubectl diff --server-side -f ${FILE}`]},
        says: '80 configured',
        exits: {peers: 1}
      }
    ]
  },
  {
    name: 'status',
    objects: 35,
    rtt: 30,
    controllers: true,
    steps: [
      prepare({}, {'kubectl get, rollout status': [SERVER_SIDE, ROLLOUT]}),
      {
        label: 'healthy',
        inputs: {command: 'status', manifests: FILE},
        peers: {'kubectl get, rollout status': [`kubectl get -f ${FILE}`, ROLLOUT]},
        says: '35 unchanged'
      }
    ]
  },
  {
    name: 'release',
    objects: 200,
    rtt: 30,
    steps: [
      ...twice(200, RELEASE, {helm: [HELM]}),
      {label: '40 pruned', shape: {objects: 160}, inputs: RELEASE, peers: {helm: [HELM]}, says: '40 pruned'}
    ]
  },
  deletion('delete', 'foreground'),
  deletion('delete-background', 'background'),
  {
    name: 'sweep',
    objects: 40,
    rtt: 30,
    controllers: true,
    steps: [
      ...PREVIEWS.map(release =>
        prepare(
          {release, 'expires-after': '1s'},
          {'kubectl delete -l': [SERVER_SIDE, ROLLOUT], 'helm uninstall --wait': [`helm install ${release} . --wait`]},
          {objects: 10, prefix: release}
        )
      ),
      {
        label: '4 releases',
        pauseMs: 2000,
        inputs: {command: 'sweep'},
        peers: {
          'kubectl delete -l': [`kubectl delete ${KINDS.join(',')} -l app`],
          'helm uninstall --wait': [`helm uninstall ${PREVIEWS.join(' ')} --wait`]
        },
        says: '40 deleted'
      }
    ]
  },
  ...[200, 2000, 5000].map(objects => ({
    name: `scale-${objects}`,
    objects,
    rtt: 0,
    memory: true,
    steps: twice(objects, QUICK, {})
  }))
]
