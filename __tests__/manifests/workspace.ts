import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {onTestFinished} from 'vitest'
import {parseInputs} from '../../src/inputs/parse.js'
import {inputTable} from '../../src/inputs/table.js'
import {loadManifests} from '../../src/manifests/load.js'
import {formatSource, Refusal} from '../../src/objects/problem.js'

export const object = (apiVersion, kind, name, {metadata = {}, ...rest} = {}) => ({
  apiVersion,
  kind,
  metadata: {name, ...metadata},
  ...rest
})
export const configMap = (name, rest = {}) => object('v1', 'ConfigMap', name, rest)
export const deployment = (name, spec, rest = {}) =>
  object('apps/v1', 'Deployment', name, {spec: {template: {spec}}, ...rest})
export const named = name => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`
export const stream = (...objects) => objects.map(item => JSON.stringify(item)).join('\n')

/** A folder with these files, for the length of the test. */
export function workspaceWith(files = {}) {
  const workspace = fs.mkdtempSync(path.join(os.tmpdir(), 'manifests-'))
  onTestFinished(() => fs.rmSync(workspace, {recursive: true}))
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(workspace, name)), {recursive: true})
    fs.writeFileSync(path.join(workspace, name), content)
  }
  return workspace
}

export function load(given, from = {}) {
  return loadManifests(
    parseInputs(inputTable(['server-side', 'patch']), name => given[name]),
    {
      workspace: os.tmpdir(),
      env: {},
      signal: new AbortController().signal,
      kustomize: async folder => execFileSync('kubectl', ['kustomize', folder], {encoding: 'utf8', stdio: 'pipe'}),
      onSecret() {},
      ...from
    }
  )
}

export const objectsOf = async (given, from = {}) => (await load(given, from)).map(manifest => manifest.object)

/** Each as `source message`; none where the manifests load. */
export async function problemsOf(given, from = {}) {
  try {
    await load(given, from)
    return []
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return error.problems.map(({source, message}) => `${formatSource(source)} ${message}`.trim())
  }
}
