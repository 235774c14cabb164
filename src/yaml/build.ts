// Makes a value of a document's events. js-yaml's own constructor lets a mapping's keys win over a later `<<`, shares
// what aliases repeat, and does not bound them.
import {EVENT_ID, getScalarValue, SCALAR_STYLE} from 'js-yaml'
import type {AliasEvent, Event, ScalarEvent} from 'js-yaml'
import type {Mapping} from '../objects/object.js'
import {Refusal} from '../objects/problem.js'
import {isMapping} from '../objects/tree.js'
import {type Document, lineCounter, type Passage} from './document.js'
import {NO_BREAK_SPACE, SLASH_COMMENT, TOO_DEEP} from './events.js'
import {type Budget, LIMITS} from './limits.js'
import {keyText, plainScalar, type Scalar, taggedScalar} from './scalars.js'

type NodeEvent = Extract<Event, {anchorStart: number}>

/** Assigning `__proto__` would change the mapping's prototype, where kubectl sees a key like any other. */
export function setKey(mapping: Mapping, key: string, value: unknown): void {
  if (key !== '__proto__') mapping[key] = value
  else Object.defineProperty(mapping, key, {value, enumerable: true, writable: true, configurable: true})
}

function offsetOf(event: NodeEvent): number {
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart
  return event.type === EVENT_ID.SCALAR ? event.valueStart : event.start
}

export class Builder {
  /** The first event opens the document. */
  private next = 1
  private replaying = 0
  private readonly anchors = new Map<string, number>()
  /** An anchor may be defined again, so an alias keeps the meaning that it had when it was first read. */
  private readonly targets = new Map<AliasEvent, number>()
  private readonly items: number[] = []
  private readonly lineAt: (offset: number) => number

  constructor(
    private readonly events: Event[],
    private readonly passage: Passage,
    private readonly budget: Budget
  ) {
    this.lineAt = lineCounter(passage)
  }

  /** The line of the last node that was read, for a fault. */
  get line(): number {
    const last = this.events.findLast(
      (event, index): event is NodeEvent => index < this.next && 'anchorStart' in event && offsetOf(event) >= 0
    )
    return this.lineAt(last ? offsetOf(last) : 0)
  }

  document(): Document {
    const line = this.lineAt(Math.max(0, offsetOf(this.peek())))
    const value = this.value(0)
    if (this.events.length > ++this.next + 1) {
      this.next += 2
      throw new Refusal('kubectl would ignore what follows "..."; start the next document with a "---" line.')
    }
    return {value, line, ...(this.items.length && {itemLines: this.items.map(this.lineAt)})}
  }

  private peek(): NodeEvent {
    return this.events[this.next] as NodeEvent
  }

  private closes(): boolean {
    const closing = this.events[this.next]?.type === EVENT_ID.POP
    if (closing) this.next++
    return closing
  }

  private take(): NodeEvent {
    const event = this.peek()
    if (this.replaying) {
      const characters = event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0
      this.budget.spend('aliasedValues', 1 + (characters >> 5))
    } else if (event.anchorStart !== -1 && event.type !== EVENT_ID.ALIAS)
      this.anchors.set(this.anchorName(event), this.next)
    this.next++
    return event
  }

  private anchorName(event: NodeEvent): string {
    return this.passage.text.slice(event.anchorStart, event.anchorEnd)
  }

  /** Reads the anchor's node again, so that no two places share a value that may later be changed in one. */
  private replay<T>(alias: AliasEvent, read: () => T): T {
    const target = this.targets.get(alias) ?? this.anchors.get(this.anchorName(alias))
    if (target === undefined)
      throw new Refusal('An alias has no anchor above it in its document; put a value that starts with "*" in quotes.')
    this.targets.set(alias, target)
    const resume = this.next
    this.next = target
    this.replaying++
    try {
      return read()
    } finally {
      this.next = resume
      this.replaying--
    }
  }

  private scalar(event: ScalarEvent, text: string): Scalar {
    // The search also makes V8 join a text that js-yaml built piece by piece, and free the pieces.
    if (!event.fast && /\p{Cs}/u.test(text))
      throw new Refusal('An escape is half of a surrogate pair; write the character itself.')
    if (event.tagStart !== -1) return taggedScalar(this.passage.text.slice(event.tagStart, event.tagEnd), text)
    return event.style === SCALAR_STYLE.PLAIN ? plainScalar(text) : text
  }

  private value(depth: number, offsets?: number[]): unknown {
    const event = this.take()
    if (event.type === EVENT_ID.ALIAS) return this.replay(event, () => this.value(depth))
    this.budget.spend('values', event.type === EVENT_ID.MAPPING ? 2 : 1)
    if (event.type === EVENT_ID.SCALAR) return inJson(this.scalar(event, getScalarValue(this.passage.text, event)))
    if (depth >= LIMITS.nesting) throw new Refusal(TOO_DEEP)
    return event.type === EVENT_ID.MAPPING ? this.mapping(depth) : this.list(depth, offsets)
  }

  private list(depth: number, offsets?: number[]): unknown[] {
    const list: unknown[] = []
    while (!this.closes()) {
      offsets?.push(Math.max(offsetOf(this.peek()), offsets.at(-1) ?? 0))
      list.push(this.value(depth + 1))
    }
    // A list that grew has room to spare, which would triple the memory that many short ones take.
    return list.slice()
  }

  private mapping(depth: number): Mapping {
    const mapping: Mapping = {}
    while (!this.closes()) {
      const key = this.key()
      const value = this.value(depth + 1, depth === 0 && key === 'items' ? this.items : undefined)
      if (key === undefined) merge(mapping, value)
      else setKey(mapping, key, value)
    }
    return mapping
  }

  /** Undefined for the `<<` that merges. */
  private key(): string | undefined {
    const event = this.take()
    if (event.type === EVENT_ID.ALIAS) return this.replay(event, () => this.key()) ?? '<<'
    if (event.type !== EVENT_ID.SCALAR)
      throw new Refusal('A key is a list or a mapping; put a value that starts with "{" or "[" in quotes.')
    const text = getScalarValue(this.passage.text, event)
    const key = this.scalar(event, text)
    if (key === null) throw new Refusal('A key is empty or null; name it, or put it in quotes.')
    if (event.style === SCALAR_STYLE.PLAIN) checkPlainKey(text)
    if (key !== '<<') return typeof key === 'string' ? key : keyText(key, text)
    const tag = this.passage.text.slice(event.tagStart, event.tagEnd)
    return tag === '!!merge' || (!tag && event.style === SCALAR_STYLE.PLAIN) ? undefined : key
  }
}

/** kubectl takes these slips for a part of the key, and the field that was meant is lost. */
function checkPlainKey(text: string): void {
  if (text.startsWith('\xa0')) throw new Refusal(NO_BREAK_SPACE)
  if (text.startsWith('/') && /^\/[/*].*"$/s.test(text)) throw new Refusal(SLASH_COMMENT)
}

function inJson(value: Scalar): Scalar {
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Refusal('JSON has no infinity and no NaN; put the value in quotes.')
  return value
}

/** Of several mappings the first wins, and all of them win over the keys above the `<<`. */
function merge(mapping: Mapping, value: unknown): void {
  for (const source of Array.isArray(value) ? value.toReversed() : [value]) {
    if (!isMapping(source))
      throw new Refusal('"<<" merges only mappings; give it a mapping, an alias of one, or a list of those.')
    for (const key of Object.keys(source)) setKey(mapping, key, source[key])
  }
}
