export const id = 75;
export const ids = [75];
export const modules = {

/***/ 5347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installTool: () => (/* binding */ installTool)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../node_modules/@actions/tool-cache/lib/tool-cache.js + 2 modules
var tool_cache = __webpack_require__(3387);
// EXTERNAL MODULE: ./objects/problem.js
var problem = __webpack_require__(3553);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./web/download.js
var download = __webpack_require__(8922);
;// CONCATENATED MODULE: ./web/checksum.js
// Downloads a program, and checks it against the checksum that is published beside it.





const TEXT_MIB = 1;
const FILE_MIB = 512;
async function* atMost(mebibytes, url, chunks) {
    let size = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        if (size > mebibytes * 2 ** 20)
            throw new download/* DownloadError */.nV(`${(0,download/* fileNameOf */.bV)(url)} is over ${mebibytes} MiB`);
        yield chunk;
    }
}
async function downloadText(url, signal) {
    return (await (0,download/* download */.RG)(url, signal, chunks => (0,consumers_.text)(atMost(TEXT_MIB, url, chunks)))).trim();
}
/** Reads a bare SHA-256, or the line for `name` in the output of sha256sum. */
function checksumIn(published, name) {
    const lines = [...published.matchAll(/^([\da-f]{64})(?:[ \t]+\*?(\S+))?$/gim)];
    const [, checksum] = lines.find(([, , path = name]) => path.split('/').at(-1) === name) ?? [];
    if (!checksum)
        throw new download/* DownloadError */.nV(`the server has no SHA-256 checksum for ${name}`);
    return checksum.toLowerCase();
}
/** Fills `file`, which is fit for use only if this returns. The caller removes its folder either way. */
async function downloadVerified(url, checksums, file, signal) {
    const name = (0,download/* fileNameOf */.bV)(url);
    const expected = checksumIn(await downloadText(checksums, signal), name);
    await (0,download/* download */.RG)(url, signal, chunks => (0,external_node_stream_promises_.pipeline)(atMost(FILE_MIB, url, chunks), (0,external_node_fs_.createWriteStream)(file)));
    const hash = (0,external_node_crypto_.createHash)('sha256');
    await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(file), hash);
    const actual = hash.digest('hex');
    if (actual !== expected)
        throw new download/* DownloadError */.nV(`${name} has the SHA-256 checksum ${actual}, not the published ${expected}`);
}

;// CONCATENATED MODULE: ./kubectl/install.js








const EXACT = /^v\d{1,4}\.\d{1,4}\.\d{1,4}(-[a-z]{1,10}\.\d{1,4})?$/;
const SYSTEMS = { linux: 'linux', darwin: 'darwin', win32: 'windows' };
const PROCESSORS = { x64: 'amd64', arm64: 'arm64' };
function executable(tool) {
    return process.platform === 'win32' ? `${tool}.exe` : tool;
}
/** Keeps the mirror's login and query. */
function onMirror(mirror, path) {
    const url = new URL(mirror);
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
    return url;
}
async function resolve({ version, mirror, signal }) {
    if (EXACT.test(`v${version}`))
        return `v${version}`;
    const [pointer, prefix] = version === 'latest' ? ['stable.txt', 'v'] : [`stable-${version}.txt`, `v${version}.`];
    const answer = await downloadText(onMirror(mirror, pointer), signal);
    // The answer becomes part of a URL and of a path.
    if (EXACT.test(answer) && answer.startsWith(prefix))
        return answer;
    throw new download/* DownloadError */.nV(`${pointer} does not name such a version`);
}
async function install_download(tool, version, { mirror, signal }, file) {
    const [system, processor] = [SYSTEMS[process.platform], PROCESSORS[process.arch]];
    if (!system || !processor)
        throw new problem/* Refusal */.P_(`There is no ${tool} to download for ${process.platform} on ${process.arch}. Put one on PATH, and leave out the input kubectl-version.`);
    const path = `${version}/bin/${system}/${processor}/${executable(tool)}`;
    await downloadVerified(onMirror(mirror, path), onMirror(mirror, `${path}.sha256`), file, signal);
}
function cached(tool, version) {
    const folder = (0,tool_cache/* find */.I6)(tool, version, process.arch);
    const path = (0,external_node_path_.join)(folder, executable(tool));
    return folder && (0,external_node_fs_.existsSync)(path) ? path : undefined;
}
async function cache(tool, version, file) {
    await (0,promises_.chmod)(file, 0o755);
    return (0,external_node_path_.join)(await (0,tool_cache/* cacheFile */.NJ)(file, executable(tool), tool, version, process.arch), executable(tool));
}
function remedy({ status }) {
    if (status === 404)
        return 'Check the inputs kubectl-version and kubectl-mirror.';
    if (status === 401 || status === 403)
        return 'Check the credentials in the input kubectl-mirror.';
    return 'Try again, or set the input kubectl-mirror to another server.';
}
async function install(tool, request) {
    const temp = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(temp, 'kube-apply-download-'));
    const file = (0,external_node_path_.join)(folder, 'download');
    try {
        const version = await resolve(request);
        const path = cached(tool, version);
        if (path)
            return { path, version };
        await install_download(tool, version, request, file);
        return { path: await cache(tool, version, file), version };
    }
    catch (error) {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        const { origin } = new URL(request.mirror);
        throw new problem/* Refusal */.P_(`Cannot download ${tool} ${request.version} from ${origin}: ${error.message}. ${remedy(error)}`);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}
