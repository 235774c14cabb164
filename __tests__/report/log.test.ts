import {expect, it, onTestFinished, vi} from 'vitest'
import {sparingly} from '../../src/report/log.js'

it('prints progress at once, then when it changes, and otherwise twice a minute', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const lines: string[] = []
  const report = sparingly(text => lines.push(text))
  for (let seconds = 2; seconds < 60; seconds += 2) {
    report(`Waiting (${seconds}s) for ${seconds < 4 ? 2 : 1}`)
    vi.advanceTimersByTime(2000)
  }
  expect(lines).toEqual(['Waiting (2s) for 2', 'Waiting (8s) for 1', 'Waiting (38s) for 1'])
})
