// The JSON of the server's API. An absent value is a missing key.

/** @typedef {{id?: string, offset: number, size: number}} Place */
/** @typedef {{name: string, size: number}} FileInfo */
/**
 * @typedef {object} State
 * @property {number} revision
 * @property {FileInfo} file
 * @property {{name?: string, source?: string, error?: string, mismatch?: string}} layout
 * @property {string} [notice]
 * @property {string[]} edits
 * @property {string} [undo]
 * @property {string} [redo]
 * @property {boolean} conflict
 * @property {{id: number, label: string}[]} versions
 * @property {number} [against]
 * @property {number} changedAt
 * @property {{id: string, label: string}[]} samples
 * @property {number} survey
 * @property {{named: number, errors: number, notes: number}} [analysis]
 */
/** @typedef {{start: number, end: number, kind: "slot" | "gap" | "magic", colour: number, id: string}} Run */
/** @typedef {{start: number, end: number, key: number}} Mark */
/** @typedef {{hex: string, text: string, against?: string, saved?: string, runs: Run[], drafted: Mark[]}} Bytes */
/**
 * @typedef {object} Row
 * @property {string} id
 * @property {number} depth
 * @property {string} label
 * @property {"layout" | "array" | "value" | "gap" | "magic" | "missing"} kind
 * @property {number} offset
 * @property {number} size
 * @property {string} value
 * @property {string} type
 * @property {string} doc
 * @property {number} colour
 * @property {boolean} expandable
 * @property {boolean} open
 * @property {string[]} remarks
 * @property {boolean} wrong
 */
/** @typedef {{kind: "text" | "boolean" | "enum" | "flags", text: string, options: string[], chosen: string[]}} Editor */
/**
 * @typedef {object} Details
 * @property {Row} row
 * @property {{text: string, preformatted: boolean}[]} doc
 * @property {{id: string, layout: string, offset: number}} [record]
 * @property {number[]} [bits]
 * @property {Editor} [editor]
 * @property {string} [table]
 * @property {string} [grid]
 */
/** @typedef {{id: string, label: string, offset: number, size: number, cells: string[]}} TableRow */
/**
 * @typedef {object} Heat
 * @property {number} rows
 * @property {number} columns
 * @property {{column: number, title: string}[]} fields
 * @property {number} field
 * @property {(number | null)[]} values
 * @property {number} min
 * @property {number} max
 */
/** @typedef {{offset: number, size: number, bits?: number[], shape?: string}} Unnamed */
/** @typedef {{key: string, label: string, values: string[], summary?: string, declaration: string}} Reading */
/**
 * @typedef {object} Readings
 * @property {string} layout
 * @property {number} offset
 * @property {number} records
 * @property {string[]} shapes
 * @property {string} target
 * @property {string} [note]
 * @property {Reading[]} readings
 */
/** @typedef {Place & {key: number}} Suggestion */
/** @typedef {Place & {place: string, reading: string, mayBeChance: boolean, readings: (Suggestion & {reading: string})[]}} Match */
/** @typedef {Suggestion & {holder: string, name: string, isMagic: boolean, evidence: string, doc: string}} Draft */
/** @typedef {Record<string, never>} Nothing */
/**
 * Each call's request and answer.
 * @typedef {object} Calls
 * @property {[{since?: number}, State]} state
 * @property {[{from: number, count: number}, Bytes]} bytes
 * @property {[{open: string[], from: number, count: number}, {total: number, rows: Row[]}]} tree
 * @property {[{open: string[], id?: string, offset?: number}, {open: string[], index?: number, row?: Row}]} reveal
 * @property {[{id: string}, Details]} node
 * @property {[{id: string, from: number, count: number, sort?: number, descending: boolean}, {total: number, columns: string[], rows: TableRow[]}]} table
 * @property {[{id: string, field: number}, Heat]} heat
 * @property {[{query: string}, {hits: (Place & {kind: string, text: string})[], complete: boolean}]} search
 * @property {[Nothing, {findings: (Place & {isError: boolean, text: string})[], more: boolean, pending: boolean}]} findings
 * @property {[{against?: number}, State]} compare
 * @property {[Nothing, {changes: (Place & {path: string, before: string, after: string})[], more: boolean}]} changes
 * @property {[{id: string, value: string}, State]} set
 * @property {[{offset: number, hex: string}, State]} write
 * @property {[Nothing, State]} undo
 * @property {[Nothing, State]} redo
 * @property {[Nothing, State]} discard
 * @property {[Nothing, State]} rebase
 * @property {[{force: boolean}, State]} save
 * @property {[Unnamed, Readings]} readings
 * @property {[Unnamed & {key: string, name: string, doc: string}, {state: State, id: string}]} name
 * @property {[{values: Record<string, string>}, {matches: Match[], places: number, sawAllValues: boolean}]} find
 * @property {[Nothing, {drafts: Draft[], more: boolean, remarks: string[], pending: boolean}]} drafts
 * @property {[{key: number}, {declaration: string, target: string, note: string}]} preview
 * @property {[{key: number, name: string, doc: string}, {state: State, id: string}]} accept
 */

export {};
