// Reads what `kubectl apply` printed back into the error that the server gave it.
import {ApiError, Stopped} from '../../cluster/errors.js'
import {messageOf} from '../../objects/problem.js'

const CODES: [RegExp, number][] = [
  [/\(Unauthorized\)|must be logged in/, 401],
  [/\(Forbidden\)/, 403],
  [/\(NotFound\)/, 404],
  [/\((Conflict|AlreadyExists)\)/, 409],
  [/\(Invalid\)|^The .* is invalid/m, 422],
  [/\(TooManyRequests\)/, 429],
  [/\(InternalError\)|^Error from server: /m, 500],
  [/\(ServiceUnavailable\)|currently unable to handle/, 503],
  [/\((Server)?Timeout\)/, 504],
  [
    /Unable to connect|connection (to the server|refused|reset|lost)|\bEOF\b|Client\.Timeout|deadline exceeded|dial tcp|GOAWAY|failed to download openapi|couldn't get (current server API|resource list)/,
    0
  ]
]

export function errorFromKubectl(error: unknown): Error {
  if (error instanceof Stopped) return new ApiError(0, 'no answer came')
  const printed = messageOf(error).replace(/^Warning: .*\n/gm, '')
  // The patch and both versions of the object stand before the cause, Secret values and all.
  const cause = printed
    .replace(/^[^]*\nfor: ".*?": (error when \w+ ".*?": )?/, '')
    .replace(/^Error from server.*?: (error when \w+ ".*?": )?/, '')
  const heading = /^Error from server( \(\w+\))?: /m.exec(printed)?.[0] ?? cause
  return new ApiError(CODES.find(([pattern]) => pattern.test(heading))?.[1] ?? 400, cause)
}
