// What the services `catalogue` and `play` answer; see also src/play/frame.h.

/** @typedef {{id: string, label: string}} Choice */
/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {"number" | "square" | "digits" | "angle" | "choice"} kind
 * @property {string} value as it is typed
 * @property {Choice[]} [choices] with them, the numbers below are absent
 * @property {string | null} unit
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {number} decimals
 * @property {boolean} advanced
 * @property {boolean} [isWord] the page's own: it may be typed with more than digits
 */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {"game" | "tool"} kind
 * @property {string} summary
 * @property {string} chapter
 * @property {string} rules
 * @property {number[]} programs
 * @property {Field[]} params
 * @property {Choice[]} players
 * @property {Choice[]} physics
 * @property {string | null} data what its data file is called, if it takes one
 * @property {boolean} [takesKeys] any line that is typed is pressed on its calculator
 */
/** @typedef {{text: string, role: string, spot: number}} Cell */
/**
 * Each kind has only the members that suit it.
 * @typedef {object} Panel
 * @property {"grid" | "map" | "plot" | "heaps" | "table" | "gauge" | "digits" | "note"} kind
 * @property {boolean} isMain
 * @property {boolean} isPrompt
 * @property {boolean} isCloseUp a part of the main map, which can be pointed at too
 * @property {string} [title]
 * @property {string} [role]
 * @property {string} svg
 * @property {string} label
 * @property {string} text
 * @property {Cell[]} cells
 * @property {number} columns
 * @property {boolean} keepsStart
 */
/** @typedef {{words: string, label: string, spots: number[]}} Action */
/**
 * @typedef {object} Form
 * @property {string} verb
 * @property {string} label
 * @property {number} radix of its first field; 0 for decimal
 * @property {Field[]} fields as far as each can go now
 * @property {Field[]} extents as far as each can ever go
 */
/** @typedef {{name: string, player: string, isHuman: boolean, outcome: string | null}} Seat */
/**
 * @typedef {object} Frame
 * @property {string} game
 * @property {boolean} isStepped
 * @property {string | null} ringKeys
 * @property {boolean} isOver
 * @property {number} turn
 * @property {number} viewer
 * @property {string} status
 * @property {string | null} verdict
 * @property {string | null} message
 * @property {string | null} fault
 * @property {string | null} setback why a person's last move failed
 * @property {string | null} hint
 * @property {boolean} isCrowded a finger only aims, and a button makes the move
 * @property {number} moveCount
 * @property {number} shown
 * @property {boolean} canPoint
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canHint
 * @property {boolean} canAuto
 * @property {boolean} canTakeOver
 * @property {boolean} isBegun it holds something of the user's
 * @property {string[]} [imported] of a new game: the programs of the book that take part
 * @property {boolean} isWaiting
 * @property {boolean} isTicking
 * @property {boolean} isPrivate
 * @property {boolean} hasGaugeStrip
 * @property {Seat[]} seats
 * @property {Action[]} actions
 * @property {Form[]} forms
 * @property {Field[]} switches
 * @property {{seat: number, words: string, label: string}[]} log
 * @property {Panel[]} panels
 * @property {string} [save]
 */

export {};
