import {at, listAt} from '../objects/tree.js'

/** A request that was refused, or got no answer. */
export class ApiError extends Error {
  constructor(
    /** The HTTP status; 0 where the API server gave none. */
    readonly code: number,
    message: string,
    /** The `Status` that came with it. */
    readonly status?: unknown,
    readonly retryAfterMs?: number
  ) {
    super(message)
  }
}

/** Time ran out, or the run was cancelled. */
export class Stopped extends Error {}

/** A write was sent, no answer came, and reading the object did not settle it. */
export class UnknownOutcome extends Error {}

export function hasCode(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code)
}

/** For `catch`: undefined in place of an error with one of these codes. */
export function ignoring(...codes: number[]): (error: unknown) => undefined {
  return error => {
    if (!hasCode(error, ...codes)) throw error
    return undefined
  }
}

/** Somebody else created, changed or deleted the object first. A conflict over a field is a 409 too. */
export function isLostRace(error: unknown): boolean {
  return (
    hasCode(error, 409) &&
    !listAt(error.status, 'details', 'causes').some(cause => cause.reason === 'FieldManagerConflict')
  )
}

export function isMissingNamespace(error: unknown): boolean {
  return hasCode(error, 404) && at(error.status, 'details', 'kind') === 'namespaces'
}

export function isWebhookDown(error: unknown): boolean {
  return hasCode(error, 500) && /failed calling webhook|conversion webhook for .* failed/.test(error.message)
}
