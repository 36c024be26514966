// A game in progress: sends words to the core, keeps the save, and lets time and machines move.
import { Refusal, Stopped } from "../engine.js";
import { importRemarks } from "../imported.js";
import { describeError, notifyError } from "../notices.js";
import { Work } from "../work.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("../core.js").Arguments} Arguments */

const [TICK_MS, TICK_MAX_MS] = [100, 86_400_000];
const [THINKING_MS, MOVE_PAUSE_MS, STEP_PAUSE_MS] = [500, 520, 260];

/** Taking back moves leaves a version behind; the passing of time does not. @param {string} save */
const movesOf = (save) => save.match(/^move (?!time).*/gm)?.join("\n") ?? "";

export class Session {
    /** @type {Frame | undefined} */
    frame;
    /** The first word of the line that the frame answers. */
    cause = "";
    /** Why the last line was refused. */
    refusal = "";
    save = "";
    /** The query of the game's address. */
    link;
    dataName = "";
    /** The doubtful programs of the book that take part. @type {string[]} */
    doubts = [];
    /** The machines wait. */
    isPaused = false;
    isThinking = false;
    /** While it is set, it gives the line for each next step. @type {(() => string) | undefined} */
    runner;
    speed = 1;
    onChange = () => {};
    /** @type {(isBusy: boolean) => unknown} */
    onBusy = () => undefined;
    /** The room for the main picture. */
    measure = () => ({ width: 640, height: 480 });

    #engine;
    #calls = 0;
    #timer = 0;
    #ticker = 0;
    #thinkingTimer = 0;
    #tickedAt = 0;
    #work;
    #title;
    /** The game is the user's, and so is kept: a link that is only opened leaves nothing. */
    #isOwn = false;
    /** Calls under way that may change the game. */
    #deeds = 0;
    /** A preview that waits for the core to be free. @type {string | undefined} */
    #preview;

