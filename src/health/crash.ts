// When a crash loop is final. It is not while something that the container needs may still be on its way.
import type {Trouble} from './pods.js'

const PATIENCE_MS = 120_000
/** The kubelet's first back-off. A dependency that is up by then cannot explain a third restart. */
const FIRST_BACKOFF_MS = 10_000

export class CrashLoop {
  private firstSeenMs?: number
  /** A crash counts only once the container has restarted more often than this. */
  private excused = -1

  /** `configChanged`: the workload is as it was, but this run changed configuration that it reads on its next start. */
  constructor(private readonly configChanged: boolean) {}

  /** `elapsedMs` counts from the start of the wait. */
  isFinal({restarts}: Trouble, elapsedMs: number, othersStarting: boolean): boolean {
    if (this.firstSeenMs === undefined && this.configChanged) this.excused = restarts
    this.firstSeenMs ??= elapsedMs
    if (elapsedMs - this.firstSeenMs >= PATIENCE_MS && !(this.configChanged && restarts <= this.excused)) return true
    if (othersStarting && elapsedMs > FIRST_BACKOFF_MS && elapsedMs - this.firstSeenMs < PATIENCE_MS)
      this.excused = restarts
    return !othersStarting && restarts > this.excused
  }
}
