export const id = 454;
export const ids = [454];
export const modules = {

/***/ 2454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   downloadManifest: () => (/* binding */ downloadManifest)
/* harmony export */ });
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3553);
/* harmony import */ var _web_download_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8922);
/* harmony import */ var _yaml_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8341);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3151);




function remedy({ status }) {
    if (!status)
        return 'Check the URL, HTTPS_PROXY and, for a private authority, NODE_EXTRA_CA_CERTS.';
    return status < 500 && status !== 429
        ? 'Check the URL, and its token if the file is private.'
        : 'Try again later, or commit the file.';
}
async function downloadManifest(entry, signal, seconds = _yaml_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.downloadSeconds) {
    if (!URL.canParse(entry))
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('The URL is malformed; percent-encode any "/", "#" or "?" in its password.');
    const url = new URL(entry);
    if (url.protocol !== 'https:')
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('The URL is not https://, so anyone on the way could change the manifests; use one that is, or commit the file.');
    const deadline = AbortSignal.timeout(seconds * 1000);
    try {
        return await (0,_web_download_js__WEBPACK_IMPORTED_MODULE_1__/* .download */ .RG)(url, AbortSignal.any([signal, deadline]), _bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .boundedBytes */ .j);
    }
    catch (error) {
        if (deadline.aborted)
            throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`The download took over ${seconds} seconds; try again, or commit the file.`);
        throw error instanceof _web_download_js__WEBPACK_IMPORTED_MODULE_1__/* .DownloadError */ .nV
            ? new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`The download failed: ${error.message}. ${remedy(error)}`)
            : error;
    }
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


/***/ })

};
