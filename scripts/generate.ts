// npm run generate    Writes action.yml and the reference page from the tables of inputs and outputs.
import fs from 'node:fs'
import {dump} from 'js-yaml'
import {INPUTS} from '../src/deploy/launch.js'
import {OUTPUTS} from '../src/github/outputs.js'
import type {InputSpec} from '../src/inputs/table.js'

const REFERENCE = 'docs/reference.md'

/** Only the runner can work these out, so the command line has no such default. */
const EXPRESSIONS: Record<string, string> = {'github-token': '${{ github.token }}'}

const inputs = Object.entries<InputSpec>(INPUTS).map(([name, spec]) => ({
  name,
  description: `${spec.description}${spec.list ? ' One entry a line.' : ''}`,
  default: EXPRESSIONS[name] ?? spec.default
}))
const outputs = Object.entries(OUTPUTS).map(([name, {description}]) => ({name, description}))

function byName(entries: {name: string}[]): object {
  return Object.fromEntries(entries.map(({name, ...rest}) => [name, rest]))
}

function table(...rows: string[][]): string {
  const [head = [], ...body] = rows
  return [head, head.map(() => '---'), ...body].map(cells => `| ${cells.join(' | ')} |\n`).join('')
}

function fill(page: string, name: string, text: string): string {
  return page.replace(new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- /${name} -->)`), () => `\n${text}\n`)
}

const action = {
  name: 'kube-apply',
  description: 'Deploy Kubernetes manifests: checked first, fast, and green only when the objects are healthy',
  branding: {icon: 'upload-cloud', color: 'blue'},
  inputs: byName(inputs),
  outputs: byName(outputs),
  runs: {using: 'node24', main: 'dist/main/index.js', post: 'dist/post/index.js'}
}
const notice = '# Made by `npm run generate` from src/inputs/table.ts and src/github/outputs.ts.\n'
fs.writeFileSync('action.yml', notice + dump(action, {lineWidth: 120, skipInvalid: true}))

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '')
const inputRows = inputs.map(input => [code(input.name), code(input.default), input.description])
const outputRows = outputs.map(output => [code(output.name), output.description])
const page = fill(fs.readFileSync(REFERENCE, 'utf8'), 'inputs', table(['input', 'default', 'meaning'], ...inputRows))
fs.writeFileSync(REFERENCE, fill(page, 'outputs', table(['output', 'value'], ...outputRows)))
