// The action's post step. It finds something to do only if the main step was killed.
import {clearAbandoned} from './kubectl/scratch.js'

const folder = process.env.STATE_scratch
if (folder) await clearAbandoned(folder)