let previous = Promise.resolve();
/** One at a time: two clusters may ask for the same version, and caching it starts by emptying its folder. */
function installTool(tool, request) {
    const installed = previous.then(() => install(tool, request));
    previous = installed.catch(() => undefined);
    return installed;
}


/***/ }),

/***/ 8922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   nV: () => (/* binding */ DownloadError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3553);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3709);
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9633);
// tool-cache's own downloadTool cannot be cancelled, sleeps 10 to 20 s between tries, and prints each URL.




const PAUSES_MS = [250, 1000];
const SILENCE_MS = 8000;
const MOST_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** Its message has a file's name at most: the rest of a URL may hold credentials, in its path too. */
class DownloadError extends Error {
    status;
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}
function fileNameOf(url) {
    return url.pathname.slice(url.pathname.lastIndexOf('/') + 1);
}
/** The login in the URL goes to that server alone. */
async function open(start, signal) {
    const credentials = (0,_url_js__WEBPACK_IMPORTED_MODULE_3__/* .basicCredentials */ .BG)(start);
    let url = start;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
        const headers = credentials && url.origin === start.origin ? { authorization: `Basic ${credentials}` } : undefined;
        const { status, body, headers: answer } = await (0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .request */ .E)(url, { signal, headers, redirect: 'manual' });
        if (status === 200 && body)
            return body;
        await body?.cancel();
        const location = answer.get('location');
        if (!REDIRECTS.has(status) || !location || !URL.canParse(location, url.href))
            throw new DownloadError(`the server answered ${status} for ${fileNameOf(start) || '/'}`, status);
        url = new URL(location, url.origin + url.pathname);
        if (url.protocol !== 'https:' && url.protocol !== start.protocol)
            throw new DownloadError('it redirects to a URL that is not https://, where anyone on the way could change the file');
    }
    throw new DownloadError(`it redirects over ${MOST_REDIRECTS} times`);
}
async function attempt(url, signal, consume) {
    const hangUp = new AbortController();
    const silence = setTimeout(() => hangUp.abort(new Error(`the server was silent for ${SILENCE_MS / 1000} s`)), SILENCE_MS);
    async function* chunks() {
        for await (const chunk of await open(url, AbortSignal.any([signal, hangUp.signal]))) {
            silence.refresh();
            yield chunk;
        }
    }
    return consume(chunks()).finally(() => clearTimeout(silence));
}
function mayPass(error) {
    if (!(error instanceof DownloadError))
        return true;
    const { status = 0 } = error;
    return status >= 500 || status === 408 || status === 429;
}
/** `consume` is called anew for each try. A `Refusal` or `DownloadError` of its own is final. */
async function download(url, signal, consume) {
    for (let tries = 0;; tries++) {
        try {
            return await attempt(url, signal, consume);
        }
        catch (error) {
            signal.throwIfAborted();
            if (error instanceof _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_)
                throw error;
            const pause = mayPass(error) && PAUSES_MS[tries];
            if (!pause)
                throw error instanceof DownloadError ? error : new DownloadError((0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .rootCause */ .e)(error));
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, { signal }).catch(() => signal.throwIfAborted());
        }
    }
}


/***/ }),

/***/ 3709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ request),
/* harmony export */   e: () => (/* binding */ rootCause)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(734);
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3553);
// One HTTP request to anything but a cluster, through the proxy that the environment names.


function variable(name) {
    return process.env[name.toLowerCase()] || process.env[name] || '';
}
function proxyFor({ protocol }) {
    const name = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
    // curl and kubectl take a bare host and port.
    const proxy = variable(name).replace(/^(?!\w+:\/\/|$)/, 'http://');
    if (proxy && !URL.canParse(proxy))
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The variable ${name} is not a URL; set it to one such as http://HOST:PORT.`);
    return proxy;
}
function request(url, init) {
    const proxy = proxyFor(url);
    // Without pipelining, the connection ends with the answer.
    const options = { httpProxy: proxy, httpsProxy: proxy, noProxy: variable('NO_PROXY'), pipelining: 0 };
    return (0,undici__WEBPACK_IMPORTED_MODULE_0__/* .fetch */ .hd)(url.origin + url.pathname + url.search, { ...init, dispatcher: new undici__WEBPACK_IMPORTED_MODULE_0__/* .EnvHttpProxyAgent */ .J2(options) });
}
/** `fetch` itself only says that it failed. */
function rootCause(error) {
    if (error instanceof AggregateError)
        return rootCause(error.errors[0]);
    return error instanceof Error && error.cause ? rootCause(error.cause) : (0,_objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 3085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yz: () => (/* binding */ silent)
/* harmony export */ });
/* unused harmony exports info, isDebug */
// @actions/tool-cache prints workflow commands on standard output, where the command line has only its report.
const silent = () => undefined



/***/ })

};
