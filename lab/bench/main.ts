// npm run bench [scenario…]    A name also selects what it begins: `deploy-35` is that size at every round trip.
// `all` adds the slowest scenarios to the default set. RUNS is the number of rounds, 3 by default.
import os from 'node:os'
import {messageOf} from '../../src/objects/problem.js'
import {RELEASES} from '../releases.js'
import {CLUSTER_TOOLS, useTools} from '../tools.js'
import {measure} from './measure.js'
import {type Scenario, SCENARIOS} from './scenarios.js'
import {HEADER, rows} from './table.js'

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

function named(word: string): Scenario[] {
  const exact = SCENARIOS.filter(({name}) => name === word)
  const found = exact.length ? exact : SCENARIOS.filter(({name}) => word === 'all' || name.startsWith(`${word}-`))
  return found.length ? found : refuse(`No scenario ${word}. There are: all ${SCENARIOS.map(s => s.name).join(' ')}`)
}

const words = process.argv.slice(2)
const chosen = words.length ? words.flatMap(named) : SCENARIOS.filter(({slow}) => !slow)
const runs = Number(process.env.RUNS || 3)
if (!Number.isInteger(runs) || runs < 1) refuse('RUNS must be a whole number, 1 or more.')

const tools = [...CLUSTER_TOOLS, 'kubernetes-helm' as const]
await useTools(tools)
console.log(`Medians of ${runs}, on ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}.`)
console.log(`${tools.map(name => `${name} ${RELEASES[name].version}`).join(', ')}.\n\n${HEADER}`)
for (const scenario of chosen) {
  try {
    console.log(rows(scenario, await measure(scenario, runs)).join('\n'))
  } catch (error) {
    console.error(`${scenario.name} failed: ${messageOf(error)}`)
    process.exitCode = 1
  }
}
