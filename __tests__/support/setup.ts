import {ALL_TOOLS, useTools} from '../../lab/tools.js'

/** Runs once, before the workers start, so they inherit its PATH. */
export default function setup(): Promise<void> {
  return useTools(ALL_TOOLS)
}
