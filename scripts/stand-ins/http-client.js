// @actions/core and @actions/tool-cache import this client for calls that kube-apply never makes (getIDToken and
// downloadTool). The real one loads a megabyte of code, which would cost every run 35 ms.
export class HttpClient {
  constructor() {
    throw new Error('@actions/http-client is not bundled: see scripts/stand-ins')
  }
}
export const BearerCredentialHandler = HttpClient
