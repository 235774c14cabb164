import {expect, test} from 'vitest'
import type {KubeObject, Mapping} from '../../src/objects/object.js'
import {addressesOf} from '../../src/plan/addresses.js'
import {inNamespace, ingress, object, service} from '../support/objects.js'

const GATEWAY_API = 'gateway.networking.k8s.io/v1'
const balanced = (...ingress: Mapping[]) => ({status: {loadBalancer: {ingress}}})
const secured = (...hosts: string[]) => ({spec: {tls: [{hosts}]}})
const atPaths = (...paths: string[]) =>
  ingress('web', '', {spec: {rules: [{host: 'a.test', http: {paths: paths.map(path => ({path}))}}]}})
const route = (spec: Mapping) =>
  object(GATEWAY_API, 'HTTPRoute', 'web', {spec: {parentRefs: [{name: 'edge'}], ...spec}})
const gateway = (listeners: Mapping[], extra: Mapping = {}) =>
  object(GATEWAY_API, 'Gateway', 'edge', {spec: {listeners}}, extra)
const [HTTP, HTTPS] = [
  {name: 'plain', protocol: 'HTTP', port: 80},
  {protocol: 'HTTPS', port: 443}
]
const named = route({hostnames: ['a.test']})

test.for<[string, KubeObject[], string[]]>([
  [
    'an Ingress without a certificate for its host is plain',
    [ingress('web', 'a.test', secured('b.test'))],
    ['http://a.test']
  ],
  [
    'a wildcard certificate covers one label',
    ['a.pr.test', 'b.a.pr.test'].map(host => ingress('web', host, secured('*.pr.test'))),
    ['https://a.pr.test', 'http://b.a.pr.test']
  ],
  ['a wildcard host is no address', [ingress('web', '*.test')], []],
  [
    "a rule without a host has its balancer's",
    [ingress('web', '', balanced({hostname: 'lb.test'}))],
    ['http://lb.test']
  ],
  ['a path is part of the address', [atPaths('/shop', '/api')], ['http://a.test/shop']],
  ['the root wins over other paths', [atPaths('/api', '/')], ['http://a.test']],
  ['a pattern is no path', [atPaths('/shop(/|$)(.*)')], ['http://a.test']],
  ['a route to a Gateway from elsewhere is secure', [named], ['https://a.test']],
  [
    'a Gateway of the same name in another namespace does not count',
    [named, gateway([HTTP], inNamespace('other'))],
    ['https://a.test']
  ],
  ['a secure listener is preferred', [named, gateway([HTTP, HTTPS])], ['https://a.test']],
  [
    'a listener for another host does not count',
    [named, gateway([HTTP, {...HTTPS, hostname: '*.other'}])],
    ['http://a.test']
  ],
  [
    'a route may choose its listener',
    [route({hostnames: ['a.test'], parentRefs: [{name: 'edge', sectionName: 'plain'}]}), gateway([HTTP, HTTPS])],
    ['http://a.test']
  ],
  [
    "a route has its listener's port, and its host if it names none",
    [route({}), gateway([{...HTTPS, port: 8443, hostname: 'a.test'}])],
    ['https://a.test:8443']
  ],
  ['a Service without a balancer has no address', [service('web')], []],
  [
    'a Service has one address for each TCP port',
    [
      service('web', {
        ...balanced({ip: '2001:db8::1'}),
        spec: {ports: [{port: 443}, {port: 8080}, {port: 53, protocol: 'UDP'}]}
      })
    ],
    ['https://[2001:db8::1]', 'http://[2001:db8::1]:8080']
  ],
  [
    'an Ingress comes before a Service, and each address once',
    [service('web', balanced({ip: '192.0.2.1'})), ingress('a', 'a.test'), ingress('b', 'a.test')],
    ['http://a.test', 'http://192.0.2.1']
  ]
])('%s', ([, objects, urls]) => expect(addressesOf(objects)).toEqual(urls))
