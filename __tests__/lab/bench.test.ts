import {expect, test} from 'vitest'
import {rows} from '../../lab/bench/table.js'

const scenario = {name: 'deploy', objects: 5, rtt: 30, steps: []}
const samples = times =>
  Object.entries(times).flatMap(([contender, all]) => all.map(seconds => ({step: 'first', contender, seconds})))

test('a row has medians, and the gain over the fastest peer', () => {
  expect(rows(scenario, samples({action: [10, 1, 2], command: [3, 5], helm: [9], kubectl: [6]}))).toEqual([
    '| deploy | 5 | 30 ms | first | 2.00 s | 4.00 s | kubectl: 6.00 s; helm: 9.00 s | 3.0x | 1.5x |'
  ])
})

test('without a peer it claims no gain', () => {
  expect(rows(scenario, samples({action: [1], command: [1]}))[0]).toMatch(/1\.00 s \|  \|  \|  \|$/)
})
