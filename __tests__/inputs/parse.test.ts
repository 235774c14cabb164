import fc from 'fast-check'
import {expect, test} from 'vitest'
import {INPUTS} from '../../src/deploy/launch.js'
import {parseInputs} from '../../src/inputs/parse.js'
import {problemsOf, Refusal} from '../../src/objects/problem.js'

const parse = given => parseInputs(INPUTS, name => ({manifests: 'k8s', ...given})[name])

function complaints(given) {
  try {
    parse(given)
    return []
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal)
    return problemsOf(error).map(({message}) => message)
  }
}

test('the defaults wait, and delete, adopt and recreate nothing', () => {
  expect(parse({})).toMatchObject({
    command: 'apply',
    strategy: 'server-side',
    kubeconfig: undefined,
    context: undefined,
    namespace: undefined,
    wait: true,
    timeout: 300_000,
    prune: false,
    adopt: false,
    recreate: false,
    'delete-data': false
  })
})

test.each([
  ['wait', 'FALSE', false],
  ['strategy', ' Client-Side\n', 'client-side'],
  ['timeout', '90', 90_000],
  ['timeout', '1h30m', 5_400_000],
  ['timeout', '1.5M', 90_000],
  ['grace-period', '0', 0],
  ['manifests', ' a \r\n\r\n# note\r\n!b\r\n', ['a', '!b']],
  ['context', 'eu\nus\neu', ['eu', 'us']],
  ['kubectl-version', 'V1.34.3', '1.34.3'],
  ['kubectl-mirror', 'https://mirror.example/k8s/', 'https://mirror.example/k8s'],
  ['release', 'shop/web', {namespace: 'shop', name: 'web'}],
  ['images', 'web = registry.example:5000/web@sha256:ab', [{key: 'web', image: 'registry.example:5000/web@sha256:ab'}]],
  ['substitute', 'A=b=c', [['A', 'b=c']]],
  ['substitute', 'A=""', [['A', '']]],
  ['inline', '  a: 1\n  b: 2\n', '  a: 1\n  b: 2\n']
])('%s reads %j', (name, text, value) => {
  expect(parse({[name]: text})[name]).toEqual(value)
})

test.each([
  ['strategy', 'serverside', 'server-side, client-side'],
  ['wait', 'yes', 'true, false'],
  ['timeout', '5 minutes', '90s, 5m'],
  ['timeout', '500ms', '90s, 5m'],
  ['timeout', '0', 'from 1s'],
  ['namespace', 'feature/Login', 'lower-case'],
  ['namespace', 'pr-', 'lower-case'],
  ['namespace', '*', 'sweep'],
  ['release', 'a/b/c', 'NAMESPACE/NAME'],
  ['kubectl-version', '1.3', '"1.30" in quotes'],
  ['kubectl-version', '../1.34', 'latest or cluster'],
  ['images', 'web=registry.example/web:', 'empty tag'],
  ['substitute', 'TAG=', 'TAG=""'],
  ['context', '# none', 'one entry or more'],
  ['prune', 'true', 'needs release'],
  ['expires-after', '7d', 'needs release']
])('%s refuses %j by name, with what to write', (name, text, advice) => {
  const [message, ...more] = complaints({[name]: text})
  expect(message).toContain(`input ${name}`)
  expect([message, more]).toEqual([expect.stringContaining(advice), []])
})

test('every input with a default refuses the empty text of an unset secret', () => {
  const names = Object.keys(INPUTS).filter(name => INPUTS[name].default !== undefined)
  expect(names).toEqual(expect.arrayContaining(['kubeconfig', 'context', 'namespace', 'dry-run']))
  expect(complaints(Object.fromEntries(names.map(name => [name, ''])))).toEqual(
    names.map(name => expect.stringContaining(`The input ${name} is empty`))
  )
})

test.each([
  [{manifests: ''}, /nothing to apply/],
  [{command: 'delete', manifests: ''}, /manifests, inline or release/],
  [{command: 'sweep'}, /use command: delete/],
  [{command: 'delete', manifests: '', release: 'a', 'dry-run': 'client'}, /dry-run: true/],
  [{substitute: 'A=1', secrets: 'A'}, /A twice/]
])('%j cannot be what was meant', (given, complaint) => {
  expect(complaints(given)).toEqual([expect.stringMatching(complaint)])
})

test.each(['secrets', 'substitute', 'kubectl-mirror'])('a credential pasted into %s is not repeated', name => {
  expect(complaints({[name]: 'hunter2 hunter2'})).toEqual([expect.not.stringContaining('hunter2')])
})

test('any text in any input is read or refused by name, and never crashes the parser', () => {
  const piece = fc.oneof(
    fc.string({unit: 'binary', maxLength: 5}),
    fc.constantFrom(...'= / : @ . - 1 m \n " *'.split(' '))
  )
  const text = fc.array(piece).map(pieces => pieces.join(''))
  const property = fc.property(fc.constantFrom(...Object.keys(INPUTS)), text, (name, value) => {
    for (const message of complaints({[name]: value})) {
      expect(message).toContain(name)
      expect(message).not.toMatch(/undefined|is not a function/)
    }
  })
  fc.assert(property, {seed: 1, numRuns: 3000})
})
