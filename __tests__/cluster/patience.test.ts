import {expect, test} from 'vitest'
import {ApiError} from '../../src/cluster/errors.js'
import {backoffMs, isWorthRetrying, leavesDoubt} from '../../src/cluster/patience.js'

const LATER = {failures: 9, elapsedMs: 30_000, reached: true}

test.each([
  [429, 'slow down', true, false],
  [503, 'restarting', true, true],
  [500, 'etcdserver: leader changed', true, true],
  [500, 'failed calling webhook "a": connection refused', true, false],
  [500, 'failed to create typed patch object', false, false],
  [0, 'EOF', true, true],
  [0, 'dial tcp: connection refused', true, false],
  [0, 'x509: certificate signed by unknown authority', false, false],
  [401, 'Unauthorized', false, false],
  [403, 'forbidden', false, false],
  [422, 'invalid', false, false]
])('%d %s: tried again is %s, and may have landed is %s', (code, message, retried, doubtful) => {
  const error = new ApiError(code, message)
  expect([isWorthRetrying(error, LATER), leavesDoubt(error)]).toEqual([retried, doubtful])
})

test('a cluster that has never answered is given up on sooner than one that is restarting', () => {
  const error = new ApiError(0, 'dial tcp: connection refused')
  expect([false, true].map(reached => isWorthRetrying(error, {...LATER, reached}))).toEqual([false, true])
})

test('pauses differ, stay bounded, and are no shorter than Retry-After', () => {
  const pauses = Array.from({length: 50}, () => backoffMs(40, new ApiError(429, '', undefined, 3000)))
  expect(new Set(pauses).size).toBeGreaterThan(1)
  expect(pauses.filter(pause => pause < 3000 || pause > 5000)).toEqual([])
})
