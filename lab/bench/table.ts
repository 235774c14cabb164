import {groupBy} from '../../src/objects/tree.js'
import {OURS, type Sample} from './measure.js'
import type {Scenario} from './scenarios.js'

const COLUMNS = [
  'scenario',
  'objects',
  'round trip',
  'step',
  'action',
  'command',
  'peers',
  'action gain',
  'command gain'
]

function line(cells: (string | number)[]): string {
  return `| ${cells.join(' | ')} |`
}

export const HEADER = `${line(COLUMNS)}\n${line(COLUMNS.map(() => '---'))}`

function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1)
  return middle.reduce((sum, value) => sum + value) / middle.length
}

/** A Markdown row for each step. A gain is the fastest peer's time over ours. */
export function rows({name, objects, rtt}: Scenario, samples: Sample[]): string[] {
  return [...groupBy(samples, ({step}) => step)].map(([step, all]) => {
    const figures = [...groupBy(all, ({contender}) => contender)].map(([contender, own]) => {
      const seconds = median(own.map(sample => sample.seconds))
      const megabytes = median(own.map(sample => sample.megabytes ?? 0))
      return {contender, seconds, text: `${seconds.toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`}
    })
    const ours = figures.filter(({contender}) => OURS.includes(contender))
    const peers = figures.filter(figure => !ours.includes(figure)).toSorted((a, b) => a.seconds - b.seconds)
    const gains = ours.map(({seconds}) => (peers[0] ? `${(peers[0].seconds / seconds).toFixed(1)}x` : ''))
    const others = peers.map(({contender, text}) => `${contender}: ${text}`).join('; ')
    return line([name, objects, `${rtt} ms`, step, ...ours.map(({text}) => text), others, ...gains])
  })
}
