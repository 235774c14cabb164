import {debug, info, isDebug, warning} from '@actions/core'
import type {Log} from '../objects/result.js'
import {safeLog, sparingly} from '../report/log.js'
import type {Secrets} from '../report/secrets.js'

export function actionLog(secrets: Secrets): Log {
  return safeLog({debugging: isDebug(), debug, info, warning, progress: sparingly(info)}, secrets)
}
