// @actions/tool-cache prints workflow commands on standard output, where the command line has only its report.
const silent = () => undefined
export {silent as debug, silent as info, silent as isDebug}
