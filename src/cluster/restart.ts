// An API server that has just started denies everybody until it has loaded the roles.
import {ApiError} from './errors.js'

const STARTUP_MS = 30_000

export class RestartGuard {
  private outageAt = -Infinity
  private readyAt = -Infinity

  /** Passes an error on, but turns a denial that a restart may explain into one that is tried again. */
  async screen(error: unknown, sentAt: number, isReady: () => Promise<boolean>): Promise<never> {
    if (!(error instanceof ApiError)) throw error
    if ([0, 502, 503].includes(error.code)) this.outageAt = Date.now()
    if (error.code !== 403 || !/User ".*" cannot /.test(error.message)) throw error
    const isInDoubt = this.outageAt > this.readyAt && Date.now() - this.outageAt < STARTUP_MS
    if (isInDoubt && (await isReady())) this.readyAt = Date.now()
    throw isInDoubt || sentAt < this.readyAt ? new ApiError(429, `the API server is starting: ${error.message}`) : error
  }
}
