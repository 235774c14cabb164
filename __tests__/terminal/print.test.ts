import {expect, it} from 'vitest'
import {terminalLog} from '../../src/terminal/log.js'
import {print} from '../../src/terminal/print.js'
import {configured, crashed, inputsOf, knowing, outcomeOf} from '../report/outcomes.js'
import {capture, setEnv} from '../report/streams.js'
import {configMap} from '../support/objects.js'

const secrets = knowing('correct-horse')
const CHANGE = outcomeOf([configured(configMap('a', {level: 'info'}), configMap('a', {level: 'debug'}))])

function screen({terminal = false, env = {}} = {}) {
  setEnv({TERM: 'xterm', NO_COLOR: undefined, RUNNER_DEBUG: undefined, KUBE_APPLY_DEBUG: undefined, ...env})
  return {stdout: capture(process.stdout, {terminal}), stderr: capture(process.stderr, {terminal})}
}

it('prints the diff in a dry run only', () => {
  const {stdout} = screen()
  print(CHANGE, {inputs: inputsOf(), secrets, json: false})
  expect(stdout()).toBe('ConfigMap/a  configured\n\nDeployed 1 object. 1 configured.\n')
  print(CHANGE, {inputs: inputsOf({'dry-run': 'true'}), secrets, json: false})
  expect(stdout()).toContain('\n-  level: info\n+  level: debug\n')
})

it.each([
  [{}, '\x1b[32mconfigured\x1b[39m'],
  [{NO_COLOR: '1'}, '  configured\n']
])('colours a terminal as the environment %j allows', (env, expected) => {
  const {stdout} = screen({terminal: true, env})
  print(CHANGE, {inputs: inputsOf(), secrets, json: false})
  expect(stdout()).toContain(expected)
})

it('keeps standard output for the JSON, and explains a failure beside it', () => {
  const {stdout, stderr} = screen()
  const results = [crashed('web', 'got correct-horse', {message: '##[error]x'})]
  print(outcomeOf(results, {problems: [{message: 'cancelled'}]}), {inputs: inputsOf(), secrets, json: true})
  expect(JSON.parse(stdout())).toMatchObject([{name: 'web', message: '##[error]x', diff: ''}])
  expect(stderr()).toMatch(/got \*\*\*.*Error: cancelled/s)
  expect(stdout() + stderr()).not.toContain('##[')
})

it('logs plain lines where there is no terminal', () => {
  const {stderr} = screen({env: {KUBE_APPLY_DEBUG: '1'}})
  const log = terminalLog(secrets)
  log.debug('correct-horse')
  log.progress('::error::waiting')
  log.warning('old')
  expect(stderr()).toBe('Debug: ***\n: :error::waiting\nWarning: old\n')
})

it('keeps one progress line on a terminal, and erases it before the report', () => {
  const {stderr} = screen({terminal: true, env: {NO_COLOR: '1'}})
  const log = terminalLog(secrets)
  log.progress('two\nleft')
  log.progress('one left')
  print(CHANGE, {inputs: inputsOf(), secrets, json: true})
  expect(stderr()).toBe('two left\r\x1b[Kone left\r\x1b[K')
})
