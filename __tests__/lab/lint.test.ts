// A rule that is configured wrongly passes everything, so each is shown code that breaks it.
import {spawnSync} from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {expect, test} from 'vitest'
import {ROOT} from '../../lab/runner.js'

const FOLDERS = 'objects web yaml inputs kubectl manifests cluster health plan report deploy github terminal'.split(' ')

/** The rules that each file breaks. */
function lint(files) {
  const dir = fs.mkdtempSync(`${os.tmpdir()}/lint-`)
  fs.copyFileSync(`${ROOT}/.oxlintrc.json`, `${dir}/.oxlintrc.json`)
  for (const [name, code] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${dir}/${name}`), {recursive: true})
    fs.writeFileSync(`${dir}/${name}`, code)
  }
  const {stdout} = spawnSync(`${ROOT}/node_modules/.bin/oxlint`, ['--format', 'json'], {cwd: dir, encoding: 'utf8'})
  fs.rmSync(dir, {recursive: true})
  return Object.fromEntries(JSON.parse(stdout).diagnostics.map(({filename, code}) => [filename, code]))
}
const refusedAmong = files => Object.keys(lint(files)).sort()

test('every folder of src has a place in the order', () => {
  const folders = fs.readdirSync(`${ROOT}/src`, {withFileTypes: true}).filter(entry => entry.isDirectory())
  expect(FOLDERS).toEqual(expect.arrayContaining(folders.map(entry => entry.name)))
})

test.each([
  ['a static import', target => `export {x} from '${target}'`],
  ['a type', target => `import type {X} from '${target}'\nexport type Y = X`],
  ['a dynamic import', target => `export const x = await import('${target}')`]
])('%s is refused exactly when it goes against the order', (_, code) => {
  const pairs = FOLDERS.flatMap(from => [...FOLDERS, 'main'].filter(to => to !== from).map(to => [from, to]))
  const file = ([from, to]) => `src/${from}/${to}.ts`
  const allowed = ([from, to]) => to !== 'github' && FOLDERS.slice(0, FOLDERS.indexOf(from)).includes(to)
  const files = pairs.map(([from, to]) => [file([from, to]), code(to === 'main' ? '../main.js' : `../${to}/x.js`)])
  expect(refusedAmong(Object.fromEntries(files))).toEqual(
    pairs
      .filter(pair => !allowed(pair))
      .map(file)
      .sort()
  )
})

test('only github and the entry points may use @actions/core', () => {
  const names = [...FOLDERS.map(folder => `src/${folder}/a.ts`), 'src/main.ts']
  const files = Object.fromEntries(names.map(name => [name, "export {info} from '@actions/core'"]))
  expect(refusedAmong(files)).toEqual(names.filter(name => !/github|main/.test(name)).sort())
})

test('src needs return types, and has no any and no cycle', () => {
  const untyped = 'export function f() {\n  return 1\n}'
  const broken = lint({
    'src/plan/untyped.ts': untyped,
    'src/plan/any.ts': 'export type T = any',
    'src/plan/a.ts': "import {b} from './b.js'\nexport const a = [b]",
    'src/plan/b.ts': "import {a} from './a.js'\nexport const b = [a]",
    '__tests__/untyped.ts': untyped,
    '__tests__/unused.ts': 'const unused = 1\nexport const used = 2'
  })
  expect(broken).toEqual({
    'src/plan/untyped.ts': expect.stringContaining('explicit-function-return-type'),
    'src/plan/any.ts': expect.stringContaining('no-explicit-any'),
    'src/plan/a.ts': expect.stringContaining('no-cycle'),
    'src/plan/b.ts': expect.stringContaining('no-cycle'),
    '__tests__/unused.ts': expect.stringContaining('no-unused-vars')
  })
})
