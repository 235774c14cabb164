// The docs and recipes say nothing that the product does not.
import fs from 'node:fs'
import path from 'node:path'
import {load} from 'js-yaml'
import {marked} from 'marked'
import {globSync} from 'tinyglobby'
import {expect, test} from 'vitest'
import {ROOT} from '../lab/runner.js'
import {INPUTS} from '../src/deploy/launch.js'
import {OUTPUTS} from '../src/github/outputs.js'
import {parseInputs} from '../src/inputs/parse.js'

const files = pattern => globSync(pattern, {cwd: ROOT}).sort()
const read = file => fs.readFileSync(`${ROOT}/${file}`, 'utf8')
const PAGES = files(['*.md', 'docs/*.md'])

function tokensOf(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(read(page)), token => void (types.includes(token.type) && found.push(token)))
  return found
}

function stepsIn(value) {
  if (typeof value !== 'object' || !value) return []
  return value.uses?.includes('/kube-apply@') ? [value] : Object.values(value).flatMap(stepsIn)
}

const WORKFLOWS = [
  ...files('examples/workflows/*.yml').map(file => [file, read(file)]),
  ...PAGES.flatMap(page => tokensOf(page, 'code').map(({text}) => [page, text]))
].filter(([, text]) => text.includes('/kube-apply@'))

test.each(WORKFLOWS)('a workflow in %s has real inputs, valid values and real outputs', (_, text) => {
  const steps = stepsIn(load(text))
  expect(steps).not.toEqual([])
  for (const {with: given, id} of steps) {
    expect(Object.keys(INPUTS)).toEqual(expect.arrayContaining(Object.keys(given)))
    const valueOf = name => given[name]?.toString().replace(/\$\{\{.*?\}\}/g, 'x')
    expect(() => parseInputs(INPUTS, valueOf)).not.toThrow()
    for (const [, output] of text.matchAll(new RegExp(`steps\\.${id}\\.outputs\\.([\\w-]+)`, 'g')))
      expect(OUTPUTS).toHaveProperty(output)
  }
})

test('every link leads to a file, and every page is linked from the README', () => {
  const targets = page =>
    tokensOf(page, 'link', 'image')
      .filter(({href}) => !/^https?:|^#/.test(href))
      .map(({href}) => path.join(path.dirname(page), href.replace(/#.*/, '')))
  expect(PAGES.flatMap(targets).filter(file => !fs.existsSync(`${ROOT}/${file}`))).toEqual([])
  expect(['README.md', ...targets('README.md')]).toEqual(expect.arrayContaining(PAGES))
})

test('every message that the troubleshooting page quotes is in the source', () => {
  const source = files('src/**/*.ts').map(read).join('')
  const quoted = tokensOf('docs/troubleshooting.md', 'table')
    .filter(({header}) => header[0].text === 'message')
    .flatMap(({rows}) => rows.flatMap(([cell]) => cell.tokens.filter(({type}) => type === 'codespan')))
  expect(quoted.length).toBeGreaterThan(20)
  expect(quoted.map(({text}) => text).filter(text => !source.includes(text))).toEqual([])
})
