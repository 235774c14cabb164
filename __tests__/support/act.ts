// Runs a workflow under act, on this machine and offline, in a repository that holds the built action.
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {runProcess} from '../../lab/process.js'
import {ROOT} from '../../lab/runner.js'

export interface Trigger {
  event: string
  payload?: object
  secrets?: Record<string, string>
  vars?: Record<string, string>
  /** Where GitHub's API is, on loopback. */
  api: string
}

const OFFLINE = '-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --container-daemon-socket -'
const flags = (flag: string, values: Record<string, string> = {}) =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])

/** `OWNER/kube-apply@v1` is the built action, `k8s/` is examples/app, and the repository is `acme/shop`. */
export function act(job: string, workflow: string, {event, payload = {}, secrets, vars, api}: Trigger) {
  const cwd = `${job}/workspace`
  const copies = {'action.yml': 'action.yml', dist: 'dist', 'examples/app': 'k8s'}
  for (const [from, to] of Object.entries(copies)) fs.cpSync(`${ROOT}/${from}`, `${cwd}/${to}`, {recursive: true})
  const env = {PATH: process.env.PATH, HOME: `${job}/home`, ACT_DISABLE_VERSION_CHECK: '1'}
  for (const args of [
    '-c init.defaultBranch=main init -q',
    '-c user.name=lab -c user.email=lab@example.com commit --allow-empty -m push'
  ])
    execFileSync('git', args.split(' '), {cwd, env})
  fs.writeFileSync(`${job}/workflow.yml`, workflow)
  fs.writeFileSync(`${job}/event.json`, JSON.stringify(payload))
  const command = [
    ...`act ${event} -W ${job}/workflow.yml -e ${job}/event.json ${OFFLINE}`.split(' '),
    // With this, an action that is not mapped below is looked for on loopback too.
    ...['--github-instance', new URL(api).host],
    ...flags('--local-repository', {'OWNER/kube-apply@v1': cwd}),
    ...flags('--env', {GITHUB_API_URL: api, GITHUB_REPOSITORY: 'acme/shop'}),
    ...flags('--secret', {GITHUB_TOKEN: 'unused', ...secrets}),
    ...flags('--var', vars)
  ]
  return runProcess(command, {cwd, env})
}
