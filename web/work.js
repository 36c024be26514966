// The thing that a screen works on. Each tab remembers its own through a reload.
//
//     const work = new Work("basic", visit.signal);
//     editor.value = work.thing?.text ?? sample;
//     editor.oninput = () => work.save(editor.value);
//     work.onChange = (thing) => (editor.value = thing.text);
//     work.begin(text, { name: file.name }); // another program: the last stays in My things
import { addVersion, findThing, keep, newId, things, watchThings } from "./keeper.js";
import { loadForTab, storeForTab } from "./storage.js";

/** @typedef {import("./keeper.js").Thing} Thing */
/** @typedef {import("./keeper.js").Version} Version */
/** @typedef {import("./keeper.js").Facts} Facts */

const HELD = "held";
/** So many characters can be taken back as a slip of the hand, with no version left behind. */
const SLIP = 12;
const HELD_MAX = 200;

/** The ids of what this tab has had in hand, the latest first. @type {string[]} */
let held = loadForTab(HELD);

/** Makes it the thing that the next Work of its kind in this tab opens. @param {string} id */
export function hold(id) {
    held = [id, ...held.filter((other) => other !== id)].slice(0, HELD_MAX);
    storeForTab(HELD, held);
}

/** The things of a kind: those that this tab has had in hand first, then the newest.
 * @param {string} kind */
export function thingsAtHand(kind) {
    const own = held.flatMap((id) => findThing(id) ?? []).filter((one) => one.kind === kind);
    return [...new Set([...own, ...things(kind)])];
}

/** How many characters of `old` are gone in `fresh`, between their common start and end.
 * @param {string} old @param {string} fresh */
function lost(old, fresh) {
    const most = Math.min(old.length, fresh.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === fresh[start]) {
        start++;
    }
    while (start + end < most && old.at(-1 - end) === fresh.at(-1 - end)) {
        end++;
    }
    return old.length - start - end;
}

export class Work {
    /** Another tab has changed the thing: show it. Return false to go on with what is shown, which
     * then becomes a version beside the other's. @type {(thing: Thing) => unknown} */
    onChange = () => false;
    #kind;
    #gist;
    /** The version that the screen shows. @type {Version | undefined} */
    #shown;
    /** The last state before the text began to shrink. @type {Version | undefined} */
    #fullest;
    /** The gist of the version last left behind. */
    #spared = "";
    #isMarked = false;
    /** With nothing in hand, it takes up what another tab begins. */
    #isFree = true;

    /**
     * Takes up this tab's thing of the kind, or else the newest.
     * @param {string} kind
     * @param {AbortSignal} signal the visit's
     * @param {object} [options]
     * @param {(thing: Thing) => boolean} [options.fits] which things it may take up
     * @param {(text: string) => string} [options.gist] the part whose loss leaves a version behind
     */
    constructor(kind, signal, { fits = () => true, gist = (text) => text } = {}) {
        this.#kind = kind;
        this.#gist = gist;
        this.#take(thingsAtHand(kind).find(fits)?.versions[0]);
        watchThings((isForeign) => {
            const thing = this.#shown ? this.thing : this.#isFree && things(kind).find(fits);
            const isNews = isForeign && thing && thing.key !== this.#shown?.key;
            if (isNews && this.onChange(thing) !== false) {
                this.#take(thing.versions[0]);
            }
        }, signal);
    }

    /** Undefined until there is one. */
    get thing() {
        return this.#shown && findThing(this.#shown.id);
    }

    /** Puts another text in hand, as a thing of its own. It stays as that thing's first version.
     * @param {string} text @param {{name?: string, facts?: Facts}} [about] */
    begin(text, about) {
        this.#take(keep(this.#kind, text, about));
        this.mark();
    }

    /** Lets go of the thing: the next `save` begins another.
     * @param {boolean} isFree false where the screen shows a text that another tab's must not replace */
    leave(isFree = false) {
        this.#isFree = isFree;
        this.#take(undefined);
    }

    /** Has the next `save` that changes the text leave the present one behind as a version. */
    mark() {
        this.#isMarked = true;
    }

    /** Stores the thing's later state. Where that drops more than a slip, at once or bit by bit,
     * the fuller text stays as an earlier version. @param {string} text @param {Facts} [facts] */
    save(text, facts = this.#shown?.facts ?? {}) {
        const [shown, fullest] = [this.#shown, this.#fullest];
        const isSame = shown?.text === text;
        if (isSame && this.thing && JSON.stringify(shown.facts) === JSON.stringify(facts)) {
            return;
        }
        const gist = this.#gist(text);
        const full = this.#gist(fullest?.text ?? "");
        const drops = lost(full, gist) > Math.min(SLIP, full.length / 2);
        const spares = drops && lost(full, this.#spared) > 0;
        const staysBehind = (this.#isMarked && !isSame) || (spares && fullest === shown);
        if (spares && fullest && fullest !== shown) {
            addVersion(fullest);
        }
        const fields = { id: shown?.id ?? newId(), kind: this.#kind, name: shown?.name ?? "" };
        this.#shown = addVersion({ ...fields, text, facts }, staysBehind ? undefined : shown);
        this.#isMarked &&= isSame;
        this.#spared = spares ? full : this.#spared;
        if (drops || gist.length >= this.#gist(shown?.text ?? "").length) {
            this.#fullest = this.#shown;
        }
        hold(fields.id);
    }

    /** @param {Version | undefined} version */
    #take(version) {
        this.#shown = this.#fullest = version;
        this.#spared = "";
        this.#isMarked = false;
        if (version) {
            hold(version.id);
        }
    }
}
