// One whole run, from inputs to outcome. It never throws, and leaves no process behind.
import {once} from 'node:events'
import path from 'node:path'
import {setTimeout as sleep} from 'node:timers/promises'
import type {Inputs} from '../inputs/table.js'
import {hasManifests} from '../inputs/parse.js'
import {chooseContexts} from '../kubectl/contexts.js'
import {findKubeconfig} from '../kubectl/kubeconfig.js'
import {kubectlEnv, runProgram} from '../kubectl/run.js'
import {type Tool, Toolbox, versionOf} from '../kubectl/toolbox.js'
import {loadManifests} from '../manifests/load.js'
import type {Manifest} from '../manifests/manifest.js'
import {placeManifests} from '../manifests/place.js'
import {markForRestart} from '../manifests/restart.js'
import {messageOf, type Problem, problemsOf, Refusal} from '../objects/problem.js'
import type {Outcome, Result} from '../objects/result.js'
import {runCommand} from './clusters.js'
import {strategyFor} from './items.js'
import {newResult} from './results.js'
import {type Host, Session} from './session.js'

/** By then every write has been settled, and there is still time to report before the runner's SIGTERM. */
const CANCEL_MS = 4500
const KUSTOMIZE_MS = 120_000

class Run {
  readonly sessions: Session[] = []
  readonly problems: Problem[] = []
  private manifests: Manifest[] = []
  private offline?: Result[]
  private readonly toolbox: Toolbox
  private tool?: Tool
  private kubectl?: Outcome['kubectl']

  constructor(
    private readonly inputs: Inputs,
    private readonly host: Host
  ) {
    this.toolbox = new Toolbox(inputs, host.signal)
  }

  async perform(): Promise<void> {
    const {inputs} = this
    const isOffline = inputs['dry-run'] === 'client'
    // The proxies start up while the manifests are parsed.
    await this.attempt(async () => (isOffline ? inputs['kubectl-version'] && this.anyKubectl() : this.connect()))
    const identified = this.attempt(() => this.identifyKubectl())
    if (hasManifests(inputs)) await this.attempt(() => this.load())
    if (isOffline) await this.attempt(async () => this.checkOffline())
    else if (!this.problems.length) await runCommand(inputs, this.sessions, this.manifests)
    await identified
    // Without a cluster, a kustomization may be the first to have needed kubectl.
    if (isOffline && !this.kubectl) await this.attempt(() => this.identifyKubectl())
  }

  outcome(): Outcome {
    const {sessions, kubectl} = this
    const given = this.manifests.map(({object}) => object)
    // Where a cluster could not even be asked what its kinds are, its objects still get their records.
    const resultsOf = ({results, context}: Session): Result[] =>
      results.length ? results : this.unplaced(context.name)
    const problems = [...this.problems, ...sessions.flatMap(session => session.problems)]
    if (this.host.signal.aborted) problems.push(...problemsOf(this.host.signal.reason))
    return {
      results: sessions.length ? sessions.flatMap(resultsOf) : (this.offline ?? this.unplaced('')),
      problems: [...new Map(problems.map(problem => [JSON.stringify(problem), problem])).values()],
      manifests: sessions.some(session => session.manifests.length)
        ? sessions.flatMap(session => session.manifests)
        : given,
      urls: [...new Set(sessions.flatMap(session => session.urls))],
      kubectl
    }
  }

  private async attempt(step: () => Promise<unknown>): Promise<void> {
    await step().catch((error: unknown) => this.host.signal.aborted || this.problems.push(...problemsOf(error)))
  }

  private async connect(): Promise<void> {
    const {inputs, host, toolbox} = this
    const kubeconfig = findKubeconfig(inputs.kubeconfig, {...host, onSecret: value => host.secrets.add(value)})
    const env = {...kubectlEnv(host.env), KUBECONFIG: kubeconfig.files.join(path.delimiter)}
    for (const context of chooseContexts(kubeconfig, inputs.context, host.env)) {
      const access = {flags: context.flags, env}
      const tool = await toolbox.kubectl(access)
      host.signal.throwIfAborted()
      const session = new Session(inputs, host, context, {path: tool.path, ...access}, () => toolbox.converter(tool))
      this.tool ??= tool
      this.sessions.push(session)
      session.proxy.address().catch(() => undefined)
    }
  }

  private async anyKubectl(): Promise<Tool> {
    return (this.tool ??= await this.toolbox.kubectl())
  }

  private async identifyKubectl(): Promise<void> {
    if (!this.tool) return
    const {path: file, version} = this.tool
    const found = await versionOf(this.tool).catch((error: unknown) => {
      throw new Refusal(
        `${file} does not work as kubectl (${messageOf(error)}). Set the input kubectl-version to download one.`
      )
    })
    this.kubectl = {path: file, version: found, downloaded: version !== undefined}
  }

  private async load(): Promise<void> {
    const {inputs, host} = this
    const kustomize = async (folder: string): Promise<string> => {
      const program = {path: (await this.anyKubectl()).path, flags: [], env: kubectlEnv(host.env)}
      return runProgram(
        program,
        ['kustomize', folder],
        AbortSignal.any([host.signal, AbortSignal.timeout(KUSTOMIZE_MS)])
      )
    }
    this.manifests = await loadManifests(inputs, {...host, kustomize, onSecret: value => host.secrets.add(value)})
    for (const {object} of this.manifests) host.secrets.learn(object)
  }

  private unplaced(context: string): Result[] {
    return this.manifests.map(({object, source}) => newResult(context, object, source))
  }

  private checkOffline(): void {
    const {inputs} = this
    this.manifests = placeManifests(this.manifests, {
      namespace: inputs.namespace,
      fallback: '',
      isNamespaced: () => undefined
    }).manifests
    this.manifests = markForRestart(this.manifests, inputs.restart, new Date())
    this.offline = this.manifests.map(({object, source}) => {
      const result = newResult('', object, source)
      strategyFor({inputs}, {object, result})
      return result
    })
  }
}

export async function run(inputs: Inputs, host: Host): Promise<Outcome> {
  const current = new Run(inputs, host)
  const stop = (): void => current.sessions.forEach(session => session.proxy.stop())
  process.once('exit', stop)
  if (inputs['github-token']) host.secrets.add(inputs['github-token'])
  const givenUp = once(host.signal, 'abort').then(() => sleep(CANCEL_MS, undefined, {ref: false}))
  await Promise.race([current.perform(), givenUp]).catch((error: unknown) =>
    current.problems.push(...problemsOf(error))
  )
  stop()
  return current.outcome()
}