    /** @param {import("../shell.js").Visit} visit @param {import("./types.js").Game} game @param {string} link */
    constructor({ engine, signal }, game, link) {
        this.#engine = engine;
        this.link = link;
        this.#title = game.title;
        this.#work = new Work("game", signal, {
            fits: ({ facts }) => facts.game === game.id && facts.link === this.link,
            gist: movesOf,
        });
        // The tab that the user plays in moves the machines; this one only shows that.
        this.#work.onChange = (thing) =>
            this.#deeds === 0 && this.resume(thing, true).catch(notifyError);
        signal.addEventListener("abort", () => {
            clearTimeout(this.#ticker);
            clearTimeout(this.#timer);
            this.frame = undefined;
        });
    }

    /** The kept game that has this link. */
    get kept() {
        return this.#work.thing;
    }

    get isBusy() {
        return this.#calls > 0;
    }

    /** The pause between moves that follow each other by themselves. */
    get pauseMs() {
        const isHurried = this.frame?.isStepped || this.runner;
        return (isHurried ? STEP_PAUSE_MS : MOVE_PAUSE_MS) / this.speed;
    }

    /**
     * Begins another game, or rejects and leaves this one. The last stays among the user's things.
     * @param {"start" | "again" | "load"} verb
     * @param {Arguments} args
     * @param {{link: string, dataName: string, isOwn: boolean}} about
     */
    async begin(verb, args, { link, dataName, isOwn }) {
        const frame = await this.#call(verb, { ...args, keep: true });
        const doubts = frame.imported?.filter((name) => importRemarks(name).isDoubtful) ?? [];
        this.doubts = verb === "again" ? [...new Set([...this.doubts, ...doubts])] : doubts;
        Object.assign(this, { link, dataName, isPaused: false, runner: undefined, refusal: "" });
        this.#work.leave(true);
        this.#isOwn = isOwn;
        this.#tickedAt = 0;
        this.#accept(frame, verb);
        this.#keep();
    }

    /** Goes on with a kept game, whose clock has run meanwhile.
     * @param {import("../keeper.js").Version} kept */
    async resume({ text, facts }, isPaused = Boolean(facts.isPaused)) {
        const frame = await this.#call("load", { save: text, keep: true });
        const { dataName = "", doubts = [] } = facts;
        Object.assign(this, { dataName, doubts, isPaused, runner: undefined, refusal: "" });
        this.#isOwn = true;
        this.#tickedAt = Number(facts.tickedAt) || 0;
        this.#accept(frame, "load");
    }

    /** @param {string} link */
    relink(link) {
        this.link = link;
        this.#keep();
    }

    /** Carries out a line of words. A refusal is shown, and ends a run. @param {string} line */
    async send(line) {
        this.#passTime();
        await this.#carryOut(line, true);
    }

    /** Carries out a line that is the page's own doing, and so leaves nothing to keep.
     * @param {string} line */
    prepare(line) {
        return this.#carryOut(line, false);
    }

    /** Shows why the page itself makes no move. @param {string} reason */
    refuse(reason) {
        Object.assign(this, { refusal: reason, runner: undefined });
        this.onChange();
    }

    /** Sends words that change no game. Of those that pile up, only the last is sent. @param {string} line */
    async preview(line) {
        this.#preview = this.isBusy ? line : undefined;
        if (!this.isBusy) {
            const frame = await this.#call("send", { line: line || null }).catch(() => undefined);
            this.#accept(frame ?? this.frame, (frame && line.split(" ")[0]) || "aim");
        }
    }

    /** Starts or ends a run of steps. @param {(() => string) | undefined} runner */
    run(runner) {
        this.runner = runner;
        this.#changed();
    }

    /** @param {boolean} isPaused */
    pause(isPaused) {
        this.isPaused = isPaused;
        this.#isOwn = true;
        this.#keep();
        this.#changed();
    }

    /** Breaks off the machine's thought, and takes the game up from its last move. */
    async interrupt() {
        this.#engine.stop();
        const frame = await this.#call("load", { save: this.save, keep: true });
        Object.assign(this, { isPaused: true, runner: undefined });
        this.#accept(frame, "load");
        this.#keep();
    }

    /** @param {string} verb @returns {Promise<any>} */
    ask(verb) {
        return this.#engine.call("play", verb);
    }

    /** @param {string} verb @param {Arguments} args @returns {Promise<Frame>} */
    async #call(verb, args) {
        if (this.#calls++ === 0) {
            this.onBusy(true);
            this.#thinkingTimer = setTimeout(() => {
                this.isThinking = true;
                this.onChange();
            }, THINKING_MS);
        }
        try {
            return await this.#engine.call("play", verb, { ...args, ...this.measure() });
        } finally {
            if (--this.#calls === 0) {
                clearTimeout(this.#thinkingTimer);
                this.isThinking = false;
                // Later, so that the reply is drawn first, and a waiting preview is sent.
                setTimeout(() => this.onBusy(this.isBusy));
            }
        }
    }

    /** @param {string} line @param {boolean} isDeed it was no mere passing of time */
    async #carryOut(line, isDeed) {
        this.#preview = undefined;
        this.#deeds += Number(isDeed);
        try {
            const frame = await this.#call("send", { line, keep: true });
            this.refusal = isDeed ? "" : this.refusal;
            this.#isOwn ||= isDeed && line !== "next" && frame.save !== this.save;
            this.#accept(frame, isDeed || !frame.isTicking ? line.split(" ")[0] : "view");
            // A running clock is known from when it was last read, and need not be stored again.
            if (isDeed || !frame.isTicking) {
                this.#keep();
            }
        } catch (error) {
            if (!(error instanceof Stopped)) {
                this.isPaused ||= line === "next";
                this.#refuse(error);
            }
        } finally {
            this.#deeds -= Number(isDeed);
        }
    }

    /** @param {unknown} error */
    #refuse(error) {
        Object.assign(this, { refusal: describeError(error), runner: undefined });
        if (error instanceof Refusal) {
            this.#changed();
            this.#catchUp();
        } else {
            this.interrupt();
        }
    }

    /** @param {Frame | undefined} frame @param {string} cause */
    #accept(frame, cause) {
        if (!frame) {
            return;
        }
        const hasMoved = frame.shown !== this.frame?.shown;
        Object.assign(this, { frame, cause });
        this.isPaused &&= frame.isWaiting;
        this.#tickedAt = frame.isTicking ? this.#tickedAt || Date.now() : 0;
        if (frame.isOver && frame.shown === frame.moveCount && (hasMoved || frame.fault)) {
            this.runner = undefined;
        }
        if (frame.setback && cause === "repeat") {
            this.runner = undefined;
        }
        this.save = frame.save ?? this.save;
        this.#awaitTick();
        this.#changed();
        this.#catchUp();
    }

    #catchUp() {
        if (this.#preview !== undefined && !this.isBusy) {
            this.preview(this.#preview);
        }
    }

    #keep() {
        const { frame, link, dataName, doubts, isPaused } = this;
        if (frame && this.#isOwn && frame.shown === frame.moveCount) {
            const isBegun = frame.isBegun || frame.isTicking || isPaused || Boolean(dataName);
            /** @type {import("./catalogue.js").Kept} */
            const facts = { game: frame.game, link, isBegun, isUnderWay: isBegun && !frame.isOver };
            const result = frame.isOver ? (frame.verdict ?? frame.status) : "";
            const more = { title: this.#title, tickedAt: this.#tickedAt };
            this.#work.save(this.save, { ...facts, ...more, isPaused, result, dataName, doubts });
        }
    }

    #changed() {
        this.onChange();
        if (!this.#timer && this.#nextLine()) {
            this.#timer = setTimeout(() => this.#advance(), this.pauseMs);
        }
    }

    #nextLine() {
        const next = this.isPaused ? undefined : "next";
        return this.frame?.isWaiting ? next : this.frame && this.runner?.();
    }

    #advance() {
        this.#timer = 0;
        const line = this.#nextLine();
        if (line && this.isBusy) {
            this.#timer = setTimeout(() => this.#advance(), TICK_MS / 4);
        } else if (line) {
            this.send(line);
        }
    }

    /** Each reply sets the timer anew: a hidden tab would get an interval only once a minute. */
    #awaitTick() {
        clearTimeout(this.#ticker);
        if (this.frame?.isTicking) {
            this.#ticker = setTimeout(() => {
                this.#awaitTick();
                return this.isBusy || this.#passTime();
            }, TICK_MS);
        }
    }

    /** Brings a running clock up to now. It is a call of its own, so that a flag that has fallen
     * is shown even though the move after it is refused. */
    #passTime() {
        const ms = this.#tickedAt && Math.min(Date.now() - this.#tickedAt, TICK_MAX_MS);
        this.#tickedAt &&= this.#tickedAt + ms;
        if (ms > 0) {
            this.#carryOut("tick " + ms, false);
        }
    }
}
