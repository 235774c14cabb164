import {expect, it} from 'vitest'
import {parseFlags} from '../../src/terminal/flags.js'
import {helpText} from '../../src/terminal/help.js'
import {TABLE} from '../report/outcomes.js'

const parse = (line: string) => parseFlags(TABLE, line.split(' '))

it.each([
  ['--dry-run true', {'dry-run': 'true'}],
  ['--dry-run=client', {'dry-run': 'client'}],
  ['--prune --wait false --rollback', {prune: 'true', wait: 'false', rollback: 'true'}],
  ['-f a --manifests b -f=c -fd -n shop', {manifests: 'a\nb\nc\nd', namespace: 'shop'}],
  ['--substitute A=1 --substitute=B=2', {substitute: 'A=1\nB=2'}],
  ['--inline ---\na:', {inline: '---\na:'}],
  ['--namespace= --field-manager=-x', {namespace: '', 'field-manager': '-x'}]
])('reads %j', (line, expected) => {
  const {read} = parse(line)
  expect(Object.fromEntries(Object.keys(TABLE).map(name => [name, read(name)]))).toEqual(expected)
})

it('knows its own flags', () => {
  expect(parse('--prune --json')).toMatchObject({json: true, help: false, version: false})
  expect(parse('-h --version')).toMatchObject({json: false, help: true, version: true})
})

it.each([
  ['-n a --namespace b', /--namespace is given twice/],
  ['--manifest a', /no flag --manifest\. Did you mean --manifests\?/],
  ['--no-wait', /Did you mean --wait false\?/],
  ['--constructor', /no flag --constructor\. See kube-apply --help/],
  ['delete -f a', /Write --command delete/],
  ['-f a.yaml b.yaml', /"b.yaml" belongs to no flag.*-f before each file/],
  ['--release --prune', /--release needs a value/],
  ['-f', /-f needs a value/],
  ['--json=false', /takes no value/]
])('refuses %j, and says what to do', (line, message) => {
  expect(() => parse(line)).toThrow(message)
})

it('describes every input within 80 columns', () => {
  const help = helpText(TABLE)
  for (const [name, {description}] of Object.entries(TABLE)) {
    expect(help).toContain(`--${name} `)
    expect(help.replace(/\s+/g, ' ')).toContain(description)
  }
  expect(help).not.toMatch(/.{81}/)
})
